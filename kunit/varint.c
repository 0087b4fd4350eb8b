// SPDX-License-Identifier: GPL-2.0-only
/* Varints, unsigned and signed. */
#include "harness.h"
#include "wire_reference.h"

#define FF9	"\xff\xff\xff\xff\xff\xff\xff\xff\xff"
#define PAD9	"\x80\x80\x80\x80\x80\x80\x80\x80\x80"

/* Past the sizes at which the routines change their method. */
#define ROOM_MAX	(FASTCOPY_VARINT_MAX + 2)

struct example {
	u64 val;
	const char *bytes;
	int len;
};

#define EXAMPLE(val, bytes)	{ val, bytes, sizeof(bytes) - 1 }

static int put(bool is_signed, u64 val, void *p, size_t size)
{
	return is_signed ? fastcopy_put_varint(val, p, size) : fastcopy_put_uvarint(val, p, size);
}

static int get(bool is_signed, u64 *val, const void *p, size_t size)
{
	return is_signed ? fastcopy_get_varint((s64 *)val, p, size) :
			   fastcopy_get_uvarint(val, p, size);
}

static void check_examples(struct kunit *test, bool is_signed, const struct example *e,
			   size_t count)
{
	for (; count--; e++) {
		u8 buf[ROOM_MAX] = {};
		u64 val = ~e->val;

		KUNIT_EXPECT_EQ(test, put(is_signed, e->val, buf, sizeof(buf)), e->len);
		FCPY_CHECK(test, !memcmp(buf, e->bytes, e->len), "wrong bytes for %#llx", e->val);
		KUNIT_EXPECT_EQ(test, get(is_signed, &val, buf, sizeof(buf)), e->len);
		KUNIT_EXPECT_EQ(test, val, e->val);
	}
}

static void known_unsigned(struct kunit *test)
{
	static const struct example examples[] = {
		EXAMPLE(0, "\x00"),
		EXAMPLE(127, "\x7f"),
		EXAMPLE(128, "\x80\x01"),
		EXAMPLE(150, "\x96\x01"),
		EXAMPLE(624485, "\xe5\x8e\x26"),
		EXAMPLE(0xffffffff, "\xff\xff\xff\xff\x0f"),
		EXAMPLE(1ULL << 63, PAD9 "\x01"),
		EXAMPLE(~0ULL, FF9 "\x01"),
	};

	check_examples(test, false, examples, ARRAY_SIZE(examples));
}

static void known_signed(struct kunit *test)
{
	static const struct example examples[] = {
		EXAMPLE(0, "\x00"),
		EXAMPLE(-1, "\x01"),
		EXAMPLE(1, "\x02"),
		EXAMPLE(-2, "\x03"),
		EXAMPLE(-64, "\x7f"),
		EXAMPLE(64, "\x80\x01"),
		EXAMPLE(0x7fffffff, "\xfe\xff\xff\xff\x0f"),
		EXAMPLE(-0x80000000LL, "\xff\xff\xff\xff\x0f"),
		EXAMPLE(~0ULL >> 1, "\xfe\xff\xff\xff\xff\xff\xff\xff\xff\x01"),
		EXAMPLE(1ULL << 63, FF9 "\x01"),
	};

	check_examples(test, true, examples, ARRAY_SIZE(examples));
}

static void padded_and_malformed(struct kunit *test)
{
	/* 7 is what the output held before. */
	static const struct {
		struct example in;
		int ret;
	} inputs[] = {
		{ EXAMPLE(1, "\x81\x80\x00"), 3 },
		{ EXAMPLE(1, "\x81\x80\x00" FF9), 3 },
		{ EXAMPLE(0, PAD9 "\x00"), 10 },
		{ EXAMPLE(7, ""), -ENODATA },
		{ EXAMPLE(7, "\x80"), -ENODATA },
		{ EXAMPLE(7, FF9), -ENODATA },
		{ EXAMPLE(7, FF9 "\x02"), -EOVERFLOW },
		{ EXAMPLE(7, FF9 "\x7f"), -EOVERFLOW },
		{ EXAMPLE(7, PAD9 "\x80"), -EOVERFLOW },
		{ EXAMPLE(7, PAD9 "\x80\x00"), -EOVERFLOW },
	};

	for (size_t i = 0; i < ARRAY_SIZE(inputs); i++) {
		const struct example *in = &inputs[i].in;
		u64 val = 7;
		int ret = fastcopy_get_uvarint(&val, in->bytes, in->len);

		FCPY_CHECK(test, ret == inputs[i].ret && val == in->val,
			   "input %zu gave %d and %#llx", i, ret, val);
	}
}

static void check_put(struct kunit *test, bool is_signed, u64 val, size_t size, size_t at)
{
	u8 want[FASTCOPY_VARINT_MAX], *p = fcpy_arena[0] + at;
	size_t len = fcpy_naive_put(is_signed ? FCPY_FIELD_varint : FCPY_FIELD_uvarint, val, want);
	size_t written = len <= size ? len : 0;
	const char *fault;
	u64 back = ~val;

	if (put(is_signed, val, p, size) != (written ? (int)len : -ENOSPC))
		fault = "wrong length or error";
	else if (written && (get(is_signed, &back, p, size) != (int)len || back != val))
		fault = "no round trip";
	else
		fault = fcpy_write_fault(at, want, written);
	FCPY_CHECK(test, !fault, "%s: %ssigned %#llx into %zu bytes at offset %zu", fault,
		   is_signed ? "" : "un", val, size, at);
}

static void check_value(struct kunit *test, u64 val)
{
	for (size_t size = 0; size <= ROOM_MAX; size++) {
		check_put(test, false, val, size, fcpy_place_anywhere(size));
		check_put(test, true, val, size, fcpy_place_anywhere(size));
	}
}

static void round_trips(struct kunit *test)
{
	for (unsigned int bit = 0; bit < 64; bit++) {
		u64 power = 1ULL << bit;

		check_value(test, power - 1);
		check_value(test, power);
		check_value(test, -power - 1);
		check_value(test, -power);
		for (unsigned int try = 0; try < 8; try++)
			check_value(test, power | (fcpy_random() & (power - 1)));
	}
}

/* A store that rewrote a neighbour with its old value would fault here. */
static void put_stays_within_its_bytes(struct kunit *test)
{
	u8 *end = fcpy_arena[0] + FCPY_ARENA_SIZE;

	for (int len = 1; len <= FASTCOPY_VARINT_MAX; len++) {
		u64 val = 1ULL << 7 * (len - 1);

		KUNIT_EXPECT_EQ(test, fastcopy_put_uvarint(val, end - len, SIZE_MAX), len);
		KUNIT_EXPECT_EQ(test, fastcopy_put_uvarint(val, fcpy_arena[0], SIZE_MAX), len);
	}
}

static void sizes_past_32_bits(struct kunit *test)
{
	for (unsigned int bit = 31; bit < 64; bit++) {
		size_t size = 1UL << bit;
		u64 power = 1ULL << bit, val = 0;
		int len = bit / 7 + 1;

		KUNIT_EXPECT_EQ(test, fastcopy_put_uvarint(power, fcpy_arena[0], size), len);
		KUNIT_EXPECT_EQ(test, fastcopy_get_uvarint(&val, fcpy_arena[0], size), len);
		KUNIT_EXPECT_EQ(test, val, power);
	}
}

/* Every pattern of top bits in every size, ending at a guard page. */
static void any_input(struct kunit *test)
{
	for (size_t size = 0; size <= ROOM_MAX; size++) {
		u8 *p = fcpy_arena[0] + FCPY_ARENA_SIZE - size;

		for (unsigned int tops = 0; tops < 4U << size; tops++) {
			const char *fault;

			/* Small bytes as well, for the tenth must be 0 or 1. */
			for (size_t i = 0; i < size; i++)
				p[i] = (tops >> i & 1) << 7 |
				       fcpy_random_below(tops >> size & 1 ? 4 : 128);
			fault = fcpy_varint_fault(p, size);
			FCPY_CHECK(test, !fault, "%s: %zu bytes, top bits %#x", fault, size, tops);
		}
	}
}

FCPY_SUITE(varint,
	   KUNIT_CASE(known_unsigned),
	   KUNIT_CASE(known_signed),
	   KUNIT_CASE(padded_and_malformed),
	   KUNIT_CASE(round_trips),
	   KUNIT_CASE(put_stays_within_its_bytes),
	   KUNIT_CASE(sizes_past_32_bits),
	   KUNIT_CASE(any_input));
