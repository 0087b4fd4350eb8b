# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=dash disable=SC2034
# Helpers for the scripts in tests/guest.

DEBUGFS=/sys/kernel/debug/fastcopy
PARAMETERS=/sys/module/fastcopy/parameters

# What has been logged of fastcopy since the last call. The kernel may still be booting.
new_log()
{
	dmesg -c | sed -n 's/^\[[^]]*\] \(fastcopy\)/\1/p'
}

# expect_refusal WHAT REGEX ARGUMENT...: insmod must fail, and log why.
expect_refusal()
{
	local what="$1" regex="$2"
	shift 2
	new_log >/dev/null
	! insmod "$@" 2>/dev/null || fail "$what: the module loaded"
	expect_match "$what" "$(new_log)" "$regex"
}

# info KEY
info()
{
	sed -n "s/^$1: //p" "$DEBUGFS/info"
}

# run TEXT: one write of exactly that text, after its escapes, to "run".
run()
{
	printf %b "$1" >/tmp/text.$$
	dd if=/tmp/text.$$ of="$DEBUGFS/run" bs=64k status=none
}

# The Memmove cases in the last results.
rows()
{
	grep -o '^Memmove[^ :]*/[^ ]*' "$DEBUGFS/results" | xargs
}

# set_thresholds VALUE PATTERN
set_thresholds()
{
	find "$PARAMETERS" -type f -name "$2" -perm -200 ! -name tier ! -name bench ! -name '*_short' |
		while read -r file; do
			echo "$1" >"$file"
		done
}

# start_long_run: a run of minutes in the background, whose process is RUNNER.
start_long_run()
{
	echo 'filter=Memmove/* count=100 time_ms=100' >/tmp/long
	dd if=/tmp/long of="$DEBUGFS/run" status=none &
	RUNNER=$!
	# An unknown filter is refused either way; which error it gets tells.
	until run filter=none 2>&1 | grep -q busy; do
		kill -0 "$RUNNER" || { start_long_run; return; }
		usleep 50000
	done
}

# names COUNT: that many host names, one a line
names()
{
	seq "$1" | sed 's/.*/name&.example/'
}
