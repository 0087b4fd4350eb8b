#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Prefetches change no result, so only the object code shows that they are there.
# test: gcc
# ci: clang
. "$(dirname "$0")/lib/test.sh"

cc=${1/clang/clang-$LLVM_VERSION}
tools/setup build
[[ $1 == gcc ]] || tools/setup clang

# code SOURCE: its instructions, built without vector registers as in a kernel.
code()
{
	make -s -f native/Makefile CC="$cc" CFLAGS=-w NATIVE_DIR="$SCRATCH" "$SCRATCH/${1%.c}.o"
	objdump -d --no-show-raw-insn "$SCRATCH/${1%.c}.o"
}

expect_no_match "C prefetches only with fcpy_prefetch()" \
	"$(grep -rE --include='*.[ch]' --exclude=prefetch.h '\b(__builtin_|net_)?prefetchw?\(' \
		arch bench include module samples || true)" .

sources=$(grep -rl --include='*.c' fcpy_prefetch module)
for source in $sources; do
	expect_match "$source prefetches" "$(code "$source")" '\s(prefetcht0|prfm)\s'
done
