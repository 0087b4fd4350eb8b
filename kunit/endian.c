// SPDX-License-Identifier: GPL-2.0-only
/* Integers in a byte order: single values, inline and exported, and arrays. */
#include "harness.h"
#include "wire_reference.h"

enum { INLINE, EXPORTED, NR_FORMS };
enum { PUT, GET, NR_DIRECTIONS };

struct codec {
	const char *name;
	size_t width;
	bool big;
	enum fcpy_field field;
	void (*put)(int form, u64 val, void *p);
	u64 (*get)(int form, const void *p);
	void (*array)(bool direct, int direction, void *dst, const void *src, size_t count);
};

#define DEFINE_CODEC(type, width, big)					\
static void put_##type(int form, u64 val, void *p)				\
{										\
	if (form == INLINE)							\
		fastcopy_put_##type(val, p);					\
	else									\
		(fastcopy_put_##type)(val, p);					\
}										\
										\
static u64 get_##type(int form, const void *p)					\
{										\
	return form == INLINE ? fastcopy_get_##type(p) : (fastcopy_get_##type)(p); \
}										\
										\
static void array_##type(bool direct, int direction, void *dst, const void *src, \
			 size_t count)						\
{										\
	if (direction == PUT)							\
		fcpy_form(direct, put_##type##_array)(dst, src, count);		\
	else									\
		fcpy_form(direct, get_##type##_array)(dst, src, count);		\
}

FCPY_BYTE_ORDERS(DEFINE_CODEC)

#define CODEC(type, width, big) \
	{ #type, width, big, FCPY_FIELD_##type, put_##type, get_##type, array_##type },

static const struct codec codecs[] = { FCPY_BYTE_ORDERS(CODEC) };

static void known_bytes(struct kunit *test)
{
	static const u8 bytes[] = { 0x81, 0x82, 0x83, 0x84, 0x85, 0x86, 0x87, 0x88 };
	static const u64 values[ARRAY_SIZE(codecs)] = {
		0x8281, 0x84838281, 0x8887868584838281,
		0x8182, 0x81828384, 0x8182838485868788,
	};

	for (size_t i = 0; i < ARRAY_SIZE(codecs); i++) {
		KUNIT_EXPECT_EQ(test, fcpy_naive_get(codecs[i].field, bytes), values[i]);
		KUNIT_EXPECT_EQ(test, codecs[i].get(INLINE, bytes), values[i]);
		KUNIT_EXPECT_EQ(test, codecs[i].get(EXPORTED, bytes), values[i]);
	}
}

static void check_single(struct kunit *test, const struct codec *codec, int form, size_t at)
{
	u64 val = fcpy_random(), kept = val & ~0ULL >> (64 - 8 * codec->width);
	u8 want[sizeof(u64)], *p = fcpy_arena[0] + at;
	const char *fault;

	codec->put(form, val, p);
	fault = codec->get(form, p) != kept ? "wrong value" :
		fcpy_write_fault(at, want, fcpy_naive_put(codec->field, kept, want));
	FCPY_CHECK(test, !fault, "%s: %s %s of %#llx at offset %zu", fault,
		   form == INLINE ? "inline" : "exported", codec->name, kept, at);
}

static void single_values(struct kunit *test)
{
	fcpy_for_each(codec, codecs)
		for (int form = 0; form < NR_FORMS; form++)
			for (unsigned int try = 0; try < 130; try++)
				check_single(test, codec, form, fcpy_place(codec->width, try));
}

/* @before is what @src held before the call. */
static void check_array(struct kunit *test, const struct codec *codec, size_t to,
			const u8 *src, const u8 *before, size_t n)
{
	size_t flip = codec->big != (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) ? codec->width - 1 : 0;
	static u8 want[FCPY_LENGTH_MAX];
	u8 *dst = fcpy_arena[0] + to;
	const char *fault;
	int direction;

	/* The host's order is a copy, which has its own suite: a few lengths will do. */
	if (n % codec->width || (!flip && n > 2 * FCPY_THRESHOLD_MIN))
		return;
	direction = fcpy_random_below(NR_DIRECTIONS);
	for (size_t i = 0; i < n; i++)
		want[i] = before[i ^ flip];
	for (int direct = 0; direct <= (n / codec->width <= __fastcopy_limits.few_integers + 1); direct++) {
		codec->array(direct, direction, dst, src, n / codec->width);
		fault = fcpy_write_fault(to, want, n);
		FCPY_CHECK(test, !fault, "%s: %s of %zu %s to offset %zu, dst - src = %td, direct %d",
			   fault, direction == PUT ? "put" : "get", n / codec->width,
			   codec->name, to, dst - src, direct);
	}
}

static void arrays_disjoint(struct kunit *test)
{
	fcpy_for_each(codec, codecs) {
		fcpy_for_each_try(n, try) {
			const u8 *src = fcpy_arena[2] + fcpy_place_other(n, try);

			check_array(test, codec, fcpy_place(n, try), src, src, n);
		}
	}
}

/* Overlapping stores, harmless between two buffers, would swap twice here. */
static void arrays_in_place(struct kunit *test)
{
	fcpy_for_each(codec, codecs) {
		fcpy_for_each_try(n, try) {
			size_t at = fcpy_place(n, try);

			check_array(test, codec, at, fcpy_arena[0] + at, fcpy_arena[1] + at, n);
		}
	}
}

FCPY_SUITE(endian,
	   KUNIT_CASE(known_bytes),
	   KUNIT_CASE(single_values),
	   FCPY_CASE(arrays_disjoint),
	   FCPY_CASE(arrays_in_place));
