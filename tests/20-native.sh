#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The suites in user space: under qemu-user, and less deep, for an architecture
# that is not the host's. Arguments: ARCH [LEVEL|clang]
# With "clang", only those that run the code at call sites, which Clang then compiles.
#
# test: x86_64
# test: arm64
# test: generic
# ci: x86_64 v3
# ci: x86_64 v4
# ci: powerpc
# ci: x86_64 clang
# ci: arm64 clang
#
# matrix: x86_64 v2
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"
# shellcheck source=tools/lib/native-tests.sh
. "$TOP/tools/lib/native-tests.sh"

arch=$1 level=${2:-} emulator=() scale=16 compiler='' suites=''
if [[ $level == clang ]]; then
	level='' compiler=clang suites='^warm/fastcopy_(copy|fill|compare|endian|changing|watchpoints|returns)/'
fi
if [[ $arch == generic ]]; then
	scale=4
	# This back end calls the C library, whose masked stores set off watchpoints on Zen 5.
	export GLIBC_TUNABLES=glibc.cpu.hwcaps=-AVX512VL
elif [[ $arch == powerpc ]]; then
	tools/setup qemu-user
	emulator=(qemu-ppc)
	scale=1
elif [[ $arch != "$HOST_ARCH" ]]; then
	tools/setup qemu-user
	emulator=("qemu-${arch/arm64/aarch64}" -cpu max)
	scale=4
fi
# A level changes the choice of tier, not the bodies.
[[ -z $level$compiler ]] || scale=1

# run_suites SECONDS COMMAND...
run_suites()
{
	local status=0

	timeout -k 10 "$@" 2>&1 | tee "$SCRATCH/log" || status=$?
	((status != 0)) || return 0
	[[ -z $level ]] || ! grep -q "LEVEL=$level.*CPU" "$SCRATCH/log" ||
		skip "this CPU is below $level"
	((status != 124)) ||
		fail "timed out after $1 s, in $(sed -n 's/^FAILED //p' "$SCRATCH/log" | tail -n 1)"
	fail "a native case failed"
}

program=$(native_tests "$arch" "$level" $compiler)
if [[ $arch == generic ]]; then
	expect_failure "a run past its time limit says so, and where" \
		'timed out after 1 s, in warm/fastcopy_\w+/\w+' run_suites 1 "$program" -s 1024
fi
run_suites 900 "${emulator[@]}" "$program" -s $scale "$suites"
# A tier that is wrongly refused would only show as skipped cases.
expect_no_match "every self-test passed" "$(<"$SCRATCH/log")" self-test
if [[ $arch == generic || $arch == powerpc ]]; then
	best=gpr
elif [[ $arch == arm64 ]]; then
	best=neon
elif [[ $arch == "$HOST_ARCH" ]]; then
	best=$(grep -owm 1 'sse2\|avx2\|avx512bw' /proc/cpuinfo | tail -n 1)
else
	best=avx2
fi
expect_match "the best tier ran" "$(tail -n 1 "$SCRATCH/log")" "tiers.* ${best%bw}"
summary "$(tail -n 1 "$SCRATCH/log")"

# That CPU's DC ZVA clears 512 bytes; real ones clear 64, which takes other loops.
[[ $arch == "$HOST_ARCH" || $arch != arm64 || $compiler ]] ||
	run_suites 900 qemu-aarch64 -cpu neoverse-n1 "$program" -s $scale 'warm/fastcopy_fill'
