// SPDX-License-Identifier: GPL-2.0-only
/* Which path a call takes: the gate, the thresholds and the bound on a section. */
#include "calls.h"
#include "tally.h"

#define FILL		0x61
#define THRESHOLD	1024
#define HUGE		(64UL << 20)

#ifdef __x86_64__
#include <asm/processor.h>
#define IS_AMD		(boot_cpu_data.x86_vendor == X86_VENDOR_AMD)
#else
#define IS_AMD		false
#endif

static u8 *out, *in;

/* Outside the distances that the string instruction is kept from. */
static void prepare(void)
{
	out = memset(fc_arena[0] + FC_PAGE / 2, FILL, FC_CHUNK);
	in = memset(fc_arena[1], FILL, FC_CHUNK);
}

static struct fc_tally tally_call(struct kunit *test, const struct fc_call *call, size_t n)
{
	fc_tally_take();
	FC_CHECK(test, call->run(out, in, FILL, n), "%s of %zu bytes is wrong", call->name, n);
	return fc_tally_take();
}

static void check_section(struct kunit *test, const struct fc_call *call, size_t n, bool want)
{
	size_t sections = tally_call(test, call, n).sections;

	FC_CHECK(test, !!sections == want, "%s of %zu bytes opened %zu sections",
		 call->name, n, sections);
}

static unsigned int threshold_for(unsigned int family, bool cold)
{
	return cold ? FC_COLD(family) : FC_WARM(family);
}

static void only_its_own_threshold_opens_a_section(struct kunit *test)
{
	bool cold = fc_host_gate() == FC_HOST_COLD;

	prepare();
	fc_for_each_call(call) {
		unsigned int own = threshold_for(call->family, cold);

		fc_use(test, fc_tier, FC_TUNING_VECTOR);
		fc_threshold_set(own, FC_NEVER);
		check_section(test, call, FC_CHUNK, false);

		fc_use(test, fc_tier, FC_TUNING_MAXIMAL);
		fc_threshold_set(own, THRESHOLD);
		check_section(test, call, THRESHOLD - call->unit, false);
		check_section(test, call, 2 * THRESHOLD, fc_vectors_expected());
	}
}

static void short_calls_never_wait(struct kunit *test)
{
	prepare();
	fc_for_each_call(call) {
		for (size_t n = 0; n < FC_THRESHOLD_MIN; n += call->unit) {
			struct fc_tally tally = tally_call(test, call, n);

			FC_CHECK(test, !tally.sections && !tally.strings,
				 "%s of %zu bytes took the long path", call->name, n);
		}
	}
}

static void early_hits_open_no_section(struct kunit *test)
{
	prepare();
	for (size_t at = 0; at < 32; at++) {
		in[at] = (u8)~FILL;
		fc_for_each_call(call) {
			if (!(call->flags & FC_CALL_STOPS))
				continue;
			fc_tally_take();
			FC_CHECK(test, !call->run(out, in, FILL, FC_CHUNK),
				 "%s missed byte %zu", call->name, at);
			FC_CHECK(test, !fc_tally_take().sections,
				 "%s opened a section for byte %zu", call->name, at);
		}
		in[at] = FILL;
	}
}

static bool hit_opens_section(unsigned int family, size_t threshold, size_t at)
{
	fc_threshold_set(FC_WARM(family), threshold);
	fc_threshold_set(FC_COLD(family), threshold);
	in[at] = 0;
	fc_tally_take();
	if (family == FC_SEARCH)
		fastcopy_memchr(in, 0, FC_CHUNK);
	else
		fastcopy_memcmp(in, out, FC_CHUNK);
	in[at] = FILL;
	return fc_tally_take().sections;
}

static void lead_grows_with_the_threshold(struct kunit *test)
{
	static const struct {
		unsigned int family;
		size_t threshold, lead;
	} leads[] = {
		{ FC_COMPARE, 896, 320 }, { FC_COMPARE, 16384, 6144 },
		{ FC_SEARCH, 384, 64 }, { FC_SEARCH, 2040, 64 }, { FC_SEARCH, 2048, 256 },
	};

	fc_use(test, fc_tier, FC_TUNING_VECTOR);
	if (!fc_vectors_expected())
		kunit_skip(test, "no sections here");
	prepare();
	for (size_t i = 0; i < ARRAY_SIZE(leads); i++) {
		size_t threshold = leads[i].threshold, lead = leads[i].lead;

		FC_CHECK(test, !hit_opens_section(leads[i].family, threshold, lead - 1) &&
			 hit_opens_section(leads[i].family, threshold, lead),
			 "the lead for a threshold of %zu is not %zu", threshold, lead);
	}
}

static void thresholds_are_clamped(struct kunit *test)
{
	static const size_t values[] = { 0, 1, FC_THRESHOLD_MIN - 1, FC_THRESHOLD_MIN + 1, FC_NEVER };

	for (unsigned int which = 0; which < FC_NR_THRESHOLDS; which++) {
		for (size_t i = 0; i < ARRAY_SIZE(values); i++) {
			fc_threshold_set(which, values[i]);
			KUNIT_EXPECT_EQ(test, fc_thresholds[which],
					max_t(size_t, values[i], FC_THRESHOLD_MIN));
		}
	}
}

static void check_bounded(struct kunit *test, const struct fc_call *call, size_t n)
{
	struct fc_tally tally = tally_call(test, call, n);

	FC_CHECK(test, tally.longest_section <= FC_SECTION_MAX,
		 "%s did %zu bytes in one section", call->name, tally.longest_section);
	FC_CHECK(test, tally.section_bytes >= n - n / 16,
		 "%s did only %zu of %zu bytes in sections", call->name, tally.section_bytes, n);
	fc_host_yield();
}

static void sections_are_bounded(struct kunit *test)
{
	fc_use(test, fc_tier, FC_TUNING_VECTOR);
	if (!fc_vectors_expected())
		kunit_skip(test, "no sections here");

	/* All its bytes are alike, so one buffer serves as both ranges. */
	out = fc_test_map(test, HUGE + FC_MAP_UNIT);
	in = out + FC_MAP_UNIT;
	fastcopy_memset(out, FILL, HUGE + FC_MAP_UNIT);
	fc_for_each_call(call) {
		if (!(call->flags & FC_CALL_THIN))
			check_bounded(test, call, HUGE);
		check_bounded(test, call, FC_SECTION_MAX + 1);
	}
}

static bool moves_by_string(u8 *dst, const u8 *src, size_t n)
{
	fc_tally_take();
	fastcopy_memmove(dst, src, n);
	return fc_tally_take().strings;
}

/* On Zen 3, rep movsb crawls with dst 1 to 31 bytes above src, modulo a page. */
static void string_move_avoids_page_aliasing(struct kunit *test)
{
	const u8 *src = fc_arena[1] + 8;

	if (!IS_AMD)
		kunit_skip(test, "AMD only");
	for (size_t gap = 1; gap <= 31; gap++)
		for (size_t n = 2113; n <= FC_CHUNK; n *= 5)
			FC_CHECK(test, !moves_by_string(fc_arena[0] + 8 + gap, src, n),
				 "rep movs of %zu bytes, %zu above modulo a page", n, gap);

	fc_use(test, FC_TIER_GPR, FC_TUNING_MINIMAL);
	KUNIT_EXPECT_TRUE(test, moves_by_string(fc_arena[0] + 8 + FC_PAGE / 2, src, FC_PAGE));
}

FC_DEFINE_SETTINGS;
FC_DEFINE_TIERS;

static struct kunit_case cases[] = {
	FC_TIER_CASE(only_its_own_threshold_opens_a_section),
	FC_CASE(short_calls_never_wait),
	FC_CASE(early_hits_open_no_section),
	KUNIT_CASE(lead_grows_with_the_threshold),
	KUNIT_CASE(thresholds_are_clamped),
	KUNIT_CASE(sections_are_bounded),
	FC_CASE(string_move_avoids_page_aliasing),
	{}
};

FC_TALLIED_SUITE(paths, cases);
