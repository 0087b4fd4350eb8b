# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

# native_tests ARCH [LEVEL [clang]]: build fastcopy-test, and print its path. With
# "clang", that compiles the code at call sites.
native_tests()
{
	local arch=$1 level=${2:-} prefix='' flags=-Werror
	local out=build/test-native/$arch${level:+-$level} program=fastcopy-test${3:+-clang}
	local clang="clang-$LLVM_VERSION --target=${arch/arm64/aarch64}-linux-gnu"

	[[ $arch == "$HOST_ARCH" || $arch == generic ]] || prefix=${arch/arm64/aarch64}-linux-gnu-
	# The emulator allows the unaligned accesses that many such CPUs trap.
	[[ $arch != powerpc ]] || flags+=' -fsanitize=alignment -fsanitize-undefined-trap-on-error'
	"$TOP/tools/setup" "gcc-${arch/generic/$HOST_ARCH}" ${3:+clang} >&2
	locked "$TOP/$out" make -s -C "$TOP" -j"$(nproc)" -f native/Makefile NATIVE_DIR="$out" \
		ARCH="$arch" CROSS_COMPILE="$prefix" LEVEL="$level" RETURNS=plain \
		CFLAGS="$flags" CLANG="$clang" "$out/$program" >&2 || return
	echo "$TOP/$out/$program"
}
