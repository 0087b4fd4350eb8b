/* SPDX-License-Identifier: GPL-2.0-only */
/* A file of samples in Go's benchmark format, read back. */
#ifndef _FC_NATIVE_SAVED_H
#define _FC_NATIVE_SAVED_H

#include "error.h"
#include "groups.h"

#define FC_SERIES_MAX		10000
#define FC_SERIES_SAMPLES_MAX	1000

/* The samples of one case in one column */
struct fc_series {
	char impl[FC_NAME_MAX];		/* empty if the file names none */
	char name[FC_NAME_MAX];
	u64 millibytes;
	u64 *samples;
	unsigned int nr_samples;
};

struct fc_saved {
	const char *path;
	char cpu[FC_NAME_MAX];
	bool emulated;
	struct fc_series *series;
	unsigned int nr_series;
	unsigned int last_found;
};

/* Call fc_saved_free() afterwards, whatever this returns. */
int fc_saved_read(struct fc_saved *saved, const char *path, struct fc_error *error);
void fc_saved_free(struct fc_saved *saved);

struct fc_series *fc_saved_find(struct fc_saved *saved, const char *impl,
				const char *name);

#endif /* _FC_NATIVE_SAVED_H */
