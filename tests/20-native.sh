#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The suites in user space: under qemu-user, and less deep, for an architecture
# that is not the host's. Arguments: ARCH [LEVEL]
#
# test: x86_64
# test: arm64
# test: x86_64 v3
# test: x86_64 v4
#
# matrix: x86_64 v2
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"

arch=$1 level=${2:-}
out=build/test-native/$arch${level:+-$level}
options=(NATIVE_DIR="$out" ARCH="$arch" LEVEL="$level" CFLAGS=-Werror)
emulator=()
scale=16

tools/setup "gcc-$arch"
if [[ $arch != "$HOST_ARCH" ]]; then
	tools/setup qemu-user
	options+=(CROSS_COMPILE="${arch/arm64/aarch64}-linux-gnu-")
	emulator=("qemu-${arch/arm64/aarch64}" -cpu max)
	scale=4
fi
# A level changes the choice of tier, not the bodies.
[[ -z $level ]] || scale=1

make -s -j"$(nproc)" -f native/Makefile "${options[@]}" tests
timeout 900 "${emulator[@]}" "$out/fastcopy-test" -s $scale 2>&1 | tee "$SCRATCH/log" || {
	[[ -z $level ]] || ! grep -q "LEVEL=$level.*CPU" "$SCRATCH/log" ||
		skip "this CPU is below $level"
	fail "a native case failed"
}
summary "$(tail -n 1 "$SCRATCH/log")"
