/* SPDX-License-Identifier: GPL-2.0-only */
/* Runs every routine from a task, a softirq, a hardirq and an NMI, on two CPUs. */
#ifndef _FCPY_ACTORS_H
#define _FCPY_ACTORS_H

#include <linux/interrupt.h>
#include <linux/irq_work.h>
#include <linux/smp.h>

#include "../harness.h"
#include "../vectors.h"

enum fcpy_context { FCPY_TASK, FCPY_SOFTIRQ, FCPY_HARDIRQ, FCPY_NMI, FCPY_NR_CONTEXTS };

/* arm64 has no NMI that a module can raise. */
#define FCPY_HAVE_NMI	IS_ENABLED(CONFIG_X86_LOCAL_APIC)

#define FCPY_ACTOR_BYTES	2048

/**
 * struct fcpy_actor - the caller in one context on one CPU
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
struct fcpy_actor {
	bool own_section;
	unsigned int visits;
	unsigned int calls;
	unsigned int vector_calls;
	unsigned int sections;
	const char *fault;
	struct fcpy_vectors before, after;
	u8 out[FCPY_ACTOR_BYTES], in[FCPY_ACTOR_BYTES];
};

/* One CPU's actors, and the means to interrupt it. */
struct fcpy_stage {
	unsigned int cpu;
	struct fcpy_actor actors[FCPY_NR_CONTEXTS];
	struct tasklet_struct tasklet;
	struct irq_work irq_work;
	call_single_data_t ipi;
	bool nmi_pending;
};

/* The second has the first one's CPU if no other is online. */
#define FCPY_NR_STAGES	2
extern struct fcpy_stage fcpy_stages[FCPY_NR_STAGES];

int fcpy_actors_start(void);
void fcpy_actors_stop(void);

/* Waits for interrupts that are still under way. */
void fcpy_actors_settle(void);
void fcpy_actors_reset(void);

/* Runs every routine once, as the actor of this CPU and context. */
void fcpy_visit(void);

/* Runs @inside in a SIMD section of this actor's, with known registers. */
void fcpy_in_own_section(void (*inside)(void));

/* Each makes the actor of that context visit soon. A hardirq raises a softirq. */
void fcpy_raise_softirq(void);
void fcpy_raise_hardirq(struct fcpy_stage *stage);
void fcpy_raise_nmi(struct fcpy_stage *stage);

#endif /* _FCPY_ACTORS_H */
