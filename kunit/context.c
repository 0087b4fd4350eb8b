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

static struct fc_stage *const home = &fc_stages[0];
static unsigned long deadline;

static void check_actor(struct kunit *test, const struct fc_stage *stage,
			enum fc_context context, enum route path)
{
	static const char *const names[] = { "task", "softirq", "hardirq", "NMI" };
	const struct fc_actor *actor = &stage->actors[context];
	bool vector = path == VECTOR && fc_tier != FC_TIER_GPR;

	if (context == FC_NMI && !FC_HAVE_NMI)
		return;
	FC_CHECK(test, actor->visits, "no %s ran on CPU %u", names[context], stage->cpu);
	FC_CHECK(test, !actor->fault, "wrong in %s: %s", names[context], actor->fault);
	FC_CHECK(test, path == EITHER || actor->vector_calls == (vector ? actor->calls : 0),
		 "%u of %u calls in %s opened a section",
		 actor->vector_calls, actor->calls, names[context]);
}

static void prepare(void)
{
	fc_actors_reset();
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
	fc_actors_settle();
}

static void check_task(struct kunit *test, void (*scene)(void), enum route path)
{
	prepare();
	play(scene);
	check_actor(test, home, FC_TASK, path);
}

static void visit_without_preemption(void)
{
	preempt_disable();
	fc_visit();
	preempt_enable();
}

static void visit_without_softirqs(void)
{
	local_bh_disable();
	fc_visit();
	local_bh_enable();
}

static void visit_without_interrupts(void)
{
	local_irq_disable();
	fc_visit();
	local_irq_enable();
}

static void in_a_task(struct kunit *test)
{
	check_task(test, fc_visit, VECTOR);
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
	play(fc_raise_softirq);
	check_actor(test, home, FC_SOFTIRQ, SOFTIRQ_PATH);
}

static void await(enum fc_context context)
{
	while (!READ_ONCE(home->actors[context].visits) && time_before(jiffies, deadline))
		cpu_relax();
}

static void take_interrupts(void)
{
	fc_raise_hardirq(home);
	await(FC_HARDIRQ);
	fc_raise_nmi(home);
	if (FC_HAVE_NMI)
		await(FC_NMI);
}

static void in_a_hardirq_and_an_nmi(struct kunit *test)
{
	prepare();
	play(take_interrupts);
	check_actor(test, home, FC_HARDIRQ, GENERAL);
	check_actor(test, home, FC_NMI, GENERAL);
}

static void inside_the_callers_section(struct kunit *test)
{
	prepare();
	home->actors[FC_TASK].own_section = true;
	home->actors[FC_SOFTIRQ].own_section = true;
	play(fc_visit);
	play(fc_raise_softirq);
	check_actor(test, home, FC_TASK, GENERAL);
	check_actor(test, home, FC_SOFTIRQ, GENERAL);
}

static void take_interrupts_in_a_section(void)
{
	fc_in_own_section(take_interrupts);
}

/* The softirq runs over the section or after it, as the kernel sees fit. */
static void interrupting_a_section(struct kunit *test)
{
	prepare();
	play(take_interrupts_in_a_section);
	KUNIT_EXPECT_NULL(test, home->actors[FC_TASK].fault);
	check_actor(test, home, FC_SOFTIRQ, EITHER);
	check_actor(test, home, FC_HARDIRQ, GENERAL);
	check_actor(test, home, FC_NMI, GENERAL);
}

static bool stage_is_done(const struct fc_stage *stage)
{
	for (int context = 0; context < FC_NMI + FC_HAVE_NMI; context++)
		if (READ_ONCE(stage->actors[context].visits) < ROUNDS)
			return false;
	return true;
}

/* Each task keeps calling, and interrupts the other in the middle of its calls. */
static void keep_busy(struct work_struct *work)
{
	struct fc_stage *other = &fc_stages[raw_smp_processor_id() == home->cpu];

	do {
		fc_raise_hardirq(other);
		fc_raise_nmi(other);
		fc_visit();
		cond_resched();
	} while (!(stage_is_done(&fc_stages[0]) && stage_is_done(&fc_stages[1])) &&
		 time_before(jiffies, deadline));
}

static void everywhere_at_once(struct kunit *test)
{
	static struct work_struct works[FC_NR_STAGES];

	if (fc_stages[0].cpu == fc_stages[1].cpu)
		kunit_skip(test, "needs two CPUs");

	prepare();
	for (int i = 0; i < FC_NR_STAGES; i++) {
		INIT_WORK(&works[i], keep_busy);
		schedule_work_on(fc_stages[i].cpu, &works[i]);
	}
	for (int i = 0; i < FC_NR_STAGES; i++)
		flush_work(&works[i]);
	fc_actors_settle();

	for (int i = 0; i < FC_NR_STAGES; i++) {
		check_actor(test, &fc_stages[i], FC_TASK, VECTOR);
		check_actor(test, &fc_stages[i], FC_SOFTIRQ, EITHER);
		check_actor(test, &fc_stages[i], FC_HARDIRQ, GENERAL);
		check_actor(test, &fc_stages[i], FC_NMI, GENERAL);
		KUNIT_EXPECT_TRUE(test, stage_is_done(&fc_stages[i]));
	}
}

static int start(struct kunit_suite *suite)
{
	int err = fc_actors_start();

	if (err)
		return err;
	err = fc_suite_init(suite);
	if (err)
		fc_actors_stop();
	return err;
}

static void stop(struct kunit_suite *suite)
{
	fc_suite_exit(suite);
	fc_actors_stop();
}

FC_DEFINE_TIERS;

static struct kunit_case cases[] = {
	FC_TIER_CASE(in_a_task),
	FC_TIER_CASE(with_interrupts_off),
	FC_TIER_CASE(in_a_softirq),
	FC_TIER_CASE(in_a_hardirq_and_an_nmi),
	FC_TIER_CASE(inside_the_callers_section),
	FC_TIER_CASE(interrupting_a_section),
	FC_TIER_CASE(everywhere_at_once),
	{}
};

FC_SUITE_WITH(context, cases, start, stop);
