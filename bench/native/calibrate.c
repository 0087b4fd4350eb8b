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

/*
 * A SIMD section must gain this much. It costs more in a kernel with return
 * thunks than here, and it holds off preemption.
 */
#define MARGIN		(FC_RATIO_ONE * 11 / 10)

/* Until then, a trial may wait for a quiet core for an eighth of the time left. */
#define PATIENCE_NS	15000000000ULL

#define SAMPLES			15
#define LIMIT			FC_KIB(256)
#define RANGE_START_LIMIT	FC_KIB(16)
#define RANGE_END_LIMIT		FC_MIB(16)

/*
 * On arm64 the string instructions are reached through the running kernel's
 * own routines, which user space cannot time.
 */
#ifdef __x86_64__
#define HAS_STRING	true
#else
#define HAS_STRING	false
#endif

/* The family that stands for each: its size is (bytes + extra) / unit. */
static const struct workload {
	const char *family;
	size_t unit, extra;
} workloads[FC_NR_FAMILIES] = {
	[FC_COPY]	= { "Memmove", 1, 0 },
	[FC_FILL]	= { "Memset", 1, 0 },
	[FC_COMPARE]	= { "BytesCompare", 1, 0 },
	[FC_SEARCH]	= { "IndexByte", 1, 0 },
	[FC_COUNT]	= { "CountSingle", 1, 0 },
	[FC_SUBSTRING]	= { "Text/needle6", 1, 6 },
	[FC_SWAP]	= { "PutArray/be32", 4, 0 },
};

/* The measurement under way */
static struct {
	const struct workload *workload;
	unsigned int which;
	size_t bytes;
	u64 deadline_ns;
	unsigned int made, disturbed;	/* of all the trials so far */
	struct fc_error *error;
	int err;
} trial;

/* 0 for a threshold that was not measured */
static size_t found[FC_NR_THRESHOLDS];

static void enter_never(void)
{
	fc_threshold_set(trial.which, FC_NEVER);
}

static void enter_reached(void)
{
	fc_threshold_set(trial.which, trial.bytes);
}

static const struct fc_column columns[] = {
	{ "fastcopy below the threshold", FC_SIDE_FASTCOPY, enter_never },
	{ "fastcopy at the threshold", FC_SIDE_FASTCOPY, enter_reached },
};

static struct fc_family find_family(const char *name)
{
	fc_for_each_case(c, fc_groups) {
		if (!strcmp(c.family->name, name))
			return *c.family;
	}
	__builtin_trap();
}

static u64 patience_ns(void)
{
	return (trial.deadline_ns - min(trial.deadline_ns, fc_host_clock_ns())) / 8;
}

/* The speed-up from reaching the threshold. After an error, none. */
static u64 gain(size_t bytes)
{
	static const struct fc_options options = { .count = SAMPLES };
	size_t size = (bytes + trial.workload->extra) / trial.workload->unit;
	struct fc_family family = find_family(trial.workload->family);
	const struct fc_group group = { .name = "", .families = &family, .nr_families = 1 };
	const struct fc_group *groups[] = { &group, NULL };
	const struct fc_plan plan = {
		.groups = groups, FC_COLUMNS(columns), .about = "",
		.schedule = fc_schedule, .patience_ns = patience_ns(),
	};
	const struct fc_cell *cells;
	struct fc_results *results;
	u64 ratio = FC_RATIO_ONE;

	family.sizes = &size;
	family.nr_sizes = 1;
	trial.bytes = bytes;
	trial.err = trial.err ?: fc_run(&plan, &options, &results, trial.error);
	if (trial.err)
		return ratio;

	trial.made++;
	trial.disturbed += results->rows[0].disturbed;
	cells = results->rows[0].cells;
	if (cells[0].nr_samples)
		ratio = fc_ratio(cells[0].median, cells[1].median);
	else
		trial.err = fc_fail(trial.error, -ENOMEM, "%s: out of memory",
				    results->rows[0].name);
	fc_host_free(results);
	return ratio;
}

static bool section_pays(size_t bytes)
{
	return gain(bytes) >= MARGIN;
}

/* The string instruction is the kernel's own way, so it wins a tie. */
static bool string_pays(size_t bytes)
{
	return gain(bytes) >= FC_RATIO_ONE;
}

/* Here, to reach the threshold is to give the section up for the instruction. */
static bool section_beats_string(size_t bytes)
{
	return gain(bytes) * MARGIN <= FC_RATIO_ONE * FC_RATIO_ONE;
}

static bool string_catches_up(size_t bytes)
{
	return !section_beats_string(bytes);
}

static void begin_trial(unsigned int family, unsigned int which, enum fc_fpu_mode mode)
{
	fc_show_progress(family, FC_NR_FAMILIES, fc_threshold_names[which]);
	for (unsigned int i = 0; i < FC_NR_THRESHOLDS; i++)
		fc_threshold_set(i, FC_NEVER);
	fc_fpu_set_mode(mode);
	trial.workload = &workloads[family];
	trial.which = which;
}

static void calibrate_sections(unsigned int family)
{
	unsigned int warm = FC_WARM(family), cold = FC_COLD(family);

	begin_trial(family, warm, FC_FPU_WARM);
	found[warm] = fc_crossover(section_pays, FC_THRESHOLD_MIN, LIMIT);

	/* A cold section cannot pay sooner than a warm one. */
	begin_trial(family, cold, FC_FPU_COLD);
	found[cold] = fc_crossover(section_pays, found[warm], LIMIT);
}

static void calibrate_string(unsigned int family)
{
	begin_trial(family, FC_STRING(family), FC_FPU_OFF);
	found[FC_STRING(family)] = fc_crossover(string_pays, FC_THRESHOLD_MIN, LIMIT);
}

/*
 * A warm section beats the string instruction in one range of sizes, if at all.
 * Should that start above the warm threshold, the threshold moves up to it.
 */
static void calibrate_string_warm(unsigned int family)
{
	unsigned int warm = FC_WARM(family), string = FC_STRING(family);
	unsigned int which = FC_STRING_WARM(family);
	size_t scale = family == FC_COPY ? FC_STRING_COPY_SCALE : 1;
	size_t both, start;

	both = found[warm] > RANGE_START_LIMIT ? FC_NEVER :
		max(found[warm] * scale, found[string]);
	begin_trial(family, which, FC_FPU_WARM);
	fc_threshold_set(warm, found[warm]);
	fc_threshold_set(string, found[string]);
	start = fc_crossover(section_beats_string, both, RANGE_START_LIMIT);
	if (start == FC_NEVER) {
		found[which] = found[string];
		return;
	}
	if (start > both)
		found[warm] = start / scale;
	found[which] = fc_crossover(string_catches_up, start, RANGE_END_LIMIT);
}

static void calibrate_family(unsigned int family)
{
	bool sections = fc_tier != FC_TIER_GPR;
	bool string = HAS_STRING && family <= FC_FILL;

	if (sections)
		calibrate_sections(family);
	if (string)
		calibrate_string(family);
	if (sections && string)
		calibrate_string_warm(family);
}

static void print_options(FILE *out)
{
	if (fc_cpu_emulated())
		fprintf(out, "# %s\n", FC_EMULATED_WARNING);
	fprintf(out, "# fastcopy %s, tier %s, calibrated on %s\noptions fastcopy",
		FC_VERSION, fc_tier_names[fc_tier], fc_cpu_name());
	for (unsigned int i = 0; i < FC_NR_THRESHOLDS; i++) {
		if (found[i] == FC_NEVER)
			fprintf(out, " %s=never", fc_threshold_names[i]);
		else if (found[i])
			fprintf(out, " %s=%zu", fc_threshold_names[i], found[i]);
	}
	fputc('\n', out);
}

int fc_calibrate(FILE *out, struct fc_error *error)
{
	trial.error = error;
	trial.deadline_ns = fc_host_clock_ns() + PATIENCE_NS;
	for (unsigned int family = 0; family < FC_NR_FAMILIES; family++)
		calibrate_family(family);
	fc_show_progress(0, 0, NULL);
	if (trial.err)
		return trial.err;
	if (trial.disturbed > trial.made / 10)
		warnx("the core was busy in %u of %u trials; calibrate again when it is quieter",
		      trial.disturbed, trial.made);
	print_options(out);
	return 0;
}
