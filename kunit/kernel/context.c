// SPDX-License-Identifier: GPL-2.0-only
/* Every routine from every context, and the path that the gate gives it there. */
#include <linux/jiffies.h>
#include <linux/sched.h>
#include <linux/workqueue.h>

#include "actors.h"

/* Visits that each actor makes while all are at work. */
#define ROUNDS		12

/* Only ends a wait for an interrupt that will never come. */
#define PATIENCE	(60 * HZ)

enum route { GENERAL, VECTOR, EITHER };

/* arm64 cannot tell whether a softirq has a section open, since 6.8. */
#if defined(CONFIG_ARM64) && defined(TIF_KERNEL_FPSTATE) && !defined(CONFIG_PREEMPT_RT)
#define SOFTIRQ_PATH	GENERAL
#else
#define SOFTIRQ_PATH	VECTOR
#endif

static struct fcpy_stage *const home = &fcpy_stages[0];
static unsigned long deadline;

static void check_actor(struct kunit *test, const struct fcpy_stage *stage,
			enum fcpy_context context, enum route path)
{
	static const char *const names[] = { "task", "softirq", "hardirq", "NMI" };
	const struct fcpy_actor *actor = &stage->actors[context];
	bool vector = path == VECTOR && fcpy_tier != FCPY_TIER_GPR;

	if (context == FCPY_NMI && !FCPY_HAVE_NMI)
		return;
	FCPY_CHECK(test, actor->visits, "no %s ran on CPU %u", names[context], stage->cpu);
	FCPY_CHECK(test, !actor->fault, "wrong in %s: %s", names[context], actor->fault);
	FCPY_CHECK(test, path == EITHER || actor->vector_calls == (vector ? actor->calls : 0),
		   "%u of %u calls in %s opened a section",
		   actor->vector_calls, actor->calls, names[context]);
}

static void prepare(void)
{
	fcpy_actors_reset();
	deadline = jiffies + PATIENCE;
}

static long perform(void *scene)
{
	(*(void (**)(void))scene)();
	return 0;
}

/* Runs @scene as the task of the first CPU, and lets its interrupts finish. */
static void play(void (*scene)(void))
{
	work_on_cpu(home->cpu, perform, &scene);
	fcpy_actors_settle();
}

static void check_task(struct kunit *test, void (*scene)(void), enum route path)
{
	prepare();
	play(scene);
	check_actor(test, home, FCPY_TASK, path);
}

static void visit_without_preemption(void)
{
	preempt_disable();
	fcpy_visit();
	preempt_enable();
}

static void visit_without_softirqs(void)
{
	local_bh_disable();
	fcpy_visit();
	local_bh_enable();
}

static void visit_without_interrupts(void)
{
	local_irq_disable();
	fcpy_visit();
	local_irq_enable();
}

static void in_a_task(struct kunit *test)
{
	check_task(test, fcpy_visit, VECTOR);
	check_task(test, visit_without_preemption, VECTOR);
	check_task(test, visit_without_softirqs, VECTOR);
}

static void with_interrupts_off(struct kunit *test)
{
	check_task(test, visit_without_interrupts, GENERAL);
}

static void in_a_softirq(struct kunit *test)
{
	prepare();
	play(fcpy_raise_softirq);
	check_actor(test, home, FCPY_SOFTIRQ, SOFTIRQ_PATH);
}

static void await(enum fcpy_context context)
{
	while (!READ_ONCE(home->actors[context].visits) && time_before(jiffies, deadline))
		cpu_relax();
}

static void take_interrupts(void)
{
	fcpy_raise_hardirq(home);
	await(FCPY_HARDIRQ);
	fcpy_raise_nmi(home);
	if (FCPY_HAVE_NMI)
		await(FCPY_NMI);
}

static void in_a_hardirq_and_an_nmi(struct kunit *test)
{
	prepare();
	play(take_interrupts);
	check_actor(test, home, FCPY_HARDIRQ, GENERAL);
	check_actor(test, home, FCPY_NMI, GENERAL);
}

static void inside_the_callers_section(struct kunit *test)
{
	if (IS_ENABLED(CONFIG_UML))
		kunit_skip(test, "User-Mode Linux keeps no record of a section");

	prepare();
	home->actors[FCPY_TASK].own_section = true;
	home->actors[FCPY_SOFTIRQ].own_section = true;
	play(fcpy_visit);
	play(fcpy_raise_softirq);
	check_actor(test, home, FCPY_TASK, GENERAL);
	check_actor(test, home, FCPY_SOFTIRQ, GENERAL);
}

static void take_interrupts_in_a_section(void)
{
	fcpy_in_own_section(take_interrupts);
}

/* The softirq runs over the section or after it, as the kernel sees fit. */
static void interrupting_a_section(struct kunit *test)
{
	prepare();
	play(take_interrupts_in_a_section);
	KUNIT_EXPECT_NULL(test, home->actors[FCPY_TASK].fault);
	check_actor(test, home, FCPY_SOFTIRQ, EITHER);
	check_actor(test, home, FCPY_HARDIRQ, GENERAL);
	check_actor(test, home, FCPY_NMI, GENERAL);
}

static bool stage_is_done(const struct fcpy_stage *stage)
{
	for (int context = 0; context < FCPY_NMI + FCPY_HAVE_NMI; context++)
		if (READ_ONCE(stage->actors[context].visits) < ROUNDS)
			return false;
	return true;
}

/* Each task keeps calling, and interrupts the other in the middle of its calls. */
static void keep_busy(struct work_struct *work)
{
	struct fcpy_stage *other = &fcpy_stages[raw_smp_processor_id() == home->cpu];

	do {
		fcpy_raise_hardirq(other);
		fcpy_raise_nmi(other);
		fcpy_visit();
		cond_resched();
	} while (!(stage_is_done(&fcpy_stages[0]) && stage_is_done(&fcpy_stages[1])) &&
		 time_before(jiffies, deadline));
}

static void everywhere_at_once(struct kunit *test)
{
	static struct work_struct works[FCPY_NR_STAGES];

	if (fcpy_stages[0].cpu == fcpy_stages[1].cpu)
		kunit_skip(test, "needs two CPUs");

	prepare();
	for (int i = 0; i < FCPY_NR_STAGES; i++) {
		INIT_WORK(&works[i], keep_busy);
		schedule_work_on(fcpy_stages[i].cpu, &works[i]);
	}
	for (int i = 0; i < FCPY_NR_STAGES; i++)
		flush_work(&works[i]);
	fcpy_actors_settle();

	for (int i = 0; i < FCPY_NR_STAGES; i++) {
		check_actor(test, &fcpy_stages[i], FCPY_TASK, VECTOR);
		check_actor(test, &fcpy_stages[i], FCPY_SOFTIRQ, EITHER);
		check_actor(test, &fcpy_stages[i], FCPY_HARDIRQ, GENERAL);
		check_actor(test, &fcpy_stages[i], FCPY_NMI, GENERAL);
		KUNIT_EXPECT_TRUE(test, stage_is_done(&fcpy_stages[i]));
	}
}

static int start(struct kunit_suite *suite)
{
	return fcpy_suite_init(suite) ?: fcpy_actors_start();
}

static void stop(struct kunit_suite *suite)
{
	fcpy_actors_stop();
}

FCPY_SUITE_WITH(context, start, stop,
		FCPY_TIER_CASE(in_a_task),
		FCPY_TIER_CASE(with_interrupts_off),
		FCPY_TIER_CASE(in_a_softirq),
		FCPY_TIER_CASE(in_a_hardirq_and_an_nmi),
		FCPY_TIER_CASE(inside_the_callers_section),
		FCPY_TIER_CASE(interrupting_a_section),
		FCPY_TIER_CASE(everywhere_at_once));
