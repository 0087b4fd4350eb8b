// SPDX-License-Identifier: GPL-2.0-only
/* A profiler that needs only a timer: User-Mode Linux has no perf events. */
#include <linux/debugfs.h>
#include <linux/hrtimer.h>
#include <linux/mm.h>
#include <linux/ptrace.h>
#include <linux/seq_file.h>
#include <asm/irq_regs.h>

#include "workload.h"

/* A prime, to keep out of step with the workload */
#define PERIOD_NS	100003

enum { X86_REP = 0xf3, X86_REX_W = 0x48, X86_MOVS = 0xa4, X86_STOS = 0xaa };

/* In this much code before a rep movs, GCC copies the ends, and takes the cache misses. */
#define MOVS_LEAD	64

static struct tick {
	void *at;
	void *caller;	/* right only in a leaf function, as the string routines are */
	bool at_rep;
} ticks[8192];
static unsigned int nr_ticks;
static struct hrtimer timer;
static bool profiling;

/* The length of the rep instruction at @code, if it has that opcode in any width, or 0 */
static int rep_length(const u8 *code, u8 opcode)
{
	int len = code[1] == X86_REX_W ? 3 : 2;

	return code[0] == X86_REP && (code[len - 1] & ~1) == opcode ? len : 0;
}

/* Whether the tick came in a rep movs or rep stos, or waited for the end of one */
static bool at_rep(const u8 *at)
{
	if (!IS_ENABLED(CONFIG_X86_64) || offset_in_page(at - 3) > PAGE_SIZE - MOVS_LEAD - 6)
		return false;
	for (int i = -3; i <= MOVS_LEAD; i++) {
		int movs = rep_length(at + i, X86_MOVS), stos = rep_length(at + i, X86_STOS);

		if ((movs && i + movs >= 0) || (stos && i + stos >= 0 && i <= 0))
			return true;
	}
	return false;
}

static void *leaf_caller(struct pt_regs *regs)
{
#ifdef CONFIG_ARM64
	return (void *)procedure_link_pointer(regs);
#else
	return READ_ONCE_NOCHECK(*(void **)user_stack_pointer(regs));
#endif
}

static enum hrtimer_restart on_tick(struct hrtimer *unused)
{
	struct pt_regs *regs = get_irq_regs();
	struct tick tick = {};

	/* User-Mode Linux has no registers for a tick that it had to put off. */
	if (regs && !user_mode(regs) && instruction_pointer(regs)) {
		tick.at = (void *)instruction_pointer(regs);
		tick.caller = leaf_caller(regs);
		tick.at_rep = at_rep(tick.at);
	}
	ticks[nr_ticks++] = tick;
	hrtimer_forward_now(&timer, PERIOD_NS);
	return nr_ticks < ARRAY_SIZE(ticks) ? HRTIMER_RESTART : HRTIMER_NORESTART;
}

void fcpy_profile_start(void)
{
	if (!profiling)
		return;
	nr_ticks = 0;
	hrtimer_start(&timer, PERIOD_NS, HRTIMER_MODE_REL_PINNED_HARD);
}

void fcpy_profile_stop(void)
{
	hrtimer_cancel(&timer);
}

static int profile_show(struct seq_file *out, void *unused)
{
	for (const struct tick *tick = ticks; tick < ticks + nr_ticks; tick++)
		seq_printf(out, "%ps\t%ps\t%s\n", tick->at, tick->caller, tick->at_rep ? "rep" : "");
	return 0;
}
DEFINE_SHOW_ATTRIBUTE(profile);

void fcpy_profile_init(struct dentry *dir)
{
	hrtimer_init(&timer, CLOCK_MONOTONIC, HRTIMER_MODE_REL_PINNED_HARD);
	timer.function = on_tick;
	debugfs_create_bool("profiling", 0600, dir, &profiling);
	debugfs_create_file("profile", 0400, dir, NULL, &profile_fops);
}
