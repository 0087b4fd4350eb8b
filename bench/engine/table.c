// SPDX-License-Identifier: GPL-2.0-only
/* A run as text: a table for each group, then a summary of them all. */
#include "results.h"
#include "stats.h"

#define TIME_WIDTH	9
#define SPREAD_WIDTH	5
#define RATIO_WIDTH	8	/* with its "x", without the mark of a loss */
#define GROUP_WIDTH	15

/* In thousandths. On a quiet core the columns of Noise agree within 1 or 2%. */
#define NOISE_MAX	50

/* One column against another, over a table */
struct score {
	struct fcpy_geomean mean;
	const struct fcpy_row *worst_row;	/* NULL if no row has both columns */
	u64 worst;
};

/* The rows of one group */
struct table {
	void *out;
	const struct fcpy_results *results;
	unsigned int ours, peer;		/* the first column of that side, or 0 */
	const struct fcpy_row *first, *end;
	int name_width;
	struct score scores[FCPY_MAX_COLUMNS];	/* against the baseline */
};

/* Thousandths, to three digits or to a whole number. */
static void print_number(void *out, int width, u64 milli, const char *unit)
{
	u64 centi = (milli + 5) / 10, deci = (milli + 50) / 100;

	width -= 1 + strlen(unit);
	if (centi < 1000)
		fcpy_print(out, " %*llu.%02llu%s", width - 3, centi / 100, centi % 100, unit);
	else if (deci < 1000)
		fcpy_print(out, " %*llu.%llu%s", width - 2, deci / 10, deci % 10, unit);
	else
		fcpy_print(out, " %*llu%s", width, (milli + 500) / 1000, unit);
}

static struct score score(const struct table *t, unsigned int base, unsigned int c)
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

static bool next_table(struct table *t)
{
	const struct fcpy_row *end = t->results->rows + t->results->nr_rows;

	t->first = t->end;
	t->name_width = strlen("geomean");
	for (; t->end < end && t->end->group == t->first->group; t->end++)
		t->name_width = max_t(int, t->name_width, strlen(t->end->name));
	for (unsigned int c = 0; c < t->results->nr_columns; c++)
		t->scores[c] = score(t, 0, c);
	return t->first < end;
}

static void print_heading(const struct table *t)
{
	const struct fcpy_group *group = t->first->group;
	int gap = 0;

	fcpy_print(t->out, "\n%s: %s\n%-*s", group->name, group->title,
		   t->name_width, "case");
	for (unsigned int c = 0; c < t->results->nr_columns; c++) {
		if (!t->scores[c].worst_row)
			continue;
		fcpy_print(t->out, " %*s ns", gap + TIME_WIDTH + SPREAD_WIDTH - 4,
			   !c && group->baseline ? group->baseline :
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
	u64 ps = row->cells[t->ours].median;
	int gap = 0;

	fcpy_print(t->out, "%-*s", t->name_width, row->name);
	if (!row->cells[0].nr_samples) {
		fcpy_print(t->out, "  skipped: cannot allocate its buffers\n");
		return;
	}
	for (unsigned int c = 0; c < t->results->nr_columns; c++) {
		if (t->scores[c].worst_row)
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
		const struct score *s = &t->scores[c];

		if (!s->worst_row)
			continue;
		print_number(t->out, gap + TIME_WIDTH + SPREAD_WIDTH + RATIO_WIDTH,
			     worst ? s->worst : fcpy_geomean_ratio(&s->mean), "x");
		gap = 1;
	}
	fcpy_print(t->out, "\n");
}

static void print_group(const struct table *t)
{
	print_heading(t);
	for (const struct fcpy_row *row = t->first; row < t->end; row++)
		print_row(t, row);
	if (t->end - t->first > 1 && t->scores[0].worst_row) {
		print_footer(t, false);
		print_footer(t, true);
	}
}

static void print_geomean(void *out, struct score s)
{
	if (s.worst_row)
		print_number(out, TIME_WIDTH, fcpy_geomean_ratio(&s.mean), "x");
	else
		fcpy_print(out, "%*s", TIME_WIDTH, "-");
}

static void print_summary_row(const struct table *t)
{
	const struct fcpy_column *columns = t->results->columns;
	unsigned int worst = 0;

	fcpy_print(t->out, "%-*s", GROUP_WIDTH, t->first->group->name);
	for (unsigned int c = 1; c < t->results->nr_columns; c++) {
		print_geomean(t->out, t->scores[c]);
		if (columns[c].side >= FCPY_SIDE_FASTCOPY && t->scores[c].worst_row &&
		    (!worst || t->scores[c].worst < t->scores[worst].worst))
			worst = c;
	}
	if (t->peer)
		print_geomean(t->out, score(t, t->peer, t->ours));
	if (worst) {
		print_number(t->out, TIME_WIDTH, t->scores[worst].worst, "x");
		fcpy_print(t->out, " %s (%s)", t->scores[worst].worst_row->name, columns[worst].name);
	}
	fcpy_print(t->out, "\n");
}

static void print_summary(struct table *t)
{
	const struct fcpy_column *columns = t->results->columns;

	fcpy_print(t->out, "\nsummary: geomean speed-up over %s", columns[0].name);
	if (t->peer)
		fcpy_print(t->out, ", and of %s over the peer", columns[t->ours].name);
	fcpy_print(t->out, "\n%-*s", GROUP_WIDTH, "group");
	for (unsigned int c = 1; c < t->results->nr_columns; c++)
		fcpy_print(t->out, " %*s", TIME_WIDTH - 1, c == t->peer ? "peer" : columns[c].name);
	if (t->peer)
		fcpy_print(t->out, "%*s", TIME_WIDTH, "vs peer");
	fcpy_print(t->out, "%*s\n", TIME_WIDTH, "worst");

	for (t->end = t->results->rows; next_table(t);)
		print_summary_row(t);
}

/* Every column of that case times the same code, so a delta there is one of the clock or core. */
static void print_noise_warning(void *out, const struct fcpy_results *results)
{
	const struct fcpy_row *row = results->rows;
	u64 most = 0;

	if (!results->nr_rows || row->group != &fcpy_group_noise)
		return;
	for (unsigned int c = 1; c < results->nr_columns; c++) {
		u64 a = row->cells[0].median, b = row->cells[c].median;

		if (a && b)
			most = max(most, fcpy_ratio(max(a, b), min(a, b)));
	}
	if (most > FCPY_RATIO_ONE + NOISE_MAX)
		fcpy_print(out, "Warning: the columns of %s run the same code, but differ by %llu%%. Trust no smaller delta.\n",
			   row->name, (most - FCPY_RATIO_ONE) / 10);
}

void fcpy_print_table(void *out, const struct fcpy_results *results)
{
	struct table t = { .out = out, .results = results, .end = results->rows };

	for (unsigned int c = 1; c < results->nr_columns; c++) {
		if (!t.peer && results->columns[c].side == FCPY_SIDE_PEER)
			t.peer = c;
		if (!t.ours && results->columns[c].side == FCPY_SIDE_FASTCOPY)
			t.ours = c;
	}

	if (results->emulated)
		fcpy_print(out, "%s\n", FCPY_EMULATED_WARNING);
	if (results->cpu[0])
		fcpy_print(out, "cpu: %s\n", results->cpu);
	if (results->returns)
		fcpy_print(out, "returns: %s\n", results->returns);
	fcpy_print(out, "%sTimes are medians, ± half the interquartile range. delta is the speed-up over the first column:\n",
		   results->about);
	fcpy_print(out, "~ if not significant (Mann-Whitney, p >= 0.05), and marked ! if it is a loss.\n");
	if (results->nr_disturbed)
		fcpy_print(out, "* marks the cases, %u of %u, whose samples disagree, as on a busy core.\n",
			   results->nr_disturbed, results->nr_rows);
	print_noise_warning(out, results);

	while (next_table(&t))
		print_group(&t);
	print_summary(&t);
}
