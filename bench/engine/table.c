// SPDX-License-Identifier: GPL-2.0-only
/* A run as text: a table for each group, then a summary of them all. */
#include "results.h"
#include "stats.h"

#define TIME_WIDTH	9
#define SPREAD_WIDTH	5
#define RATIO_WIDTH	8	/* with its "x", without the mark of a loss */
#define GROUP_WIDTH	14

/* The rows of one group */
struct table {
	void *out;
	const struct fcpy_results *results;
	const struct fcpy_row *first, *end;
	int name_width;
};

/* One column against another, over a table */
struct score {
	struct fcpy_geomean mean;
	const struct fcpy_row *worst_row;
	u64 worst;
};

struct number {
	char text[24];
};

/* Thousandths, to three digits or to a whole number. */
static struct number decimal(u64 milli)
{
	u64 centi = (milli + 5) / 10, deci = (milli + 50) / 100;
	struct number n;

	if (centi < 1000)
		snprintf(n.text, sizeof(n.text), "%llu.%02llu", centi / 100, centi % 100);
	else if (deci < 1000)
		snprintf(n.text, sizeof(n.text), "%llu.%llu", deci / 10, deci % 10);
	else
		snprintf(n.text, sizeof(n.text), "%llu", (milli + 500) / 1000);
	return n;
}

static void print_number(void *out, int width, u64 milli, const char *unit)
{
	struct number n = decimal(milli);

	fcpy_print(out, " %*s%s", width - 1 - (int)strlen(unit), n.text, unit);
}

static bool next_table(struct table *t)
{
	const struct fcpy_row *end = t->results->rows + t->results->nr_rows;

	t->first = t->end ?: t->results->rows;
	t->name_width = strlen("geomean");
	for (t->end = t->first; t->end < end && t->end->group == t->first->group;
	     t->end++)
		t->name_width = max_t(int, t->name_width, strlen(t->end->name));
	return t->first < end;
}

static struct score score(const struct table *t, unsigned int base,
			  unsigned int c)
{
	struct score s = {};

	for (const struct fcpy_row *row = t->first; row < t->end; row++) {
		u64 before = row->cells[base].median, after = row->cells[c].median;

		if (!before || !after)
			continue;
		fcpy_geomean_add(&s.mean, before, after);
		if (!s.worst_row || fcpy_ratio(before, after) < s.worst) {
			s.worst = fcpy_ratio(before, after);
			s.worst_row = row;
		}
	}
	return s;
}

static bool has_column(const struct table *t, unsigned int c)
{
	for (const struct fcpy_row *row = t->first; row < t->end; row++) {
		if (row->cells[c].nr_samples)
			return true;
	}
	return false;
}

/* The first column of @side after the baseline, or 0. */
static unsigned int find_column(const struct fcpy_results *results,
				enum fcpy_side side)
{
	for (unsigned int c = 1; c < results->nr_columns; c++) {
		if (results->columns[c].side == side)
			return c;
	}
	return 0;
}

static void print_heading(const struct table *t)
{
	const struct fcpy_group *group = t->first->group;
	int gap = 0;

	fcpy_print(t->out, "\n%s: %s\n%-*s", group->name, group->title,
		   t->name_width, "case");
	for (unsigned int c = 0; c < t->results->nr_columns; c++) {
		if (!has_column(t, c))
			continue;
		fcpy_print(t->out, " %*s ns", gap + TIME_WIDTH + SPREAD_WIDTH - 4,
			   fcpy_column_name(&t->results->columns[c], group));
		if (c)
			fcpy_print(t->out, "%*s", RATIO_WIDTH, "delta");
		gap = c > 0;
	}
	if ((t->end - 1)->millibytes)
		fcpy_print(t->out, "%*s", gap + RATIO_WIDTH, "GB/s");
	fcpy_print(t->out, "\n");
}

/* Takes and returns the blanks that are owed, so that no line ends in some. */
static int print_cell(void *out, const struct fcpy_row *row, unsigned int c, int gap)
{
	const struct fcpy_cell *base = &row->cells[0], *cell = &row->cells[c];

	if (!cell->nr_samples)
		return gap + TIME_WIDTH + SPREAD_WIDTH + RATIO_WIDTH + 1;
	print_number(out, gap + TIME_WIDTH, cell->median, "");
	fcpy_print(out, " %s±%u%%", cell->spread < 10 ? " " : "", cell->spread);
	if (!c)
		return 0;
	if (!cell->significant) {
		fcpy_print(out, "%*s", RATIO_WIDTH, "~");
		return 1;
	}
	print_number(out, RATIO_WIDTH, fcpy_ratio(base->median, cell->median), "x");
	if (cell->median <= base->median)
		return 1;
	fcpy_print(out, "!");
	return 0;
}

static void print_row(const struct table *t, const struct fcpy_row *row)
{
	u64 ps = row->cells[find_column(t->results, FCPY_SIDE_FASTCOPY)].median;
	int gap = 0;

	fcpy_print(t->out, "%-*s", t->name_width, row->name);
	if (!row->cells[0].nr_samples) {
		fcpy_print(t->out, "  skipped: cannot allocate its buffers\n");
		return;
	}
	for (unsigned int c = 0; c < t->results->nr_columns; c++) {
		if (has_column(t, c))
			gap = print_cell(t->out, row, c, gap);
	}
	if (row->millibytes && ps)
		print_number(t->out, gap + RATIO_WIDTH, fcpy_throughput(row, ps) / 100, "");
	fcpy_print(t->out, "%s\n", row->disturbed ? " *" : "");
}

static void print_footer(const struct table *t, bool worst)
{
	int gap = TIME_WIDTH + SPREAD_WIDTH;

	fcpy_print(t->out, "%-*s", t->name_width, worst ? "worst" : "geomean");
	for (unsigned int c = 1; c < t->results->nr_columns; c++) {
		struct score s = score(t, 0, c);

		if (!s.mean.n)
			continue;
		print_number(t->out, gap + TIME_WIDTH + SPREAD_WIDTH + RATIO_WIDTH,
			     worst ? s.worst : fcpy_geomean_ratio(&s.mean), "x");
		gap = 1;
	}
	fcpy_print(t->out, "\n");
}

static void print_group(const struct table *t)
{
	print_heading(t);
	for (const struct fcpy_row *row = t->first; row < t->end; row++)
		print_row(t, row);
	if (t->end - t->first > 1 && has_column(t, 0)) {
		print_footer(t, false);
		print_footer(t, true);
	}
}

static void print_geomean(const struct table *t, unsigned int base,
			  unsigned int c)
{
	struct score s = score(t, base, c);

	if (s.mean.n)
		print_number(t->out, TIME_WIDTH, fcpy_geomean_ratio(&s.mean), "x");
	else
		fcpy_print(t->out, "%*s", TIME_WIDTH, "-");
}

static void print_worst(const struct table *t)
{
	const char *column = NULL;
	struct score worst = {};

	for (unsigned int c = 1; c < t->results->nr_columns; c++) {
		struct score s = score(t, 0, c);

		if (t->results->columns[c].side == FCPY_SIDE_FASTCOPY && s.mean.n &&
		    (!column || s.worst < worst.worst)) {
			column = t->results->columns[c].name;
			worst = s;
		}
	}
	if (column) {
		print_number(t->out, TIME_WIDTH, worst.worst, "x");
		fcpy_print(t->out, " %s (%s)", worst.worst_row->name, column);
	}
}

static void print_summary(void *out, const struct fcpy_results *results)
{
	unsigned int ours = find_column(results, FCPY_SIDE_FASTCOPY);
	unsigned int peer = find_column(results, FCPY_SIDE_PEER);
	struct table t = { .out = out, .results = results };

	fcpy_print(out, "\nsummary: geomean speed-up over %s", results->columns[0].name);
	if (peer)
		fcpy_print(out, ", and of %s over the peer", results->columns[ours].name);
	fcpy_print(out, "\n%-*s", GROUP_WIDTH, "group");
	for (unsigned int c = 1; c < results->nr_columns; c++)
		fcpy_print(out, " %*s", TIME_WIDTH - 1,
			   c == peer ? "peer" : results->columns[c].name);
	if (peer)
		fcpy_print(out, "%*s", TIME_WIDTH, "vs peer");
	fcpy_print(out, "%*s\n", TIME_WIDTH, "worst");

	while (next_table(&t)) {
		fcpy_print(out, "%-*s", GROUP_WIDTH, t.first->group->name);
		for (unsigned int c = 1; c < results->nr_columns; c++)
			print_geomean(&t, 0, c);
		if (peer)
			print_geomean(&t, peer, ours);
		print_worst(&t);
		fcpy_print(out, "\n");
	}
}

static void print_disturbed(void *out, const struct fcpy_results *results)
{
	unsigned int n = 0;

	for (unsigned int r = 0; r < results->nr_rows; r++)
		n += results->rows[r].disturbed;
	if (n)
		fcpy_print(out, "* marks the cases, %u of %u, whose samples disagree, as on a busy core.\n",
			   n, results->nr_rows);
}

void fcpy_print_table(void *out, const struct fcpy_results *results)
{
	struct table t = { .out = out, .results = results };

	if (results->emulated)
		fcpy_print(out, "%s\n", FCPY_EMULATED_WARNING);
	if (results->cpu[0])
		fcpy_print(out, "cpu: %s\n", results->cpu);
	fcpy_print(out, "%sTimes are medians, ± half the interquartile range. delta is the speed-up over %s:\n",
		   results->about, results->columns[0].name);
	fcpy_print(out, "~ if not significant (Mann-Whitney, p >= 0.05), and marked ! if it is a loss.\n");
	print_disturbed(out, results);

	while (next_table(&t))
		print_group(&t);
	print_summary(out, results);
}
