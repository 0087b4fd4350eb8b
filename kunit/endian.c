// SPDX-License-Identifier: GPL-2.0-only
/* Integers in a byte order: single values, inline and exported, and arrays. */
#include "harness.h"

enum { INLINE, EXPORTED, NR_FORMS };
enum { PUT, GET, NR_DIRECTIONS };

struct codec {
	const char *name;
	size_t width;
	bool big;
	void (*put)(int form, u64 val, void *p);
	u64 (*get)(int form, const void *p);
	void (*array)(int direction, void *dst, const void *src, size_t count);
};

#define DEFINE_CODEC(type, bits, is_big)					\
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
static void array_##type(int direction, void *dst, const void *src, size_t count) \
{										\
	if (direction == PUT)							\
		fastcopy_put_##type##_array(dst, src, count);			\
	else									\
		fastcopy_get_##type##_array(dst, src, count);			\
}										\
										\
static const struct codec codec_##type = {					\
	#type, (bits) / 8, is_big, put_##type, get_##type, array_##type		\
}

DEFINE_CODEC(le16, 16, false);
DEFINE_CODEC(le32, 32, false);
DEFINE_CODEC(le64, 64, false);
DEFINE_CODEC(be16, 16, true);
DEFINE_CODEC(be32, 32, true);
DEFINE_CODEC(be64, 64, true);

static const struct codec *const codecs[] = {
	&codec_le16, &codec_le32, &codec_le64, &codec_be16, &codec_be32, &codec_be64,
};

static u64 naive_get(const struct codec *codec, const u8 *p)
{
	u64 val = 0;

	for (size_t i = 0; i < codec->width; i++)
		val = val << 8 | p[codec->big ? i : codec->width - 1 - i];
	return val;
}

static void prepare(void)
{
	fcpy_random_fill(fcpy_arena[1], FCPY_ARENA_SIZE);
	memcpy(fcpy_arena[0], fcpy_arena[1], FCPY_ARENA_SIZE);
	fcpy_random_fill(fcpy_arena[2], FCPY_ARENA_SIZE);
}

static void known_bytes(struct kunit *test)
{
	static const u8 bytes[] = { 0x81, 0x82, 0x83, 0x84, 0x85, 0x86, 0x87, 0x88 };
	static const u64 values[ARRAY_SIZE(codecs)] = {
		0x8281, 0x84838281, 0x8887868584838281,
		0x8182, 0x81828384, 0x8182838485868788,
	};

	for (size_t i = 0; i < ARRAY_SIZE(codecs); i++) {
		KUNIT_EXPECT_EQ(test, naive_get(codecs[i], bytes), values[i]);
		KUNIT_EXPECT_EQ(test, codecs[i]->get(INLINE, bytes), values[i]);
		KUNIT_EXPECT_EQ(test, codecs[i]->get(EXPORTED, bytes), values[i]);
	}
}

static void check_single(struct kunit *test, const struct codec *codec, int form,
			 size_t at)
{
	u64 val = fcpy_random(), kept = val & ~0ULL >> (64 - 8 * codec->width);
	u8 *p = fcpy_arena[0] + at;
	const char *fault = NULL;

	codec->put(form, val, p);
	if (naive_get(codec, p) != kept)
		fault = "wrong bytes";
	else if (codec->get(form, p) != kept)
		fault = "wrong value";
	else if (!fcpy_check_and_restore(fcpy_arena[0], fcpy_arena[1], at, codec->width))
		fault = "a neighbour changed";
	FCPY_CHECK(test, !fault, "%s: %s %s of %#llx at offset %zu", fault,
		   form == INLINE ? "inline" : "exported", codec->name, kept, at);
}

static void single_values(struct kunit *test)
{
	prepare();
	for (size_t i = 0; i < ARRAY_SIZE(codecs); i++)
		for (int form = 0; form < NR_FORMS; form++)
			for (unsigned int try = 0; try < 130; try++)
				check_single(test, codecs[i], form,
					     fcpy_place(codecs[i]->width, try));
}

static bool swaps(const struct codec *codec)
{
	return codec->big != (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__);
}

static bool is_converted(const struct codec *codec, const u8 *dst, const u8 *src,
			 size_t n)
{
	if (!swaps(codec))
		return !memcmp(dst, src, n);
	for (size_t i = 0; i < n; i++)
		if (dst[i] != src[i ^ (codec->width - 1)])
			return false;
	return true;
}

/* @want is what @src held before the call. */
static void check_array(struct kunit *test, const struct codec *codec, size_t to,
			const u8 *src, const u8 *want, size_t n)
{
	int direction = fcpy_random_below(NR_DIRECTIONS);
	u8 *dst = fcpy_arena[0] + to;
	const char *fault = NULL;

	codec->array(direction, dst, src, n / codec->width);
	if (!is_converted(codec, dst, want, n))
		fault = "wrong bytes";
	else if (!fcpy_check_and_restore(fcpy_arena[0], fcpy_arena[1], to, n))
		fault = "a neighbour changed";
	FCPY_CHECK(test, !fault, "%s: %s of %zu %s to offset %zu, dst - src = %td",
		   fault, direction == PUT ? "put" : "get", n / codec->width,
		   codec->name, to, dst - src);
}

/* The host's order is a copy, which has its own suite: a few lengths will do. */
static bool worth_trying(const struct codec *codec, size_t n)
{
	return n % codec->width == 0 && (swaps(codec) || n <= 2 * FCPY_THRESHOLD_MIN);
}

static void arrays_disjoint(struct kunit *test)
{
	prepare();
	for (size_t i = 0; i < ARRAY_SIZE(codecs); i++) {
		fcpy_for_each_try(n, try) {
			const u8 *src = fcpy_arena[2] + fcpy_place_other(n, try);

			if (worth_trying(codecs[i], n))
				check_array(test, codecs[i], fcpy_place(n, try), src, src, n);
		}
	}
}

/* Overlapping stores, harmless between two buffers, would swap twice here. */
static void arrays_in_place(struct kunit *test)
{
	prepare();
	for (size_t i = 0; i < ARRAY_SIZE(codecs); i++) {
		fcpy_for_each_try(n, try) {
			size_t at = fcpy_place(n, try);

			if (worth_trying(codecs[i], n))
				check_array(test, codecs[i], at, fcpy_arena[0] + at,
					    fcpy_arena[1] + at, n);
		}
	}
}

FCPY_DEFINE_SETTINGS;

static struct kunit_case cases[] = {
	KUNIT_CASE(known_bytes),
	KUNIT_CASE(single_values),
	FCPY_CASE(arrays_disjoint),
	FCPY_CASE(arrays_in_place),
	{}
};

FCPY_SUITE(endian, cases);
