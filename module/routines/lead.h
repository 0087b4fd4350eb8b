/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The lead: the first bytes of a long compare or search, which go through general
 * registers. Such calls often end early, and one that ends there opens no section.
 * The lead runs in line, because a return can cost as much as it does.
 */
#ifndef _FCPY_LEAD_H
#define _FCPY_LEAD_H

#include <linux/kernel.h>

#include "simd.h"
#include "word.h"

/* The loops here take four words a step. */
#define FCPY_LEAD_STEP	32

/*
 * For a compare it is 3/8 of the threshold: by then the call has gained on the
 * kernel's loop about what the section will cost.
 */
static __always_inline size_t fcpy_compare_lead(size_t threshold)
{
	return max_t(size_t, round_down(threshold / 8 * 3, FCPY_BODY_MIN), FCPY_BODY_MIN);
}

/* For memchr it is shorter, as the kernel's byte loop is so slow. */
static __always_inline size_t fcpy_search_lead(size_t threshold)
{
#ifdef FCPY_LONG_SEARCH_LEAD
	if (threshold >= 2048)
		return threshold / 8 * 3;
#endif
	return max_t(size_t, round_down(threshold / 8, FCPY_BODY_MIN), FCPY_BODY_MIN);
}

/*
 * Each of these returns how many of the @n bytes it can pass over, in whole steps. It
 * stops before the step that holds the answer.
 */
#define FCPY_SKIP_UNTIL(n, at, hit) ({							\
	const size_t end = FCPY_ANY_ALIGNMENT && FCPY_USE_WORDS ?			\
			   round_down(n, FCPY_LEAD_STEP) : 0;				\
	size_t at;									\
											\
	for (at = 0; at < end; at += FCPY_LEAD_STEP) {					\
		/* x86 can add an index for free, so it needs no counter for each range. */ \
		if (!IS_ENABLED(CONFIG_ARM64))						\
			OPTIMIZER_HIDE_VAR(at);						\
		if (unlikely(hit))							\
			break;								\
	}										\
	at;										\
})

struct fcpy_step {
	u64 word[FCPY_LEAD_STEP / sizeof(u64)];
};

static __always_inline struct fcpy_step fcpy_load_step(const u8 *p)
{
	return (struct fcpy_step){ {
		__fastcopy_get_host64(p), __fastcopy_get_host64(p + 8),
		__fastcopy_get_host64(p + 16), __fastcopy_get_host64(p + 24),
	} };
}

static __always_inline bool fcpy_step_holds(struct fcpy_step step, u64 pattern)
{
	return fcpy_zero_marks(step.word[0] ^ pattern) | fcpy_zero_marks(step.word[1] ^ pattern) |
	       fcpy_zero_marks(step.word[2] ^ pattern) | fcpy_zero_marks(step.word[3] ^ pattern);
}

/* @s must be aligned to a step, so that no step reaches into the page after a match. */
static __always_inline size_t fcpy_skip_other_bytes(const u8 *s, u8 c, size_t n)
{
	return FCPY_SKIP_UNTIL(n, at, fcpy_step_holds(fcpy_load_step(s + at), fcpy_splat(c)));
}

/* KMSAN cannot see into assembly. */
#if defined(__x86_64__) && !defined(CONFIG_KMSAN)

/* In assembly, to keep the loop within one cache line: across two it runs at half the speed. */
#define FCPY_SKIP_WHILE_EQUAL(n, left, right, compare) ({				\
	size_t at = 0;									\
	u64 word;									\
											\
	asm("jmp 2f\n"									\
	    ".p2align 6\n"								\
	    "1:\n"									\
	    compare(0) "; jne 3f\n"							\
	    compare(8) "; jne 3f\n"							\
	    compare(16) "; jne 3f\n"							\
	    compare(24) "; jne 3f\n"							\
	    "add $32, %[at]\n"								\
	    "2: cmp %[end], %[at]\n"							\
	    "jb 1b\n"									\
	    "3:"									\
	    : [at] "+&r" (at), [word] "=&r" (word)					\
	    : [a] "r" (left), [b] "r" (right), [end] "r" (round_down(n, FCPY_LEAD_STEP)) \
	    : "cc", "memory");								\
	at;										\
})

#define FCPY_COMPARE_WORDS(offset) \
	"mov " #offset "(%[a], %[at]), %[word]; cmp " #offset "(%[b], %[at]), %[word]"
#define FCPY_COMPARE_PATTERN(offset)	"cmp " #offset "(%[a], %[at]), %[b]"

static __always_inline size_t fcpy_skip_equal(const u8 *a, const u8 *b, size_t n)
{
	return FCPY_SKIP_WHILE_EQUAL(n, a, b, FCPY_COMPARE_WORDS);
}

static __always_inline size_t fcpy_skip_byte(const u8 *s, u8 c, size_t n)
{
	return FCPY_SKIP_WHILE_EQUAL(n, s, fcpy_splat(c), FCPY_COMPARE_PATTERN);
}

#else

static __always_inline bool fcpy_steps_differ(struct fcpy_step a, struct fcpy_step b)
{
#ifdef __aarch64__
	u32 differ;

	/* Compilers take twice as many instructions. */
	asm("cmp %1, %2; ccmp %3, %4, 0, eq; ccmp %5, %6, 0, eq; ccmp %7, %8, 0, eq; cset %w0, ne"
	    : "=r" (differ)
	    : "r" (a.word[0]), "r" (b.word[0]), "r" (a.word[1]), "r" (b.word[1]),
	      "r" (a.word[2]), "r" (b.word[2]), "r" (a.word[3]), "r" (b.word[3])
	    : "cc");
	return differ;
#else
	return (a.word[0] ^ b.word[0]) | (a.word[1] ^ b.word[1]) |
	       (a.word[2] ^ b.word[2]) | (a.word[3] ^ b.word[3]);
#endif
}

static __always_inline size_t fcpy_skip_equal(const u8 *a, const u8 *b, size_t n)
{
	return FCPY_SKIP_UNTIL(n, at,
			       fcpy_steps_differ(fcpy_load_step(a + at), fcpy_load_step(b + at)));
}

static __always_inline size_t fcpy_skip_byte(const u8 *s, u8 c, size_t n)
{
	const u64 word = fcpy_splat(c);
	const struct fcpy_step same = { { word, word, word, word } };

	return FCPY_SKIP_UNTIL(n, at, fcpy_steps_differ(fcpy_load_step(s + at), same));
}

#endif

#endif /* _FCPY_LEAD_H */
