// SPDX-License-Identifier: GPL-2.0-only
/*
 * workload-speedup SAMPLES CASE IMPL: race IMPL against the fastest other impl
 * of CASE. Prints the speed-up, its 95% interval, that rival, and the median
 * nanoseconds of the rival and of IMPL.
 *
 * The nth samples of all impls were taken together, so the speed-up is the
 * median of their ratios: slow changes in the machine's speed cancel.
 */
#include <err.h>
#include <math.h>

#include "saved.h"
#include "stats.h"

static u64 median_of(const struct fcpy_saved_cell *cell)
{
	u64 sorted[FCPY_CELL_SAMPLES_MAX];

	memcpy(sorted, cell->samples, cell->nr_samples * sizeof(*sorted));
	fcpy_sort(sorted, cell->nr_samples);
	return fcpy_median(sorted, cell->nr_samples);
}

static const struct fcpy_saved_cell *rival_of(const struct fcpy_saved *saved,
					      const struct fcpy_saved_cell *ours)
{
	const struct fcpy_saved_cell *best = NULL;

	for (const struct fcpy_saved_cell *c = saved->cells; c < saved->cells + saved->nr_cells; c++)
		if (c != ours && !strcmp(c->name, ours->name) &&
		    (!best || median_of(c) < median_of(best)))
			best = c;
	return best;
}

/*
 * The sign test: how many of @n sorted values to drop at each end, so that the
 * rest span the true median 95 times in 100. Negative if all are too few.
 */
static int outside_interval(unsigned int n)
{
	double chance = ldexp(1, -(int)n), tail = chance;
	int k = 0;

	for (; tail <= 0.025; tail += chance) {
		chance *= (double)(n - k) / (k + 1);
		k++;
	}
	return k - 1;
}

int main(int argc, char **argv)
{
	const struct fcpy_saved_cell *ours, *rival;
	u64 ratios[FCPY_CELL_SAMPLES_MAX];
	const double one = FCPY_RATIO_ONE;
	struct fcpy_error error;
	struct fcpy_saved saved;
	int n, outside;

	if (argc != 4)
		errx(2, "give SAMPLES CASE IMPL");
	if (fcpy_saved_read(&saved, argv[1], &error))
		errx(2, "%s", error.text);
	ours = fcpy_saved_find(&saved, argv[3], argv[2]);
	rival = ours ? rival_of(&saved, ours) : NULL;
	n = rival ? min(ours->nr_samples, rival->nr_samples) : 0;
	outside = outside_interval(n);
	if (outside < 0)
		errx(2, "%s has too few pairs of %s for an interval", argv[1], argv[2]);

	for (int i = 0; i < n; i++)
		ratios[i] = fcpy_ratio(rival->samples[i], ours->samples[i]);
	fcpy_sort(ratios, n);
	printf("%.2f %.3f %.3f %s %.0f %.0f\n", fcpy_median(ratios, n) / one, ratios[outside] / one,
	       ratios[n - 1 - outside] / one, rival->impl, median_of(rival) / 1e3,
	       median_of(ours) / 1e3);
	fcpy_saved_free(&saved);
	return 0;
}
