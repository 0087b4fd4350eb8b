/* SPDX-License-Identifier: GPL-2.0-only */
/* What the code at a call site needs. Private: include <fastcopy/fastcopy.h>. */
#ifndef _FASTCOPY_INLINE_H
#define _FASTCOPY_INLINE_H

#ifdef CONFIG_JUMP_LABEL
#include <linux/jump_label.h>
#endif
#include <fastcopy/types.h>

/**
 * DOC: Direct calls
 *
 * A return can cost more than a short copy or compare. So on x86-64 and arm64, a
 * direct call does short work at the call site, and calls the exported function
 * for the rest. A build for size, with a sanitizer or with FASTCOPY_NO_INLINE
 * defined always makes the call, unless it copies or fills a small constant length.
 *
 * Under CONFIG_FORTIFY_SOURCE a direct call also gets the object-size checks of the
 * kernel's own routine. The name in parentheses, or its address, reaches the
 * exported function and gets neither.
 */

/* A sanitizer checks a call's ranges whole, but would check inline code word by word. */
#if defined(CONFIG_KASAN) || defined(CONFIG_KCSAN) || defined(CONFIG_KMSAN) || \
	defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define __FASTCOPY_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(memory_sanitizer) || \
	__has_feature(thread_sanitizer)
#define __FASTCOPY_SANITIZED
#endif
#endif

#if (defined(__x86_64__) || defined(__aarch64__)) && defined(__OPTIMIZE__) && \
	!defined(__OPTIMIZE_SIZE__) && !defined(__FASTCOPY_SANITIZED) && \
	!defined(FASTCOPY_NO_INLINE)
#define __FASTCOPY_INLINE	1
#else
#define __FASTCOPY_INLINE	0
#endif

/**
 * struct __fastcopy_ladder - which step takes a copy, or a fill, of a length
 * @registers_below: under this length, general registers
 * @string_below: else, under this one, rep movsb or rep stosb; 0 for none
 *
 * The long path takes the rest.
 */
struct __fastcopy_ladder {
	size_t registers_below;
	size_t string_below;
};

/**
 * struct __fastcopy_plan - the plan, as call sites and entries read it
 * @copy: memmove and memcpy
 * @fill: memset
 * @cliff_mask: if dst - src - 1, under this mask,
 * @cliff_count: is below this count, rep movsb may be on a cliff
 * @cliff_close: so it may if dst - src, as unsigned, is above this: dst is just below src
 * @upward_long_from: a move up within its source takes the long path from this length
 * @compare_long_from: and a compare from this one
 * @search_long_from: and memchr from this one
 * @few_integers: a call site swaps up to this many
 *
 * It may change under running calls. Any mix of old and new values gives exact results.
 */
struct __fastcopy_plan {
	struct __fastcopy_ladder copy;
	struct __fastcopy_ladder fill;
	u32 cliff_mask;
	u32 cliff_count;
	size_t cliff_close;
	size_t upward_long_from;
	size_t compare_long_from;
	size_t search_long_from;
	size_t few_integers;
};

extern struct __fastcopy_plan __fastcopy_limits;

/*
 * Whether the plan has no cliff, and never prefers vectors to rep movsb. The tests for
 * those cost a copy 3% in the cache, and 10% out of it, so they are then patched out.
 */
#if defined(__x86_64__) && defined(CONFIG_JUMP_LABEL)
#define __FASTCOPY_HAS_KEY
DECLARE_STATIC_KEY_FALSE(__fastcopy_string_always);
#define __fastcopy_string_always_suits()	static_branch_unlikely(&__fastcopy_string_always)
#else
#define __fastcopy_string_always_suits()	false
#endif

/* Whether the compiler can tell that @condition holds */
#define __fastcopy_known(condition)	(__builtin_constant_p(condition) && (condition))

/*
 * The compiler sees the code for every length, and would warn that some of it overruns
 * a small object. This makes it forget where @p points.
 */
#define __fastcopy_hide(p)		__asm__("" : "+r" (p))

/* Up to here, a fixed number of loads and stores covers a range of lengths. */
#define __FASTCOPY_SHORT	32

/*
 * From 8 to 32 bytes, four words overlap as much as they must. The outer two are the
 * first and the last. This is how far inside them the other two lie.
 */
static __always_inline size_t __fastcopy_inset(size_t n)
{
	return ((n - 1) & 16) / 2;
}

#endif /* _FASTCOPY_INLINE_H */
