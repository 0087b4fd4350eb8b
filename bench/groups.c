// SPDX-License-Identifier: GPL-2.0-only
/* The list of groups, and the names of their cases. */
#include "groups.h"

const struct fc_group *const fc_groups[] = {
	&fc_group_noise,
	&fc_group_memmove,
	&fc_group_overlap,
	&fc_group_alias,
	&fc_group_mixed,
	&fc_group_large,
	&fc_group_memcpy,
	&fc_group_memset,
	&fc_group_memset_large,
	&fc_group_memcmp,
	&fc_group_memcmp_mixed,
	&fc_group_equal,
	&fc_group_memchr,
	&fc_group_memchr_inv,
	&fc_group_index,
	&fc_group_count,
	&fc_group_memmem,
	&fc_group_hostile,
	&fc_group_early,
	&fc_group_arrays,
	&fc_group_arrays_sizes,
	&fc_group_puts,
	&fc_group_put_calls,
	&fc_group_varints,
	&fc_group_varints_mixed,
	&fc_group_records,
	NULL
};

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
