# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Sourced by every test. The test then runs in the top folder, stops at the first
# command that fails, and has an empty folder, SCRATCH, that is removed after it.
set -euo pipefail
. "$(dirname "${BASH_SOURCE[0]}")/../../tools/lib/common.sh"
. "$TOP/tests/lib/assert.sh"

cd "$TOP"
SCRATCH=$(mktemp -d -t fastcopy-test.XXXXXX)
trap 'rm -rf "$SCRATCH"' EXIT

# A test chooses its own build options, whatever make was given.
unset MAKEFLAGS MAKELEVEL ARCH CROSS_COMPILE LLVM KDIR NATIVE_DIR
unset LEVEL RETURNS FASTCOPY_BENCH FASTCOPY_TRACE FASTCOPY_DROPIN
export VM_STRICT=y VM_TIMEOUT=${VM_TIMEOUT:-1800}

summary()
{
	echo "summary: $*"
}

skip()
{
	summary "$@"
	exit 77
}

# expect_message WHAT REGEX COMMAND...: it must fail with that one line, beside
# make's word that it has stopped.
expect_message()
{
	local output

	! output=$("${@:3}" 2>&1) || fail "$1: succeeded"
	output=$(sed -E '/^make(\[[0-9]+\])?: \*\*\*/d' <<<"$output")
	expect_match "$1" "$output" "$2"
	expect_equal "$1: lines" "$(wc -l <<<"$output")" 1
}

# build_native [PROGRAM]...: make build/native, which tests that run at once share.
build_native()
{
	locked "$TOP/build/native" make -s -f native/Makefile lib bench-program "${@/#/build/native/}"
}

# choose_guest KERNEL FLAVOR ARCH [CPU]: set GUEST to those options of tools/vm.
choose_guest()
{
	# shellcheck disable=SC2034
	GUEST=(--kernel "$1" --flavor "$2" --arch "$3" ${4:+--cpu "$4"})
}

# copy_programs FILE...: with their libraries, into SCRATCH, for a guest's VM_ROOT.
copy_programs()
{
	local libraries

	mapfile -t libraries < <(ldd "$@" | grep -Po '\s\K/\S+' | sort -u)
	cp -L --parents "$@" "${libraries[@]}" "$SCRATCH"
}

# guest 'NAME...' OPTION...: run each tests/guest/NAME.sh, in one boot of tools/vm.
guest()
{
	local name files='tests/lib/assert.sh tests/lib/guest.sh' command='set -eu'

	for name in $1; do
		files+=" tests/guest/$name.sh"
		command+="; (. ./assert.sh; . ./guest.sh; . ./$name.sh)"
	done
	VM_FILES="$files ${VM_FILES:-}" tools/vm "${@:2}" "$command"
}
