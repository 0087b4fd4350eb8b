// SPDX-License-Identifier: GPL-2.0-only
/*
 * Where the assembly finds the members of structures. This is only compiled, and the
 * build makes offsets.inc from the strings in the result, as for the kernel's asm-offsets.
 */
#include <linux/compiler.h>

#include "backend.h"

#define VALUE(name, value)	asm volatile(".ascii \"#define FCPY_" #name " %c0\"" : : "i" (value))
#define OFFSET(name, type, member)	VALUE(name, offsetof(struct type, member))

static __used void offsets(void)
{
	OFFSET(COPY_REGISTERS_BELOW, __fastcopy_plan, copy.registers_below);
	OFFSET(COPY_STRING_BELOW, __fastcopy_plan, copy.string_below);
	OFFSET(FILL_REGISTERS_BELOW, __fastcopy_plan, fill.registers_below);
	OFFSET(FILL_STRING_BELOW, __fastcopy_plan, fill.string_below);
	OFFSET(CLIFF_MASK, __fastcopy_plan, cliff_mask);
	OFFSET(CLIFF_COUNT, __fastcopy_plan, cliff_count);
	OFFSET(CLIFF_CLOSE, __fastcopy_plan, cliff_close);
	OFFSET(UPWARD_LONG_FROM, __fastcopy_plan, upward_long_from);
	OFFSET(COMPARE_LONG_FROM, __fastcopy_plan, compare_long_from);
	OFFSET(SEARCH_LONG_FROM, __fastcopy_plan, search_long_from);

	OFFSET(COPY_DST, fastcopy_copy, dst);
	OFFSET(COPY_SRC, fastcopy_copy, src);
	OFFSET(COPY_N, fastcopy_copy, n);
	VALUE(COPY_SIZE, sizeof(struct fastcopy_copy));

	OFFSET(RECT_DST, fcpy_rect, dst);
	OFFSET(RECT_DST_PITCH, fcpy_rect, dst_pitch);
	OFFSET(RECT_SRC, fcpy_rect, src);
	OFFSET(RECT_SRC_PITCH, fcpy_rect, src_pitch);
	OFFSET(RECT_WIDTH, fcpy_rect, width);

	OFFSET(PROBES_BYTES, fcpy_probes, byte);
	OFFSET(PROBES_KEEP, fcpy_probes, keep);
	OFFSET(PROBES_PLACES, fcpy_probes, at);
}
