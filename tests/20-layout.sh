#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The native benchmark times the code that ships: on x86-64 each entry starts a
# cache line in both builds, the assembly lies alike, and C has the same hardening.
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"
# shellcheck source=tests/lib/build.sh
. tests/lib/build.sh

[[ $HOST_ARCH == x86_64 ]] || skip "x86-64 only"
objects=$(build_for 6.12 stock x86_64 "$SCRATCH")
# shellcheck disable=SC2119 # no further program
build_native

# layout FILE: each function of the assembly, its place in a cache line, and its size.
layout()
{
	nm -t d -S "$1" | awk 'NR == FNR { ours[$1]; next }
		NF == 4 && $4 in ours { print $4, $1 % 64, $2 + 0 }' \
		<(nm --defined-only -j build/native/arch/x86/{copy,fill,compare,search,count,swap}.o |
			grep -E '^(fastcopy|fcpy)_') - | sort
}

module=$(layout "$SCRATCH/fastcopy.ko")
expect_equal "the two layouts" "$(layout build/native/fastcopy-bench)" "$module"
for name in memmove memcpy memset memcmp equal memchr memchr_inv; do
	expect_match "$name starts a line" "$module" "^fastcopy_$name 0 "
done

# hardening TEXT: the flags in it that add code to a function.
hardening()
{
	grep -oE -- '-(fcf-protection|fpatchable|fstack-protector|ftrivial|mharden|pg|fzero-call)[^ ]*' \
		<<<"$1" | sort -u | xargs
}

stock=$(hardening "$(head -n 1 "$objects/module/routines/.copy.o.cmd" | sed 's/ -c -o .*//')")
expect_match "the stock kernel hardens its code" "$stock" stack-protector
expect_equal "and so does the native build" "$(hardening "$(<build/native/flags)")" "$stock"

size=$(text_size x86_64 "$objects"/{module/routines/copy.o,arch/x86/{copy,fill}.o})
((size < 8192)) || fail "copy and fill take $size bytes"
summary "$(wc -l <<<"$module") functions agree; copy and fill take $size bytes"
