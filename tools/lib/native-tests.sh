# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

# native_tests ARCH [LEVEL]: build fastcopy-test, and print its path.
native_tests()
{
	local arch=$1 level=${2:-} prefix='' flags=-Werror
	local out=build/test-native/$arch${level:+-$level}

	[[ $arch == "$HOST_ARCH" || $arch == generic ]] || prefix=${arch/arm64/aarch64}-linux-gnu-
	# The emulator allows the unaligned accesses that many such CPUs trap.
	[[ $arch != powerpc ]] || flags+=' -fsanitize=alignment -fsanitize-undefined-trap-on-error'
	"$TOP/tools/setup" "gcc-${arch/generic/$HOST_ARCH}" >&2
	locked "$TOP/$out" make -s -C "$TOP" -j"$(nproc)" -f native/Makefile NATIVE_DIR="$out" \
		ARCH="$arch" CROSS_COMPILE="$prefix" LEVEL="$level" CFLAGS="$flags" tests >&2 || return
	echo "$TOP/$out/fastcopy-test"
}
