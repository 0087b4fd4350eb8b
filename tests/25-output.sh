#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# MO= builds outside the source. The modules install, and others link against them.
# matrix: latest clang x86_64
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

kernel=$1 flavor=$2 arch=$3
kdir=$(tools/lib/kernel-path "${4:-built}" "$kernel" "$arch" "$flavor")
source=$SCRATCH/source sample=$SCRATCH/source/samples
modules_copy "$TOP" "$source"
stamps=$(find "$source" -printf '%p %T@\n')

# links WHAT ARGUMENT...
links()
{
	rm -rf "$SCRATCH/sample"
	modules_make "$sample" MO="$SCRATCH/sample" "${@:2}" modules
	expect_equal "$1" "$(modinfo -F depends "$SCRATCH/sample/fastcopy_sample.ko")" fastcopy
}

mapfile -t toolchain < <(kernel_toolchain)
ours=(make -s -j"$(nproc)" -C "$source" KDIR="$kdir" MO=../out FASTCOPY_BENCH=n "${toolchain[@]}")
"${ours[@]}"
"${ours[@]}" DESTDIR="$SCRATCH/image" modules_install
expect_match "modules_install" "$(find "$SCRATCH/image")" '/fastcopy\.ko$'

links "the output as FASTCOPY_DIR" FASTCOPY_DIR="$SCRATCH/out"
links "the source, with the output's symbols" \
	FASTCOPY_DIR="$source" KBUILD_EXTRA_SYMBOLS="$SCRATCH/out/Module.symvers"
modules_make "$sample" MO="$SCRATCH/sample" FASTCOPY_DIR="$SCRATCH/out" \
	FASTCOPY_EMBED=fastcopy_sample modules
expect_no_match "embedding" "$(imports "$SCRATCH/sample/fastcopy_sample.ko")" fastcopy

modules_make "$source" MO="$SCRATCH/out" clean
expect_equal "the source is only read" "$(find "$source" -printf '%p %T@\n')" "$stamps"
