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
expect_no_match "copies that the compiler wrote in line are not charged" "$(<build/gain.trace)" \
	'(memcpy|memset) len=320 '
expect_equal "the folder is left alone" "$(cd "$dir" && echo *)" 'Makefile calls.c dropin.h inline.c main.c'

flat=$(grep '^total ' <<<"$output" | awk '{ print $2 }')

# The same module as projects lay it out: in a subfolder, with headers and a source
# file from beside the project, and a submodule of fastcopy in which tools have run.
dir=$SCRATCH/project/driver
mkdir -p "$dir"/{core,fastcopy/build} "$dir"/../{common,include}
cp tests/consumer/dropin/{main,calls}.c "$dir/core"
cp tests/consumer/dropin/inline.c "$dir/../common"
cp tests/consumer/dropin/dropin.h "$dir/../include"
cp -r --parents fastcopy.mk arch include module tools/dropin "$dir/fastcopy"
ln -s none "$dir/fastcopy/build/link"
echo 'obj-m += core/' >"$dir/Kbuild"
cat >"$dir/core/Makefile" <<-'END'
	obj-m := mine.o
	mine-y := main.o calls.o ../../common/inline.o
	ccflags-y := -I$(src)/../../include
END

# same_calls WHAT
same_calls()
{
	local before

	before=$(find "$SCRATCH/project" -printf '%p %T@\n')
	output=$(BENCH=count=1 tools/gain "$dir" 'insmod mine.ko')
	expect_match "$1" "$output" "^These $flat calls"
	expect_equal "$1: nothing is written" "$(find "$SCRATCH/project" -printf '%p %T@\n')" "$before"
}

same_calls "a tree of folders"
cat >>"$dir/core/Makefile" <<-'END'
	FASTCOPY_EMBED := mine
	include $(src)/../fastcopy/fastcopy.mk
END
same_calls "one that embeds a submodule"

expect_failure "no calls" 'made no call' tools/gain "$dir" true
expect_failure "a failed command" 'status 3.*no verdict' tools/gain "$dir" 'insmod mine.ko; exit 3'
expect_failure "no module" 'no Kbuild or Makefile' tools/gain "$SCRATCH" true
