/* SPDX-License-Identifier: GPL-2.0-only */
/* Every case of the benchmark, and how to walk them. */
#ifndef _FC_BENCH_GROUPS_H
#define _FC_BENCH_GROUPS_H

#include "case.h"

#define FC_NAME_MAX	64

extern const struct fc_group fc_group_noise, fc_group_memmove,
	fc_group_overlap, fc_group_alias, fc_group_large, fc_group_memcpy;
extern const struct fc_group fc_group_mixed, fc_group_memcmp_mixed;
extern const struct fc_group fc_group_memset, fc_group_memset_large;
extern const struct fc_group fc_group_memcmp, fc_group_equal;
extern const struct fc_group fc_group_memchr, fc_group_memchr_inv,
	fc_group_index, fc_group_count, fc_group_early;
extern const struct fc_group fc_group_memmem, fc_group_hostile;
extern const struct fc_group fc_group_arrays, fc_group_arrays_sizes,
	fc_group_puts, fc_group_put_calls;
extern const struct fc_group fc_group_varints, fc_group_varints_mixed,
	fc_group_records;

/* In the order of the report; ends with NULL. */
extern const struct fc_group *const fc_groups[];

struct fc_case {
	const struct fc_group *group;
	const struct fc_family *family;
	size_t size;
	char name[FC_NAME_MAX];

	/* The place of the next case */
	const struct fc_group *const *next_group;
	unsigned int next_family, next_size;
};

bool fc_case_next(struct fc_case *c);

#define fc_for_each_case(c, groups) \
	for (struct fc_case c = { .next_group = (groups) }; fc_case_next(&c);)

#endif /* _FC_BENCH_GROUPS_H */
