// SPDX-License-Identifier: GPL-2.0-only
/* Prints "family impl size speed-up" from a file of samples, for gnuplot. */
#include <err.h>
#include <stdlib.h>

#include "results.h"
#include "saved.h"

/* Of the native host, and then of the kernel's */
static const char *const impls[] = { "glibc", "warm", "cold", "off", "fastcopy" };

static double median(struct fc_series *series)
{
	struct fc_row row = {
		.cells[0] = { .samples = series->samples, .nr_samples = series->nr_samples }
	};

	fc_row_summarize(&row);
	return row.cells[0].median;
}

static unsigned int print_impl(struct fc_saved *saved, const char *impl)
{
	unsigned int points = 0;

	fc_for_each_case(c, fc_groups) {
		struct fc_series *base = fc_saved_find(saved, "kernel", c.name);
		struct fc_series *series = fc_saved_find(saved, impl, c.name);

		/* A logarithmic axis has no place for 0. */
		if (!base || !series || !c.size || c.family->nr_sizes < 2)
			continue;
		printf("%s %s %zu %.4f\n", c.family->name, impl, c.size,
		       median(base) / median(series));
		points++;
	}
	return points;
}

int main(int argc, char **argv)
{
	unsigned int points = 0;
	struct fc_error error;
	struct fc_saved saved;

	if (argc != 2)
		errx(2, "give one file of samples");
	if (fc_saved_read(&saved, argv[1], &error))
		errx(EXIT_FAILURE, "%s", error.text);
	printf("# %s\n", saved.emulated ? FC_EMULATED_WARNING : saved.cpu);
	for (size_t i = 0; i < ARRAY_SIZE(impls); i++)
		points += print_impl(&saved, impls[i]);
	if (!points)
		errx(EXIT_FAILURE, "%s has no case with a size for both the kernel and another impl",
		     saved.path);
	fc_saved_free(&saved);
	return EXIT_SUCCESS;
}
