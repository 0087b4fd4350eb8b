#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Short constant copies and fills expand inline, and are exact.
# test: gcc
# matrix: clang
. "$(dirname "$0")/lib/test.sh"

cc=${1/clang/clang-$LLVM_VERSION}
tools/setup build
[[ $1 == gcc ]] || tools/setup clang

for level in -O0 -Os -O2; do
	"$cc" "$level" -Wall -Wextra -Wshadow -Wconversion -Werror -Iinclude \
		-o "$SCRATCH/inline" tests/consumer/inline.c
	"$SCRATCH/inline"
	ok "lengths 0 to 69 at $level"
done

cat >"$SCRATCH/wide.c" <<-END
	#include <fastcopy/fastcopy.h>
	void move(void *dst, const void *src) { fastcopy_memmove(dst, src, 29); }
	void fill(void *dst) { fastcopy_memset(dst, 0, 7); }
END
"$cc" -O2 -mgeneral-regs-only -Iinclude -S -o "$SCRATCH/wide.s" "$SCRATCH/wide.c"
expect_no_match "no call, branch, byte access or use of the stack" "$(<"$SCRATCH/wide.s")" \
	'^\s(call|j[a-z]+|movb|movz|bl?\s|b\.|ldrb|strb)|%rsp|\bsp\b'

# A load that spans two recent stores stalls, so these lengths must not overlap.
for length in 10 12 20 36; do
	code=$(echo "void f(void *d, const void *s) { fastcopy_memcpy(d, s, $length); }" |
		"$cc" -O2 -mgeneral-regs-only -Iinclude -include fastcopy/fastcopy.h -S -o - -xc -)
	expect_match "a copy of $length loads its tail alone" "$code" \
		"\\s$((length / 8 * 8))\\(%rsi\\)|\\[x1, #?$((length / 8 * 8))\\]"
done
