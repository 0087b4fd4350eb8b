// SPDX-License-Identifier: GPL-2.0-only
/*
 * The exported names, in a build for a sanitizer or for tracing. KASAN and KCSAN
 * cannot see into assembly, so each wrapper tells them the ranges of the call.
 */

#include <linux/instrumented.h>
#include <linux/minmax.h>
#include <linux/overflow.h>

#include "backend.h"
#include "trace.h"

static __always_inline size_t rune_length(u32 rune)
{
	return 1 + (rune >= 0x80) + (rune >= 0x800) + (rune >= 0x10000);
}

static void instrument_list(const struct fastcopy_copy *list, size_t count)
{
	instrument_read(list, array_size(count, sizeof(*list)));
	for (size_t i = 0; i < count; i++) {
		instrument_read(list[i].src, list[i].n);
		instrument_write(list[i].dst, list[i].n);
	}
}

static void instrument_rect(struct fcpy_rect rect, size_t rows)
{
	for (; rect.width && rows; rows--, fcpy_rect_skip(&rect, 1)) {
		instrument_read(rect.src, rect.width);
		instrument_write(rect.dst, rect.width);
	}
}

/* The shapes of routines.h. Each has the value of @call, and knows the parameters by name. */
#define PLAIN(op, call)		(call)
#define SCAN(op, call)		(instrument_read(s, n), call)
#define PUT(op, call)		(instrument_write(p, sizeof(val)), call)
#define GET(op, call)		(instrument_read(p, sizeof(call)), call)

#define COPYING(bytes)		(instrument_read(src, bytes), instrument_write(dst, bytes))
#define PUT_ARRAY(op, call)	(COPYING(array_size(count, sizeof(*src))), call)
#define GET_ARRAY(op, call)	(COPYING(array_size(count, sizeof(*dst))), call)
#define COPY(op, call)		(COPYING(n), fcpy_trace_write(op, dst, src, n), call)
#define FILL(op, call)		(instrument_write(dst, n), fcpy_trace_write(op, dst, NULL, n), call)
#define COPY_UNTRACED(op, call)	(COPYING(n), call)
#define FILL_UNTRACED(op, call)	(instrument_write(dst, n), call)
#define LIST(op, call)		(instrument_list(list, count), call)
#define RECT(op, call) \
	(instrument_rect((struct fcpy_rect){ dst, dst_pitch, src, src_pitch, width }, rows), call)

#define COMPARING(op, an, bn)							\
	(instrument_read(a, an), instrument_read(b, bn), fcpy_trace_compare(op, a, b, min(an, bn)))
#define COMPARISON(op, call)	(COMPARING(op, n, n), call)
#define COMPARE_UNTRACED(op, call) (instrument_read(a, n), instrument_read(b, n), call)
#define ORDER(op, call)		(COMPARING(op, an, bn), call)

#define COUNTING(op, m) \
	(instrument_read(s, n), fcpy_trace_search(op, fcpy_trace_gate(), s, n, m, NULL))
#define COUNT(op, call)		(COUNTING(op, 0), call)
#define COUNT_NEEDLE(op, call)	(instrument_read(needle, m), COUNTING(op, m), call)

#define FINDING(op, call, m) ({							\
	enum fcpy_gate gate = fcpy_trace_gate();				\
	void *found = call;							\
										\
	fcpy_trace_search(op, gate, s, n, m, found);				\
	found;									\
})
#define FIND(op, call)		(instrument_read(s, n), FINDING(op, call, 0))
#define FIND_RUNE(op, call)	(instrument_read(s, n), FINDING(op, call, rune_length(rune)))
#define FIND_NEEDLE(op, call) \
	(instrument_read(s, n), instrument_read(needle, m), FINDING(op, call, m))

/* The object need only reach as far as the match. */
#define FIND_UP_TO(op, call) ({							\
	void *match = FINDING(op, call, 0);					\
										\
	instrument_read(s, match ? match - s + 1 : n);				\
	match;									\
})

#define DEFINE_WRAPPER(type, name, shape, params, args)					\
type(fastcopy_##name) params							\
{										\
	return shape(FCPY_OP_##name, fcpy_raw_##name args);			\
}

FCPY_ROUTINES(DEFINE_WRAPPER)
