# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash

# Skip the test on a host that cannot run User-Mode Linux, saying why.
need_uml()
{
	local output reason

	output=$(tools/vm --arch um true 2>&1) && return
	reason=$(grep -o 'User-Mode Linux needs.*' <<<"$output") || fail "$output"
	skip "$reason"
}
