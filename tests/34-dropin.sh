#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# What the drop-in redirects and what it leaves, and that the result runs.
# test: 6.12 stock x86_64
# ci: 6.12 test arm64
# matrix: 6.1 test x86_64
# matrix: 6.12 debug x86_64
# matrix: latest clang x86_64
# matrix: latest clang arm64
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

# calls_in FUNCTION: what that function of calls.o refers to.
calls_in()
{
	"$(cross_prefix "$arch")objdump" -dr "$dir/calls.o" | awk -v label="<$1>:" '
		/>:$/ { inside = $2 == label }
		inside && $2 ~ /^R_/ { print $3 }'
}

# The instructions of the objects, less the names of what they call.
machine_code()
{
	readelf -x .text "$dir"/{calls,exempt,inline,noinstr,untouched}.o | grep '^ *0x' | digest
}

use_kernel "$@"
dir=$SCRATCH/dropin
cp -r tests/consumer/dropin "$dir"

log=$(consumer_make "$dir" modules) || fail "$log"
expect_no_match "no warnings" "$log" '[Ww]arning|WARNING'
expect_no_match "no call is missed" "$(imports "$dir/calls.o")" "$KERNEL_ROUTINE"
for name in memcpy memmove memset memcmp memchr memchr_inv; do
	expect_match "$name is redirected" "$(calls_in "call_$name")" "^fastcopy_$name\b"
	expect_match "and the build says so" "$log" "DROPIN .*calls.o:.* [1-9] (__asan_)?$name\b"
done
expect_match "memzero_explicit still wipes" "$(calls_in call_memzero_explicit)" fastcopy_memset

expect_no_match "constant sizes, user and I/O copies and crypto_memneq stay" \
	"$(imports "$dir/untouched.o")" fastcopy
expect_no_match "an object can opt out" "$(imports "$dir/exempt.o")" fastcopy
expect_no_match "noinstr code is left alone" "$(imports "$dir/noinstr.o")" fastcopy
expect_match "and the build says why" "$log" 'noinstr.o: left alone.*memmove'
if [[ $arch == x86_64 && $flavor != clang && $flavor != debug ]]; then
	expect_no_match "inline copies and fills do not become calls" "$(imports "$dir/inline.o")" fastcopy
fi
expect_equal "a second build does nothing" "$(consumer_make "$dir" modules)" ''

redirected=$(machine_code)
log=$(consumer_make "$dir" FASTCOPY_DROPIN=n modules) || fail "$log"
expect_equal "FASTCOPY_DROPIN=n builds in silence" "$log" ''
expect_no_match "against the kernel's routines" "$(imports "$dir/dropin.ko")" fastcopy
expect_equal "with otherwise the same code" "$(machine_code)" "$redirected"

if [[ $flavor == debug ]]; then
	consumer_make "$dir" KASAN_SANITIZE_calls.o=n calls.o
	expect_no_match "an object exempt from KASAN is left alone" "$(imports "$dir/calls.o")" fastcopy
elif [[ $flavor == clang ]]; then
	# These make Kbuild compile and link as it does for a kernel with LTO.
	log=$(consumer_make "$dir" CONFIG_LTO{,_CLANG,_CLANG_THIN}=y modules) || fail "$log"
	expect_no_match "no warnings under LTO" "$log" '[Ww]arning|WARNING'
	expect_match "nor is it lost" "$(imports "$dir/dropin.ko")" fastcopy_memcpy
	expect_match "nor are kCFI's checks" "$(head -n 1 "$dir/.calls.o.cmd")" ' -fsanitize=kcfi '
fi

guest 'dropin sample' "${GUEST[@]}" --module tests/consumer/dropin --module samples
