/* SPDX-License-Identifier: GPL-2.0-only */
/* Sums up what the module's observer reports about a case's own calls. */
#ifndef _FCPY_TALLY_H
#define _FCPY_TALLY_H

#include "harness.h"
#include "paths.h"

/* What has happened since it was last cleared */
struct fcpy_tally {
	size_t sections;
	size_t section_bytes;
	size_t longest_section;
	size_t steps;
	size_t stops;
	size_t prepares;
	size_t steps_at_yield;
	size_t most_between_yields;
};

extern struct fcpy_tally fcpy_tally;

static inline void fcpy_tally_clear(void)
{
	fcpy_tally = (struct fcpy_tally){};
	memset(fcpy_paths, 0, sizeof(fcpy_paths));
}

/* What happens while @call runs */
#define fcpy_tally_of(call)	(fcpy_tally_clear(), (void)(call), fcpy_tally)

/* How often @call takes this path of paths.h */
#define fcpy_paths_of(path, call)	(fcpy_tally_clear(), (void)(call), fcpy_paths[path])

/* In place of fcpy_suite_init() */
int fcpy_tally_start(struct kunit_suite *suite);

#endif /* _FCPY_TALLY_H */
