// SPDX-License-Identifier: GPL-2.0-only
/* The columns of a run in user space, and what heads its report. */
#include <gnu/libc-version.h>
#include <unistd.h>
#include <baseline_build.h>

#include "baseline/alternatives.h"
#include "fpu.h"
#include "measure.h"
#include "schedule.h"

static void enter_warm(void)
{
	fc_fpu_set_mode(FC_FPU_WARM);
}

static void enter_cold(void)
{
	fc_fpu_set_mode(FC_FPU_COLD);
}

static void enter_off(void)
{
	fc_fpu_set_mode(FC_FPU_OFF);
}

static const struct fc_column columns[] = {
	{ "kernel", FC_SIDE_KERNEL, NULL },
	{ "glibc", FC_SIDE_PEER, NULL },
	{ "warm", FC_SIDE_FASTCOPY, enter_warm },
	{ "cold", FC_SIDE_FASTCOPY, enter_cold },
	{ "off", FC_SIDE_FASTCOPY, enter_off },
};

void fc_show_progress(unsigned int done, unsigned int total, const char *name)
{
	if (!isatty(STDERR_FILENO))
		return;
	if (name)
		fprintf(stderr, "\r\033[K[%u/%u] %s", done + 1, total, name);
	else
		fputs("\r\033[K", stderr);
}

const char *fc_about_baselines(void)
{
	static char text[FC_ABOUT_MAX / 2];

	snprintf(text, sizeof(text),
		 "In user space: the routines of Linux %s%s%s%s, and glibc %s\n%s",
		 FC_BASELINE_VERSION,
		 FC_BASELINE_FEATURES & FC_BASELINE_ERMS ? " +ERMS" : "",
		 FC_BASELINE_FEATURES & FC_BASELINE_FSRM ? " +FSRM" : "",
		 FC_BASELINE_FEATURES & FC_BASELINE_FSRS ? " +FSRS" : "",
		 gnu_get_libc_version(),
		 fc_baseline_features() == FC_BASELINE_FEATURES ? "" :
		 "Warning: the kernel would pick other code on this CPU. Run \"make native\" here.\n");
	return text;
}

int fc_measure(const struct fc_options *options, struct fc_results **results,
	       struct fc_error *error)
{
	const struct fc_plan plan = {
		.groups = fc_groups,
		FC_COLUMNS(columns),
		.about = fc_about_baselines(),
		.progress = fc_show_progress,
		.schedule = fc_schedule,
		.patience_ns = FC_PATIENCE_NS,
	};

	return fc_run(&plan, options, results, error);
}
