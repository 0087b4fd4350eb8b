// SPDX-License-Identifier: GPL-2.0-only
/* Runs every routine from a task, a softirq, a hardirq and an NMI, on two CPUs. */
#include <linux/cpumask.h>
#include <linux/delay.h>

#include "actors.h"
#include "calls.h"
#include "compat.h"
#include "probe.h"
#include "simd.h"

struct fc_stage fc_stages[FC_NR_STAGES];

static enum fc_context this_context(void)
{
	if (in_nmi())
		return FC_NMI;
	if (in_hardirq())
		return FC_HARDIRQ;
	return in_serving_softirq() ? FC_SOFTIRQ : FC_TASK;
}

/* Every actor is bound to its CPU. NULL on the other CPUs. */
static struct fc_stage *this_stage(void)
{
	for (int i = 0; i < FC_NR_STAGES; i++)
		if (fc_stages[i].cpu == raw_smp_processor_id())
			return &fc_stages[i];
	return NULL;
}

static struct fc_actor *this_actor(void)
{
	return &this_stage()->actors[this_context()];
}

static void probe(enum fc_event event, size_t n)
{
	if (event == FC_EVENT_SECTION && this_stage())
		this_actor()->sections++;
}

static void make_call(struct fc_actor *actor, const struct fc_call *call, u8 c)
{
	unsigned int sections = actor->sections;

	if (call->flags & FC_CALL_FILLS)
		memset(actor->out, ~c, FC_ACTOR_BYTES);
	if (!call->run(actor->out, actor->in, c, FC_ACTOR_BYTES) ||
	    !fc_is_filled(actor->out, c, FC_ACTOR_BYTES))
		actor->fault = call->name;
	actor->calls++;
	actor->vector_calls += actor->sections != sections;
}

/* Each context has its own byte, so that another's registers give a wrong answer. */
static void call_all(void)
{
	struct fc_actor *actor = this_actor();
	u8 c = 0x11 * (1 + this_context());

	memset(actor->in, c, FC_ACTOR_BYTES);
	memset(actor->out, c, FC_ACTOR_BYTES);
	fc_for_each_call(call)
		make_call(actor, call, c);
}

void fc_in_own_section(void (*inside)(void))
{
	FC_SIMD_STATE(state);
	struct fc_actor *actor = this_actor();

	actor->after = actor->before;
	fc_simd_begin(&state);
	fc_vectors_load(&actor->before);
	inside();
	fc_vectors_store(&actor->after);
	fc_simd_end(&state);
	if (memcmp(&actor->before, &actor->after, sizeof(actor->after)))
		actor->fault = "the caller's vector registers";
}

void fc_visit(void)
{
	struct fc_actor *actor = this_actor();

	if (actor->own_section)
		fc_in_own_section(call_all);
	else
		call_all();
	WRITE_ONCE(actor->visits, actor->visits + 1);
}

static void on_softirq(struct tasklet_struct *tasklet)
{
	fc_visit();
}

void fc_raise_softirq(void)
{
	tasklet_schedule(&this_stage()->tasklet);
}

static void on_hardirq(struct irq_work *work)
{
	fc_visit();
	fc_raise_softirq();
}

static void on_ipi(void *stage)
{
	irq_work_queue(&((struct fc_stage *)stage)->irq_work);
}

void fc_raise_hardirq(struct fc_stage *stage)
{
	smp_call_function_single_async(stage->cpu, &stage->ipi);
}

#if FC_HAVE_NMI
#include <asm/apic.h>
#include <asm/nmi.h>

static int on_nmi(unsigned int type, struct pt_regs *regs)
{
	struct fc_stage *stage = this_stage();

	if (!stage || !READ_ONCE(stage->nmi_pending))
		return NMI_DONE;
	fc_visit();
	WRITE_ONCE(stage->nmi_pending, false);
	return NMI_HANDLED;
}

void fc_raise_nmi(struct fc_stage *stage)
{
	if (xchg(&stage->nmi_pending, true))
		return;
	preempt_disable();
	fc_send_nmi(cpumask_of(stage->cpu));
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
void fc_raise_nmi(struct fc_stage *stage)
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

void fc_actors_settle(void)
{
	for (struct fc_stage *stage = fc_stages; stage < fc_stages + FC_NR_STAGES; stage++) {
		/* Calls to a CPU run in order, so this one follows any earlier. */
		smp_call_function_single(stage->cpu, nothing, NULL, true);
		irq_work_sync(&stage->irq_work);
		tasklet_kill(&stage->tasklet);
		for (int tries = 0; READ_ONCE(stage->nmi_pending) && tries < 1000; tries++)
			msleep(20);
	}
}

void fc_actors_reset(void)
{
	for (int i = 0; i < FC_NR_STAGES; i++) {
		memset(fc_stages[i].actors, 0, sizeof(fc_stages[i].actors));
		for (int context = 0; context < FC_NR_CONTEXTS; context++)
			fc_random_fill(fc_stages[i].actors[context].before.bytes,
				       sizeof(struct fc_vectors));
	}
}

int fc_actors_start(void)
{
	unsigned int cpu = cpumask_first(cpu_online_mask);
	int err;

	for (struct fc_stage *stage = fc_stages; stage < fc_stages + FC_NR_STAGES; stage++) {
		stage->cpu = cpu;
		tasklet_setup(&stage->tasklet, on_softirq);
		stage->irq_work = IRQ_WORK_INIT_HARD(on_hardirq);
		INIT_CSD(&stage->ipi, on_ipi, stage);
		if (cpumask_next(cpu, cpu_online_mask) < nr_cpu_ids)
			cpu = cpumask_next(cpu, cpu_online_mask);
	}

	err = claim_nmi();
	if (!err)
		fc_probe_set(probe);
	return err;
}

void fc_actors_stop(void)
{
	fc_probe_set(NULL);
	release_nmi();
}
