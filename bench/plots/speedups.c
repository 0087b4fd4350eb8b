// SPDX-License-Identifier: GPL-2.0-only
/* Prints "series impl size speed-up" from a file of samples, for gnuplot. */
#include <err.h>
#include <stdlib.h>

#include "results.h"
#include "saved.h"
#include "stats.h"

/* Of the native host, and then of the kernel's */
static const char *const impls[] = { "glibc", "warm", "cold", "off", "fastcopy" };

static double median(struct fcpy_saved_cell *cell)
{
	fcpy_sort(cell->samples, cell->nr_samples);
	return fcpy_median(cell->samples, cell->nr_samples);
}

static unsigned int print_impl(struct fcpy_saved *saved, const char *impl)
{
	unsigned int points = 0;

	fcpy_for_each_case(c, fcpy_groups) {
		struct fcpy_saved_cell *base = fcpy_saved_find(saved, "kernel", c.name);
		struct fcpy_saved_cell *cell = fcpy_saved_find(saved, impl, c.name);

		/* A logarithmic axis has no place for 0. */
		if (!base || !cell || !c.size || c.series->nr_sizes < 2)
			continue;
		printf("%s %s %zu %.4f\n", c.series->name, impl, c.size,
		       median(base) / median(cell));
		points++;
	}
	return points;
}

int main(int argc, char **argv)
{
	unsigned int points = 0;
	struct fcpy_error error;
	struct fcpy_saved saved;

	if (argc != 2)
		errx(2, "give one file of samples");
	if (fcpy_saved_read(&saved, argv[1], &error))
		errx(EXIT_FAILURE, "%s", error.text);
	printf("# %s%s%s\n", saved.emulated ? FCPY_EMULATED_WARNING : saved.cpu,
	       *saved.returns ? " - returns: " : "", saved.returns);
	for (size_t i = 0; i < ARRAY_SIZE(impls); i++)
		points += print_impl(&saved, impls[i]);
	if (!points)
		errx(EXIT_FAILURE, "%s has no case with a size for both the kernel and another impl",
		     saved.path);
	fcpy_saved_free(&saved);
	return EXIT_SUCCESS;
}
