// SPDX-License-Identifier: GPL-2.0-only
/* Testing that a cursor's bytes all have one value. */

#include "span.h"

int FCPY_ENTRY(iter_is_all)(struct fastcopy_iter *iter, int c, u64 n)
{
	if (n > iter->left)
		return -ENODATA;
	while (n) {
		struct fcpy_span span;
		int err = fcpy_iter_source(iter, n, &span);
		const u8 *s, *other;

		if (err)
			return err;
		s = fcpy_span_map(&span);
		instrument_read(s, span.len);
		other = FCPY_ENTRY(memchr_inv)(s, c, span.len);
		fcpy_span_unmap(&span, s);
		fcpy_iter_advance(iter, other ? other - s : span.len);
		if (other)
			return 0;
		n -= span.len;
	}
	return 1;
}
