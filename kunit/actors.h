/* SPDX-License-Identifier: GPL-2.0-only */
/* Runs every routine from a task, a softirq, a hardirq and an NMI, on two CPUs. */
#ifndef _FC_ACTORS_H
#define _FC_ACTORS_H

#include <linux/interrupt.h>
#include <linux/irq_work.h>
#include <linux/smp.h>

#include "harness.h"
#include "vectors.h"

enum fc_context { FC_TASK, FC_SOFTIRQ, FC_HARDIRQ, FC_NMI, FC_NR_CONTEXTS };

/* arm64 has no NMI that a module can raise. */
#define FC_HAVE_NMI	IS_ENABLED(CONFIG_X86_LOCAL_APIC)

#define FC_ACTOR_BYTES	2048

/**
 * struct fc_actor - the caller in one context on one CPU
 * @own_section: it calls from inside a SIMD section of its own
 * @visits: how often it has run all the routines
 * @calls: calls made
 * @vector_calls: those among them that opened a section
 * @sections: sections opened so far
 * @fault: the routine that gave a wrong answer, or what else went wrong
 * @before: the vector registers in its own section
 * @after: and what it found there after the calls
 * @out: its destination
 * @in: its source
 */
struct fc_actor {
	bool own_section;
	unsigned int visits;
	unsigned int calls;
	unsigned int vector_calls;
	unsigned int sections;
	const char *fault;
	struct fc_vectors before, after;
	u8 out[FC_ACTOR_BYTES], in[FC_ACTOR_BYTES];
};

/* One CPU's actors, and the means to interrupt it. */
struct fc_stage {
	unsigned int cpu;
	struct fc_actor actors[FC_NR_CONTEXTS];
	struct tasklet_struct tasklet;
	struct irq_work irq_work;
	call_single_data_t ipi;
	bool nmi_pending;
};

/* The second has the first one's CPU if no other is online. */
#define FC_NR_STAGES	2
extern struct fc_stage fc_stages[FC_NR_STAGES];

int fc_actors_start(void);
void fc_actors_stop(void);

/* Waits for interrupts that are still under way. */
void fc_actors_settle(void);
void fc_actors_reset(void);

/* Runs every routine once, as the actor of this CPU and context. */
void fc_visit(void);

/* Runs @inside in a SIMD section of this actor's, with known registers. */
void fc_in_own_section(void (*inside)(void));

/* Each makes the actor of that context visit soon. A hardirq raises a softirq. */
void fc_raise_softirq(void);
void fc_raise_hardirq(struct fc_stage *stage);
void fc_raise_nmi(struct fc_stage *stage);

#endif /* _FC_ACTORS_H */
