#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# tools/gain takes a module that knows nothing of fastcopy to a verdict.
# matrix:
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"

dir="$SCRATCH/my module"
mkdir "$dir"
cp tests/consumer/dropin/{main.c,calls.c,inline.c,dropin.h} "$dir"
printf '%s\n' 'obj-m := mine.o' 'mine-y := main.o calls.o inline.o' >"$dir/Makefile"

output=$(BENCH='count=1 time_ms=1' tools/gain "$dir" "insmod mine.ko && echo 'it'\\''s in'")
expect_match "the command runs as it was typed" "$output" "^it's in"
expect_match "the module's calls are replayed" "$output" '^memchr_inv +[1-9]'
expect_match "to a verdict" "$output" '^These [1-9][0-9]* calls'
expect_equal "the folder is left alone" "$(cd "$dir" && echo *)" 'Makefile calls.c dropin.h inline.c main.c'

expect_failure "no calls" 'made no call' tools/gain "$dir" true
expect_failure "a failed command" 'status 3.*no verdict' tools/gain "$dir" 'insmod mine.ko; exit 3'
expect_failure "no module" 'no Kbuild or Makefile' tools/gain "$SCRATCH" true
