#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# FASTCOPY_EMBED, from a copy of the source that is never built or written.
# test: 6.12 stock x86_64
# matrix: 5.10 stock x86_64
# matrix: 5.10 stock arm64
# matrix: 6.12 debug x86_64
# matrix: latest clang x86_64
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

use_kernel "$@"
dir=$SCRATCH/embed source=$SCRATCH/embed/fastcopy
cp -r tests/consumer/embed samples "$SCRATCH"
cp tests/modules/pointers.c "$dir"
mkdir "$source"
cp -r --parents fastcopy.mk arch include module tools/dropin "$source"
stamps=$(find "$source" -printf '%p %T@\n')

log=$(consumer_make "$dir" LEVEL=debug modules) || fail "$log"
log+=$(consumer_make "$SCRATCH/samples" FASTCOPY_DIR="$source" FASTCOPY_EMBED=fastcopy_sample \
	modules) || fail "$log"
expect_no_match "no warnings" "$log" '[Ww]arning|WARNING'
expect_match "the module's calls are redirected" "$log" 'DROPIN.*copies\.o'
expect_no_match "and not fastcopy's own" "$log" 'DROPIN.*\.fastcopy'
expect_equal "the source is only read" "$(find "$source" -printf '%p %T@\n')" "$stamps"
expect_equal "nothing is exported" "$(cat "$dir/Module.symvers")" ''
expect_equal "a second build does nothing" \
	"$(consumer_make "$dir" LEVEL=debug modules && find "$dir" -name '*.o' -newer "$dir/Module.symvers" \
		! -name '*.mod.o' ! -name '.module-common.o')" ''

cp "$SCRATCH/samples/fastcopy_sample.ko" "$dir/embedded_sample.ko"
VM_FILES="$(echo "$dir"/*.ko) tests/guest/sample.sh" guest embed "${GUEST[@]}" --module samples

# A sanitizer's wrappers refer to every routine.
if [[ $flavor != debug ]]; then
	copies=$(($(text_size "$arch" "$dir/copier.ko") - $(text_size "$arch" "$dir/copies.o")))
	all=$(text_size "$arch" "$dir/.fastcopy/core.o")
	symbols=$("$(cross_prefix "$arch")nm" --defined-only "$dir/copier.ko")
	expect_no_match "a module that only copies has no search code" "$symbols" ' [Tt] .*mem(chr|mem|cmp)'
	expect_no_match "nor that of lists, nocache calls or sets" "$symbols" \
		' [Tt] .*_(list|rect|nocache|lines|teddy|automaton|set_(alloc|find))'
	[[ $flavor != stock ]] || ((copies <= 16 << 10)) || fail "$copies bytes of text for copies"
	summary "$copies bytes of text for copies, $all for everything"
fi
