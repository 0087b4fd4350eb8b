// SPDX-License-Identifier: GPL-2.0-only
/* Replays a trace, a routine at a time and then whole, and says what it gains. */
#include <stdlib.h>

#include "measure.h"
#include "replay.h"
#include "schedule.h"
#include "stage.h"

#define TOTAL	FC_NR_ROUTINES

/* The upper ends of the profile's columns of lengths */
static const size_t bounds[] = { 16, 64, 256, 1024, 4096 };

struct profile {
	size_t calls;
	size_t up_to[ARRAY_SIZE(bounds)];
	size_t gates[FC_NR_GATES];
};

static const struct fc_column columns[] = {
	{ "kernel", FC_SIDE_KERNEL, NULL },
	{ "fastcopy", FC_SIDE_FASTCOPY, NULL },
};

static const char *name_of(unsigned int routine)
{
	return routine == TOTAL ? "total" : fc_routine_names[routine];
}

static void add_call(struct profile *profile, const struct fc_call *call)
{
	profile->calls++;
	profile->gates[call->gate]++;
	for (size_t i = 0; i < ARRAY_SIZE(bounds); i++)
		profile->up_to[i] += call->len <= bounds[i];
}

static void print_profiles(const struct profile *profiles)
{
	printf("\ncalls: %% of them up to each length, and in each state of the gate\n");
	printf("%-10s %9s", "routine", "calls");
	for (size_t i = 0; i < ARRAY_SIZE(bounds); i++)
		printf(" %6zu", bounds[i]);
	for (size_t i = 0; i < FC_NR_GATES; i++)
		printf(" %6s", fc_gate_names[i]);
	putchar('\n');

	for (unsigned int routine = 0; routine <= TOTAL; routine++) {
		const struct profile *p = &profiles[routine];

		if (!p->calls)
			continue;
		printf("%-10s %9zu", name_of(routine), p->calls);
		for (size_t i = 0; i < ARRAY_SIZE(bounds); i++)
			printf(" %6.1f", 100.0 * p->up_to[i] / p->calls);
		for (size_t i = 0; i < FC_NR_GATES; i++)
			printf(" %6.1f", 100.0 * p->gates[i] / p->calls);
		putchar('\n');
	}
}

static void print_verdict(const struct fc_trace *trace, const struct fc_row *total)
{
	double before = total->cells[0].median * 1e-6 * trace->nr_calls;
	double after = total->cells[1].median * 1e-6 * trace->nr_calls;

	if (trace->lost)
		printf("\nThe kernel dropped %lu more events while recording.\n", trace->lost);
	if (strcmp(total->name, "Replay/total") || !total->cells[0].nr_samples)
		return;
	printf("\nThese %zu calls take %.1f us with the kernel's routines and %.1f us with fastcopy:\n",
	       trace->nr_calls, before, after);
	if (!total->cells[1].significant)
		puts("no significant difference.");
	else if (after < before)
		printf("%.2fx as fast, saving %.1f us.\n", before / after, before - after);
	else
		printf("%.2fx as fast, LOSING %.1f us.\n", before / after, after - before);
}

static int measure(const struct fc_trace *trace, const struct profile *profiles,
		   const struct fc_options *options, struct fc_results **results,
		   struct fc_error *error)
{
	/* The results point at their groups. */
	static struct fc_group each = { .name = "routines", .title = "each one's calls" };
	static struct fc_group all = { .name = "trace", .title = "every call", .nr_families = 1 };
	static const struct fc_group *const groups[] = { &each, &all, NULL };
	static struct fc_family families[TOTAL + 1];
	static char names[TOTAL + 1][FC_NAME_MAX];
	const struct fc_plan plan = {
		.groups = groups,
		FC_COLUMNS(columns),
		.about = fc_about_baselines(),
		.progress = fc_show_progress,
		.schedule = fc_schedule,
		.patience_ns = FC_PATIENCE_NS,
	};
	unsigned int n = 0;

	for (unsigned int routine = 0; routine <= TOTAL; routine++) {
		if (!profiles[routine].calls)
			continue;
		snprintf(names[n], sizeof(names[n]), "Replay/%s", name_of(routine));
		families[n] = (struct fc_family){
			names[n], fc_replay_loops, fc_stage_prepare, .param = routine, .data = trace
		};
		n++;
	}
	each.families = families;
	each.nr_families = n - 1;
	all.families = &families[n - 1];
	return fc_run(&plan, options, results, error);
}

int fc_replay(const char *path, const struct fc_options *options, struct fc_results **results,
	      struct fc_error *error)
{
	struct profile profiles[TOTAL + 1] = {};
	struct fc_trace trace;
	int err = fc_trace_read(&trace, path, error);

	if (err)
		return err;
	for (size_t i = 0; i < trace.nr_calls; i++) {
		add_call(&profiles[trace.calls[i].routine], &trace.calls[i]);
		add_call(&profiles[TOTAL], &trace.calls[i]);
	}
	err = measure(&trace, profiles, options, results, error);
	if (!err) {
		fc_print_table(stdout, *results);
		print_profiles(profiles);
		print_verdict(&trace, &(*results)->rows[(*results)->nr_rows - 1]);
	}
	free(trace.calls);
	return err;
}
