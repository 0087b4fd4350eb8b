# SPDX-License-Identifier: GPL-2.0-only
# Each bad write gets its error and one log line, and keeps the earlier results.

insmod fastcopy.ko
run 'filter=Memmove/64 count=2 time_ms=1\n'
earlier=$(cat "$DEBUGFS/results" "$DEBUGFS/samples")

# refused TEXT ERROR CAUSE
refused()
{
	local log

	new_log >/dev/null
	expect_failure "'$(printf %.40s "$1")'" "$2" run "$1"
	log=$(new_log)
	expect_match "  names the cause" "$log" "^fastcopy: .*$3"
	expect_equal "  in one line" "$(echo "$log" | wc -l)" 1
}

refused 'colour=red' 'Invalid argument' colour
refused 'count' 'Invalid argument' count
refused 'count=' 'Invalid argument' count
refused 'count=ten' 'Invalid argument' count=ten
refused 'count=3x' 'Invalid argument' count=3x
refused 'time_ms=-1' 'Invalid argument' time_ms=-1
refused 'count=1\0000' 'Invalid argument' 0x00
refused 'count=0' 'out of range' '1 to 100'
refused 'count=101' 'out of range' '1 to 100'
refused 'count=4294967297' 'out of range' '1 to 100'
refused 'time_ms=1001' 'out of range' '1 to 1000'
refused 'time_ms=18446744073709551617' 'out of range' '1 to 1000'
refused 'filter=Nothing/*' 'No such file' Nothing
refused "$(printf '%513s' count=1)" 'too long' 512
refused "$(printf '%8192s' count=1)" 'too long' 512

start_long_run
refused 'count=1' 'busy' 'run'
kill "$RUNNER"
! wait "$RUNNER" || fail "the interrupted run succeeded"
expect_equal "the earlier results stay" "$(cat "$DEBUGFS/results" "$DEBUGFS/samples")" "$earlier"

run '  filter=Memmove/1 \t count=1  '
expect_equal "extra spaces, no newline" "$(rows)" Memmove/1
run 'count=1 filter=Memmove/2\r\n'
expect_equal "CRLF" "$(rows)" Memmove/2
run "$(printf '%512s' 'count=1 filter=Memmove/4')"
expect_equal "the longest text" "$(rows)" Memmove/4

run 'filter=IndexByte/64M,Memmove/8 count=1'
expect_match "a case without memory says so" "$(cat "$DEBUGFS/results")" '^IndexByte/64M .*cannot allocate'
expect_equal "  and the others run" "$(rows)" Memmove/8
rmmod fastcopy
