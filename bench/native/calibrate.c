// SPDX-License-Identifier: GPL-2.0-only
/* Calibration: the races that a load runs, with many more samples. */
#include "commands.h"
#include "cpu.h"
#include "fpu.h"
#include "settings.h"
#include "setup.h"

/* Enough for each race to outlast the bursts of a neighbour */
#define EFFORT	200

void fcpy_calibrate(void)
{
	char plan[FCPY_PLAN_TEXT_MAX];

	fcpy_set_gate(FCPY_GATE_WARM);
	fcpy_pins = (struct fcpy_plan){};
	if (fcpy_setup(fcpy_tier, EFFORT))
		exit(EXIT_FAILURE);

	fcpy_plan_show(plan, sizeof(plan));
	printf("# fastcopy %s, tier %s, calibrated on %s; measured: %s\noptions fastcopy%s\n",
	       FCPY_VERSION, fcpy_tier_names[fcpy_tier], fcpy_cpu_name(), fcpy_measured, plan);
}
