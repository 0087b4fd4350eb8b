// SPDX-License-Identifier: GPL-2.0-only
/* The string instructions as CPUs of each vendor, with or without ERMS and FSRM, get them. */
#include "cpu.h"
#include "tally.h"

#define NR_MODELS	8
#define MODEL_ERMS	1
#define MODEL_FSRM	2
#define MODEL_INTEL	4

static struct cpuinfo_x86 real_cpu;

static void set_feature(unsigned int feature, bool present)
{
	u32 *word = &boot_cpu_data.x86_capability[feature / 32], bit = 1U << feature % 32;

	*word = present ? *word | bit : *word & ~bit;
}

static void pretend(struct kunit *test, unsigned int model)
{
	set_feature(X86_FEATURE_ERMS, model & MODEL_ERMS);
	set_feature(X86_FEATURE_FSRM, model & MODEL_FSRM);
	boot_cpu_data.x86_vendor = model & MODEL_INTEL ? X86_VENDOR_INTEL : X86_VENDOR_AMD;
	KUNIT_ASSERT_EQ(test, fc_cpu_init(), 0);
	fc_use(test, FC_TIER_GPR, FC_TUNING_MINIMAL);
}

/* From another arena, or from a little higher in its own. */
static void check_length(struct kunit *test, unsigned int model, size_t n)
{
	u8 *work = fc_arena[0], *pristine = fc_arena[1];
	size_t gap = 1 + fc_random_below(FC_SCAN_BLOCK), at = fc_place_anywhere(n + gap);
	const u8 *src = fc_arena[2] + fc_place_anywhere(n);

	fastcopy_memcpy(work + at, src, n);
	FC_CHECK(test, !memcmp(work + at, src, n) && fc_check_and_restore(work, pristine, at, n),
		 "model %u: memcpy of %zu bytes", model, n);
	fastcopy_memmove(work + at, work + at + gap, n);
	FC_CHECK(test, !memcmp(work + at, pristine + at + gap, n) &&
		       fc_check_and_restore(work, pristine, at, n),
		 "model %u: memmove of %zu bytes down by %zu", model, n, gap);
	fastcopy_memset(work + at, fc_dirty_int(0xfd), n);
	FC_CHECK(test, fc_is_filled(work + at, 0xfd, n) &&
		       fc_check_and_restore(work, pristine, at, n),
		 "model %u: memset of %zu bytes", model, n);
}

static void every_model_is_exact(struct kunit *test)
{
	fc_random_fill(fc_arena[1], FC_ARENA_SIZE);
	fc_random_fill(fc_arena[2], FC_ARENA_SIZE);
	memcpy(fc_arena[0], fc_arena[1], FC_ARENA_SIZE);
	for (unsigned int model = 0; model < NR_MODELS; model++) {
		pretend(test, model);
		fc_tally_take();
		fc_for_each_try(n, try)
			check_length(test, model, n);
		FC_CHECK(test, fc_tally_take().strings, "model %u: no string instruction", model);
	}
}

/* Intel's rep movsb crawls when it moves forward by less than a cache line. */
static void intel_avoids_close_moves(struct kunit *test)
{
	pretend(test, MODEL_INTEL | MODEL_ERMS | MODEL_FSRM);
	for (size_t gap = 1; gap <= 64; gap++) {
		fc_tally_take();
		fastcopy_memmove(fc_arena[0], fc_arena[0] + gap, FC_CHUNK);
		FC_CHECK(test, fc_tally_take().strings == (gap == 64), "down by %zu", gap);
	}
}

static void each_model_avoids_its_slow_skews(struct kunit *test)
{
	for (unsigned int model = 0; model < NR_MODELS; model++) {
		pretend(test, model);
		for (size_t skew = 0; skew <= 128; skew++) {
			bool fast = !(model & MODEL_ERMS) ? skew % 64 == 0 :
				    model & MODEL_INTEL || skew == 0 || skew > 31;

			fc_tally_take();
			fastcopy_memcpy(fc_arena[0] + skew, fc_arena[1], FC_PAGE);
			FC_CHECK(test, fc_tally_take().strings == fast, "model %u, skew %zu",
				 model, skew);
		}
	}
}

static int start(struct kunit_suite *suite)
{
	real_cpu = boot_cpu_data;
	return fc_tallied_suite_init(suite);
}

static void finish(struct kunit_suite *suite)
{
	boot_cpu_data = real_cpu;
	fc_cpu_init();
	fc_tallied_suite_exit(suite);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(every_model_is_exact),
	KUNIT_CASE(intel_avoids_close_moves),
	KUNIT_CASE(each_model_avoids_its_slow_skews),
	{}
};

FC_SUITE_WITH(models, cases, start, finish);
