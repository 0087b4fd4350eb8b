# SPDX-License-Identifier: GPL-2.0-only
# A build for LEVEL with FASTCOPY_BENCH=n, on a CPU that lacks MISSING, if set.

if [ -n "$MISSING" ]; then
	expect_refusal "a lesser CPU" "LEVEL=$LEVEL.*lacks $MISSING" fastcopy.ko
	exit
fi

if [ "$LEVEL" != v2 ]; then
	expect_refusal "a removed tier" "sse2.*removed by LEVEL=$LEVEL" fastcopy.ko tier=sse2
fi
insmod fastcopy.ko
expect_equal "info shows the level" "$(info level)" "$LEVEL"
expect_no_match "a vector tier" "$(info tier)" gpr
expect_equal "no benchmark files" "$(ls "$DEBUGFS")" info
[ ! -e "$PARAMETERS/bench" ] || fail "bench= is there without the benchmark"
set_thresholds 0 '*'
set_thresholds never '*_string*'
insmod pointers.ko
insmod lengths.ko
rmmod pointers lengths fastcopy
