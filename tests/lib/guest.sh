# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=dash disable=SC2034
# Helpers for the scripts in tests/guest.

DEBUGFS=/sys/kernel/debug/fastcopy
PARAMETERS=/sys/module/fastcopy/parameters

# What the kernel has logged since the last call.
new_log()
{
	dmesg -c | sed 's/^\[[^]]*\] //'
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
