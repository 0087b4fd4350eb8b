#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# A module of one file embeds fastcopy, by the Kbuild lines that the README gives.
# ci: 6.12 stock x86_64
# matrix: 5.10 stock x86_64
# matrix: 6.1 test x86_64
# matrix: latest clang x86_64
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

# build ARGUMENT...: with no FASTCOPY_DIR but the Kbuild's own. Sets log.
build()
{
	log=$(modules_make "$dir" "$@" modules 2>&1) || fail "$log"
}

# embeds WHAT MODULE ARGUMENT...
embeds()
{
	build "${@:3}"
	expect_no_match "$1: no warnings" "$log" '[Ww]arning|WARNING'
	expect_no_match "$1: it needs no fastcopy.ko" "$(imports "$dir/$2")" 'fastcopy|memmove'
}

use_kernel "$@"
dir=$SCRATCH/mine
mkdir -p "$dir/src"
cp tests/consumer/single/mine.c "$dir"
make -s install DESTDIR="$SCRATCH"
{
	echo 'obj-m += mine.o'
	# shellcheck disable=SC2016 # a fence of Markdown
	sed -n '/^```make$/,/^```$/p' README.md | sed "/^\`/d; s,/usr/src/,$SCRATCH&,"
} >"$dir/Kbuild"

embeds "the README's lines" mine.ko
cp "$dir/mine.ko" "$SCRATCH/flat.ko"
build
expect_equal "a second build does nothing" "$log" ''

build CFLAGS_mine.o=-DFORGETS_INIT FASTCOPY_DROPIN_mine.o=n
expect_match "a module that forgets the call" "$log" '^warning: mine .*never calls fastcopy_init\(\)'
expect_no_match "its object keeps its name for the switches" "$log" DROPIN

mv "$dir/mine.c" "$dir/src"
sed -i '1s,mine,src/mine,' "$dir/Kbuild"
for name in mine src/mine; do
	rm -f "$dir"/src/*.ko
	embeds "src/mine.o as $name" src/mine.ko FASTCOPY_EMBED=$name
done

VM_FILES="$SCRATCH/flat.ko $dir/src/mine.ko" tools/vm "${GUEST[@]}" \
	'insmod flat.ko && rmmod mine && insmod mine.ko && rmmod mine'
