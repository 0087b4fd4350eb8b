# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

# run_kunit ARGUMENT...: tools/vm, with a command that loads KUnit suites. A failing
# suite does not fail insmod, so the verdict comes from the log.
run_kunit()
{
	local linux totals

	VM_LOG=$SCRATCH/console tools/vm "$@"

	# kunit.py wants each line without its time, and stops at the boot's empty plan.
	# Linux 6.1 gives a module's suites no heading.
	linux=$(tools/lib/kernel-path source 6.12)
	sed -E -e '1,/tools\/vm: started/d' -e 's/^(\[[^]]*\])+ //' "$SCRATCH/console" |
		awk '/KTAP version/ && !seen++ && /^ / { print "KTAP version 1" } 1' >"$SCRATCH/ktap"
	python3 -B "$linux/tools/testing/kunit/kunit.py" parse "$SCRATCH/ktap" |
		sed -E 's/^\[[0-9:]+\] //' | tee "$SCRATCH/parsed" || {
		grep -B 8 'not ok' "$SCRATCH/ktap" | sed -n 1,30p
		fail "a KUnit case failed"
	}

	totals=$(sed -n 's/^Testing complete\. Ran //p' "$SCRATCH/parsed")
	expect_match "cases ran" "$totals" 'passed: [1-9]'
	expect_no_match "none failed" "$totals" 'failed|crashed|errors'
	if grep -q '# Subtest: fastcopy_' "$SCRATCH/ktap"; then
		expect_match "the README's total" "$(tools/kunit-total <"$SCRATCH/console")" \
			'^[1-9][0-9]* passed, 0 failed$'
	fi
	# Not kunit.py's figures: in 6.1 it takes a skipped parameter for a pass.
	summary "$(awk -F '[: ]+' '/^# Totals:/ { pass += $4; skip += $8 }
		END { print pass " passed, " skip " skipped" }' "$SCRATCH/ktap")"
}
