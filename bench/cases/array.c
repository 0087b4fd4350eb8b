// SPDX-License-Identifier: GPL-2.0-only
/* Arrays of big-endian integers, against loops like cpu_to_be32_array(). */
#include "shared.h"

#define SWAP_LOOP(bits)							\
static __always_inline void swap##bits(u##bits dst[], const u##bits src[], \
				       size_t count)			\
{									\
	for (size_t i = 0; i < count; i++)				\
		dst[i] = __builtin_bswap##bits(src[i]);			\
}

SWAP_LOOP(16)
SWAP_LOOP(32)
SWAP_LOOP(64)

#define ARRAY(fn)	(fn(fcpy_opaque(arg.dst), fcpy_opaque(arg.src), fcpy_opaque(arg.n)), 0)

FCPY_LOOPS(get32_loops, ARRAY(swap32), ARRAY(fastcopy_get_be32_array));
FCPY_LOOPS(put16_loops, ARRAY(swap16), ARRAY(fastcopy_put_be16_array));
FCPY_LOOPS(put32_loops, ARRAY(swap32), ARRAY(fastcopy_put_be32_array));
FCPY_LOOPS(put64_loops, ARRAY(swap64), ARRAY(fastcopy_put_be64_array));

/* The size of a case counts elements, of param bytes each. */
static int prepare_array(struct fcpy_work *work)
{
	size_t count = work->size ?: 1000, n = count * work->series->param;
	u8 *region = fcpy_work_alloc_output(work, fcpy_apart(n) + n + FCPY_MARGIN);

	if (!region)
		return -ENOMEM;
	work->args.src = region;
	work->args.dst = region + fcpy_apart(n);
	work->args.n = count;
	work->bytes = n;
	return 0;
}

FCPY_GROUP_AGAINST(arrays, "C loop", NULL, "1000 big-endian 32-bit values",
	{ "ReadSlice1000Int32s", get32_loops, prepare_array, .param = 4 },
	{ "WriteSlice1000Int32s", put32_loops, prepare_array, .param = 4 });

static const size_t counts[] = { 4, 16, 100, 1000, 10000 };

FCPY_GROUP_AGAINST(arrays_sizes, "C loop", NULL, "this many big-endian values",
	{ "PutArray/be16", put16_loops, prepare_array, FCPY_SIZES(counts), .param = 2 },
	{ "PutArray/be32", put32_loops, prepare_array, FCPY_SIZES(counts), .param = 4 },
	{ "PutArray/be64", put64_loops, prepare_array, FCPY_SIZES(counts), .param = 8 });
