// SPDX-License-Identifier: GPL-2.0-only
/* Feeding a set's stream from a cursor. */

#include "span.h"

int FCPY_ENTRY(iter_find_set)(struct fastcopy_iter *iter, struct fastcopy_set_stream *stream,
			      u64 n, struct fastcopy_match *match)
{
	/* Another match may end where the last one did. */
	bool found = FCPY_ENTRY(set_stream_find)(stream, NULL, 0, match);

	for (n = min(n, iter->left); n && !found;) {
		u64 before = stream->offset;
		struct fcpy_span span;
		int err = fcpy_iter_source(iter, n, &span);
		const u8 *s;

		if (err)
			return err;
		s = fcpy_span_map(&span);
		instrument_read(s, span.len);
		found = FCPY_ENTRY(set_stream_find)(stream, s, span.len, match);
		fcpy_span_unmap(&span, s);
		fcpy_iter_advance(iter, stream->offset - before);
		n -= span.len;
	}
	return found;
}
