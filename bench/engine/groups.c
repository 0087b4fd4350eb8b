// SPDX-License-Identifier: GPL-2.0-only
/* The list of groups. */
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
