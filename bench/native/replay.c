// SPDX-License-Identifier: GPL-2.0-only
/* Replays a trace, a routine at a time and then whole, and says what it gains. */
#include "commands.h"
#include "replay.h"
#include "replay_verdict.h"
#include "stage.h"

#define TOTAL	FCPY_NR_ROUTINES

/* The upper ends of the profile's columns of lengths */
static const size_t bounds[] = { 16, 64, 256, 1024, 4096 };

struct profile {
	size_t calls;
	size_t up_to[ARRAY_SIZE(bounds)];
	size_t gates[FCPY_NR_GATES];
};

static const struct fcpy_column columns[] = {
	[FCPY_REPLAY_KERNEL] = { "kernel", FCPY_SIDE_KERNEL, NULL },
	[FCPY_REPLAY_DIRECT] = { "direct", FCPY_SIDE_FASTCOPY, NULL },
	[FCPY_REPLAY_EXPORTED] = { "exported", FCPY_SIDE_EXPORTED, NULL },
};

static const char *name_of(unsigned int routine)
{
	return routine == TOTAL ? "total" : fcpy_routine_names[routine];
}

static void add_call(struct profile *profile, const struct fcpy_call *call)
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
	for (size_t i = 0; i < FCPY_NR_GATES; i++)
		printf(" %6s", fcpy_gate_names[i]);
	putchar('\n');

	for (unsigned int routine = 0; routine <= TOTAL; routine++) {
		const struct profile *p = &profiles[routine];

		if (!p->calls)
			continue;
		printf("%-10s %9zu", name_of(routine), p->calls);
		for (size_t i = 0; i < ARRAY_SIZE(bounds); i++)
			printf(" %6.1f", 100.0 * p->up_to[i] / p->calls);
		for (size_t i = 0; i < FCPY_NR_GATES; i++)
			printf(" %6.1f", 100.0 * p->gates[i] / p->calls);
		putchar('\n');
	}
}

static struct fcpy_results *measure(const struct fcpy_trace *trace, const struct profile *profiles,
				    const struct fcpy_options *options)
{
	/* The results point at their groups. */
	static struct fcpy_series series[TOTAL + 1];
	static struct fcpy_group each = { "routines", "each one's calls", .series = series };
	static struct fcpy_group all = { "trace", "every call", .nr_series = 1 };
	static const struct fcpy_group *const groups[] = { &each, &all, NULL };
	static char names[TOTAL + 1][FCPY_NAME_MAX];
	unsigned int n = 0;

	for (unsigned int routine = 0; routine <= TOTAL; routine++) {
		if (!profiles[routine].calls)
			continue;
		snprintf(names[n], sizeof(names[n]), "Replay/%s", name_of(routine));
		series[n] = (struct fcpy_series){
			names[n], fcpy_replay_loops, fcpy_stage_prepare, .param = routine, .data = trace
		};
		n++;
	}
	each.nr_series = n - 1;
	all.series = &series[n - 1];
	return fcpy_measure((struct fcpy_agenda){ groups, FCPY_COLUMNS(columns) }, options);
}

struct fcpy_results *fcpy_replay(const char *path, const struct fcpy_options *options)
{
	struct fcpy_trace trace = fcpy_trace_read(path);
	struct profile profiles[TOTAL + 1] = {};
	struct fcpy_results *results;
	struct fcpy_clocks start;
	const char *doubt;

	for (size_t i = 0; i < trace.nr_calls; i++) {
		add_call(&profiles[trace.calls[i].routine], &trace.calls[i]);
		add_call(&profiles[TOTAL], &trace.calls[i]);
	}
	start = fcpy_clocks_read();
	results = measure(&trace, profiles, options);

	/* A verdict on only some of the calls would be a wrong one. */
	for (unsigned int r = 0; r < results->nr_rows; r++) {
		if (!results->rows[r].count)
			errx(EXIT_FAILURE, "%s: cannot allocate its buffers", results->rows[r].name);
	}
	doubt = fcpy_replay_doubt(results, start);
	if (!doubt)
		fcpy_print_table(stdout, results);
	print_profiles(profiles);
	fcpy_replay_print_verdict(&trace, results, doubt);
	free(trace.calls);
	return results;
}
