#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# What a direct call leaves at the call site: it is exact, small, and draws no warning.
# test: gcc
# ci: clang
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

# compile BODY FLAG...: one function, much as a kernel would, into $SCRATCH/site.o
compile()
{
	echo "u8 small[3]; size_t site(u8 *d, const u8 *s, size_t n) { $1; }" |
		"$cc" -O2 -Wall -Wextra -Wno-unused-parameter -Warray-bounds -Werror -fno-pie \
			-mgeneral-regs-only -fno-asynchronous-unwind-tables -Iinclude \
			-include fastcopy/fastcopy.h "${@:2}" -c -o "$SCRATCH/site.o" -xc -
}

needs()
{
	compile "$@"
	nm -uj "$SCRATCH/site.o" | grep -v 'san_\|GLOBAL_OFFSET' | xargs
}

for call in 'fastcopy_mem'{cpy,move}'(d, s, n % 33)' 'fastcopy_memset(d, *s, n % 33)' \
	'fastcopy_'{memcmp,equal,mismatch}'(d, s, n % 33)' \
	'fastcopy_put_be32_array(d, (const u32 *)s, n % 9), 0'; do
	expect_equal "$call needs no symbol" "$(needs "return (size_t)($call)")" ''
done
for flag in -Os -fsanitize=address -DCONFIG_KASAN -DFASTCOPY_NO_INLINE; do
	expect_equal "plain calls with $flag" \
		"$(needs 'fastcopy_memcpy(d, s, n % 33); return fastcopy_equal(d, s, n % 9)' $flag)" \
		'fastcopy_equal fastcopy_memcpy'
done
compile 'fastcopy_memmove(small, s, n); fastcopy_memset(small, 0, n); return fastcopy_equal(small, s, n)'
ok "no warning about a small object"

sizes=''
for call in mem{cpy,move}'(d, s, n)' 'memset(d, *s, n)' 'memcmp(d, s, n)'; do
	expect_no_match "fastcopy_$call calls no other routine" \
		"$(needs "return (size_t)fastcopy_$call" | tr ' ' '\n')" '^(mem|bcmp)'
	size=$(($(nm -St d "$SCRATCH/site.o" | awk '$4 == "site" { print $2 + 0 }')))
	((size <= 448)) || fail "a site of fastcopy_$call takes $size bytes"
	sizes+=" ${call%(*} $size"
done
summary "bytes a site:$sizes"
