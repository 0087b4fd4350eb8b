#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Each single put and get, exported or inline, is one access of its full width,
# with a swap for big-endian; and with the copies they fit in 8 KiB.
#
# test: x86_64
# ci: arm64
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh
arch=$1

objects=$(build_for 6.12 stock "$arch" "$SCRATCH" "$TOP/tests/modules")

# Rewrite instructions as "load BITS", "store BITS", "swap" and "call".
classify_x86_64()
{
	sed -En -e '/nop/d; s/QWORD PTR/@64 /; s/DWORD PTR/@32 /; s/WORD PTR/@16 /; s/BYTE PTR/@8 /' \
		-e 's/^call.*/call/p; s/^(rol|ror|bswap|xchg +.l,.h|xchg +.h,.l).*/swap/p' \
		-e 's/^[^,]*@([0-9]+) .*/store \1/p; s/.*@([0-9]+) .*/load \1/p'
}

classify_arm64()
{
	sed -En -e 's/^bl?\s.*/call/p; s/^rev.*/swap/p; s/^ldu?r/load/; s/^stu?r/store/' \
		-e 's/^(load|store)b.*/\1 8/p; s/^(load|store)h.*/\1 16/p' \
		-e 's/^(load|store)\sw.*/\1 32/p; s/^(load|store)\sx.*/\1 64/p'
}

# steps MODULE FUNCTION
steps()
{
	local syntax=()

	[[ $arch != x86_64 ]] || syntax=(-M intel)
	"$(cross_prefix "$arch")objdump" --disassemble="$2" --no-show-raw-insn "${syntax[@]}" \
		"$SCRATCH/$1.ko" | cut -sf2- | "classify_$arch" | xargs
}

for bits in 16 32 64; do
	for form in fastcopy:fastcopy inlines:inline; do
		module=${form%:*} name=${form#*:}
		expect_equal "${name}_put_le$bits" "$(steps "$module" "${name}_put_le$bits")" "store $bits"
		expect_equal "${name}_get_le$bits" "$(steps "$module" "${name}_get_le$bits")" "load $bits"
		expect_equal "${name}_put_be$bits" "$(steps "$module" "${name}_put_be$bits")" "swap store $bits"
		expect_equal "${name}_get_be$bits" "$(steps "$module" "${name}_get_be$bits")" "load $bits swap"
	done
done

size=$(text_size "$arch" "$objects"/module/routines/copy.o "$objects/arch/${arch/x86_64/x86}"/{copy,endian}.o)
((size > 0 && size <= 8192)) || fail "the copies, puts and gets take $size bytes"
summary "copies, puts and gets: $size bytes of text"
