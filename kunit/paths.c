// SPDX-License-Identifier: GPL-2.0-only
/* Which path a call takes: the gate, the thresholds and the bound on a section. */
#include "calls.h"
#include "string_op.h"
#include "tally.h"

#define FILL		0x61
#define THRESHOLD	1024
#define HUGE		(64UL << 20)

static u8 *out, *in;

/* Outside the distances that rep movsb is kept from. */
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
	static const struct fcpy_plan nocache = {
		.copy_nocache = FCPY_THRESHOLD_MIN,
		.list_nocache = FCPY_THRESHOLD_MIN,
		.fill_nocache = FCPY_THRESHOLD_MIN,
	};
	bool cold = fcpy_host_gate == FCPY_GATE_COLD;

	prepare();
	fcpy_for_each_call(call) {
		size_t *own = cold ? &call->thresholds->cold : &call->thresholds->warm;

		fcpy_use(test, fcpy_tier, FCPY_TUNING_VECTOR);
		fcpy_set_field(own, FCPY_NEVER);
		check_section(test, call, FCPY_CHUNK, false);

		fcpy_use(test, fcpy_tier, FCPY_TUNING_MAXIMAL);
		fcpy_set_field(own, THRESHOLD);
		if (call->flags & FCPY_CALL_NOCACHE)
			fcpy_plan_use(&nocache);
		/* A set's vectors pay from half the length. */
		if (call->flags & FCPY_CALL_SHUFFLES)
			fcpy_set_field(own, 2 * THRESHOLD);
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
			FCPY_CHECK(test, !fcpy_paths[FCPY_PATH_GATE],
				   "%s of %zu bytes asked the gate", call->name, n);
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

static bool hit_opens_section(struct fcpy_thresholds *family, size_t threshold, size_t at)
{
	fcpy_set_field(&family->warm, threshold);
	fcpy_set_field(&family->cold, threshold);
	in[at] = 0;
	fcpy_tally_clear();
	if (family == &fcpy_plan.search)
		fastcopy_memchr(in, 0, FCPY_CHUNK);
	else
		fastcopy_memcmp(in, out, FCPY_CHUNK);
	in[at] = FILL;
	return fcpy_tally.sections;
}

static void lead_grows_with_the_threshold(struct kunit *test)
{
	static const struct {
		struct fcpy_thresholds *family;
		size_t threshold, lead;
	} leads[] = {
		{ &fcpy_plan.compare, 896, 320 }, { &fcpy_plan.compare, 16384, 6144 },
		{ &fcpy_plan.search, 384, 64 }, { &fcpy_plan.search, 2040, 192 },
#ifdef FCPY_LONG_SEARCH_LEAD
		{ &fcpy_plan.search, 2048, 768 },
#else
		{ &fcpy_plan.search, 2048, 256 },
#endif
	};

	fcpy_use_vectors(test);
	prepare();
	fcpy_for_each(l, leads)
		FCPY_CHECK(test, !hit_opens_section(l->family, l->threshold, l->lead - 1) &&
			   hit_opens_section(l->family, l->threshold, l->lead),
			   "the lead for a threshold of %zu is not %zu", l->threshold, l->lead);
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
	return fcpy_paths_of(FCPY_PATH_STRING, fastcopy_memmove(dst, src, n));
}

static bool is_cliff(unsigned int kind, long distance)
{
	switch (kind) {
	case FCPY_CLIFF_aliased:
		return (distance & (FCPY_PAGE - 1)) >= 1 && (distance & (FCPY_PAGE - 1)) <= 15;
	case FCPY_CLIFF_aliased_far:
		return (distance & (FCPY_PAGE - 1)) >= 16 && (distance & (FCPY_PAGE - 1)) <= 31;
	case FCPY_CLIFF_close:
		return distance >= -31 && distance <= -1;
	case FCPY_CLIFF_near:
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
	if (!FCPY_ENTRY_RUNS_STRING)
		kunit_skip(test, "x86 only");
	fcpy_use(test, FCPY_TIER_GPR, FCPY_TUNING_MINIMAL);
	for (unsigned int kinds = 0; kinds < 1 << FCPY_NR_CLIFFS; kinds++) {
		for (unsigned int kind = 0; kind < FCPY_NR_CLIFFS; kind++)
			fcpy_set_field(&fcpy_plan.cliff[kind],
				       kinds >> kind & 1 ? THRESHOLD : FCPY_NEVER);
		for (long distance = -130; distance < 0; distance++)
			check_cliffs(test, kinds, distance);
		for (long distance = -130; distance <= 130; distance++)
			check_cliffs(test, kinds, 2 * FCPY_PAGE + distance);
	}
}

static void sections_replace_the_string_only_in_their_window(struct kunit *test)
{
	bool warm = fcpy_host_gate == FCPY_GATE_WARM;

	if (!FCPY_ENTRY_RUNS_STRING || !fcpy_vectors_expected())
		kunit_skip(test, "no such choice here");
	fcpy_use(test, fcpy_tier, FCPY_TUNING_MINIMAL);
	prepare();
	fcpy_set_field(&fcpy_plan.copy.warm_over_string, THRESHOLD);
	fcpy_set_field(&fcpy_plan.copy.string_warm, 2 * THRESHOLD);
	fcpy_set_field(&fcpy_plan.fill.warm_over_string, THRESHOLD);
	fcpy_set_field(&fcpy_plan.fill.string_warm, 2 * THRESHOLD);
	for (size_t n = THRESHOLD - 1; n <= 2 * THRESHOLD; n++) {
		bool inside = warm && n >= THRESHOLD && n < 2 * THRESHOLD;
		bool opened = fcpy_tally_of(fastcopy_memset(out, FILL, n)).sections;

		FCPY_CHECK(test, opened == inside && moves_by_string(out, in, n) != inside,
			   "%zu bytes", n);
	}
}

FCPY_SUITE_WITH(paths, fcpy_tally_start, NULL,
		FCPY_TIER_CASE(only_its_own_threshold_opens_a_section),
		FCPY_OWN_CASE(short_calls_never_wait),
		FCPY_OWN_CASE(early_hits_open_no_section),
		KUNIT_CASE(lead_grows_with_the_threshold),
		KUNIT_CASE(sections_are_bounded),
		KUNIT_CASE(string_move_avoids_the_plans_cliffs),
		KUNIT_CASE(sections_replace_the_string_only_in_their_window));
