// SPDX-License-Identifier: GPL-2.0-only
/* The walk over a list of groups, which names each case. */
#include "groups.h"

static void name_case(struct fcpy_case *c)
{
	const struct fcpy_series *series = c->series;
	const char *unit = "";
	size_t size = c->size;

	if (!series->nr_sizes) {
		snprintf(c->name, sizeof(c->name), "%s", series->name);
		return;
	}
	if (size && !series->plain_sizes) {
		if (size % FCPY_MIB(1) == 0) {
			size /= FCPY_MIB(1);
			unit = "M";
		} else if (size % FCPY_KIB(1) == 0) {
			size /= FCPY_KIB(1);
			unit = "K";
		}
	}
	snprintf(c->name, sizeof(c->name), "%s/%zu%s", series->name, size, unit);
}

bool fcpy_case_next(struct fcpy_case *c)
{
	c->group = *c->next_group;
	if (!c->group)
		return false;
	c->series = &c->group->series[c->next_series];
	c->size = c->series->nr_sizes ? c->series->sizes[c->next_size] : 0;
	name_case(c);

	if (++c->next_size < c->series->nr_sizes)
		return true;
	c->next_size = 0;
	if (++c->next_series < c->group->nr_series)
		return true;
	c->next_series = 0;
	c->next_group++;
	return true;
}
