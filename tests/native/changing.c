// SPDX-License-Identifier: GPL-2.0-only
/*
 * Another CPU flips one byte all through the calls, as a device may in a page under
 * I/O. An answer may count that byte as either value, but must be right about the others.
 */
#include <pthread.h>

#include "harness.h"

/* Enough calls for many to meet a flip between two loads, on a host with two CPUs */
#define CALLS	(1000 * fcpy_host_scale)

static u8 *flipped;
static u8 flip_bits;
static bool stopping;
static pthread_t flipper;

static void *flip(void *unused)
{
	while (!READ_ONCE(stopping))
		WRITE_ONCE(*flipped, READ_ONCE(*flipped) ^ flip_bits);
	return NULL;
}

static void start_flipping(struct kunit *test, u8 *byte, u8 bits)
{
	u8 first = *byte;

	flipped = byte;
	flip_bits = bits;
	stopping = false;
	KUNIT_ASSERT_EQ(test, pthread_create(&flipper, NULL, flip, NULL), 0);
	while (READ_ONCE(*byte) == first)
		continue;
}

/* A failed check ends the case, so the checks come after this. */
static void stop_flipping(void)
{
	WRITE_ONCE(stopping, true);
	pthread_join(flipper, NULL);
}

/* @s is zeros that end at an unmapped page, but for the flipping byte and, with @last, the last. */
static const char *wrong_compare(const u8 *s, size_t n, const u8 *last, bool direct)
{
	const u8 *zeros = fcpy_arena[1], *found;

	if (last && (!fcpy_form(direct, memcmp)(s, zeros, n) || fcpy_form(direct, equal)(s, zeros, n)))
		return "memcmp or equal";
	found = s + fcpy_form(direct, mismatch)(s, zeros, n);
	if (found != flipped && found != (last ?: s + n))
		return "mismatch";
	found = s + fcpy_form(direct, mismatch)(zeros, s, n);
	if (found < flipped || found > (last ?: s + n))
		return "mismatch, with the second range changing";
	return NULL;
}

static const char *wrong_routine(const u8 *s, size_t n, const u8 *last)
{
	const u8 *found;
	size_t count;

	found = fastcopy_memchr_inv(s, 0, n);
	if (found != flipped && found != last)
		return "memchr_inv";
	found = fastcopy_memchr(s, 1, n);
	if (found != flipped && found != last)
		return "memchr";
	found = fastcopy_memmem(s, n, "\0\0\1", 3);
	if (found != flipped - 2 && found != (last ? last - 2 : NULL))
		return "memmem";
	count = fastcopy_count_byte(s, 1, n) - !!last;
	if (count > 1)
		return "count_byte";
	count = fastcopy_count(s, n, "\0\1", 2) - !!last;
	if (count > 1)
		return "count";
	return wrong_compare(s, n, last, false) ?: wrong_compare(s, n, last, true);
}

static void searches_stay_in_range(struct kunit *test)
{
	static const struct {
		size_t n, at;
	} inputs[] = {
		{ 7, 4 }, { 30, 20 }, { 93, 90 }, { 120, 72 }, { 1100, 700 }, { 1100, 1090 },
	};

	if (fcpy_host_gate != FCPY_GATE_WARM)
		kunit_skip(test, "the bodies are the same as when warm");
	memset(fcpy_arena[1], 0, FCPY_PAGE);
	for (size_t i = 0; i < 2 * ARRAY_SIZE(inputs); i++) {
		size_t n = inputs[i / 2].n;
		u8 *s = memset(fcpy_arena[0] + FCPY_ARENA_SIZE - n, 0, n);
		const char *wrong = NULL;

		s[n - 1] = i % 2;
		start_flipping(test, s + inputs[i / 2].at - 2 * (i % 2), 1);
		for (unsigned int call = 0; call < CALLS && !wrong; call++)
			wrong = wrong_routine(s, n, i % 2 ? s + n - 1 : NULL);
		stop_flipping();
		FCPY_CHECK(test, !wrong, "%s of %zu bytes, with byte %td changing", wrong, n,
			   flipped - s);
	}
}

/* Its tenth byte is in turn a valid last one, and one that asks for an eleventh. */
static void a_varint_ends_by_its_tenth_byte(struct kunit *test)
{
	u8 *p = memset(fcpy_arena[0] + FCPY_ARENA_SIZE - 12, 0x80, 12);
	int len = -EOVERFLOW;
	u64 val;

	p[10] = 0;
	start_flipping(test, p + 9, 0x80);
	for (unsigned int call = 0; call < CALLS && (len == 10 || len == -EOVERFLOW); call++)
		len = fastcopy_get_uvarint(&val, p, 12);
	stop_flipping();
	FCPY_CHECK(test, len == 10 || len == -EOVERFLOW, "the varint took %d bytes", len);
}

FCPY_SUITE(changing,
	   FCPY_TIER_CASE(searches_stay_in_range),
	   KUNIT_CASE(a_varint_ends_by_its_tenth_byte));
