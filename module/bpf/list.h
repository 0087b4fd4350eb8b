/* SPDX-License-Identifier: GPL-2.0-only */
/* A file of needles, made into a set. */
#ifndef _FCPY_BPF_LIST_H
#define _FCPY_BPF_LIST_H

#include <fastcopy/fastcopy.h>

/**
 * struct fcpy_list - what a slot holds; it never changes
 * @set: the needles, or NULL if there are none
 * @path: the file that they are from
 * @flags: 0 or FASTCOPY_IGNORE_CASE
 * @count: the number of needles
 * @values: for each, what a program is told when it matches
 */
struct fcpy_list {
	struct fastcopy_set *set;
	char *path;
	unsigned int flags;
	u32 count;
	u32 values[];
};

/* Returns an ERR_PTR() after it has logged the cause. */
struct fcpy_list *fcpy_list_read(const char *path, unsigned int flags);
void fcpy_list_free(struct fcpy_list *list);

/* The memory that it holds */
size_t fcpy_list_bytes(const struct fcpy_list *list);

#endif /* _FCPY_BPF_LIST_H */
