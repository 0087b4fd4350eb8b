/* SPDX-License-Identifier: GPL-2.0-only */
/* Patterns in scatterlists. */
#ifndef _FASTCOPY_SCATTERLIST_H
#define _FASTCOPY_SCATTERLIST_H

#include <linux/scatterlist.h>
#include <fastcopy/fastcopy.h>

/**
 * fastcopy_find_sg() - find a pattern in a scatterlist, chained or not
 * @pattern: what to look for
 * @sgl: the list, which is not changed; the CPU must own its pages
 * @nents: number of entries in @sgl
 * @from: the match starts at this offset from the list's first byte, or later
 * @to: and lies wholly before this one, which may be beyond the list's end
 *
 * Return: the offset from the list's first byte of the first match, or -1.
 */
static inline s64 fastcopy_find_sg(const struct fastcopy_pattern *pattern,
				   struct scatterlist *sgl, unsigned int nents, u64 from, u64 to)
{
	struct fastcopy_stream stream;
	struct sg_mapping_iter iter;
	u64 start = 0;
	s64 at = -1;

	if (from >= to)
		return -1;

	fastcopy_stream_init(&stream, pattern);
	sg_miter_start(&iter, sgl, nents, SG_MITER_ATOMIC | SG_MITER_FROM_SG);
	for (; at < 0 && start < to && sg_miter_next(&iter); start += iter.length) {
		u64 end = to - start < iter.length ? to - start : iter.length;
		/* Not sg_miter_skip(), whose off_t may have only 32 bits */
		u64 skip = from > start ? from - start : 0;

		if (skip < end)
			at = fastcopy_stream_find(&stream, (const u8 *)iter.addr + skip,
						  end - skip);
	}
	sg_miter_stop(&iter);
	return at < 0 ? -1 : (s64)from + at;
}

#endif /* _FASTCOPY_SCATTERLIST_H */
