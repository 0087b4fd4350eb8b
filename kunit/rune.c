// SPDX-License-Identifier: GPL-2.0-only
/* memrune. */
#include "harness.h"

struct form {
	u32 rune;
	size_t length;
	const char *bytes;
};

/* The ends of each row of RFC 3629's table, and those of the surrogates. */
static const struct form valid[] = {
	{ 0x000000, 1, "\x00" },
	{ 0x00007f, 1, "\x7f" },
	{ 0x000080, 2, "\xc2\x80" },
	{ 0x0007ff, 2, "\xdf\xbf" },
	{ 0x000800, 3, "\xe0\xa0\x80" },
	{ 0x004e16, 3, "\xe4\xb8\x96" },
	{ 0x00d7ff, 3, "\xed\x9f\xbf" },
	{ 0x00e000, 3, "\xee\x80\x80" },
	{ 0x00fffd, 3, "\xef\xbf\xbd" },
	{ 0x00ffff, 3, "\xef\xbf\xbf" },
	{ 0x010000, 4, "\xf0\x90\x80\x80" },
	{ 0x10ffff, 4, "\xf4\x8f\xbf\xbf" },
};

/* What a careless encoder makes of these runes, or takes for them. */
static const struct form invalid[] = {
	{ 0x00d800, 3, "\xed\xa0\x80" },
	{ 0x00dfff, 3, "\xed\xbf\xbf" },
	{ 0x00d800, 3, "\xef\xbf\xbd" },
	{ 0x110000, 4, "\xf4\x90\x80\x80" },
	{ 0x210000, 4, "\xf0\x90\x80\x80" },
	{ 0x80000041, 1, "A" },
	{ 0xffffffff, 4, "\xff\xbf\xbf\xbf" },
	{ 0x00002f, 2, "\xc0\xaf" },
	{ 0x0000e9, 1, "\xe9" },
	{ 0x00fffd, 1, "\xff" },
};

static void check_rune(struct kunit *test, const u8 *s, size_t n, u32 rune,
		       const u8 *want)
{
	const u8 *found = fastcopy_memrune(s, n, rune);

	FCPY_CHECK(test, found == want, "U+%04X at %ld, not %ld, in %zu bytes",
		   rune, fcpy_offset(found, s), fcpy_offset(want, s), n);
}

/* The text is the form with its last byte wrong, again and again. */
static void check_in_text(struct kunit *test, const struct form *form, size_t n)
{
	u8 *s = fcpy_arena[0] + fcpy_place_anywhere(n);
	size_t m = form->length, at = fcpy_random_below(2) ? n - m : fcpy_random_below(n - m + 1);

	for (size_t i = 0; i < n; i++)
		s[i] = form->bytes[i % m] ^ (i % m == m - 1);
	check_rune(test, s, n, form->rune, NULL);
	memcpy(s + at, form->bytes, m);
	check_rune(test, s, n, form->rune, s + at);
	check_rune(test, s, at + m - 1, form->rune, NULL);
}

static void rune_in_text(struct kunit *test)
{
	fcpy_for_each_length(n) {
		const struct form *form = &valid[fcpy_random_below(ARRAY_SIZE(valid))];

		if (n >= form->length && n <= 2 * FCPY_PAGE)
			check_in_text(test, form, n);
	}
}

static void known_forms(struct kunit *test)
{
	fcpy_for_each(f, valid)
		check_rune(test, (const u8 *)f->bytes, f->length, f->rune, (const u8 *)f->bytes);
	fcpy_for_each(f, invalid)
		check_rune(test, (const u8 *)f->bytes, f->length, f->rune, NULL);
}

/* Writes the form of @rune to end at @end; returns its start. */
static u8 *naive_encode(u8 *end, u32 rune)
{
	u8 lead = 0x80, room = 0x3f;

	if (rune < 0x80) {
		*--end = rune;
		return end;
	}
	do {
		*--end = 0x80 | rune % 64;
		rune /= 64;
		lead = 0x80 | lead >> 1;
		room >>= 1;
	} while (rune > room);
	*--end = lead | rune;
	return end;
}

static void every_code_point(struct kunit *test)
{
	u32 step = fcpy_host_scale >= 16 ? 1 : 97;
	u8 *end = fcpy_arena[0] + FCPY_ARENA_SIZE;

	for (u32 rune = 0; rune < 0x120000; rune += step) {
		bool exists = rune < 0xd800 || (rune > 0xdfff && rune <= 0x10ffff);
		const u8 *s = naive_encode(end, rune);

		check_rune(test, s, end - s, rune, exists ? s : NULL);
	}
}

FCPY_SUITE(rune,
	   FCPY_CASE(rune_in_text),
	   KUNIT_CASE(known_forms),
	   KUNIT_CASE(every_code_point));
