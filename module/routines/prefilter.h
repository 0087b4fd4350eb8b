/* SPDX-License-Identifier: GPL-2.0-only */
/* The two filters of substring search that need no vector registers. */
#ifndef _FCPY_PREFILTER_H
#define _FCPY_PREFILTER_H

#include "probes.h"
#include "word.h"

/* The bit in which the two cases of a letter differ */
#define FCPY_CASE_BIT	0x20

static __always_inline void fcpy_probe_set(struct fcpy_probes *probes, unsigned int i,
					   const u8 *needle, size_t at)
{
	probes->byte[i] = fcpy_splat(needle[at]);
	probes->at[i] = at;
}

static __always_inline bool fcpy_probe_differs(const struct fcpy_probes *probes,
					       unsigned int i, const u8 *s)
{
	return (u8)((s[probes->at[i]] ^ probes->byte[i]) & probes->keep);
}

/* How the eight positions from @s differ from one probe, before @probes->keep */
static __always_inline u64 fcpy_probe_word(const struct fcpy_probes *probes,
					   unsigned int i, const u8 *s)
{
	return fastcopy_get_le64(s + probes->at[i]) ^ probes->byte[i];
}

/* A byte of the result is zero if that one of the eight positions from @s passes. */
static __always_inline u64 fcpy_probes_word(const struct fcpy_probes *probes, const u8 *s)
{
	return (fcpy_probe_word(probes, 0, s) | fcpy_probe_word(probes, 1, s) |
		fcpy_probe_word(probes, 2, s)) & probes->keep;
}

/* The contract of the vector filters in backend.h, for any @n */
static __always_inline size_t fcpy_filter_words(const u8 *s, size_t n,
						const struct fcpy_probes *probes)
{
	size_t i = 0;
	u64 marks;

	if (!FCPY_USE_WORDS || n < 8) {
		while (i < n && (fcpy_probe_differs(probes, 0, s + i) ||
				 fcpy_probe_differs(probes, 1, s + i) ||
				 fcpy_probe_differs(probes, 2, s + i)))
			i++;
		return i;
	}

	for (; i < n - 8; i += 8) {
		marks = fcpy_zero_marks(fcpy_probes_word(probes, s + i));
		if (marks)
			return i + fcpy_first_byte(marks);
	}
	marks = fcpy_zero_marks(fcpy_probes_word(probes, s + n - 8));
	return marks ? n - 8 + fcpy_first_byte(marks) : n;
}

/*
 * Has a bit of FCPY_HIGHS if the first two probes agree at one of eight positions.
 * To ignore each byte's top bit saves two operations, for a few false alarms.
 */
static __always_inline u64 fcpy_pair_marks(const struct fcpy_probes *probes, const u8 *s)
{
	return ((fcpy_probe_word(probes, 0, s) | fcpy_probe_word(probes, 1, s)) &
		(probes->keep & ~FCPY_HIGHS)) - FCPY_ONES;
}

/* Whether they may agree at one of the 16 positions from @s */
static __always_inline bool fcpy_has_pair(const struct fcpy_probes *probes, const u8 *s)
{
	return (fcpy_pair_marks(probes, s) | fcpy_pair_marks(probes, s + 8)) & FCPY_HIGHS;
}

size_t fcpy_filter_gpr(const u8 *s, size_t n, const struct fcpy_probes *probes);

#define FCPY_GRAM_BITS	11

/**
 * struct fcpy_grams - the runs of a few bytes, or grams, that a needle contains
 * @keep: which bits of a word make the gram that ends where the word does
 * @stride: how many grams are entered, from the needle's end; at most 255
 * @rank: by hash: 0 for none, else @stride for the last gram, down to 1
 *
 * If the gram that would end a match is not among them, no match starts there or
 * in the next @stride - 1 places. Unlike a shift from a table, a fixed stride lets
 * the CPU load many samples at once.
 */
struct fcpy_grams {
	u64 keep;
	size_t stride;
	u8 rank[1 << FCPY_GRAM_BITS];
};

/* Of the gram that ends at @end; it reads the eight bytes before that. */
static __always_inline size_t fcpy_gram_hash(const struct fcpy_grams *grams, const u8 *end)
{
	return (fastcopy_get_le64(end - 8) & grams->keep) * 0x9e3779b97f4a7c15ULL >>
	       (64 - FCPY_GRAM_BITS);
}

static __always_inline size_t fcpy_gram_rank(const struct fcpy_grams *grams, const u8 *end)
{
	return grams->rank[fcpy_gram_hash(grams, end)];
}

#endif /* _FCPY_PREFILTER_H */
