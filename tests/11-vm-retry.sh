#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# tools/vm boots again after QEMU's stale breakpoint, and after nothing else.
. "$(dirname "$0")/lib/test.sh"
. tools/lib/verdict.sh

work=$SCRATCH

# retries LINE...: the answer for a kernel log of those lines.
retries()
{
	printf '[    1.126237] %s\r\n' "$@" >"$work/console"
	hit_stale_breakpoint && echo yes || echo no
}

int3='Oops: int3: 0000 [#1] SMP'
expect_equal "int3 at boot" "$(retries "$int3" 'Modules linked in:')" yes
expect_equal "int3 with fastcopy" "$(retries "$int3" 'Modules linked in: a fastcopy(O)')" no
expect_equal "another oops" "$(retries 'Oops: 0002 [#1] SMP' 'Modules linked in:')" no
expect_equal "a clean log" "$(retries 'Run /init as init process')" no
