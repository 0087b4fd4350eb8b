// SPDX-License-Identifier: GPL-2.0-only
/*
 * Big-endian records, against hand-written code that checks nothing. Our side
 * checks the length once; the peer is ours too, but checks every field.
 */
#include "compat.h"
#include "shared.h"

#define INTS_BYTES	30
#define STRUCT_BYTES	75

struct ints {
	u8 a;
	u16 b;
	u32 c;
	u64 d;
};

struct record {
	struct ints ints[2];
	u32 float32;
	u64 float64;
	u32 complex64[2];
	u64 complex128[2];
	u8 raw[4];
	u8 flags[5];
};

static __always_inline void put_ints(const struct ints *v, u8 *p)
{
	p[0] = v->a;
	put_unaligned_be16(v->b, p + 1);
	put_unaligned_be32(v->c, p + 3);
	put_unaligned_be64(v->d, p + 7);
}

static __always_inline void get_ints(struct ints *v, const u8 *p)
{
	v->a = p[0];
	v->b = get_unaligned_be16(p + 1);
	v->c = get_unaligned_be32(p + 3);
	v->d = get_unaligned_be64(p + 7);
}

static __always_inline void get_rest(struct record *v, const u8 *p)
{
	v->float32 = get_unaligned_be32(p);
	v->float64 = get_unaligned_be64(p + 4);
	v->complex64[0] = get_unaligned_be32(p + 12);
	v->complex64[1] = get_unaligned_be32(p + 16);
	v->complex128[0] = get_unaligned_be64(p + 20);
	v->complex128[1] = get_unaligned_be64(p + 28);
	memcpy(v->raw, p + 36, sizeof(v->raw));
	v->flags[0] = p[40];
	v->flags[1] = p[41];
	v->flags[2] = p[42];
	v->flags[3] = p[43];
	v->flags[4] = p[44];
}

static __always_inline size_t put_unchecked(u8 *p, const struct record *v)
{
	put_ints(&v->ints[0], p);
	put_ints(&v->ints[1], p + INTS_BYTES / 2);
	return INTS_BYTES;
}

static __always_inline size_t get_unchecked(struct record *v, const u8 *p, size_t bytes)
{
	get_ints(&v->ints[0], p);
	get_ints(&v->ints[1], p + INTS_BYTES / 2);
	if (bytes == STRUCT_BYTES)
		get_rest(v, p + INTS_BYTES);
	return bytes;
}

static __always_inline void write_ints(struct fastcopy_writer *w, const struct ints *v)
{
	fastcopy_write_u8(w, v->a);
	fastcopy_write_be16(w, v->b);
	fastcopy_write_be32(w, v->c);
	fastcopy_write_be64(w, v->d);
}

static __always_inline void read_ints(struct fastcopy_reader *r, struct ints *v)
{
	v->a = fastcopy_read_u8(r);
	v->b = fastcopy_read_be16(r);
	v->c = fastcopy_read_be32(r);
	v->d = fastcopy_read_be64(r);
}

static __always_inline void read_rest(struct fastcopy_reader *r, struct record *v)
{
	v->float32 = fastcopy_read_be32(r);
	v->float64 = fastcopy_read_be64(r);
	v->complex64[0] = fastcopy_read_be32(r);
	v->complex64[1] = fastcopy_read_be32(r);
	v->complex128[0] = fastcopy_read_be64(r);
	v->complex128[1] = fastcopy_read_be64(r);
	fastcopy_read_bytes(r, v->raw, sizeof(v->raw));
	v->flags[0] = fastcopy_read_u8(r);
	v->flags[1] = fastcopy_read_u8(r);
	v->flags[2] = fastcopy_read_u8(r);
	v->flags[3] = fastcopy_read_u8(r);
	v->flags[4] = fastcopy_read_u8(r);
}

/* Hides @size anew in each iteration, or its checks would leave the loop. */
static __always_inline ssize_t encode(void *buf, size_t size, const struct record *v, bool once)
{
	struct fastcopy_writer w;

	asm volatile("" : "+r" (size));
	fastcopy_writer_init(&w, buf, size);
	if (!once || fastcopy_writer_need(&w, INTS_BYTES)) {
		write_ints(&w, &v->ints[0]);
		write_ints(&w, &v->ints[1]);
	}
	return fastcopy_writer_finish(&w);
}

static __always_inline ssize_t decode(struct record *v, const void *buf, size_t size,
				      size_t bytes, bool once)
{
	struct fastcopy_reader r;

	asm volatile("" : "+r" (size));
	fastcopy_reader_init(&r, buf, size);
	if (!once || fastcopy_reader_need(&r, bytes)) {
		read_ints(&r, &v->ints[0]);
		read_ints(&r, &v->ints[1]);
		if (bytes == STRUCT_BYTES)
			read_rest(&r, v);
	}
	return fastcopy_reader_finish(&r);
}

#define READ_LOOPS(name, bytes)						\
	FCPY_LOOPS_PEER(name, get_unchecked(arg.dst, arg.src, bytes),	\
			decode(arg.dst, arg.src, arg.n, bytes, false),	\
			decode(arg.dst, arg.src, arg.n, bytes, true))

READ_LOOPS(read_ints_loops, INTS_BYTES);
READ_LOOPS(read_struct_loops, STRUCT_BYTES);
FCPY_LOOPS_PEER(write_ints_loops, put_unchecked(arg.dst, arg.other),
		encode(arg.dst, arg.n, arg.other, false),
		encode(arg.dst, arg.n, arg.other, true));

/* The bytes 1, 2, 3 and so on are at .src, and their fields at .other. */
static int prepare_record(struct fcpy_work *work)
{
	size_t apart = fcpy_apart(sizeof(struct record));
	u8 *out = fcpy_work_alloc_output(work, apart + sizeof(struct record) + FCPY_MARGIN);
	struct input {
		struct record fields;
		u8 bytes[STRUCT_BYTES] __aligned(64);
	} *in = fcpy_work_alloc(work, sizeof(*in));

	if (!in || !out)
		return -ENOMEM;
	for (size_t i = 0; i < STRUCT_BYTES; i++)
		in->bytes[i] = i + 1;
	get_unchecked(&in->fields, in->bytes, STRUCT_BYTES);
	work->bytes = work->series->param;
	work->answer = work->bytes;
	work->args = (struct fcpy_args){
		.dst = out + apart, .src = in->bytes, .other = &in->fields, .n = work->bytes
	};
	return 0;
}

FCPY_GROUP(records, "each", "one bounds check, against none; \"each\" checks every field",
	{ "ReadInts", read_ints_loops, prepare_record, .param = INTS_BYTES },
	{ "WriteInts", write_ints_loops, prepare_record, .param = INTS_BYTES },
	{ "ReadStruct", read_struct_loops, prepare_record, .param = STRUCT_BYTES });
