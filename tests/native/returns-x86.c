// SPDX-License-Identifier: GPL-2.0-only
/* How many returns a call executes, counted by single steps. Under Safe RET each takes 5 to 10 ns. */
#include "calls.h"
#include "stepping-x86.h"

#define OPCODE_RET	0xc3

#define FILL		0x61

/* Of a warm section: the kernel's three calls, and the body */
#define SECTION		4

static int returns;
static u8 *left, *right;

static void on_step(int signal, siginfo_t *info, void *context)
{
	returns += *fcpy_next_instruction(context) == OPCODE_RET;
}

#define returns_of(call)	(returns = 0, fcpy_step_through(on_step, call), returns)

static void prepare(struct kunit *test)
{
	if (fcpy_host_gate != FCPY_GATE_WARM || fcpy_tier == FCPY_TIER_GPR)
		kunit_skip(test, "needs a warm gate");
	fcpy_use(test, fcpy_tier, FCPY_TUNING_DEFAULT);
	fcpy_set_field(&fcpy_plan.compare.warm, FCPY_PAGE);
	fcpy_set_field(&fcpy_plan.search.warm, FCPY_PAGE);
	fcpy_set_field(&fcpy_plan.copy.string, FCPY_THRESHOLD_MIN);
	fcpy_set_field(&fcpy_plan.fill.string, FCPY_THRESHOLD_MIN);
	left = memset(fcpy_arena[0] + FCPY_PAGE / 2, FILL, 2 * FCPY_PAGE);
	right = memset(fcpy_arena[1], FILL, 2 * FCPY_PAGE);
}

/* The one return is that of the function around the call site. */
static void a_direct_call_makes_no_call(struct kunit *test)
{
	prepare(test);
	for (size_t n = 0; n <= FCPY_PAGE / 4; n += 1 + n / 16) {
		KUNIT_ASSERT_EQ(test, returns_of(fcpy_direct_memcpy(left, right, n)), 1);
		KUNIT_ASSERT_EQ(test, returns_of(fcpy_direct_memmove(left, right, n)), 1);
		KUNIT_ASSERT_EQ(test, returns_of(fcpy_direct_memset(left, FILL, n)), 1);
	}
}

static void check_searches(struct kunit *test, size_t n, int want)
{
	KUNIT_ASSERT_EQ(test, returns_of(fastcopy_memcmp(left, right, n)), want);
	KUNIT_ASSERT_EQ(test, returns_of(fastcopy_mismatch(left, right, n)), want);
	KUNIT_ASSERT_EQ(test, returns_of(fastcopy_equal(left, right, n)), want);
	KUNIT_ASSERT_EQ(test, returns_of(fastcopy_memchr(left, 0, n)), want);
	KUNIT_ASSERT_EQ(test, returns_of(fastcopy_memchr_inv(left, FILL, n)), want);
}

static void a_compare_or_search_returns_once(struct kunit *test)
{
	prepare(test);
	for (size_t n = 0; n < FCPY_PAGE; n += 1 + n / 2) {
		check_searches(test, n, 1);
		KUNIT_ASSERT_EQ(test, returns_of(fastcopy_compare(left, n, right, n)), 1);
	}
	check_searches(test, 2 * FCPY_PAGE, 1 + SECTION);

	/* In the lead */
	left[300] = 0;
	check_searches(test, 2 * FCPY_PAGE, 1);
}

/* However many entries it has. A nocache list has no body to call. */
static void a_list_returns_once(struct kunit *test)
{
	struct fastcopy_copy list[12];
	int in_section;

	prepare(test);
	for (size_t i = 0; i < ARRAY_SIZE(list); i++)
		list[i] = (struct fastcopy_copy){ left + 200 * i, right, i % 2 ? 200 : 199 };
	fcpy_set_field(&fcpy_plan.list_nocache, 1024);
	fcpy_set_field(&fcpy_plan.list.warm, FCPY_NEVER);
	for (size_t count = 1; count <= ARRAY_SIZE(list); count++) {
		KUNIT_ASSERT_EQ(test, returns_of(fastcopy_copy_list(list, count, 0)), 1);
		KUNIT_ASSERT_EQ(test, returns_of(fastcopy_copy_list(list, count, FASTCOPY_NOCACHE)), 1);
	}
	KUNIT_ASSERT_EQ(test, returns_of(fastcopy_copy_rect(left, 32, right, 32, 32, 8, 0)), 1);

	fcpy_set_field(&fcpy_plan.list.warm, 1024);
	/* The compiler may end the call with a jump to kernel_fpu_end(). */
	in_section = returns_of(fastcopy_copy_list(list, 12, 0));
	KUNIT_ASSERT_TRUE(test, in_section == SECTION || in_section == 1 + SECTION);
	KUNIT_ASSERT_EQ(test, returns_of(fastcopy_copy_list(list, 12, FASTCOPY_NOCACHE)), SECTION);
}

FCPY_SUITE(returns,
	   KUNIT_CASE(a_list_returns_once),
	   KUNIT_CASE(a_direct_call_makes_no_call),
	   KUNIT_CASE(a_compare_or_search_returns_once));
