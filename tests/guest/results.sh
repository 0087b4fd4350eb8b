# SPDX-License-Identifier: GPL-2.0-only
# insmod and cat are enough to get a table, which owns up to emulation.

insmod fastcopy.ko
results=$(cat "$DEBUGFS/results")
echo "Linux $(uname -r), tier $(info tier), table $(cut -d. -f1 /proc/uptime) s after boot" >/out/summary

expect_equal "CPUs" "$(nproc)" 2
expect_match "a row" "$results" '^Memmove/[0-9]+ +[0-9.]+ .*%'
expect_match "the geomean" "$results" '^geomean +[0-9.]+x'
expect_match "says that it is warm" "$results" 'warm'
if [ "$(info emulated)" = yes ]; then
	expect_match "says that it is emulated" "$(echo "$results" | head -n 1)" '[Ee]mulat'
fi
expect_match "samples" "$(cat "$DEBUGFS/samples")" '^BenchmarkMemmove/.*[0-9] ns/op'
expect_match "cases" "$(cat "$DEBUGFS/cases")" '^Memmove/64$'
expect_equal "root only" "$(stat -c %a "$DEBUGFS")" 700
rmmod fastcopy
[ ! -e "$DEBUGFS" ] || fail "rmmod left $DEBUGFS"
