// SPDX-License-Identifier: GPL-2.0-only
/* A run on one screen: some rows in a user's words, and the worst losses. */
#include "commands.h"
#include "stats.h"

#define LOSSES_SHOWN	3

/* A loss is shown from here, in thousandths, if it is also a nanosecond. */
#define LOSS		950

static const struct topic {
	const char *words, *group;
} topics[] = {
	{ "lists of 32 copies, 64 to 512 B", "lists" },
	{ "lists of 32 copies, out of the cache", "lists_uncached" },
	{ "rectangles", "rects" },
	{ "nocache copies and lists", "nocache" },
	{ "nocache zeroing", "nocache_zero" },
	{ "memcpy, 3 B to 8 KiB", "memcpy" },
	{ "memmove, 0 B to 4 KiB", "memmove" },
	{ "memmove, overlapping", "overlap" },
	{ "copies of random sizes", "mixed" },
	{ "memset, 1 B to 64 KiB", "memset" },
	{ "memcmp, 1 B to 64 KiB", "memcmp" },
	{ "memchr, 10 B to 4 MiB", "memchr" },
	{ "search in packets, against bm or kmp", "find" },
	{ "put/get of 1000 big-endian integers", "arrays" },
};

static void print_topic(const struct fcpy_results *results, const struct topic *topic)
{
	bool begun = false;

	for (unsigned int c = FCPY_SIDE_FASTCOPY; c < results->nr_columns; c++) {
		struct fcpy_geomean mean = {};

		for (unsigned int r = 0; r < results->nr_rows; r++) {
			const struct fcpy_row *row = &results->rows[r];

			if (row->cells[c].median && !strcmp(row->group->name, topic->group))
				fcpy_geomean_add(&mean, row->cells[0].median, row->cells[c].median);
		}
		if (!mean.n)
			continue;
		printf("%-*s%*.2fx", begun ? 0 : 46, begun ? "" : topic->words,
		       results->columns[c].side == FCPY_SIDE_EXPORTED ? 8 : 7,
		       fcpy_geomean_ratio(&mean) / 1000.0);
		begun = true;
	}
	if (begun)
		putchar('\n');
}

struct loss {
	const struct fcpy_row *row;
	unsigned int column;
	u64 ratio;
};

/* In the row's worst column; a ratio of LOSS if it has none. */
static struct loss find_loss(const struct fcpy_results *results, const struct fcpy_row *row)
{
	struct loss loss = { row, 0, LOSS };

	/* One shows the price of a wrong hint, and the other's rival is fastcopy itself. */
	if (row->group == &fcpy_group_nocache_misuse || row->group == &fcpy_group_sets)
		return loss;
	for (unsigned int c = FCPY_SIDE_FASTCOPY; c < results->nr_columns; c++) {
		u64 before = row->cells[0].median, after = row->cells[c].median;

		if (row->cells[c].significant && after >= before + 1000 &&
		    fcpy_ratio(before, after) < loss.ratio)
			loss = (struct loss){ row, c, fcpy_ratio(before, after) };
	}
	return loss;
}

static int by_ratio(const void *a, const void *b)
{
	return ((const struct loss *)a)->ratio - ((const struct loss *)b)->ratio;
}

static void print_losses(const struct fcpy_results *results)
{
	struct loss losses[results->nr_rows];
	unsigned int n = 0;

	for (unsigned int r = 0; r < results->nr_rows; r++) {
		losses[n] = find_loss(results, &results->rows[r]);
		n += losses[n].ratio < LOSS;
	}
	qsort(losses, n, sizeof(*losses), by_ratio);
	printf("\nCases that lose over 5%% and a nanosecond: %u of %u%s\n", n, results->nr_rows,
	       n ? ". The worst:" : "");
	for (const struct loss *loss = losses; loss < losses + min(n, LOSSES_SHOWN); loss++) {
		const struct fcpy_cell *cells = loss->row->cells;

		printf("  %-35s %-8s%7.2fx  %.1f ns, against %.1f%s\n", loss->row->name,
		       results->columns[loss->column].name, loss->ratio / 1000.0,
		       cells[loss->column].median / 1000.0, cells[0].median / 1000.0,
		       loss->row->disturbed ? " (noisy)" : "");
	}
}

void fcpy_print_brief(const struct fcpy_results *results)
{
	if (results->emulated) {
		puts(FCPY_EMULATED_WARNING);
		return;
	}
	printf("Speed-up over the kernel's routines on this CPU, %.48s:\n", results->cpu);
	printf("returns: %-37s%8s%8s%8s%9s\n", results->returns, "warm", "cold", "off",
	       "exported");
	for (size_t i = 0; i < ARRAY_SIZE(topics); i++)
		print_topic(results, &topics[i]);
	puts("Vector registers are free when warm, must be saved when cold, and are forbidden when off.");
	puts("Those three are direct calls. A drop-in gets the exported function, shown warm.");
	print_losses(results);
	if (results->nr_disturbed > results->nr_rows / 10)
		printf("Warning: the core was busy, and the samples of %u cases disagree. Run it again.\n",
		       results->nr_disturbed);
}
