// SPDX-License-Identifier: GPL-2.0-only
/* The walk over a list of groups, which names each case. */
#include "groups.h"

static void name_case(struct fc_case *c)
{
	const struct fc_family *family = c->family;
	const char *unit = "";
	size_t size = c->size;

	if (!family->nr_sizes) {
		snprintf(c->name, sizeof(c->name), "%s", family->name);
		return;
	}
	if (size && !family->plain_sizes) {
		if (size % FC_MIB(1) == 0) {
			size /= FC_MIB(1);
			unit = "M";
		} else if (size % FC_KIB(1) == 0) {
			size /= FC_KIB(1);
			unit = "K";
		}
	}
	snprintf(c->name, sizeof(c->name), "%s/%zu%s", family->name, size, unit);
}

bool fc_case_next(struct fc_case *c)
{
	c->group = *c->next_group;
	if (!c->group)
		return false;
	c->family = &c->group->families[c->next_family];
	c->size = c->family->nr_sizes ? c->family->sizes[c->next_size] : 0;
	name_case(c);

	if (++c->next_size < c->family->nr_sizes)
		return true;
	c->next_size = 0;
	if (++c->next_family < c->group->nr_families)
		return true;
	c->next_family = 0;
	c->next_group++;
	return true;
}
