/* SPDX-License-Identifier: GPL-2.0-only */
/* Hyperscan's matcher of literals, as a rival of sets. */
#ifndef _FCPY_BENCH_CASES_HYPERSCAN_H
#define _FCPY_BENCH_CASES_HYPERSCAN_H

#include <hs/hs.h>

#include "shared.h"

struct fcpy_hyperscan {
	hs_database_t *database;
	hs_scratch_t *scratch;
};

/* For whole blocks, which is its fastest mode, and ignoring case. Returns 0 or -ENOMEM. */
static inline int fcpy_hyperscan_compile(struct fcpy_hyperscan *hs,
					 const struct fastcopy_needle *needles, size_t count)
{
	const char **texts = calloc(count, sizeof(*texts));
	unsigned int *flags = calloc(count, sizeof(*flags)), *ids = calloc(count, sizeof(*ids));
	size_t *lengths = calloc(count, sizeof(*lengths));
	bool made = texts && flags && ids && lengths;
	hs_compile_error_t *error;

	for (size_t i = 0; made && i < count; i++) {
		texts[i] = needles[i].bytes;
		lengths[i] = needles[i].len;
		flags[i] = HS_FLAG_CASELESS;
		ids[i] = i;
	}
	made = made &&
	       !hs_compile_lit_multi(texts, flags, ids, lengths, count, HS_MODE_BLOCK, NULL,
				     &hs->database, &error) &&
	       !hs_alloc_scratch(hs->database, &hs->scratch);
	free(texts);
	free(flags);
	free(ids);
	free(lengths);
	return made ? 0 : -ENOMEM;
}

#endif /* _FCPY_BENCH_CASES_HYPERSCAN_H */
