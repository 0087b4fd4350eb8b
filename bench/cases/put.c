// SPDX-License-Identifier: GPL-2.0-only
/* Single puts of the loop counter, against a store for each byte. */
#include "compat.h"
#include "shared.h"

/* WRITE_ONCE() keeps the compiler from merging the stores. */
static __always_inline void put_pair(u64 val, u8 *p, int size, bool big, int i)
{
	if (i >= size)
		return;
	WRITE_ONCE(p[i], (u8)(val >> 8 * (big ? size - 1 - i : i)));
	WRITE_ONCE(p[i + 1], (u8)(val >> 8 * (big ? size - 2 - i : i + 1)));
}

static __always_inline void put_bytes(u64 val, u8 *p, int size, bool big)
{
	put_pair(val, p, size, big, 0);
	put_pair(val, p, size, big, 2);
	put_pair(val, p, size, big, 4);
	put_pair(val, p, size, big, 6);
}

#define PUT(fn)	(fn(left, arg.dst), 0)

/* The loops of the inline form, and of a call of the exported function. */
#define PUT_LOOPS(order, bits, big)					\
	static __fcpy_timed void bytes_##order##bits(u##bits val, void *p) \
	{								\
		put_bytes(val, p, (bits) / 8, big);			\
	}								\
	FCPY_LOOPS_PEER(order##bits##_inline,				\
			(put_bytes(left, arg.dst, (bits) / 8, big), 0),	\
			PUT(put_unaligned_##order##bits),		\
			PUT(fastcopy_put_##order##bits));		\
	FCPY_LOOPS(order##bits##_call, PUT(bytes_##order##bits),	\
		   PUT((fastcopy_put_##order##bits)))

PUT_LOOPS(le, 16, false);
PUT_LOOPS(le, 32, false);
PUT_LOOPS(le, 64, false);
PUT_LOOPS(be, 16, true);
PUT_LOOPS(be, 32, true);
PUT_LOOPS(be, 64, true);

static int prepare_put(struct fcpy_work *work)
{
	u8 *region = fcpy_work_alloc_output(work, 2 * FCPY_MARGIN);

	if (!region)
		return -ENOMEM;
	work->args.dst = region + FCPY_MARGIN;
	work->bytes = work->series->param;
	return 0;
}

FCPY_GROUP_AGAINST(puts, "bytewise", "unaligned",
	"inline, against byte stores and put_unaligned_*()",
	{ "LittleEndianPutUint16", le16_inline, prepare_put, .param = 2 },
	{ "LittleEndianPutUint32", le32_inline, prepare_put, .param = 4 },
	{ "LittleEndianPutUint64", le64_inline, prepare_put, .param = 8 },
	{ "PutUint16", be16_inline, prepare_put, .param = 2 },
	{ "PutUint32", be32_inline, prepare_put, .param = 4 },
	{ "PutUint64", be64_inline, prepare_put, .param = 8 });

FCPY_GROUP_AGAINST(put_calls, "bytewise", NULL,
	"the exported functions, against functions of byte stores",
	{ "PutCall/le16", le16_call, prepare_put, .param = 2 },
	{ "PutCall/le32", le32_call, prepare_put, .param = 4 },
	{ "PutCall/le64", le64_call, prepare_put, .param = 8 },
	{ "PutCall/be16", be16_call, prepare_put, .param = 2 },
	{ "PutCall/be32", be32_call, prepare_put, .param = 4 },
	{ "PutCall/be64", be64_call, prepare_put, .param = 8 });
