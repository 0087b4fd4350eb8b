// SPDX-License-Identifier: GPL-2.0-only
/* Varints, against the plain byte loop. Both sides are real calls. */
#include "shared.h"

/* Too many for a branch predictor to learn. */
#define STREAM_VALUES	65536

__fcpy_timed int fcpy_plain_put_uvarint(u64 val, void *buf, size_t size)
{
	u8 *p = buf;
	size_t i = 0;

	for (; val >= 0x80; val >>= 7) {
		if (i == size)
			return -ENOSPC;
		p[i++] = val | 0x80;
	}
	if (i == size)
		return -ENOSPC;
	p[i] = val;
	return i + 1;
}

__fcpy_timed int fcpy_plain_get_uvarint(u64 *val, const void *buf, size_t size)
{
	const u8 *p = buf;
	u64 sum = 0;

	for (size_t i = 0; i < size; i++) {
		if (i == FASTCOPY_VARINT_MAX - 1 && p[i] > 1)
			return -EOVERFLOW;
		sum |= (u64)(p[i] & 0x7f) << 7 * i;
		if (p[i] < 0x80) {
			*val = sum;
			return i + 1;
		}
	}
	return -ENODATA;
}

/* The least value of each length up to @size, all into one buffer. */
static __always_inline u64 put_powers(typeof(fastcopy_put_uvarint) *put, u8 *buf, size_t size)
{
	u64 total = 0;

	for (unsigned int shift = 0; shift < 7 * size; shift += 7)
		total += put(1ULL << shift, buf, size);
	return total;
}

static __always_inline u64 put_stream(typeof(fastcopy_put_uvarint) *put, u8 *p, size_t size,
				      const u64 *values)
{
	const u8 *end = p + size;

	for (size_t i = 0; i < STREAM_VALUES; i++)
		p += put(values[i], p, end - p);
	return end - p;
}

static __always_inline u64 get_stream(typeof(fastcopy_get_uvarint) *get, const u8 *p, size_t size)
{
	const u8 *end = p + size;
	u64 sum = 0, val = 0;

	for (size_t i = 0; i < STREAM_VALUES; i++) {
		p += get(&val, p, end - p);
		sum += val;
	}
	return sum;
}

FCPY_LOOPS(powers_loops, put_powers(fcpy_plain_put_uvarint, arg.dst, arg.n),
	   put_powers(fastcopy_put_uvarint, arg.dst, arg.n));
FCPY_LOOPS(put_loops, put_stream(fcpy_plain_put_uvarint, arg.dst, arg.n, arg.src),
	   put_stream(fastcopy_put_uvarint, arg.dst, arg.n, arg.src));
FCPY_LOOPS(get_loops, get_stream(fcpy_plain_get_uvarint, arg.other, arg.n),
	   get_stream(fastcopy_get_uvarint, arg.other, arg.n));

static int prepare_powers(struct fcpy_work *work)
{
	size_t size = work->series->param;

	work->args.dst = fcpy_work_alloc_output(work, FCPY_MARGIN);
	work->args.n = size;
	work->answer = size * (size + 1) / 2;
	work->bytes = work->answer;
	return work->args.dst ? 0 : -ENOMEM;
}

/* A stream's lengths are spread evenly from @least to @most bytes. */
#define LENGTHS(least, most)	.param = (least) << 8 | (most)

static u64 random_value(long lengths, u64 *seed)
{
	unsigned int least = lengths >> 8, most = lengths & 0xff;
	unsigned int len = least + fcpy_random(seed) % (most - least + 1);
	unsigned int bits = min(7 * len, 64U);

	return (fcpy_random(seed) | 1ULL << 63) >> (64 - bits);
}

/* The values are at .src, and their .n bytes at .other; the answer is their sum. */
static int prepare_get(struct fcpy_work *work)
{
	u64 *values = fcpy_work_alloc(work, STREAM_VALUES * sizeof(*values)), seed = 0;
	u8 *bytes = fcpy_work_alloc(work, STREAM_VALUES * FASTCOPY_VARINT_MAX);
	size_t n = 0;

	if (!values || !bytes)
		return -ENOMEM;
	for (size_t i = 0; i < STREAM_VALUES; i++) {
		values[i] = random_value(work->series->param, &seed);
		n += fcpy_plain_put_uvarint(values[i], bytes + n, FASTCOPY_VARINT_MAX);
		work->answer += values[i];
	}
	work->args = (struct fcpy_args){ .src = values, .other = bytes, .n = n };
	work->bytes = n;
	work->calls = STREAM_VALUES;
	return 0;
}

static int prepare_put(struct fcpy_work *work)
{
	if (prepare_get(work))
		return -ENOMEM;
	work->args.dst = fcpy_work_alloc_output(work, work->args.n + FCPY_MARGIN);
	work->answer = 0;
	return work->args.dst ? 0 : -ENOMEM;
}

FCPY_GROUP_AGAINST(varints, "byte loop", NULL,
	"lengths that the CPU can predict, against a byte loop",
	{ "PutUvarint32", powers_loops, prepare_powers, .param = 5 },
	{ "PutUvarint64", powers_loops, prepare_powers, .param = FASTCOPY_VARINT_MAX },
	{ "PutUvarints/len1", put_loops, prepare_put, LENGTHS(1, 1) },
	{ "PutUvarints/len2", put_loops, prepare_put, LENGTHS(2, 2) },
	{ "PutUvarints/len8", put_loops, prepare_put, LENGTHS(8, 8) },
	{ "GetUvarints/len1", get_loops, prepare_get, LENGTHS(1, 1) },
	{ "GetUvarints/len2", get_loops, prepare_get, LENGTHS(2, 2) },
	{ "GetUvarints/len8", get_loops, prepare_get, LENGTHS(8, 8) });

FCPY_GROUP_AGAINST(varints_mixed, "byte loop", NULL, "random lengths, against a byte loop",
	{ "PutUvarints/len1to5", put_loops, prepare_put, LENGTHS(1, 5) },
	{ "PutUvarints/len1to10", put_loops, prepare_put, LENGTHS(1, 10) },
	{ "GetUvarints/len1to5", get_loops, prepare_get, LENGTHS(1, 5) },
	{ "GetUvarints/len1to10", get_loops, prepare_get, LENGTHS(1, 10) });
