#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# RETURNS=safe-ret puts the thunk on every return of both sides, and reports say so.
#
# ci:
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"

[[ $HOST_ARCH == x86_64 ]] || skip "x86-64 only"
out=build/test-native/safe-ret
bench=$out/fastcopy-bench

# default_on STATUS: the kind of return on a machine whose kernel reports that.
default_on()
{
	echo "$1" >"$SCRATCH/status"
	# shellcheck disable=SC2016 # make expands it
	make -s -f native/Makefile srso-status="$SCRATCH/status" --eval 'say: ; @echo $(returns)' say
}

expect_equal "Zen 3" "$(default_on 'Mitigation: Safe RET')" safe-ret
expect_equal "without its microcode" "$(default_on 'Vulnerable: Safe RET, no microcode')" safe-ret
expect_equal "Skylake" "$(default_on 'Not affected')" plain
expect_equal "mitigations=off" "$(default_on 'Vulnerable')" plain
expect_failure "an unknown kind" 'RETURNS=fast is unknown' make native RETURNS=fast
expect_failure "arm64" 'for x86-64 only' make native RETURNS=safe-ret ARCH=arm64

make -s -j"$(nproc)" native NATIVE_DIR=$out RETURNS=safe-ret CFLAGS=-Werror

# count INSTRUCTION OBJECT...
count()
{
	objdump -dr "${@:2}" | grep -cE "$1" || true
}

expect_equal "the library's one bare return is the thunk's" "$(count '\sret\s*$' $out/fastcopy.o)" 1
for side in baseline.o baseline/textsearch.o bench/engine/baseline.o bench/cases/copy.o native/x86.o; do
	expect_equal "bare returns in $side" "$(count '\sret\s*$' $out/$side)" 0
	(($(count '\s__x86_return_thunk' $out/$side))) || fail "$side does not use the thunk"
done

table=$("$bench" --samples "$SCRATCH/run" count=1 filter=Memmove/8)
expect_match "the report" "$table" '^returns: safe-ret$'
expect_no_match "no peer with plain returns" "$table" glibc
expect_match "the samples" "$(<"$SCRATCH/run")" '^returns: safe-ret$'
expect_match "a comparison" "$("$bench" --compare "$SCRATCH/run" "$SCRATCH/run")" \
	'^old: .*, returns safe-ret;'
expect_match "one screen" "$("$bench" --brief "$SCRATCH/report" count=1 filter=Memmove/8)" \
	'^returns: safe-ret '
summary "both sides return through the thunk"
