# SPDX-License-Identifier: GPL-2.0-only
# Fail the first allocation of an action, then the second, and so on to its last.

for kind in failslab fail_page_alloc; do
	echo N >"/sys/kernel/debug/$kind/ignore-gfp-wait"
	echo 0 >"/sys/kernel/debug/$kind/verbose"
done
echo 0 >/sys/kernel/debug/fail_page_alloc/min-order

# fail_each WHAT ACTION: the shell's own allocations count too, so ACTION is a
# builtin, in a process that may die of it.
fail_each()
{
	local nth=0 left=0

	while [ "${left:-0}" = 0 ]; do
		nth=$((nth + 1))
		left=$(sh -c "exec 3<>/proc/self/fail-nth 4</proc/self/fail-nth; echo $nth >&3; $2
			read -r left <&4; echo 0 >&3; echo \$left" 2>/dev/null) || left=0
		[ "$nth" -lt 2000 ] || fail "$1: no end to its allocations"
	done
	[ "$nth" -gt 1 ] || fail "$1: no allocation was failed"
	ok "$1 survives the failure of each of $((nth - 1)) allocations"
}

insmod fastcopy.ko
run 'filter=Memmove/64 count=1'
for file in info cases results samples; do
	fail_each "reading $file" "read -r line <$DEBUGFS/$file"
done
fail_each "a run" "echo filter=Memmove/64 count=1 >$DEBUGFS/run"
expect_equal "and then results are whole" "$(rows)" Memmove/64
rmmod fastcopy
