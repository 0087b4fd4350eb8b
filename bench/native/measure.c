// SPDX-License-Identifier: GPL-2.0-only
/* The columns of a run in user space, and what heads its report. */
#include <gnu/libc-version.h>
#include <unistd.h>
#include <baseline_build.h>

#include "baseline/alternatives.h"
#include "commands.h"
#include "fpu.h"
#include "schedule.h"

/* After the kernel's and the peer's come fastcopy's, in the order of enum fcpy_gate. */
static void enter_gate(unsigned int column)
{
	fcpy_set_gate(column - FCPY_SIDE_FASTCOPY);
}

static void enter_warm(unsigned int column)
{
	fcpy_set_gate(FCPY_GATE_WARM);
}

static const struct fcpy_column columns[] = {
	{ "kernel", FCPY_SIDE_KERNEL, NULL },
	{ "glibc", FCPY_SIDE_PEER, NULL },
	[FCPY_SIDE_FASTCOPY + FCPY_GATE_WARM] = { "warm", FCPY_SIDE_FASTCOPY, enter_gate },
	[FCPY_SIDE_FASTCOPY + FCPY_GATE_COLD] = { "cold", FCPY_SIDE_FASTCOPY, enter_gate },
	[FCPY_SIDE_FASTCOPY + FCPY_GATE_OFF] = { "off", FCPY_SIDE_FASTCOPY, enter_gate },
	{ "exported", FCPY_SIDE_EXPORTED, enter_warm },
};

static void show_progress(unsigned int done, unsigned int total, const char *name)
{
	if (!isatty(STDERR_FILENO))
		return;
	if (name)
		fprintf(stderr, "\r\033[K[%u/%u] %s", done + 1, total, name);
	else
		fputs("\r\033[K", stderr);
}

struct fcpy_results *fcpy_measure(struct fcpy_agenda agenda, const struct fcpy_options *options)
{
	char about[FCPY_ABOUT_MAX / 2];
	struct fcpy_results *results;
	struct fcpy_error error;

	snprintf(about, sizeof(about),
		 "In user space: the routines of Linux %s%s%s%s%s%s\n%s",
		 FCPY_BASELINE_VERSION,
		 FCPY_BASELINE_FEATURES & FCPY_BASELINE_ERMS ? " +ERMS" : "",
		 FCPY_BASELINE_FEATURES & FCPY_BASELINE_FSRM ? " +FSRM" : "",
		 FCPY_BASELINE_FEATURES & FCPY_BASELINE_FSRS ? " +FSRS" : "",
		 IS_ENABLED(CONFIG_MITIGATION_SRSO) ? "" : ", and glibc ",
		 IS_ENABLED(CONFIG_MITIGATION_SRSO) ? "" : gnu_get_libc_version(),
		 fcpy_baseline_features() == FCPY_BASELINE_FEATURES ? "" :
		 "Warning: the kernel would pick other code on this CPU. Run \"make native\" here.\n");
	agenda.about = about;
	agenda.progress = show_progress;
	agenda.schedule = fcpy_schedule;
	agenda.patience_ns = agenda.patience_ns ?: FCPY_PATIENCE_NS;
	if (fcpy_run(&agenda, options, &results, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	return results;
}

struct fcpy_results *fcpy_measure_cases(const struct fcpy_options *options, bool brief)
{
	struct fcpy_agenda agenda = { fcpy_groups, FCPY_COLUMNS(columns) };

	if (brief) {
		agenda.patience_ns = FCPY_PATIENCE_NS / 3;
		agenda.size_max = FCPY_MIB(4);
	}
	return fcpy_measure(agenda, options);
}
