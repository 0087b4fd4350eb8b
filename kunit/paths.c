// SPDX-License-Identifier: GPL-2.0-only
/* Which path a call takes: the gate, the thresholds and the bound on a section. */
#include "calls.h"
#include "string_op.h"
#include "tally.h"

#define FILL		0x61
#define THRESHOLD	1024
#define HUGE		(64UL << 20)

static u8 *out, *in;

/* Outside the distances that the string instruction is kept from. */
static void prepare(void)
{
	out = memset(fcpy_arena[0] + FCPY_PAGE / 2, FILL, FCPY_CHUNK);
	in = memset(fcpy_arena[1], FILL, FCPY_CHUNK);
}

/* Leaves its tally in fcpy_tally. */
static void check_call(struct kunit *test, const struct fcpy_caller *call, size_t n)
{
	fcpy_tally_clear();
	FCPY_CHECK(test, call->run(out, in, FILL, n), "%s of %zu bytes is wrong", call->name, n);
}

static void check_section(struct kunit *test, const struct fcpy_caller *call, size_t n, bool want)
{
	check_call(test, call, n);
	FCPY_CHECK(test, !!fcpy_tally.sections == want, "%s of %zu bytes opened %zu sections",
		   call->name, n, fcpy_tally.sections);
}

static void only_its_own_threshold_opens_a_section(struct kunit *test)
{
	bool cold = fcpy_host_gate == FCPY_GATE_COLD;

	prepare();
	fcpy_for_each_call(call) {
		unsigned int own = cold ? FCPY_COLD(call->family) : FCPY_WARM(call->family);

		fcpy_use(test, fcpy_tier, FCPY_TUNING_VECTOR);
		fcpy_threshold_set(own, FCPY_NEVER);
		check_section(test, call, FCPY_CHUNK, false);

		fcpy_use(test, fcpy_tier, FCPY_TUNING_MAXIMAL);
		fcpy_threshold_set(own, THRESHOLD);
		check_section(test, call, THRESHOLD - call->unit, false);
		check_section(test, call, 2 * THRESHOLD, fcpy_vectors_expected());
	}
}

static void short_calls_never_wait(struct kunit *test)
{
	prepare();
	fcpy_for_each_call(call) {
		for (size_t n = 0; n < FCPY_THRESHOLD_MIN; n += call->unit) {
			check_call(test, call, n);
			FCPY_CHECK(test, !fcpy_tally.sections && !fcpy_tally.strings,
				   "%s of %zu bytes took the long path", call->name, n);
		}
	}
}

static void early_hits_open_no_section(struct kunit *test)
{
	prepare();
	for (size_t at = 0; at < 32; at++) {
		in[at] = (u8)~FILL;
		fcpy_for_each_call(call) {
			if (!(call->flags & FCPY_CALL_STOPS))
				continue;
			fcpy_tally_clear();
			FCPY_CHECK(test, !call->run(out, in, FILL, FCPY_CHUNK),
				   "%s missed byte %zu", call->name, at);
			FCPY_CHECK(test, !fcpy_tally.sections,
				   "%s opened a section for byte %zu", call->name, at);
		}
		in[at] = FILL;
	}
}

static bool hit_opens_section(unsigned int family, size_t threshold, size_t at)
{
	fcpy_threshold_set(FCPY_WARM(family), threshold);
	fcpy_threshold_set(FCPY_COLD(family), threshold);
	in[at] = 0;
	fcpy_tally_clear();
	if (family == FCPY_SEARCH)
		fastcopy_memchr(in, 0, FCPY_CHUNK);
	else
		fastcopy_memcmp(in, out, FCPY_CHUNK);
	in[at] = FILL;
	return fcpy_tally.sections;
}

static void lead_grows_with_the_threshold(struct kunit *test)
{
	static const struct {
		unsigned int family;
		size_t threshold, lead;
	} leads[] = {
		{ FCPY_COMPARE, 896, 320 }, { FCPY_COMPARE, 16384, 6144 },
		{ FCPY_SEARCH, 384, 64 }, { FCPY_SEARCH, 2040, 64 },
#ifdef FCPY_LONG_SEARCH_LEAD
		{ FCPY_SEARCH, 2048, 768 },
#else
		{ FCPY_SEARCH, 2048, 256 },
#endif
	};

	fcpy_use_vectors(test);
	prepare();
	fcpy_for_each(l, leads)
		FCPY_CHECK(test, !hit_opens_section(l->family, l->threshold, l->lead - 1) &&
			   hit_opens_section(l->family, l->threshold, l->lead),
			   "the lead for a threshold of %zu is not %zu", l->threshold, l->lead);
}

static void thresholds_are_clamped(struct kunit *test)
{
	static const size_t values[] = { 0, 1, FCPY_THRESHOLD_MIN - 1, FCPY_THRESHOLD_MIN + 1, FCPY_NEVER };

	for (unsigned int which = 0; which < FCPY_NR_THRESHOLDS; which++) {
		for (size_t i = 0; i < ARRAY_SIZE(values); i++) {
			fcpy_threshold_set(which, values[i]);
			KUNIT_EXPECT_EQ(test, fcpy_thresholds[which],
					max_t(size_t, values[i], FCPY_THRESHOLD_MIN));
		}
	}
}

static void check_bounded(struct kunit *test, const struct fcpy_caller *call, size_t n)
{
	check_call(test, call, n);
	FCPY_CHECK(test, fcpy_tally.longest_section <= FCPY_SECTION_MAX,
		   "%s did %zu bytes in one section", call->name, fcpy_tally.longest_section);
	FCPY_CHECK(test, fcpy_tally.section_bytes >= n - n / 16,
		   "%s did only %zu of %zu bytes in sections", call->name,
		   fcpy_tally.section_bytes, n);
	cond_resched();
}

static void sections_are_bounded(struct kunit *test)
{
	fcpy_use_vectors(test);

	/* All its bytes are alike, so one buffer serves as both ranges. */
	out = fcpy_test_map(test, HUGE + FCPY_MAP_UNIT);
	in = out + FCPY_MAP_UNIT;
	fastcopy_memset(out, FILL, HUGE + FCPY_MAP_UNIT);
	fcpy_for_each_call(call) {
		if (!(call->flags & FCPY_CALL_THIN))
			check_bounded(test, call, HUGE);
		check_bounded(test, call, FCPY_SECTION_MAX + 1);
	}
}

static bool moves_by_string(u8 *dst, const u8 *src, size_t n)
{
	return fcpy_tally_of(fastcopy_memmove(dst, src, n)).strings;
}

static bool is_cliff(unsigned int kind, long distance)
{
	switch (kind) {
	case FCPY_CLIFF_ALIASED:
		return (distance & (FCPY_PAGE - 1)) >= 1 && (distance & (FCPY_PAGE - 1)) <= 15;
	case FCPY_CLIFF_ALIASED_FAR:
		return (distance & (FCPY_PAGE - 1)) >= 16 && (distance & (FCPY_PAGE - 1)) <= 31;
	case FCPY_CLIFF_CLOSE:
		return distance >= -31 && distance <= -1;
	case FCPY_CLIFF_NEAR:
		return distance >= -63 && distance <= -32;
	default:
		return distance % 64;
	}
}

static void check_cliffs(struct kunit *test, unsigned int kinds, long distance)
{
	u8 *src = fcpy_arena[0] + FCPY_CHUNK;
	bool slow = false;

	for (unsigned int kind = 0; kind < FCPY_NR_CLIFFS; kind++)
		slow |= kinds >> kind & 1 && is_cliff(kind, distance);
	FCPY_CHECK(test, moves_by_string(src + distance, src, THRESHOLD - 1) &&
		   moves_by_string(src + distance, src, THRESHOLD) != slow,
		   "cliffs %#x, distance %ld", kinds, distance);
}

/* With each set of cliffs, a copy avoids those, and from their length on, and nothing else. */
static void string_move_avoids_the_plans_cliffs(struct kunit *test)
{
	struct fcpy_plan plan;

	if (!FCPY_HAVE_LANES)
		kunit_skip(test, "x86 only");
	fcpy_use(test, FCPY_TIER_GPR, FCPY_TUNING_MINIMAL);
	fcpy_plan_get(&plan);
	for (unsigned int kinds = 0; kinds < 1 << FCPY_NR_CLIFFS; kinds++) {
		for (unsigned int kind = 0; kind < FCPY_NR_CLIFFS; kind++)
			plan.ways.cliff_from[kind] = kinds >> kind & 1 ? THRESHOLD : FCPY_NEVER;
		fcpy_plan_use(&plan);
		for (long distance = -130; distance < 0; distance++)
			check_cliffs(test, kinds, distance);
		for (long distance = -130; distance <= 130; distance++)
			check_cliffs(test, kinds, 2 * FCPY_PAGE + distance);
	}
}

static void sections_replace_the_string_only_in_their_window(struct kunit *test)
{
	bool warm = fcpy_host_gate == FCPY_GATE_WARM;

	if (!FCPY_HAVE_LANES || !fcpy_vectors_expected())
		kunit_skip(test, "no such choice here");
	fcpy_use(test, fcpy_tier, FCPY_TUNING_MINIMAL);
	prepare();
	for (unsigned int family = 0; family < FCPY_NR_WRITERS; family++) {
		fcpy_threshold_set(FCPY_OVER_STRING(family), THRESHOLD);
		fcpy_threshold_set(FCPY_STRING_WARM(family), 2 * THRESHOLD);
	}
	for (size_t n = THRESHOLD - 1; n <= 2 * THRESHOLD; n++) {
		bool inside = warm && n >= THRESHOLD && n < 2 * THRESHOLD;
		bool opened = fcpy_tally_of(fastcopy_memset(out, FILL, n)).sections;

		FCPY_CHECK(test, opened == inside && moves_by_string(out, in, n) != inside,
			   "%zu bytes", n);
	}
}

/* What an options line of 1.0.0 means, which has no word of that window's start */
static void a_warm_threshold_alone_moves_the_window(struct kunit *test)
{
	struct fcpy_plan plan = {};

	fcpy_plan_reset(&plan);
	fcpy_plan_use(&plan);
	fcpy_threshold_set(FCPY_COPY_WARM, 300);
	fcpy_threshold_set(FCPY_FILL_WARM, 500);
	KUNIT_EXPECT_EQ(test, fcpy_thresholds[FCPY_COPY_OVER_STRING], (size_t)2400);
	KUNIT_EXPECT_EQ(test, fcpy_thresholds[FCPY_FILL_OVER_STRING], (size_t)500);
	fcpy_threshold_set(FCPY_COPY_OVER_STRING, 1000);
	fcpy_threshold_set(FCPY_COPY_WARM, 400);
	KUNIT_EXPECT_EQ(test, fcpy_thresholds[FCPY_COPY_OVER_STRING], (size_t)1000);
}

FCPY_SUITE_WITH(paths, fcpy_tally_start, NULL,
		FCPY_TIER_CASE(only_its_own_threshold_opens_a_section),
		FCPY_OWN_CASE(short_calls_never_wait),
		FCPY_OWN_CASE(early_hits_open_no_section),
		KUNIT_CASE(lead_grows_with_the_threshold),
		KUNIT_CASE(thresholds_are_clamped),
		KUNIT_CASE(sections_are_bounded),
		KUNIT_CASE(string_move_avoids_the_plans_cliffs),
		KUNIT_CASE(sections_replace_the_string_only_in_their_window),
		KUNIT_CASE(a_warm_threshold_alone_moves_the_window));
