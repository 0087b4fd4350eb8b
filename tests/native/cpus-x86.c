// SPDX-License-Identifier: GPL-2.0-only
/* rep movsb and rep stosb as CPUs of each vendor, with or without ERMS and FSRM, get them. */
#include "cpu.h"
#include "cpus-x86.h"
#include "section.h"
#include "tally.h"

#define NR_KINDS		8

static struct cpuinfo_x86 real_cpu;

static void set_feature(unsigned int feature, bool present)
{
	u32 *word = &boot_cpu_data.x86_capability[feature / 32], bit = 1U << feature % 32;

	*word = present ? *word | bit : *word & ~bit;
}

void fcpy_pretend_cpu(unsigned int cpu)
{
	set_feature(X86_FEATURE_ERMS, cpu & CPU_ERMS);
	set_feature(X86_FEATURE_FSRM, cpu & CPU_FSRM);
	set_feature(X86_FEATURE_FSRS, cpu & CPU_FSRM);
	boot_cpu_data.x86_vendor = cpu & CPU_INTEL ? X86_VENDOR_INTEL : X86_VENDOR_AMD;
}

/* With that CPU's cliffs, and rep movsb at every length */
static void pretend(struct kunit *test, unsigned int cpu)
{
	fcpy_pretend_cpu(cpu);
	fcpy_use(test, FCPY_TIER_GPR, FCPY_TUNING_MINIMAL);
	fcpy_cpu_defaults(&fcpy_plan);
	fcpy_set_field(&fcpy_plan.copy.string, 1);
	fcpy_set_field(&fcpy_plan.fill.string, 1);
}

/* From another arena, or from a little higher in its own. */
static void check_length(struct kunit *test, unsigned int cpu, size_t n)
{
	size_t gap = 1 + fcpy_random_below(FCPY_SCAN_BLOCK), at = fcpy_place_anywhere(n + gap);
	const u8 *src = fcpy_arena[2] + fcpy_place_anywhere(n);
	static u8 filled[FCPY_LENGTH_MAX];
	u8 *dst = fcpy_arena[0] + at;

	fastcopy_memcpy(dst, src, n);
	FCPY_CHECK(test, !fcpy_write_fault(at, src, n), "cpu %u: memcpy of %zu bytes", cpu, n);
	fastcopy_memmove(dst, dst + gap, n);
	FCPY_CHECK(test, !fcpy_write_fault(at, fcpy_arena[1] + at + gap, n),
		   "cpu %u: memmove of %zu bytes down by %zu", cpu, n, gap);
	fastcopy_memset(dst, fcpy_dirty_int(0xfd), n);
	FCPY_CHECK(test, !fcpy_write_fault(at, memset(filled, 0xfd, n), n),
		   "cpu %u: memset of %zu bytes", cpu, n);
}

static void every_cpu_is_exact(struct kunit *test)
{
	for (unsigned int cpu = 0; cpu < NR_KINDS; cpu++) {
		pretend(test, cpu);
		fcpy_tally_clear();
		fcpy_for_each_try(n, try)
			check_length(test, cpu, n);
		FCPY_CHECK(test, fcpy_paths[FCPY_PATH_STRING], "cpu %u: no rep movsb", cpu);
	}
}

/* Where short calls take rep movsb too, from each length that a plan may name */
static void early_string_is_exact(struct kunit *test)
{
	static const size_t lengths[] = { 1, 9, 32, 33, 65, 97 };

	pretend(test, CPU_ERMS | CPU_FSRM);
	fcpy_set_field(&fcpy_plan.cliff[FCPY_CLIFF_close], FCPY_THRESHOLD_MIN);
	for (size_t i = 0; i < ARRAY_SIZE(lengths); i++) {
		struct fcpy_write_plan plan = fcpy_plan.copy;

		plan.string = lengths[i];
		fcpy_plan_use(&(struct fcpy_plan){ .copy = plan, .fill = plan });
		for (size_t n = 0; n < 2 * FCPY_THRESHOLD_MIN; n++) {
			fcpy_tally_clear();
			for (int try = 0; try < 32; try++)
				check_length(test, CPU_ERMS | CPU_FSRM, n);
			FCPY_CHECK(test, !fcpy_paths[FCPY_PATH_STRING] == (n < plan.string),
				   "%zu bytes, with rep movsb from %zu", n, plan.string);
		}
	}
}

/* Unmeasured, only a CPU without ERMS keeps off any. */
static void each_cpu_avoids_its_slow_skews(struct kunit *test)
{
	for (unsigned int cpu = 0; cpu < NR_KINDS; cpu++) {
		pretend(test, cpu);
		for (size_t skew = 0; skew <= 128; skew++) {
			bool fast = cpu & (CPU_ERMS | CPU_FSRM) || skew % 64 == 0;

			fcpy_tally_clear();
			fastcopy_memcpy(fcpy_arena[0] + skew, fcpy_arena[1], FCPY_PAGE);
			FCPY_CHECK(test, fcpy_paths[FCPY_PATH_STRING] == fast,
				   "cpu %u, skew %zu", cpu, skew);
		}
	}
}

/* The flag alone may mean that it slept, and would find its registers as it left them. */
static void a_task_that_has_slept_is_cold(struct kunit *test)
{
	if (fcpy_host_gate != FCPY_GATE_WARM || fcpy_tier == FCPY_TIER_GPR)
		kunit_skip(test, "needs a warm gate");
	current->nvcsw++;
	KUNIT_EXPECT_EQ(test, fcpy_gate_now(), FCPY_GATE_COLD);
	fcpy_warm_up();
	KUNIT_EXPECT_EQ(test, fcpy_gate_now(), FCPY_GATE_WARM);
}

/* Those of io_uring and vhost never enter user space, so their registers are never saved. */
static void a_users_worker_is_warm(struct kunit *test)
{
	enum fcpy_gate gate;

	if (fcpy_host_gate != FCPY_GATE_COLD)
		kunit_skip(test, "needs a cold gate");
	current->flags = PF_USER_WORKER;
	gate = fcpy_gate_now();
	current->flags = 0;
	KUNIT_EXPECT_EQ(test, gate, FCPY_GATE_WARM);
}

int fcpy_pretend_start(struct kunit_suite *suite)
{
	real_cpu = boot_cpu_data;
	return fcpy_tally_start(suite);
}

void fcpy_pretend_finish(struct kunit_suite *suite)
{
	boot_cpu_data = real_cpu;
}

FCPY_SUITE_WITH(cpus, fcpy_pretend_start, fcpy_pretend_finish,
		KUNIT_CASE(every_cpu_is_exact),
		KUNIT_CASE(early_string_is_exact),
		KUNIT_CASE(each_cpu_avoids_its_slow_skews),
		KUNIT_CASE(a_task_that_has_slept_is_cold),
		KUNIT_CASE(a_users_worker_is_warm));
