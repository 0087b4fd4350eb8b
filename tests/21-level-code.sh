#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# A LEVEL=v3 build has no SSE2 tier and no test for AVX2, and so is smaller. The
# default build is the control: each search must find something there.
# ci:
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

export FASTCOPY_BENCH=n
build_for 6.12 stock x86_64 "$SCRATCH/default" >/dev/null
LEVEL=v3 build_for 6.12 stock x86_64 "$SCRATCH/v3" >/dev/null

# Without padding prefixes, and without the check at load, which must stay.
code()
{
	"$(cross_prefix x86_64)objdump" -dr -j .text --no-show-raw-insn "$SCRATCH/$1/fastcopy.ko" |
		sed -E 's/\b(cs )+//; /<fcpy_cpu_init>:$/,/^$/d'
}
default=$(code default)
v3=$(code v3)

# removed WHAT REGEX
removed()
{
	expect_match "default: $1" "$default" "$2"
	expect_no_match "v3: no $1" "$v3" "$2"
}

removed "SSE2 body" '_sse2'
removed "SSE encoding" ':\s+[a-uw-z][a-z0-9]* .*%xmm'
# The argument of cpu_has_xfeatures() that asks for the 256-bit registers.
removed "test for AVX2" 'mov +[$]0x6,%edi'
expect_match "v3: AVX2 body" "$v3" '<fcpy_memmove_avx2>:'

before=$(text_size x86_64 "$SCRATCH/default/fastcopy.ko")
after=$(text_size x86_64 "$SCRATCH/v3/fastcopy.ko")
((after < before)) || fail "v3 has $after bytes of text, the default $before"
summary "$after bytes of text, against $before"
