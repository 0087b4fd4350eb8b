/* SPDX-License-Identifier: GPL-2.0-only */
/* Looking at the haystack a word at a time: probes, grams and the needle itself. */
#ifndef _FCPY_SUBSTRING_WORDS_H
#define _FCPY_SUBSTRING_WORDS_H

#include "observe.h"
#include "types.h"
#include "word.h"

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
 * Whether the first two probes may agree at one of the 16 positions from @s. To ignore
 * each byte's top bit saves two operations a word, for a few false alarms.
 */
static __always_inline bool fcpy_has_pair(const struct fcpy_probes *probes, const u8 *s)
{
	u64 low = fcpy_probe_word(probes, 0, s) | fcpy_probe_word(probes, 1, s);
	u64 high = fcpy_probe_word(probes, 0, s + 8) | fcpy_probe_word(probes, 1, s + 8);
	u64 keep = probes->keep & ~FCPY_HIGHS, ones = FCPY_ONES, highs = FCPY_HIGHS;

	/* Else GCC applies the two masks one by one, and loads each constant at each step. */
	OPTIMIZER_HIDE_VAR(keep);
	OPTIMIZER_HIDE_VAR(ones);
	OPTIMIZER_HIDE_VAR(highs);
	return (((low & keep) - ones) | ((high & keep) - ones)) & highs;
}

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

/* The bits that count in the word at offset @at of the needle */
static __always_inline u64 fcpy_word_keep(const struct fcpy_needle *needle, size_t at)
{
	return needle->folds ? ~fastcopy_get_le64(needle->folds + at) : ~0ULL;
}

static __always_inline u64 fcpy_word_diff(const struct fcpy_needle *needle, const u8 *s, size_t at)
{
	fcpy_count_path(FCPY_PATH_WORD);
	return (fastcopy_get_le64(s + at) ^ fastcopy_get_le64(needle->bytes + at)) &
	       fcpy_word_keep(needle, at);
}

/* The first offset from @i at which @s differs from the needle, or @stop */
static __always_inline size_t fcpy_mismatch(const struct fcpy_needle *needle, const u8 *s,
					    size_t i, size_t stop)
{
	if (!needle->folds)
		return i + fcpy_common_prefix(s + i, needle->bytes + i, stop - i);

	for (; FCPY_USE_WORDS && i + 8 <= stop; i += 8) {
		u64 diff = fcpy_word_diff(needle, s, i);

		if (diff)
			return i + fcpy_first_byte(diff);
	}
	while (i < stop && (s[i] | needle->folds[i]) == needle->bytes[i])
		i++;
	return i;
}

#endif /* _FCPY_SUBSTRING_WORDS_H */
