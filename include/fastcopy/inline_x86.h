/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Copies and fills at a call site on x86-64. Private: include <fastcopy/fastcopy.h>.
 *
 * arch/x86/copy.S and fill.S take the same steps, for the exported functions.
 */
#ifndef _FASTCOPY_INLINE_X86_H
#define _FASTCOPY_INLINE_X86_H

#include <fastcopy/inline.h>
#include <fastcopy/inline_words.h>

/* Whether @dst lies within the source, so that a forward copy would overwrite what it needs */
static __always_inline bool __fastcopy_lies_above(const u8 *dst, const u8 *src, size_t n)
{
	return (uintptr_t)dst - (uintptr_t)src < n;
}

/*
 * rep movsb cannot move bytes up within their source. Past this length the exported
 * function's wider loop earns back its call.
 */
#define __FASTCOPY_UPWARD_MAX	256

/* A site that the compiler knows to be short keeps no other step, and heeds no plan. */
static __always_inline bool __fastcopy_takes_registers(const struct __fastcopy_ladder *ladder,
						       size_t n)
{
	return __fastcopy_known(n <= __FASTCOPY_SHORT) || n < ladder->registers_below;
}

static __always_inline bool __fastcopy_move_string(u8 *dst, const u8 *src, size_t n,
						   bool may_overlap)
{
	const size_t distance = (uintptr_t)dst - (uintptr_t)src;
	const struct __fastcopy_plan *plan = &__fastcopy_limits;

	if (!__fastcopy_string_always_suits() &&
	    (n >= plan->copy.string_below || (may_overlap && distance > plan->cliff_close) ||
	     ((u32)(distance - 1) & plan->cliff_mask) < plan->cliff_count))
		return false;
	__asm__ __volatile__("rep movsb" : "+D" (dst), "+S" (src), "+c" (n) : : "memory");
	return true;
}

static __always_inline bool __fastcopy_fill_string(u8 *dst, u64 word, size_t n)
{
	if (n >= __fastcopy_limits.fill.string_below)
		return false;
	__asm__ __volatile__("rep stosb" : "+D" (dst), "+c" (n) : "a" (word) : "memory");
	return true;
}

static __always_inline bool __fastcopy_try_move(u8 *dst, const u8 *src, size_t n,
						bool may_overlap)
{
	__fastcopy_hide(dst);
	__fastcopy_hide(src);
	if (!__fastcopy_takes_registers(&__fastcopy_limits.copy, n)) {
		if (!may_overlap || !__fastcopy_lies_above(dst, src, n))
			return __fastcopy_move_string(dst, src, n, may_overlap);
		if (n > __FASTCOPY_UPWARD_MAX)
			return false;
	}
	if (n <= __FASTCOPY_SHORT)
		__fastcopy_move_short(dst, src, n);
	else if (may_overlap && __fastcopy_lies_above(dst, src, n))
		__fastcopy_move_backward(dst, src, n);
	else
		__fastcopy_move_forward(dst, src, n);
	return true;
}

static __always_inline bool __fastcopy_try_fill(u8 *dst, u8 c, size_t n)
{
	__fastcopy_hide(dst);
	if (!__fastcopy_takes_registers(&__fastcopy_limits.fill, n))
		return __fastcopy_fill_string(dst, c, n);
	if (n <= __FASTCOPY_SHORT)
		__fastcopy_fill_short(dst, c * 0x0101010101010101ULL, n);
	else
		__fastcopy_fill_words(dst, c * 0x0101010101010101ULL, n);
	return true;
}

#endif /* _FASTCOPY_INLINE_X86_H */
