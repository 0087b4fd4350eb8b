// SPDX-License-Identifier: GPL-2.0-only
/* Calibration's search, on made-up CPUs. */
#include "check.h"
#include "crossover.h"
#include "tuning.h"

static bool always(size_t size)
{
	return true;
}

static bool from_1000(size_t size)
{
	return size >= 1000;
}

static bool with_flukes(size_t size)
{
	return size == 256 || size == 320 || size == 448 || size >= 600;
}

void test_crossover(void)
{
	CHECK_EQ(fcpy_crossover(always, 128, 4096), 128);
	CHECK_EQ(fcpy_crossover(from_1000, 128, 4096), 1024);
	CHECK_EQ(fcpy_crossover(from_1000, 128, 1024), 1024);
	CHECK_EQ(fcpy_crossover(from_1000, 128, 1023), FCPY_NEVER);
	CHECK_EQ(fcpy_crossover(with_flukes, 128, 4096), 640);
	CHECK_EQ(fcpy_crossover(always, FCPY_NEVER, 4096), FCPY_NEVER);
}
