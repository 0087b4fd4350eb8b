#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# "make bench-kernel" runs every row, against the routines that this CPU would get.
# matrix:
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"
# shellcheck source=tests/lib/uml.sh
. "$TOP/tests/lib/uml.sh"
need_uml

for option in count=5 count=1001 count=6x count= filter=btrfs,nfs time_ms=1; do
	expect_failure "$option is refused" 'unknown|not a whole number|no value' \
		bench/workloads/run "$option"
done

report=$(bench/workloads/run count=6)
for row in ramdisk zeroing readback ring btrfs blocks string blocklist control; do
	expect_match "the row $row" "$report" "^$row +[0-9]+\.[0-9]{2}x +[0-9.]+ to [0-9.]+ +[0-9]+%"
done
expect_match "the report says which returns" "$report" 'with plain returns'
expect_match "and so do the samples" "$(<build/bench-kernel/samples)" '^returns: plain$'

# Of 20 pairs, the 6th and 15th ratios bound the median. The rival is the faster one.
for i in {1..20}; do
	printf 'impl: %s\nBenchmarkA 1 %d ns/op\n' slow $((900 * i)) fast $(((i * 7 % 20 + 101) * i)) \
		ours $((100 * i))
done >"$SCRATCH/samples"
expect_match "the interval" "$(build/native/workload-speedup "$SCRATCH/samples" A ours)" \
	'^1\.1[01] 1\.060 1\.150 fast '

cp "$(tools/lib/kernel-path built 6.12 um test)/vmlinux" "$SCRATCH"
gcc -o "$SCRATCH/prepare" tools/lib/uml-prepare.c
"$SCRATCH/prepare" "$SCRATCH/vmlinux"
expect_equal "memcpy() leaves rep movsb only on a CPU without FSRM" \
	"$(objdump --disassemble=__memcpy "$SCRATCH/vmlinux" | grep -c 'jmp.*memcpy_orig')" \
	"$(grep -m1 ^flags /proc/cpuinfo | grep -cvw fsrm)"
