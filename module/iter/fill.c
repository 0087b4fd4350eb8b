// SPDX-License-Identifier: GPL-2.0-only
/* Filling a cursor's bytes with one value. */

#include "span.h"

int FCPY_ENTRY(iter_fill)(struct fastcopy_iter *iter, int c, u64 n, unsigned int flags)
{
	if (n > iter->left)
		return -ENOSPC;
	while (n) {
		struct fcpy_span span;
		int err = fcpy_iter_span(iter, n, &span);
		u8 *dst;

		if (err)
			return err;
		dst = fcpy_span_map(&span);
		instrument_write(dst, span.len);
		if (flags & FASTCOPY_NOCACHE)
			FCPY_ENTRY(memset_nocache)(dst, c, span.len);
		else
			FCPY_ENTRY(memset)(dst, c, span.len);
		fcpy_span_unmap(&span, dst);
		fcpy_flush_after_write(span.page);
		fcpy_iter_advance(iter, span.len);
		n -= span.len;
	}
	return 0;
}
