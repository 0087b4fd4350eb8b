// SPDX-License-Identifier: GPL-2.0-only
/* Calibration: the races that a load runs, with many more samples. */
#include "commands.h"
#include "cpu.h"
#include "fpu.h"
#include "race.h"
#include "settings.h"
#include "setup.h"

/* Enough for each race to outlast the bursts of a neighbour */
#define EFFORT	200

void fcpy_calibrate(void)
{
	struct fcpy_plan plan = {};
	char value[32];

	fcpy_set_gate(FCPY_GATE_WARM);
	fcpy_plan_reset(&plan);
	fcpy_plan_use(&plan);
	fcpy_race(fcpy_families, EFFORT);

	printf("# fastcopy %s, tier %s, calibrated on %s; measured: %s\noptions fastcopy",
	       FCPY_VERSION, fcpy_tier_names[fcpy_tier], fcpy_cpu_name(), fcpy_measured);
	for (unsigned int which = 0; which < FCPY_NR_THRESHOLDS; which++) {
		int len = fcpy_threshold_show(which, value, sizeof(value));

		printf(" %s=%.*s", fcpy_threshold_names[which], len - 1, value);
	}
	putchar('\n');
}
