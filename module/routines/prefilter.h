/* SPDX-License-Identifier: GPL-2.0-only */
/* The filter of substring search, in general registers. */
#ifndef _FCPY_PREFILTER_H
#define _FCPY_PREFILTER_H

#include "word.h"

/* Marks the first of the eight positions from @s that passes, if one does. */
static __always_inline u64 fcpy_filter_word(const u8 *s, size_t probe, size_t last,
					    u64 c0, u64 c1, u64 c2)
{
	return fcpy_zero_marks((fastcopy_get_le64(s) ^ c0) |
			       (fastcopy_get_le64(s + probe) ^ c1) |
			       (fastcopy_get_le64(s + last) ^ c2));
}

/* The contract of the vector filters in backend.h, for any @n */
static __always_inline size_t fcpy_filter_gpr(const u8 *s, size_t n,
					      const u8 *needle, size_t probe,
					      size_t last)
{
	u64 c0, c1, c2, marks;
	size_t i = 0;

	if (!FCPY_USE_WORDS || n < 8) {
		while (i < n && (s[i + last] != needle[last] ||
				 s[i] != needle[0] ||
				 s[i + probe] != needle[probe]))
			i++;
		return i;
	}

	c0 = fcpy_splat(needle[0]);
	c1 = fcpy_splat(needle[probe]);
	c2 = fcpy_splat(needle[last]);
	for (; i < n - 8; i += 8) {
		marks = fcpy_filter_word(s + i, probe, last, c0, c1, c2);
		if (marks)
			return i + fcpy_first_byte(marks);
	}
	marks = fcpy_filter_word(s + n - 8, probe, last, c0, c1, c2);
	return marks ? n - 8 + fcpy_first_byte(marks) : n;
}

#endif /* _FCPY_PREFILTER_H */
