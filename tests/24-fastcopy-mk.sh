#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# fastcopy.mk, given a checkout that is not built, or built for another kernel.
# shellcheck source=tests/lib/consumer.sh
. "$(dirname "$0")/lib/consumer.sh"

# expect_refusal WHAT REGEX ARGUMENT...: the build stops at once, with that one message.
expect_refusal()
{
	local log

	! log=$(consumer_make "$sample" "${@:3}" modules) || fail "$1: it builds"
	expect_match "$1" "$log" "$2"
	expect_equal "in one line" "$(grep -cvE '^make(\[[0-9]+\])?: \*\*\*' <<<"$log")" 1
}

sample=$SCRATCH/sample checkout=$SCRATCH/checkout
cp -r samples "$sample"
mkdir "$checkout"
cp -r fastcopy.mk include tools "$checkout"

use_kernel 6.12 test arm64
other_architecture=$fastcopy_dir
use_kernel 6.12 stock x86_64
other_release=$fastcopy_dir
use_kernel 6.12 test x86_64
remedy="run \"make -C [^ ]* KDIR=$kdir\b"

expect_refusal "not built" "not built for Linux 6\.12[^ ]*; $remedy" FASTCOPY_DIR="$checkout"
expect_refusal "built for another release" "built for another: 6\.12.*amd64.*; $remedy" \
	FASTCOPY_DIR="$other_release"
expect_refusal "built for another architecture" "built for another: .*aarch64\); $remedy" \
	FASTCOPY_DIR="$other_architecture"
expect_refusal "a mistyped FASTCOPY_DROPIN" '"yes"; it must be y or n' FASTCOPY_DROPIN=yes

touch "$SCRATCH/other.symvers"
consumer_make "$sample" KBUILD_EXTRA_SYMBOLS="$SCRATCH/other.symvers" modules
expect_equal "KBUILD_EXTRA_SYMBOLS on the command line is added to" \
	"$(modinfo -F depends "$sample/fastcopy_sample.ko")" fastcopy

consumer_make "$sample" FASTCOPY_DIR="$checkout" clean
expect_equal "make clean needs no built fastcopy" "$(find "$sample" -name '*.*o')" ''
