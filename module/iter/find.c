// SPDX-License-Identifier: GPL-2.0-only
/* Feeding a pattern's stream from a cursor. */

#include "span.h"

s64 FCPY_ENTRY(iter_find)(struct fastcopy_iter *iter, struct fastcopy_stream *stream, u64 n)
{
	s64 at = -1;

	for (n = min(n, iter->left); n && at < 0;) {
		u64 before = stream->offset;
		struct fcpy_span span;
		int err = fcpy_iter_source(iter, n, &span);
		const u8 *s;

		if (err)
			return err;
		s = fcpy_span_map(&span);
		instrument_read(s, span.len);
		at = FCPY_ENTRY(stream_find)(stream, s, span.len);
		fcpy_span_unmap(&span, s);
		fcpy_iter_advance(iter, stream->offset - before);
		n -= span.len;
	}
	return at;
}
