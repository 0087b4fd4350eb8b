#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# tools/kunit-total, on logs as kernels write them and people save them.
. "$(dirname "$0")/lib/test.sh"

log()
{
	sed 's/^/[   12.345678] /' <<-'END'
	KTAP version 1
	    # Subtest: other
	    not ok 1 not_ours
	not ok 1 other
	    # Subtest: fastcopy_copy
	        # Subtest: sweep
	        ok 1 gpr
	usb 1-1: a message in between
	        ok 2 avx2 # SKIP this CPU or build has no avx2
	        ok 3 avx2, minimal # SKIP this CPU or build has no avx2
	    ok 1 sweep
	    ok 2 cliffs # SKIP x86 only
	    ok 3 overlap
	# Totals: pass:2 fail:0 skip:3 total:5
	ok 2 fastcopy_copy
	    # Subtest: fastcopy_fill
	    ok 1 edges
	ok 3 fastcopy_fill
	END
}

# total SED_SCRIPT: of the log as that leaves it, then the status.
total()
{
	log | sed -E "$1" | tools/kunit-total 2>&1 | paste -sd '|'
	echo "status ${PIPESTATUS[2]}"
}

set +e
clean=$'2 skipped: this CPU or build has no avx2|1 skipped: x86 only|3 passed, 0 failed\nstatus 0'
expect_equal "a run" "$(total '')" "$clean"
expect_equal "without times" "$(total 's/^[^]]*. //')" "$clean"
expect_equal "with callers and CRLF" "$(total 's/\]/][  T12]/; s/$/\r/')" "$clean"
expect_equal "without the kernel's sums" "$(total /Totals/d)" "$clean"
expect_equal "only the last run counts" \
	"$({ log | sed 's/ok 1 gpr/not &/' && log; } | tools/kunit-total | tail -n 1)" '3 passed, 0 failed'
expect_match "as Linux 6.1 writes it" "$(total 's/ok [0-9] /&- /; s/ # SKIP this.*//')" \
	'^2 skipped: this kernel does not log why\|1 skipped: x86 only\|3 passed'

failed=$(total '/Totals/d; s/ok . (gpr|sweep|fastcopy_copy)/not &/' | xargs)
expect_match "a failure" "$failed" '^FAILED: fastcopy_copy sweep gpr\|.*\|2 passed, 1 failed status 1$'
expect_match "a suite that cannot start" \
	"$(total '/Subtest: fastcopy_fill|edges/d; s/ok 3 fastcopy/not &/')" 'fastcopy_fill .*1 failed$'
expect_match "no run" "$(total 5,99d | xargs)" 'kunit.enable=1 status 2$'
expect_match "an unfinished run" "$(total '/ok 3 fastcopy/d' | xargs)" 'fastcopy_fill has not finished.* status 2$'
expect_match "a log that has wrapped" "$(total 1,7d | xargs)" 'lost the start.* status 2$'

# As from Linux 6.6, with a plan
plan='1a1..3'
expect_equal "with a plan" "$(total "$plan")" "$clean"
expect_match "the first suite is lost" "$(total 1,15d | xargs)" 'log is cut.* status 2$'
expect_match "one in the middle" "$(total 5,15d | xargs)" 'log is cut.* status 2$'
expect_match "and with a plan" "$(total "$plan"$'\n5,15d' | xargs)" 'log is cut.* status 2$'
expect_match "the last" "$(total "$plan"$'\n16,$d' | xargs)" 'log is cut.* status 2$'
expect_match "the last, after a whole run" \
	"$({ log && log | sed -e "$plan" -e '16,$d'; } | tools/kunit-total 2>&1)" 'log is cut'
expect_equal "a whole run after one that is cut" \
	"$({ log | sed 1,15d && log; } | tools/kunit-total | tail -n 1)" '3 passed, 0 failed'
expect_equal "one suite run again, from debugfs" \
	"$({ log | sed "$plan" && log | sed '1,15d; s/ok 3/ok 1/'; } | tools/kunit-total | tail -n 1)" \
	'3 passed, 0 failed'

expect_equal "dmesg -r" "$(total 's/^/<6>/')" "$clean"
expect_equal "dmesg -x" "$(total 's/^/kern  :info  : /')" "$clean"
expect_equal "dmesg --time-format iso" "$(total 's/^[^]]*./2025-03-01T10:00:00,123456+01:00/')" "$clean"
expect_equal "journalctl -k" "$(total 's/^[^]]*./Mar 01 10:00:00 box kernel:/')" "$clean"
expect_equal "journalctl -k -o short-monotonic" "$(total 's/\]/] box kernel:/')" "$clean"
expect_equal "kern.log" "$(total 's/^/2025-03-01T10:00:00.123456+01:00 box kernel: /')" "$clean"
expect_equal "a byte-order mark" "$(total '1d; 2s/.*/\xef\xbb\xbfok 1 other/; 3,4d')" "$clean"
