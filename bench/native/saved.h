/* SPDX-License-Identifier: GPL-2.0-only */
/* A file of samples in Go's benchmark format, read back. */
#ifndef _FCPY_NATIVE_SAVED_H
#define _FCPY_NATIVE_SAVED_H

#include "groups.h"

#define FCPY_IMPLS_MAX		100
#define FCPY_CELLS_MAX		10000
#define FCPY_CELL_SAMPLES_MAX	1000

/* The samples of one case in one column */
struct fcpy_saved_cell {
	const char *impl;	/* empty if the file names none */
	char name[FCPY_NAME_MAX];
	u64 millibytes;
	u64 *samples;
	unsigned int nr_samples;
};

struct fcpy_saved {
	const char *path;
	char cpu[FCPY_NAME_MAX];
	char returns[FCPY_NAME_MAX];	/* empty if the file does not say */
	bool emulated;
	struct fcpy_saved_cell *cells;
	unsigned int nr_cells;
	void *index;		/* of the cells, for tfind() */
	char impls[FCPY_IMPLS_MAX][FCPY_NAME_MAX];
	unsigned int nr_impls;
};

/* Call fcpy_saved_free() afterwards, whatever this returns. */
int fcpy_saved_read(struct fcpy_saved *saved, const char *path, struct fcpy_error *error);
void fcpy_saved_free(struct fcpy_saved *saved);

struct fcpy_saved_cell *fcpy_saved_find(const struct fcpy_saved *saved, const char *impl,
					const char *name);

#endif /* _FCPY_NATIVE_SAVED_H */
