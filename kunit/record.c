// SPDX-License-Identifier: GPL-2.0-only
/* The record writer and reader. */
#include "harness.h"
#include "wire_reference.h"

#define STEPS		8
#define RECORD_MAX	(STEPS * FCPY_STEP_LENGTH_MAX)
#define SCRIPTS		200

static const u8 known[] = {
	0x81,
	0x83, 0x82,
	0x87, 0x86, 0x85, 0x84,
	0x8f, 0x8e, 0x8d, 0x8c, 0x8b, 0x8a, 0x89, 0x88,
	0x90, 0x91,
	0x92, 0x93, 0x94, 0x95,
	0x96, 0x97, 0x98, 0x99, 0x9a, 0x9b, 0x9c, 0x9d,
	0x96, 0x01,
	0x01,
	'a', 'b', 'c',
};

static void write_known_bytes(struct kunit *test)
{
	struct fastcopy_writer w;
	u8 buf[sizeof(known)];

	fastcopy_writer_init(&w, buf, sizeof(buf));
	KUNIT_ASSERT_TRUE(test, fastcopy_writer_need(&w, 29));
	fastcopy_write_u8(&w, 0x81);
	fastcopy_write_le16(&w, 0x8283);
	fastcopy_write_le32(&w, 0x84858687);
	fastcopy_write_le64(&w, 0x88898a8b8c8d8e8f);
	fastcopy_write_be16(&w, 0x9091);
	fastcopy_write_be32(&w, 0x92939495);
	fastcopy_write_be64(&w, 0x969798999a9b9c9d);
	fastcopy_write_uvarint(&w, 150);
	fastcopy_write_varint(&w, -1);
	fastcopy_write_bytes(&w, "abc", 3);
	KUNIT_ASSERT_EQ(test, fastcopy_writer_finish(&w), (ssize_t)sizeof(known));
	KUNIT_EXPECT_EQ(test, memcmp(buf, known, sizeof(known)), 0);
}

static void read_known_bytes(struct kunit *test)
{
	struct fastcopy_reader r;
	char text[4] = "";

	fastcopy_reader_init(&r, known, sizeof(known));
	KUNIT_ASSERT_TRUE(test, fastcopy_reader_need(&r, 29));
	KUNIT_EXPECT_EQ(test, fastcopy_read_u8(&r), 0x81);
	KUNIT_EXPECT_EQ(test, fastcopy_read_le16(&r), 0x8283);
	KUNIT_EXPECT_EQ(test, fastcopy_read_le32(&r), 0x84858687);
	KUNIT_EXPECT_EQ(test, fastcopy_read_le64(&r), 0x88898a8b8c8d8e8fULL);
	KUNIT_EXPECT_EQ(test, fastcopy_read_be16(&r), 0x9091);
	KUNIT_EXPECT_EQ(test, fastcopy_read_be32(&r), 0x92939495);
	KUNIT_EXPECT_EQ(test, fastcopy_read_be64(&r), 0x969798999a9b9c9dULL);
	KUNIT_EXPECT_EQ(test, fastcopy_read_uvarint(&r), 150ULL);
	KUNIT_EXPECT_EQ(test, fastcopy_read_varint(&r), -1LL);
	fastcopy_read_bytes(&r, text, 3);
	KUNIT_EXPECT_EQ(test, memcmp(text, "abc", 4), 0);
	KUNIT_EXPECT_EQ(test, fastcopy_reader_finish(&r), (ssize_t)sizeof(known));
}

static void first_error_stays(struct kunit *test)
{
	struct fastcopy_reader r;
	u8 buf[16];

	memset(buf, 0xff, sizeof(buf));
	fastcopy_reader_init(&r, buf, sizeof(buf));
	KUNIT_EXPECT_EQ(test, fastcopy_read_uvarint(&r), 0ULL);
	KUNIT_EXPECT_EQ(test, fastcopy_read_u8(&r), 0);
	KUNIT_EXPECT_TRUE(test, !fastcopy_read_span(&r, 0));
	KUNIT_EXPECT_EQ(test, fastcopy_reader_finish(&r), (ssize_t)-EOVERFLOW);
}

/* Lengths that would wrap a pointer, or pass for small in 32 bits. */
static void huge_lengths(struct kunit *test)
{
	static const size_t lengths[] = {
		SIZE_MAX, SIZE_MAX / 2 + 1, (size_t)(1ULL << 32) ?: SIZE_MAX, 1UL << 31
	};
	struct fastcopy_writer w;
	struct fastcopy_reader r;

	for (size_t i = 0; i < ARRAY_SIZE(lengths); i++) {
		fastcopy_reader_init(&r, known, sizeof(known));
		fastcopy_read_u8(&r);
		KUNIT_EXPECT_TRUE(test, !fastcopy_read_span(&r, lengths[i]));
		KUNIT_EXPECT_EQ(test, fastcopy_reader_finish(&r), (ssize_t)-ENODATA);

		fastcopy_writer_init(&w, fcpy_arena[0], FCPY_ARENA_SIZE);
		fastcopy_write_u8(&w, 0);
		fastcopy_write_bytes(&w, fcpy_arena[1], lengths[i]);
		KUNIT_EXPECT_EQ(test, fastcopy_writer_finish(&w), (ssize_t)-ENOSPC);

		fastcopy_writer_init(&w, fcpy_arena[0], FCPY_ARENA_SIZE);
		KUNIT_EXPECT_TRUE(test, !fastcopy_writer_reserve(&w, lengths[i]));
	}
}

/* A length in front of its body. Less room fails at every field in turn. */
static void length_then_body(struct kunit *test)
{
	static const u8 want[] = { 7, 0, 3, 'a', 'b', 'c', 0, 0, 9, 0xff };
	static const u8 offsets[] = { 0, 1, 1, 3, 3, 3, 6, 6, 8, 9 };
	struct fastcopy_writer w;
	u8 buf[sizeof(want)];

	for (size_t room = 0; room < sizeof(want); room++) {
		size_t body, used = offsets[room];
		void *length;

		memset(buf, 0xff, sizeof(buf));
		fastcopy_writer_init(&w, buf, room);
		fastcopy_write_u8(&w, 7);
		length = fastcopy_writer_reserve(&w, 2);
		KUNIT_ASSERT_TRUE(test, length == (room >= 3 ? buf + 1 : NULL));
		body = fastcopy_writer_offset(&w);
		fastcopy_write_bytes(&w, "abc", 3);
		KUNIT_EXPECT_EQ(test, fastcopy_writer_offset(&w) - body, room >= 6 ? 3 : 0);
		if (length)
			fastcopy_put_be16(3, length);
		fastcopy_writer_align(&w, 4);
		fastcopy_write_u8(&w, 9);

		KUNIT_EXPECT_EQ(test, fastcopy_writer_finish(&w), room == 9 ? 9 : -ENOSPC);
		KUNIT_EXPECT_EQ(test, fastcopy_writer_offset(&w), used);
		KUNIT_EXPECT_EQ(test, memcmp(buf, want, used), 0);
		KUNIT_EXPECT_EQ(test, buf[used], 0xff);
	}
}

/* A length that does not fit its type is an error, and no part of such a field is written. */
static void sized_fields(struct kunit *test)
{
	u8 *buf = memset(fcpy_arena[0], 0xff, 16), *body = fcpy_arena[2];
	struct fastcopy_writer w;

	fastcopy_writer_init(&w, buf, FCPY_ARENA_SIZE);
	fastcopy_write_field_be16(&w, "ab", 2);
	fastcopy_write_field_le32(&w, "c", 1);
	fastcopy_write_field_u8(&w, body, 0);
	fastcopy_write_field_be16(&w, body, 70000);
	KUNIT_EXPECT_EQ(test, fastcopy_writer_finish(&w), (ssize_t)-EOVERFLOW);
	KUNIT_EXPECT_EQ(test, memcmp(buf, "\0\2ab\1\0\0\0c\0\xff", 11), 0);

	for (size_t n = 65535; n <= 65536; n++) {
		fastcopy_writer_init(&w, buf, FCPY_ARENA_SIZE);
		fastcopy_write_field_le16(&w, body, n);
		KUNIT_EXPECT_EQ(test, fastcopy_writer_finish(&w), n == 65535 ? 65537 : -EOVERFLOW);
	}
	for (size_t room = 129; room <= 130; room++) {
		fastcopy_writer_init(&w, buf, room);
		fastcopy_write_field_uvarint(&w, body, 128);
		KUNIT_EXPECT_EQ(test, fastcopy_writer_finish(&w), room == 130 ? 130 : -ENOSPC);
		KUNIT_EXPECT_EQ(test, fastcopy_writer_offset(&w), room == 130 ? 130 : 0);
	}
}

static void a_field_confines_its_reader(struct kunit *test)
{
	static const u8 bytes[] = { 3, 1, 'x', 'y', 'z', 9 };
	struct fastcopy_reader r, field, inner;

	fastcopy_reader_init(&r, bytes, sizeof(bytes));
	fastcopy_read_field(&r, &field, fastcopy_read_u8(&r));
	fastcopy_read_field(&field, &inner, fastcopy_read_u8(&field));
	KUNIT_EXPECT_EQ(test, fastcopy_read_u8(&inner), 'x');
	KUNIT_EXPECT_EQ(test, fastcopy_read_u8(&r), 'z');
	KUNIT_EXPECT_EQ(test, fastcopy_reader_finish(&r), 5);

	/* The next byte is there, but is not its own. */
	KUNIT_EXPECT_EQ(test, fastcopy_read_u8(&inner), 0);
	KUNIT_EXPECT_EQ(test, fastcopy_reader_finish(&field), (ssize_t)-ENODATA);
	KUNIT_EXPECT_EQ(test, fastcopy_reader_finish(&r), (ssize_t)-ENODATA);

	fastcopy_reader_init(&r, bytes, sizeof(bytes));
	fastcopy_read_field(&r, &field, sizeof(bytes) + 1);
	KUNIT_EXPECT_EQ(test, fastcopy_reader_left(&field), 0);
	KUNIT_EXPECT_EQ(test, fastcopy_reader_finish(&field), (ssize_t)-ENODATA);
}

static void a_field_may_take_the_place_of_a_reader_around_it(struct kunit *test)
{
	static const u8 bytes[] = { 1, 2, 3, 4, 5, 6, 7, 8 };
	struct fastcopy_reader nest[4];

	/* Each reader is a field of the one before. The innermost then replaces any but the first. */
	for (int replaced = 1; replaced < ARRAY_SIZE(nest); replaced++) {
		struct fastcopy_reader *field = &nest[replaced];

		fastcopy_reader_init(&nest[0], bytes, sizeof(bytes));
		for (int i = 1; i < ARRAY_SIZE(nest); i++)
			fastcopy_read_field(&nest[i - 1], &nest[i], sizeof(bytes) - i);
		fastcopy_reader_skip(&nest[3], 1);
		fastcopy_read_field(&nest[3], field, 2);
		KUNIT_ASSERT_EQ(test, fastcopy_read_be16(field), 0x0203);
		KUNIT_ASSERT_EQ(test, fastcopy_reader_finish(field), (ssize_t)2);

		KUNIT_EXPECT_EQ(test, fastcopy_read_u8(field), 0);
		fcpy_for_each(r, nest)
			KUNIT_EXPECT_EQ(test, fastcopy_reader_finish(r), (ssize_t)-ENODATA);
	}

	fastcopy_reader_init(&nest[0], bytes, sizeof(bytes));
	fastcopy_read_field(&nest[0], &nest[0], sizeof(bytes) + 1);
	KUNIT_EXPECT_EQ(test, fastcopy_reader_left(&nest[0]), 0);
	fastcopy_read_field(&nest[0], &nest[0], 0);
	KUNIT_EXPECT_EQ(test, fastcopy_reader_finish(&nest[0]), (ssize_t)-ENODATA);
}

static void the_caller_may_fail_either(struct kunit *test)
{
	struct fastcopy_reader r, field;
	struct fastcopy_writer w;

	fastcopy_reader_init(&r, fcpy_arena[0], 8);
	fastcopy_read_field(&r, &field, 4);
	fastcopy_reader_fail(&field, -EBADMSG);
	fastcopy_reader_fail(&r, -EIO);
	KUNIT_EXPECT_EQ(test, fastcopy_reader_left(&r), 0);
	KUNIT_EXPECT_EQ(test, fastcopy_reader_finish(&r), (ssize_t)-EBADMSG);

	/* A value that is no error must not pass for a length. */
	fastcopy_writer_init(&w, fcpy_arena[0], 8);
	fastcopy_writer_fail(&w, EIO);
	fastcopy_write_u8(&w, 1);
	KUNIT_EXPECT_EQ(test, fastcopy_writer_offset(&w), 0);
	KUNIT_EXPECT_EQ(test, fastcopy_writer_finish(&w), (ssize_t)-EINVAL);
}

/* From the start of the record, which here is at an odd address. */
static void alignment(struct kunit *test)
{
	const size_t size = 40;
	u8 *buf = fcpy_arena[0] + 1;
	struct fastcopy_writer w;
	struct fastcopy_reader r;

	for (size_t align = 0; align <= 64; align++) {
		for (size_t at = 0; at <= size; at++) {
			bool valid = align && 64 % align == 0;
			size_t end = valid ? DIV_ROUND_UP(at, align) * align : at;
			bool fits = end <= size;

			memset(buf, 0xff, size + 1);
			fastcopy_writer_init(&w, buf, size);
			fastcopy_writer_reserve(&w, at);
			fastcopy_writer_align(&w, align);
			KUNIT_ASSERT_EQ(test, fastcopy_writer_finish(&w),
					!valid ? -EINVAL : fits ? (ssize_t)end : -ENOSPC);
			for (size_t i = 0; i <= size; i++)
				KUNIT_ASSERT_EQ(test, buf[i], fits && i >= at && i < end ? 0 : 0xff);

			fastcopy_reader_init(&r, buf, size);
			fastcopy_reader_skip(&r, at);
			fastcopy_reader_align(&r, align);
			KUNIT_ASSERT_EQ(test, fastcopy_reader_finish(&r),
					!valid ? -EINVAL : fits ? (ssize_t)end : -ENODATA);
		}
	}
}

#define DEFINE_WRITE(type, width, big)					\
	static void write_##type(struct fastcopy_writer *w, u64 val)	\
	{								\
		fastcopy_write_##type(w, val);				\
	}

FCPY_NUMBERS(DEFINE_WRITE)

#define WRITER(type, width, big)	write_##type,

static void (*const writers[])(struct fastcopy_writer *w, u64 val) = { FCPY_NUMBERS(WRITER) };

/* Writes a random value, and its naive form to @want. Returns the room needed. */
static size_t write_step(struct fastcopy_writer *w, u8 step, u8 *want)
{
	enum fcpy_field field = step % FCPY_NR_WIRE_FIELDS;
	size_t n = step / FCPY_NR_WIRE_FIELDS;
	u64 val = fcpy_random();

	val >>= fcpy_random_below(64);
	if (field < FCPY_FIELD_BYTES) {
		writers[field](w, val);
		return fcpy_naive_put(field, val, want);
	}
	fcpy_random_fill(want, n);
	if (field == FCPY_FIELD_NEED)
		fastcopy_writer_need(w, n);
	else
		fastcopy_write_bytes(w, want, n);
	return n;
}

/* Returns whether the whole script fitted. */
static bool check_script(struct kunit *test, const u8 *script, size_t size)
{
	u8 want[RECORD_MAX + FCPY_STEP_LENGTH_MAX];
	size_t at = fcpy_place_anywhere(size), used = 0;
	u8 *p = fcpy_arena[0] + at;
	struct fastcopy_writer w;
	const char *fault;
	bool fits = true;

	fastcopy_writer_init(&w, p, size);
	for (size_t i = 0; i < STEPS; i++) {
		size_t n = write_step(&w, script[i], want + used);

		fits = fits && used + n <= size;
		if (fits && script[i] % FCPY_NR_WIRE_FIELDS != FCPY_FIELD_NEED)
			used += n;
	}

	if (fastcopy_writer_finish(&w) != (fits ? (ssize_t)used : -ENOSPC))
		fault = "the writer gave a wrong length or error";
	else
		fault = fcpy_reader_fault(script, STEPS, p, size) ?: fcpy_write_fault(at, want, used);
	FCPY_CHECK(test, !fault, "%s: script %#llx, %zu bytes at offset %zu", fault,
		   fastcopy_get_be64(script), size, at);
	return fits;
}

/* Each script runs out of room at every byte, until it fits. */
static void round_trips(struct kunit *test)
{
	u8 script[STEPS];

	for (unsigned int i = 0; i < SCRIPTS; i++) {
		fcpy_random_fill(script, STEPS);
		for (size_t size = 0; !check_script(test, script, size); size++)
			KUNIT_ASSERT_TRUE(test, size < RECORD_MAX);
	}
}

/* Mostly bytes with the top bit set, so that varints run long and overflow. */
static void any_input(struct kunit *test)
{
	for (unsigned int i = 0; i < 20 * SCRIPTS; i++) {
		size_t size = fcpy_random_below(RECORD_MAX / 2);
		u8 script[STEPS], *p = fcpy_arena[0] + fcpy_place_anywhere(size);
		const char *fault;

		fcpy_random_fill(script, STEPS);
		for (size_t j = 0; j < size; j++)
			p[j] = fcpy_random_below(4) ? fcpy_random() | 0x80 : fcpy_random_below(4);
		fault = fcpy_reader_fault(script, STEPS, p, size);
		FCPY_CHECK(test, !fault, "%s: try %u", fault, i);
	}
}

FCPY_SUITE(record,
	   KUNIT_CASE(write_known_bytes),
	   KUNIT_CASE(read_known_bytes),
	   KUNIT_CASE(first_error_stays),
	   KUNIT_CASE(huge_lengths),
	   KUNIT_CASE(length_then_body),
	   KUNIT_CASE(sized_fields),
	   KUNIT_CASE(a_field_confines_its_reader),
	   KUNIT_CASE(a_field_may_take_the_place_of_a_reader_around_it),
	   KUNIT_CASE(the_caller_may_fail_either),
	   KUNIT_CASE(alignment),
	   KUNIT_CASE(round_trips),
	   KUNIT_CASE(any_input));
