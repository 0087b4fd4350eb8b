// SPDX-License-Identifier: GPL-2.0-only
/* The statistics, against known values. */
#include <math.h>

#include "check.h"
#include "stats.h"

static void median_and_spread(void)
{
	u64 odd[] = { 500, 100, 900000, 300, 200 }, even[] = { 130, 90, 110, 100 };

	fcpy_sort(odd, 5);
	CHECK_EQ(odd[0], 100);
	CHECK_EQ(odd[4], 900000);
	CHECK_EQ(fcpy_median(odd, 5), 300);
	CHECK_EQ(fcpy_spread(odd, 5), 50);	/* quartiles 200 and 500 */
	fcpy_sort(even, 4);
	CHECK_EQ(fcpy_median(even, 4), 105);
	CHECK_EQ(fcpy_spread(even, 4), 9);	/* quartiles 97 and 115 */
	CHECK_EQ(fcpy_median(even, 1), 90);
	CHECK_EQ(fcpy_spread(even, 1), 0);
}

/* Tests samples without ties whose statistic is @u, in both orders. */
static bool differ_at(unsigned int na, unsigned int nb, unsigned int u)
{
	u64 a[FCPY_COUNT_MAX], b[FCPY_COUNT_MAX];

	for (unsigned int j = 0; j < nb; j++)
		b[j] = 1000 * (j + 1);
	for (unsigned int i = 0; i < na; i++) {
		unsigned int above = min(u, nb);

		a[i] = 1000 * above + 1 + i;
		u -= above;
	}
	CHECK_EQ(fcpy_differ(a, na, b, nb), fcpy_differ(b, nb, a, na));
	return fcpy_differ(a, na, b, nb);
}

static void significance(void)
{
	/* Critical values of U for a two-sided test at 5% */
	static const struct { unsigned int na, nb, u; } critical[] = {
		{ 4, 4, 0 }, { 5, 5, 2 }, { 6, 6, 5 }, { 8, 8, 13 }, { 10, 10, 23 },
		{ 12, 12, 37 }, { 2, 8, 0 }, { 3, 7, 1 }, { 5, 10, 8 },
		{ 13, 13, 45 }, { 15, 15, 64 }, { 20, 20, 127 },
	};
	const u64 same[10] = { 7, 7, 7, 7, 7, 7, 7, 7, 7, 7 };

	for (size_t i = 0; i < ARRAY_SIZE(critical); i++) {
		CHECK(differ_at(critical[i].na, critical[i].nb, critical[i].u));
		CHECK(!differ_at(critical[i].na, critical[i].nb, critical[i].u + 1));
	}
	CHECK(!differ_at(3, 3, 0));
	CHECK(!differ_at(1, 1, 0));
	CHECK(!differ_at(11, 11, 61));
	CHECK(differ_at(100, 100, 100 * 100));
	CHECK(!differ_at(100, 100, 100 * 50));
	CHECK(!fcpy_differ(same, 10, same, 10));
}

static u64 geomean_of_two(u64 a, u64 b, u64 c, u64 d)
{
	struct fcpy_geomean mean = {};

	fcpy_geomean_add(&mean, a, b);
	fcpy_geomean_add(&mean, c, d);
	return fcpy_geomean_ratio(&mean);
}

static void geomean(void)
{
	struct fcpy_geomean mean = {};
	double log_sum = 0;
	u64 seed = 1;

	CHECK_EQ(fcpy_ratio(2, 3), 667);
	CHECK_EQ(geomean_of_two(2, 1, 8, 1), 4000);
	CHECK_EQ(geomean_of_two(7, 1, 1, 7), 1000);
	CHECK_EQ(geomean_of_two(2, 1, 5, 5), 1414);
	CHECK_EQ(geomean_of_two(1, 10, 1, 1000), 10);
	CHECK_EQ(geomean_of_two(FCPY_SAMPLE_MAX, 1, 1, FCPY_SAMPLE_MAX), 1000);

	for (int n = 1; n <= 100; n++) {
		u64 a = 1 + fcpy_random(&seed) % 100000, b = 1 + fcpy_random(&seed) % 10000;

		fcpy_geomean_add(&mean, a, b);
		log_sum += log((double)a / b);
		CHECK(fabs(fcpy_geomean_ratio(&mean) - 1000 * exp(log_sum / n)) < 0.51);
	}
}

void test_stats(void)
{
	median_and_spread();
	significance();
	geomean();
}
