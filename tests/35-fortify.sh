#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Direct and redirected calls get FORTIFY's checks, when compiled and when run.
# test: 6.12 stock x86_64
# matrix: 5.10 stock x86_64
# matrix: 6.1 stock x86_64
# matrix: 6.12 stock arm64
# matrix: latest clang x86_64
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

# compile STATEMENT...: print what the compiler makes of them, each in a function.
compile()
{
	local statement count=0

	cat >"$SCRATCH/overflow.c" <<-END
		#include <linux/string.h>
		#include <fastcopy/iter.h>
		struct { u8 field[16], rest[16]; } object;
		u8 roomy[64];
		unsigned long kept;
	END
	for statement; do
		# The first store keeps the compiler from merging two functions.
		echo "void f$((++count))(size_t n);"
		echo "void f$count(size_t n) { kept = $count; barrier(); kept = (long)($statement); }"
	done >>"$SCRATCH/overflow.c"
	consumer_make "$SCRATCH" FASTCOPY_DROPIN=n overflow.o
}

use_kernel "$@"
cp tests/consumer/fortify/Kbuild "$SCRATCH"

# expect_errors REGEX STATEMENT...: the compiler gives one for each.
expect_errors()
{
	local log

	! log=$(compile "${@:2}") || fail "$1: it compiles"
	expect_equal "errors that say '$1'" "$(grep -c "error.*$1" <<<"$log")" $(($# - 1))
}

log=$(compile 'fastcopy_memmove(&object, roomy, 32)' 'fastcopy_memset(object.rest, 1, 16)' \
	'fastcopy_memcpy(roomy + 32, &object, 32)' 'fastcopy_memcpy(roomy, (u8 []){ 1, 2 }, 2)' \
	'fastcopy_memchr_inv(&object, 0, n)' 'fastcopy_memchr_inv(&object, 0, n % 34)' \
	'fastcopy_memcmp(roomy, &object, 32)' 'fastcopy_memchr(&object, 0, -1)' \
	'fastcopy_copy_rect(roomy + 48, -16, object.rest, -16, 16, 2, 0), 0' \
	'fastcopy_copy_rect(roomy + 48, -16, &object, 0, 16, n, 0), 0') || fail "$log"
expect_equal "calls that may fit compile in silence" "$log" ''
expect_no_match "and stay inline" "$(imports "$SCRATCH/overflow.o")" 'mem(cpy|move|set)'

expect_errors 'write beyond size of object' 'memcpy(object.field, roomy, 33)' \
	'fastcopy_memcpy(object.field, roomy, 33)' 'fastcopy_memmove(object.field, roomy, 33)' \
	'fastcopy_memset(object.field, 0, 33)'
expect_errors 'read beyond size of object' 'fastcopy_memcpy(roomy, object.field, 33)' \
	'fastcopy_memcmp(&object, roomy, 33)' 'fastcopy_equal(roomy, &object, 33)' \
	'fastcopy_compare(roomy, 1, &object, 33)' 'fastcopy_memchr_inv(&object, 0, 33)' \
	'fastcopy_count_byte(&object, 0, 33)' 'fastcopy_memrune(&object, 33, 0)' \
	'fastcopy_memmem(&object, 33, roomy, 1)' 'fastcopy_count(roomy, 64, &object, 33)' \
	'fastcopy_find(NULL, &object, 33)' 'fastcopy_stream_find(NULL, &object, 33)' \
	'fastcopy_mismatch(roomy, &object, 33)' \
	'fastcopy_set_find(NULL, &object, 33, NULL)' 'fastcopy_iter_read(NULL, &object, 33, 0)' \
	'fastcopy_set_stream_find(NULL, &object, 33, NULL)' 'fastcopy_iter_write(NULL, &object, 33, 0)'
# Apart, as Clang stops at its twentieth error
expect_errors 'read beyond size of object' \
	'fastcopy_copy_list((void *)&object, 2, 0), 0' 'fastcopy_copy_rect(&object, 17, roomy, 0, 16, 2, 0), 0' \
	'fastcopy_copy_rect(object.rest, -16, roomy, 0, 17, 2, 0), 0' \
	'fastcopy_copy_rect(roomy, 0, &object, 1UL << 62, 16, 5, 0), 0' \
	'fastcopy_copy_list((void *)&object, 1UL << 61, 0), 0'
# Where no member is named, some kernels only warn.
for call in 'memcpy(&object, (u8 [40]){ 1, 2 }, 40)' 'get_be16_array((u16 *)&object, roomy, 17), 0' \
	'memcpy_nocache(&object, roomy, 33)' 'memset_nocache(&object, 0, 33)'; do
	expect_match "$call" "$(compile "fastcopy_$call")" 'write beyond size of'
done
[[ $kernel == 5.10 ]] ||
	expect_match "a write past a field" "$(compile 'fastcopy_memcpy(object.field, roomy, 17)')" \
		'write beyond size of field'

VM_EXPECT='kernel BUG at lib/string|WARNING:.*(fortify_report|string_helpers|overflow)'
VM_EXPECT+='|Oops: invalid opcode|Internal error: Oops - BUG'
# arm64 takes BUG() as a debug exception, and a task that dies there never leaves it.
[[ $3 != arm64 ]] || VM_EXPECT+='|WARNING:.*ct_kernel_exit'
export VM_EXPECT
guest fortify "${GUEST[@]}" --module tests/consumer/fortify
