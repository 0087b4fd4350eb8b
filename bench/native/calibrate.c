// SPDX-License-Identifier: GPL-2.0-only
/*
 * Calibration. Each threshold is found by timing the real routine at rising
 * sizes, with the threshold at that very size and with it at "never".
 */
#include <err.h>

#include "calibrate.h"
#include "cpu.h"
#include "crossover.h"
#include "fpu.h"
#include "measure.h"
#include "schedule.h"
#include "stats.h"
#include "tuning.h"

/*
 * A SIMD section must gain this much. It costs more in a kernel with return
 * thunks than here, and it holds off preemption.
 */
#define MARGIN		(FCPY_RATIO_ONE * 11 / 10)

/* Until then, a trial may wait for a quiet core for an eighth of the time left. */
#define PATIENCE_NS	15000000000ULL

#define SAMPLES			15
#define LIMIT			FCPY_KIB(256)
#define RANGE_START_LIMIT	FCPY_KIB(16)
#define RANGE_END_LIMIT		FCPY_MIB(16)

/*
 * On arm64 the string instructions are reached through the running kernel's
 * own routines, which user space cannot time.
 */
#ifdef __x86_64__
#define HAS_STRING	true
#else
#define HAS_STRING	false
#endif

/* The series that stands for each family: its size is (bytes + extra) / unit. */
static const struct workload {
	const char *series;
	size_t unit, extra;
} workloads[FCPY_NR_FAMILIES] = {
	[FCPY_COPY]	= { "Memmove", 1, 0 },
	[FCPY_FILL]	= { "Memset", 1, 0 },
	[FCPY_COMPARE]	= { "BytesCompare", 1, 0 },
	[FCPY_SEARCH]	= { "IndexByte", 1, 0 },
	[FCPY_COUNT]	= { "CountSingle", 1, 0 },
	[FCPY_SUBSTRING]	= { "Text/needle6", 1, 6 },
	[FCPY_SWAP]	= { "PutArray/be32", 4, 0 },
};

/* The measurement under way */
static struct {
	const struct workload *workload;
	unsigned int which;
	size_t bytes;
	u64 deadline_ns;
	unsigned int made, disturbed;	/* of all the trials so far */
	struct fcpy_error *error;
	int err;
} trial;

/* 0 for a threshold that was not measured */
static size_t found[FCPY_NR_THRESHOLDS];

static void enter_never(void)
{
	fcpy_threshold_set(trial.which, FCPY_NEVER);
}

static void enter_reached(void)
{
	fcpy_threshold_set(trial.which, trial.bytes);
}

static const struct fcpy_column columns[] = {
	{ "fastcopy below the threshold", FCPY_SIDE_FASTCOPY, enter_never },
	{ "fastcopy at the threshold", FCPY_SIDE_FASTCOPY, enter_reached },
};

static struct fcpy_series find_series(const char *name)
{
	fcpy_for_each_case(c, fcpy_groups) {
		if (!strcmp(c.series->name, name))
			return *c.series;
	}
	__builtin_trap();
}

static u64 patience_ns(void)
{
	return (trial.deadline_ns - min(trial.deadline_ns, fcpy_host_clock_ns())) / 8;
}

/* The speed-up from reaching the threshold. After an error, none. */
static u64 gain(size_t bytes)
{
	static const struct fcpy_options options = { .count = SAMPLES };
	size_t size = (bytes + trial.workload->extra) / trial.workload->unit;
	struct fcpy_series series = find_series(trial.workload->series);
	const struct fcpy_group group = { .name = "", .series = &series, .nr_series = 1 };
	const struct fcpy_group *groups[] = { &group, NULL };
	const struct fcpy_agenda agenda = {
		.groups = groups, FCPY_COLUMNS(columns), .about = "",
		.schedule = fcpy_schedule, .patience_ns = patience_ns(),
	};
	const struct fcpy_cell *cells;
	struct fcpy_results *results;
	u64 ratio = FCPY_RATIO_ONE;

	series.sizes = &size;
	series.nr_sizes = 1;
	trial.bytes = bytes;
	trial.err = trial.err ?: fcpy_run(&agenda, &options, &results, trial.error);
	if (trial.err)
		return ratio;

	trial.made++;
	trial.disturbed += results->rows[0].disturbed;
	cells = results->rows[0].cells;
	if (cells[0].nr_samples)
		ratio = fcpy_ratio(cells[0].median, cells[1].median);
	else
		trial.err = fcpy_fail(trial.error, -ENOMEM, "%s: out of memory",
				      results->rows[0].name);
	fcpy_host_free(results);
	return ratio;
}

static bool section_pays(size_t bytes)
{
	return gain(bytes) >= MARGIN;
}

/* The string instruction is the kernel's own way, so it wins a tie. */
static bool string_pays(size_t bytes)
{
	return gain(bytes) >= FCPY_RATIO_ONE;
}

/* Here, to reach the threshold is to give the section up for the instruction. */
static bool section_beats_string(size_t bytes)
{
	return gain(bytes) * MARGIN <= FCPY_RATIO_ONE * FCPY_RATIO_ONE;
}

static bool string_catches_up(size_t bytes)
{
	return !section_beats_string(bytes);
}

static void begin_trial(unsigned int family, unsigned int which, enum fcpy_gate mode)
{
	fcpy_show_progress(family, FCPY_NR_FAMILIES, fcpy_threshold_names[which]);
	for (unsigned int i = 0; i < FCPY_NR_THRESHOLDS; i++)
		fcpy_threshold_set(i, FCPY_NEVER);
	fcpy_set_gate(mode);
	trial.workload = &workloads[family];
	trial.which = which;
}

static void calibrate_sections(unsigned int family)
{
	unsigned int warm = FCPY_WARM(family), cold = FCPY_COLD(family);

	begin_trial(family, warm, FCPY_GATE_WARM);
	found[warm] = fcpy_crossover(section_pays, FCPY_THRESHOLD_MIN, LIMIT);

	/* A cold section cannot pay sooner than a warm one. */
	begin_trial(family, cold, FCPY_GATE_COLD);
	found[cold] = fcpy_crossover(section_pays, found[warm], LIMIT);
}

static void calibrate_string(unsigned int family)
{
	begin_trial(family, FCPY_STRING(family), FCPY_GATE_OFF);
	found[FCPY_STRING(family)] = fcpy_crossover(string_pays, FCPY_THRESHOLD_MIN, LIMIT);
}

/*
 * A warm section beats the string instruction in one range of sizes, if at all.
 * Should that start above the warm threshold, the threshold moves up to it.
 */
static void calibrate_string_warm(unsigned int family)
{
	unsigned int warm = FCPY_WARM(family), string = FCPY_STRING(family);
	unsigned int which = FCPY_STRING_WARM(family);
	size_t scale = family == FCPY_COPY ? FCPY_STRING_COPY_SCALE : 1;
	size_t both, start;

	both = found[warm] > RANGE_START_LIMIT ? FCPY_NEVER :
		max(found[warm] * scale, found[string]);
	begin_trial(family, which, FCPY_GATE_WARM);
	fcpy_threshold_set(warm, found[warm]);
	fcpy_threshold_set(string, found[string]);
	start = fcpy_crossover(section_beats_string, both, RANGE_START_LIMIT);
	if (start == FCPY_NEVER) {
		found[which] = found[string];
		return;
	}
	if (start > both)
		found[warm] = start / scale;
	found[which] = fcpy_crossover(string_catches_up, start, RANGE_END_LIMIT);
}

static void calibrate_family(unsigned int family)
{
	bool sections = fcpy_tier != FCPY_TIER_GPR;
	bool string = HAS_STRING && family <= FCPY_FILL;

	if (sections)
		calibrate_sections(family);
	if (string)
		calibrate_string(family);
	if (sections && string)
		calibrate_string_warm(family);
}

static void print_options(FILE *out)
{
	if (fcpy_cpu_emulated())
		fprintf(out, "# %s\n", FCPY_EMULATED_WARNING);
	fprintf(out, "# fastcopy %s, tier %s, calibrated on %s\noptions fastcopy",
		FCPY_VERSION, fcpy_tier_names[fcpy_tier], fcpy_cpu_name());
	for (unsigned int i = 0; i < FCPY_NR_THRESHOLDS; i++) {
		if (found[i] == FCPY_NEVER)
			fprintf(out, " %s=never", fcpy_threshold_names[i]);
		else if (found[i])
			fprintf(out, " %s=%zu", fcpy_threshold_names[i], found[i]);
	}
	fputc('\n', out);
}

int fcpy_calibrate(FILE *out, struct fcpy_error *error)
{
	trial.error = error;
	trial.deadline_ns = fcpy_host_clock_ns() + PATIENCE_NS;
	for (unsigned int family = 0; family < FCPY_NR_FAMILIES; family++)
		calibrate_family(family);
	fcpy_show_progress(0, 0, NULL);
	if (trial.err)
		return trial.err;
	if (trial.disturbed > trial.made / 10)
		warnx("the core was busy in %u of %u trials; calibrate again when it is quieter",
		      trial.disturbed, trial.made);
	print_options(out);
	return 0;
}
