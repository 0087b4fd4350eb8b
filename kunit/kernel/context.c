// SPDX-License-Identifier: GPL-2.0-only
/* Every routine from every context, and the path that the gate gives it there. */
#include <linux/cpumask.h>
#include <linux/delay.h>
#include <linux/interrupt.h>
#include <linux/irq_work.h>
#include <linux/jiffies.h>
#include <linux/smp.h>
#include <linux/workqueue.h>

#include "trees.h"

#include "../calls.h"
#include "../vectors.h"
#include "compat.h"
#include "observe.h"
#include "simd.h"

/* arm64 has no NMI that a module can raise. */
#define HAVE_NMI	IS_ENABLED(CONFIG_X86_LOCAL_APIC)

#define BYTES		2048
#define TREE_BYTES	5000

/* Visits that each actor makes while all are at work. */
#define ROUNDS		12

/* Only ends a wait for an interrupt that will never come. */
#define PATIENCE	(60 * HZ)

enum context { IN_TASK, IN_SOFTIRQ, IN_HARDIRQ, IN_NMI, NR_CONTEXTS };
enum route { GENERAL, VECTOR, EITHER };

/* arm64 cannot tell whether a softirq has a section open, since 6.8. */
#if defined(CONFIG_ARM64) && defined(TIF_KERNEL_FPSTATE) && !defined(CONFIG_PREEMPT_RT)
#define SOFTIRQ_PATH	GENERAL
#else
#define SOFTIRQ_PATH	VECTOR
#endif

/**
 * struct actor - the caller in one context on one CPU
 * @visits: how often it has run all the routines
 * @calls: calls made
 * @vector_calls: those among them that opened a section
 * @sections: sections opened so far
 * @fault: the routine that gave a wrong answer, or what else went wrong
 * @before: the vector registers in its own section
 * @after: and what it found there after the calls
 * @random: for its way through the trees
 * @out: its destination
 * @in: its source
 */
struct actor {
	unsigned int visits;
	unsigned int calls;
	unsigned int vector_calls;
	unsigned int sections;
	const char *fault;
	struct fcpy_vectors before, after;
	struct rnd_state random;
	u8 out[BYTES], in[BYTES];
};

/* One CPU's actors, and the means to interrupt it. */
struct stage {
	unsigned int cpu;
	struct actor actors[NR_CONTEXTS];
	struct work_struct work;
	struct tasklet_struct tasklet;
	struct irq_work irq_work;
	call_single_data_t ipi;
	bool nmi_pending;
};

/* The second has the first one's CPU if no other is online. */
static struct stage stages[2];
static struct stage *const home = &stages[0];

/* One of each container, with the same bytes, which all actors go through at once */
static struct fcpy_tree trees[FCPY_NR_TREE_KINDS];

/* What the task and the softirq of each stage do */
static void (*task_scene)(void), (*softirq_scene)(void);
static unsigned long deadline;

static enum context this_context(void)
{
	if (in_nmi())
		return IN_NMI;
	if (in_hardirq())
		return IN_HARDIRQ;
	return in_serving_softirq() ? IN_SOFTIRQ : IN_TASK;
}

/* Every actor is bound to its CPU. NULL on the other CPUs. */
static struct stage *this_stage(void)
{
	fcpy_for_each(stage, stages)
		if (stage->cpu == raw_smp_processor_id())
			return stage;
	return NULL;
}

static struct actor *this_actor(void)
{
	return &this_stage()->actors[this_context()];
}

static void observer(enum fcpy_event event, size_t n)
{
	if (event == FCPY_EVENT_SECTION && this_stage())
		this_actor()->sections++;
}

/*
 * Runs every routine once, as the actor of this CPU and context. Each context has
 * its own byte, so that another's registers give a wrong answer.
 */
static void visit(void)
{
	struct actor *actor = this_actor();
	u8 c = 0x11 * (1 + this_context());

	memset(actor->in, c, BYTES);
	memset(actor->out, c, BYTES);
	fcpy_for_each_call(call) {
		unsigned int sections = actor->sections;

		if (call->flags & FCPY_CALL_FILLS)
			memset(actor->out, ~c, BYTES);
		if (!call->run(actor->out, actor->in, c, BYTES) || memchr_inv(actor->out, c, BYTES))
			actor->fault = call->name;
		actor->calls++;
		actor->vector_calls += actor->sections != sections;
	}
	fcpy_for_each(tree, trees)
		if (tree->pages)
			actor->fault = fcpy_tree_fault(tree, actor->out, BYTES, &actor->random) ?:
				       actor->fault;
	WRITE_ONCE(actor->visits, actor->visits + 1);
}

/* Runs @inside in a SIMD section of this actor's, with known registers. */
static void in_own_section(void (*inside)(void))
{
	struct fcpy_simd_state state __uninitialized;
	struct actor *actor = this_actor();

	actor->after = actor->before;
	fcpy_simd_begin(&state);
	fcpy_vectors_load(&actor->before, FCPY_VECTOR_WIDTH);
	inside();
	fcpy_vectors_store(&actor->after, FCPY_VECTOR_WIDTH);
	fcpy_simd_end(&state);
	if (memcmp(&actor->before, &actor->after, sizeof(actor->after)))
		actor->fault = "the caller's vector registers";
}

static void on_work(struct work_struct *work)
{
	task_scene();
}

static void on_softirq(struct tasklet_struct *tasklet)
{
	softirq_scene();
}

static void raise_tasklet(void)
{
	tasklet_schedule(&this_stage()->tasklet);
}

static void on_hardirq(struct irq_work *work)
{
	visit();
	raise_tasklet();
}

static void on_ipi(void *stage)
{
	irq_work_queue(&((struct stage *)stage)->irq_work);
}

/* Makes that actor visit soon, and then the softirq's. */
static void raise_hardirq(struct stage *stage)
{
	smp_call_function_single_async(stage->cpu, &stage->ipi);
}

#if HAVE_NMI
#include <asm/apic.h>
#include <asm/nmi.h>

static int on_nmi(unsigned int type, struct pt_regs *regs)
{
	struct stage *stage = this_stage();

	if (!stage || !READ_ONCE(stage->nmi_pending))
		return NMI_DONE;
	visit();
	WRITE_ONCE(stage->nmi_pending, false);
	return NMI_HANDLED;
}

static void raise_nmi(struct stage *stage)
{
	if (xchg(&stage->nmi_pending, true))
		return;
	preempt_disable();
	fcpy_send_nmi(cpumask_of(stage->cpu));
	preempt_enable();
}

#define claim_nmi()	register_nmi_handler(NMI_LOCAL, on_nmi, 0, KBUILD_MODNAME)
#define release_nmi()	unregister_nmi_handler(NMI_LOCAL, KBUILD_MODNAME)
#else
#define raise_nmi(stage) ((void)0)
#define claim_nmi()	0
#define release_nmi()	((void)0)
#endif

static void nothing(void *unused)
{
}

/* Runs @scene as the task of the first @nr_tasks CPUs, and lets their interrupts finish. */
static void play(struct kunit *test, unsigned int nr_tasks, void (*scene)(void),
		 void (*on_tasklet)(void))
{
	fcpy_tree_bytes(fcpy_arena[0], TREE_BYTES);
	for (int kind = 0; kind < FCPY_NR_TREE_KINDS; kind++)
		if (fcpy_tree_possible(kind))
			fcpy_tree_make(test, &trees[kind], kind, fcpy_arena[0], TREE_BYTES);

	task_scene = scene;
	softirq_scene = on_tasklet;
	deadline = jiffies + PATIENCE;
	fcpy_for_each(stage, stages) {
		memset(stage->actors, 0, sizeof(stage->actors));
		fcpy_for_each(actor, stage->actors) {
			fcpy_random_fill(actor->before.bytes, sizeof(actor->before));
			prandom_seed_state(&actor->random, fcpy_random());
		}
	}

	for (unsigned int i = 0; i < nr_tasks; i++)
		schedule_work_on(stages[i].cpu, &stages[i].work);
	fcpy_for_each(stage, stages)
		flush_work(&stage->work);

	fcpy_for_each(stage, stages) {
		/* Calls to a CPU run in order, so this one follows any earlier. */
		smp_call_function_single(stage->cpu, nothing, NULL, true);
		irq_work_sync(&stage->irq_work);
		tasklet_kill(&stage->tasklet);
		for (int tries = 0; READ_ONCE(stage->nmi_pending) && tries < 1000; tries++)
			msleep(20);
	}
}

static void check_actor(struct kunit *test, const struct stage *stage,
			enum context context, enum route path)
{
	static const char *const names[] = { "task", "softirq", "hardirq", "NMI" };
	const struct actor *actor = &stage->actors[context];
	bool vector = path == VECTOR && fcpy_tier != FCPY_TIER_GPR;

	if (context == IN_NMI && !HAVE_NMI)
		return;
	FCPY_CHECK(test, actor->visits, "no %s ran on CPU %u", names[context], stage->cpu);
	FCPY_CHECK(test, !actor->fault, "wrong in %s: %s", names[context], actor->fault);
	FCPY_CHECK(test, path == EITHER || actor->vector_calls == (vector ? actor->calls : 0),
		   "%u of %u calls in %s opened a section",
		   actor->vector_calls, actor->calls, names[context]);
}

static void check_task(struct kunit *test, void (*scene)(void), enum route path)
{
	play(test, 1, scene, visit);
	check_actor(test, home, IN_TASK, path);
}

static void visit_without_preemption(void)
{
	preempt_disable();
	visit();
	preempt_enable();
}

static void visit_without_softirqs(void)
{
	local_bh_disable();
	visit();
	local_bh_enable();
}

static void visit_without_interrupts(void)
{
	local_irq_disable();
	visit();
	local_irq_enable();
}

static void in_a_task(struct kunit *test)
{
	check_task(test, visit, VECTOR);
	check_task(test, visit_without_preemption, VECTOR);
	check_task(test, visit_without_softirqs, VECTOR);
}

static void with_interrupts_off(struct kunit *test)
{
	check_task(test, visit_without_interrupts, GENERAL);
}

static void in_a_softirq(struct kunit *test)
{
	play(test, 1, raise_tasklet, visit);
	check_actor(test, home, IN_SOFTIRQ, SOFTIRQ_PATH);
}

static void await(enum context context)
{
	while (!READ_ONCE(home->actors[context].visits) && time_before(jiffies, deadline))
		cpu_relax();
}

static void take_interrupts(void)
{
	raise_hardirq(home);
	await(IN_HARDIRQ);
	raise_nmi(home);
	if (HAVE_NMI)
		await(IN_NMI);
}

static void in_a_hardirq_and_an_nmi(struct kunit *test)
{
	play(test, 1, take_interrupts, visit);
	check_actor(test, home, IN_HARDIRQ, GENERAL);
	check_actor(test, home, IN_NMI, GENERAL);
}

static void visit_in_own_section(void)
{
	in_own_section(visit);
}

static void inside_the_callers_section(struct kunit *test)
{
	if (IS_ENABLED(CONFIG_UML))
		kunit_skip(test, "User-Mode Linux keeps no record of a section");

	check_task(test, visit_in_own_section, GENERAL);
	play(test, 1, raise_tasklet, visit_in_own_section);
	check_actor(test, home, IN_SOFTIRQ, GENERAL);
}

static void take_interrupts_in_a_section(void)
{
	in_own_section(take_interrupts);
}

/* The softirq runs over the section or after it, as the kernel sees fit. */
static void interrupting_a_section(struct kunit *test)
{
	play(test, 1, take_interrupts_in_a_section, visit);
	KUNIT_EXPECT_NULL(test, home->actors[IN_TASK].fault);
	check_actor(test, home, IN_SOFTIRQ, EITHER);
	check_actor(test, home, IN_HARDIRQ, GENERAL);
	check_actor(test, home, IN_NMI, GENERAL);
}

static bool stage_is_done(const struct stage *stage)
{
	for (int context = 0; context < IN_NMI + HAVE_NMI; context++)
		if (READ_ONCE(stage->actors[context].visits) < ROUNDS)
			return false;
	return true;
}

/* Each task keeps calling, and interrupts the other in the middle of its calls. */
static void keep_busy(void)
{
	struct stage *other = &stages[raw_smp_processor_id() == home->cpu];

	do {
		raise_hardirq(other);
		raise_nmi(other);
		visit();
		cond_resched();
	} while (!(stage_is_done(&stages[0]) && stage_is_done(&stages[1])) &&
		 time_before(jiffies, deadline));
}

static void everywhere_at_once(struct kunit *test)
{
	if (stages[0].cpu == stages[1].cpu)
		kunit_skip(test, "needs two CPUs");

	play(test, 2, keep_busy, visit);
	fcpy_for_each(stage, stages) {
		check_actor(test, stage, IN_TASK, VECTOR);
		check_actor(test, stage, IN_SOFTIRQ, EITHER);
		check_actor(test, stage, IN_HARDIRQ, GENERAL);
		check_actor(test, stage, IN_NMI, GENERAL);
		KUNIT_EXPECT_TRUE(test, stage_is_done(stage));
	}
}

static int start(struct kunit_suite *suite)
{
	unsigned int cpu = cpumask_first(cpu_online_mask);
	int err = fcpy_suite_init(suite);

	fcpy_for_each(stage, stages) {
		stage->cpu = cpu;
		INIT_WORK(&stage->work, on_work);
		tasklet_setup(&stage->tasklet, on_softirq);
		stage->irq_work = IRQ_WORK_INIT_HARD(on_hardirq);
		INIT_CSD(&stage->ipi, on_ipi, stage);
		if (cpumask_next(cpu, cpu_online_mask) < nr_cpu_ids)
			cpu = cpumask_next(cpu, cpu_online_mask);
	}
	fcpy_observer_set(observer);
	return err ?: claim_nmi();
}

static void stop(struct kunit_suite *suite)
{
	release_nmi();
	fcpy_for_each(tree, trees)
		fcpy_tree_release(tree);
}

FCPY_SUITE_WITH(context, start, stop,
		FCPY_TIER_CASE(in_a_task),
		FCPY_TIER_CASE(with_interrupts_off),
		FCPY_TIER_CASE(in_a_softirq),
		FCPY_TIER_CASE(in_a_hardirq_and_an_nmi),
		FCPY_TIER_CASE(inside_the_callers_section),
		FCPY_TIER_CASE(interrupting_a_section),
		FCPY_TIER_CASE(everywhere_at_once));
