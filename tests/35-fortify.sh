#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Direct and redirected calls get FORTIFY's checks, when compiled and when run.
# test: 6.12 stock x86_64
# matrix: 6.1 stock x86_64
# matrix: 6.12 stock arm64
# matrix: latest clang x86_64
# shellcheck source=tests/lib/consumer.sh
. "$(dirname "$0")/lib/consumer.sh"

# compile STATEMENT: print what the compiler makes of it.
compile()
{
	cat >"$SCRATCH/overflow.c" <<-END
		#include <linux/string.h>
		#include <fastcopy/fastcopy.h>
		struct { u8 field[16], rest[16]; } object;
		u8 roomy[64];
		void statement(void);
		void statement(void) { $1; }
	END
	consumer_make "$SCRATCH" overflow.o
}

use_kernel "$@"
cp tests/consumer/fortify/Kbuild "$SCRATCH"

log=$(compile 'fastcopy_memmove(&object, roomy, 32); fastcopy_memset(object.rest, 1, 16);
	fastcopy_memcpy(roomy + 32, &object, 32)') || fail "$log"
expect_equal "calls that fit compile in silence" "$log" ''
expect_no_match "and stay inline" "$(imports "$SCRATCH/overflow.o")" 'mem(cpy|move|set)'

for call in 'memcpy(object.field, roomy, 33)' 'fastcopy_memcpy(object.field, roomy, 33)' \
	'fastcopy_memmove(object.field, roomy, 33)' 'fastcopy_memset(object.field, 0, 33)'; do
	expect_failure "$call" 'error.*write beyond size of object' compile "$call"
done
expect_failure "a read past the source" 'error.*read beyond size of object' \
	compile 'fastcopy_memcpy(roomy, object.field, 33)'
expect_match "a write past a field" "$(compile 'fastcopy_memcpy(object.field, roomy, 17)')" \
	'write beyond size of field'

VM_EXPECT='kernel BUG at lib/string_helpers|WARNING:.*(fortify_report|string_helpers|overflow)'
VM_EXPECT+='|Oops: invalid opcode|Internal error: Oops - BUG'
# arm64 takes BUG() as a debug exception, and a task that dies there never leaves it.
[[ $3 != arm64 ]] || VM_EXPECT+='|WARNING:.*ct_kernel_exit'
export VM_EXPECT
guest fortify "${GUEST[@]}" --module tests/consumer/fortify
