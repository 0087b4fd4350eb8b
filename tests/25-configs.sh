#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The module compiles for a kernel with tests/config/NAME.config, and keeps its
# assembly unless the sanitizer must see every access. Arguments: NAME FLAVOR ARCH
#
# matrix: kmsan clang x86_64
# matrix: kasan-sw-tags clang arm64
# matrix: kasan-hw-tags test arm64
# matrix: no-debugfs test x86_64
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

use_kernel 6.12 "$2" "$3" prepared "tests/config/$1.config"
symbols=$("$(cross_prefix "$arch")nm" "$fastcopy_dir/fastcopy.o")
expect_match "the routines are there" "$symbols" ' T fastcopy_memmove$'
if [[ $1 == no-debugfs ]]; then
	expect_no_match "no use of debugfs" "$symbols" ' U debugfs_'
elif [[ $1 != kmsan ]]; then
	expect_match "assembly" "$symbols" ' T fcpy_mismatch_neon$'
	[[ $1 != kasan-hw-tags ]] ||
		expect_match "memchr stays in the match's granule" "$symbols" ' T fcpy_memchr_tagged$'
else
	expect_no_match "no assembly" "$symbols" ' [Tt] fcpy_(mem|filter|count).*_(sse2|avx2|avx512|neon)$'
	expect_no_match "no SIMD section" "$symbols" ' U kernel_(fpu|neon)_begin'
fi
summary "compiles"
