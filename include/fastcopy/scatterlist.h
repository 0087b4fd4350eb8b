/* SPDX-License-Identifier: GPL-2.0-only */
/* Cursors and patterns in scatterlists. */
#ifndef _FASTCOPY_SCATTERLIST_H
#define _FASTCOPY_SCATTERLIST_H

#include <linux/scatterlist.h>
#include <fastcopy/iter.h>

/**
 * fastcopy_iter_init_sg() - start a cursor at the first byte of a scatterlist
 * @iter: the cursor
 * @sgl: the list, chained or not; the CPU must own its pages
 * @nents: number of entries in @sgl; the list's end mark counts if it comes first
 */
static inline void fastcopy_iter_init_sg(struct fastcopy_iter *iter, struct scatterlist *sgl,
					 unsigned int nents)
{
	struct scatterlist *sg;
	u64 total = 0;

	/* A list need have no end mark, so do not step beyond its last entry. */
	for (sg = nents ? sgl : NULL; sg; sg = --nents ? sg_next(sg) : NULL)
		total += sg->length;
	__fastcopy_iter_init(iter, __FASTCOPY_SG, total);
	iter->u.sg = sgl;
}

/**
 * fastcopy_find_sg() - find a pattern in a scatterlist, chained or not
 * @pattern: what to look for
 * @sgl: the list, which is not changed; the CPU must own its pages
 * @nents: number of entries in @sgl
 * @from: the match starts at this offset from the list's first byte, or later
 * @to: and lies wholly before this one, which may be beyond the list's end
 *
 * Return: the offset from the list's first byte of the first match; -1 if there is
 * none; or -EFAULT if there is none before an entry that has no page.
 */
static inline s64 fastcopy_find_sg(const struct fastcopy_pattern *pattern,
				   struct scatterlist *sgl, unsigned int nents, u64 from, u64 to)
{
	struct fastcopy_iter iter;

	fastcopy_iter_init_sg(&iter, sgl, nents);
	return __fastcopy_iter_find_within(&iter, pattern, from, to);
}

#endif /* _FASTCOPY_SCATTERLIST_H */
