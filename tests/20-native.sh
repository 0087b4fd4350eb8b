#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The suites in user space: under qemu-user, and less deep, for an architecture
# that is not the host's. Arguments: ARCH [LEVEL]
#
# test: x86_64
# test: arm64
# test: generic
# test: x86_64 v3
# test: x86_64 v4
#
# matrix: x86_64 v2
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"
# shellcheck source=tools/lib/native-tests.sh
. "$TOP/tools/lib/native-tests.sh"

arch=$1 level=${2:-} emulator=() scale=16
if [[ $arch == generic ]]; then
	scale=4
elif [[ $arch != "$HOST_ARCH" ]]; then
	tools/setup qemu-user
	emulator=("qemu-${arch/arm64/aarch64}" -cpu max)
	scale=4
fi
# A level changes the choice of tier, not the bodies.
[[ -z $level ]] || scale=1

program=$(native_tests "$arch" "$level")
timeout 900 "${emulator[@]}" "$program" -s $scale 2>&1 | tee "$SCRATCH/log" || {
	[[ -z $level ]] || ! grep -q "LEVEL=$level.*CPU" "$SCRATCH/log" ||
		skip "this CPU is below $level"
	fail "a native case failed"
}
# A tier that is wrongly refused would only show as skipped cases.
expect_no_match "every self-test passed" "$(<"$SCRATCH/log")" self-test
if [[ $arch == generic ]]; then
	best=gpr
elif [[ $arch == arm64 ]]; then
	best=neon
elif [[ $arch == "$HOST_ARCH" ]]; then
	best=$(grep -owm 1 'sse2\|avx2\|avx512bw' /proc/cpuinfo | tail -n 1)
else
	best=avx2
fi
expect_match "the best tier ran" "$(tail -n 1 "$SCRATCH/log")" "tiers.* ${best%bw}"

# That CPU's DC ZVA clears 512 bytes; real ones clear 64, which takes other loops.
[[ $arch == "$HOST_ARCH" || $arch != arm64 ]] ||
	qemu-aarch64 -cpu neoverse-n1 "$program" -s $scale 'warm/fastcopy_fill'
summary "$(tail -n 1 "$SCRATCH/log")"
