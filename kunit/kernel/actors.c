// SPDX-License-Identifier: GPL-2.0-only
/* Runs every routine from a task, a softirq, a hardirq and an NMI, on two CPUs. */
#include <linux/cpumask.h>
#include <linux/delay.h>

#include "actors.h"
#include "../calls.h"
#include "compat.h"
#include "observe.h"
#include "simd.h"

struct fcpy_stage fcpy_stages[FCPY_NR_STAGES];

static enum fcpy_context this_context(void)
{
	if (in_nmi())
		return FCPY_NMI;
	if (in_hardirq())
		return FCPY_HARDIRQ;
	return in_serving_softirq() ? FCPY_SOFTIRQ : FCPY_TASK;
}

/* Every actor is bound to its CPU. NULL on the other CPUs. */
static struct fcpy_stage *this_stage(void)
{
	for (int i = 0; i < FCPY_NR_STAGES; i++)
		if (fcpy_stages[i].cpu == raw_smp_processor_id())
			return &fcpy_stages[i];
	return NULL;
}

static struct fcpy_actor *this_actor(void)
{
	return &this_stage()->actors[this_context()];
}

static void observer(enum fcpy_event event, size_t n)
{
	if (event == FCPY_EVENT_SECTION && this_stage())
		this_actor()->sections++;
}

static void make_call(struct fcpy_actor *actor, const struct fcpy_caller *call, u8 c)
{
	unsigned int sections = actor->sections;

	if (call->flags & FCPY_CALL_FILLS)
		memset(actor->out, ~c, FCPY_ACTOR_BYTES);
	if (!call->run(actor->out, actor->in, c, FCPY_ACTOR_BYTES) ||
	    memchr_inv(actor->out, c, FCPY_ACTOR_BYTES))
		actor->fault = call->name;
	actor->calls++;
	actor->vector_calls += actor->sections != sections;
}

/* Each context has its own byte, so that another's registers give a wrong answer. */
static void call_all(void)
{
	struct fcpy_actor *actor = this_actor();
	u8 c = 0x11 * (1 + this_context());

	memset(actor->in, c, FCPY_ACTOR_BYTES);
	memset(actor->out, c, FCPY_ACTOR_BYTES);
	fcpy_for_each_call(call)
		make_call(actor, call, c);
}

void fcpy_in_own_section(void (*inside)(void))
{
	FCPY_SIMD_STATE(state);
	struct fcpy_actor *actor = this_actor();

	actor->after = actor->before;
	fcpy_simd_begin(&state);
	fcpy_vectors_load(&actor->before);
	inside();
	fcpy_vectors_store(&actor->after);
	fcpy_simd_end(&state);
	if (memcmp(&actor->before, &actor->after, sizeof(actor->after)))
		actor->fault = "the caller's vector registers";
}

void fcpy_visit(void)
{
	struct fcpy_actor *actor = this_actor();

	if (actor->own_section)
		fcpy_in_own_section(call_all);
	else
		call_all();
	WRITE_ONCE(actor->visits, actor->visits + 1);
}

static void on_softirq(struct tasklet_struct *tasklet)
{
	fcpy_visit();
}

void fcpy_raise_softirq(void)
{
	tasklet_schedule(&this_stage()->tasklet);
}

static void on_hardirq(struct irq_work *work)
{
	fcpy_visit();
	fcpy_raise_softirq();
}

static void on_ipi(void *stage)
{
	irq_work_queue(&((struct fcpy_stage *)stage)->irq_work);
}

void fcpy_raise_hardirq(struct fcpy_stage *stage)
{
	smp_call_function_single_async(stage->cpu, &stage->ipi);
}

#if FCPY_HAVE_NMI
#include <asm/apic.h>
#include <asm/nmi.h>

static int on_nmi(unsigned int type, struct pt_regs *regs)
{
	struct fcpy_stage *stage = this_stage();

	if (!stage || !READ_ONCE(stage->nmi_pending))
		return NMI_DONE;
	fcpy_visit();
	WRITE_ONCE(stage->nmi_pending, false);
	return NMI_HANDLED;
}

void fcpy_raise_nmi(struct fcpy_stage *stage)
{
	if (xchg(&stage->nmi_pending, true))
		return;
	preempt_disable();
	fcpy_send_nmi(cpumask_of(stage->cpu));
	preempt_enable();
}

static int claim_nmi(void)
{
	return register_nmi_handler(NMI_LOCAL, on_nmi, 0, KBUILD_MODNAME);
}

static void release_nmi(void)
{
	unregister_nmi_handler(NMI_LOCAL, KBUILD_MODNAME);
}
#else
void fcpy_raise_nmi(struct fcpy_stage *stage)
{
}

static int claim_nmi(void)
{
	return 0;
}

static void release_nmi(void)
{
}
#endif

static void nothing(void *unused)
{
}

void fcpy_actors_settle(void)
{
	for (struct fcpy_stage *stage = fcpy_stages; stage < fcpy_stages + FCPY_NR_STAGES; stage++) {
		/* Calls to a CPU run in order, so this one follows any earlier. */
		smp_call_function_single(stage->cpu, nothing, NULL, true);
		irq_work_sync(&stage->irq_work);
		tasklet_kill(&stage->tasklet);
		for (int tries = 0; READ_ONCE(stage->nmi_pending) && tries < 1000; tries++)
			msleep(20);
	}
}

void fcpy_actors_reset(void)
{
	for (int i = 0; i < FCPY_NR_STAGES; i++) {
		memset(fcpy_stages[i].actors, 0, sizeof(fcpy_stages[i].actors));
		for (int context = 0; context < FCPY_NR_CONTEXTS; context++)
			fcpy_random_fill(fcpy_stages[i].actors[context].before.bytes,
					 sizeof(struct fcpy_vectors));
	}
}

int fcpy_actors_start(void)
{
	unsigned int cpu = cpumask_first(cpu_online_mask);
	int err;

	for (struct fcpy_stage *stage = fcpy_stages; stage < fcpy_stages + FCPY_NR_STAGES; stage++) {
		stage->cpu = cpu;
		tasklet_setup(&stage->tasklet, on_softirq);
		stage->irq_work = IRQ_WORK_INIT_HARD(on_hardirq);
		INIT_CSD(&stage->ipi, on_ipi, stage);
		if (cpumask_next(cpu, cpu_online_mask) < nr_cpu_ids)
			cpu = cpumask_next(cpu, cpu_online_mask);
	}

	err = claim_nmi();
	if (!err)
		fcpy_observer_set(observer);
	return err;
}

void fcpy_actors_stop(void)
{
	fcpy_observer_set(NULL);
	release_nmi();
}
