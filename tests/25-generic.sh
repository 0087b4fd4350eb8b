#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The module and an embedded copy compile for a 32-bit big-endian kernel, and need
# none of the compiler's helpers but the 64-bit shifts, which such kernels export.
# ci: powerpc
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

use_kernel 6.12 test "$1" prepared
cp -r samples "$SCRATCH"
consumer_make "$SCRATCH/samples" FASTCOPY_EMBED=fastcopy_sample fastcopy_sample.o

for object in "$fastcopy_dir/fastcopy.o" "$SCRATCH/samples/fastcopy_sample.o"; do
	expect_match "${object##*/} has the routines" "$(readelf -Ws "$object")" ' FUNC .* fastcopy_memmem$'
	expect_no_match "and needs no helper" "$(imports "$object" | sed -E 's/__[al]sh[lr]di3//g')" \
		'\b__\w+[sdt]i[234]\b|\bfastcopy_'
done
summary "compiles"
