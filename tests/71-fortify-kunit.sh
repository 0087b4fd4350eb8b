#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The kernel's own tests of FORTIFY pass as a drop-in module.
# matrix: 6.12 debug x86_64
# matrix: latest clang x86_64
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh
. "$TOP/tests/lib/kunit.sh"
choose_guest "$@"

# A fixed folder, so that tools/vm builds it once.
module=build/fortify_kunit/$1-$2-$3
linux=$(tools/lib/kernel-path source "$1")
mkdir -p "$module"
find "$linux/lib" -name fortify_kunit.c -exec cp {} "$module" \;
cat >"$module/Kbuild" <<-'END'
	obj-m := fortify_kunit.o
	# It overflows on purpose, and the kernel builds it without these too.
	ccflags-y := $(foreach name,unsequenced stringop-overread stringop-truncation,\
		$(call cc-disable-warning,$(name)))
	FASTCOPY_DROPIN := y
	include $(FASTCOPY_DIR)/fastcopy.mk
END

VM_OUT=$SCRATCH run_kunit "${GUEST[@]}" --module "$module" \
	'insmod fastcopy.ko && insmod fortify_kunit.ko && cp fortify_kunit.ko /out'
symbols=$(imports "$SCRATCH/fortify_kunit.ko")
expect_match "it ran on fastcopy" "$symbols" 'fastcopy_memchr.*fastcopy_memcpy'
expect_no_match "and on none of the kernel's routines" "$symbols" "$KERNEL_ROUTINE"
