# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=dash
# Assertions, for bash on the host and for BusyBox in the guest.

fail()
{
	echo "FAILED: $*" >&2
	exit 1
}

ok()
{
	echo "ok: $*"
}

# expect_equal WHAT ACTUAL EXPECTED
expect_equal()
{
	[ "$2" = "$3" ] || fail "$1: got '$2', expected '$3'"
	ok "$1"
}

# expect_match WHAT TEXT REGEX
expect_match()
{
	printf '%s\n' "$2" | grep -E -- "$3" >/dev/null ||
		fail "$1: no '$3' in: $(printf '%s\n' "$2" | sed -n 1,20p)"
	ok "$1"
}

# expect_no_match WHAT TEXT REGEX
expect_no_match()
{
	! printf '%s\n' "$2" | grep -E -- "$3" >&2 || fail "$1: found '$3'"
	ok "$1"
}

# expect_failure WHAT REGEX COMMAND...: it must fail, and say something like REGEX.
expect_failure()
{
	local what="$1" regex="$2" output
	shift 2
	! output=$("$@" 2>&1) || fail "$what: succeeded, printing: $output"
	expect_match "$what" "$output" "$regex"
}
