/* SPDX-License-Identifier: GPL-2.0-only */
/* The lengths, in bytes, at which a call changes its way. */
#ifndef _FCPY_THRESHOLDS_H
#define _FCPY_THRESHOLDS_H

#include <linux/types.h>

#include "config.h"

/* The first families, copy and fill, have a string instruction. */
#define FCPY_NR_WRITERS	2

/* A threshold that no call reaches. */
#define FCPY_NEVER	(~(size_t)0)

/*
 * X(name, family, use, default). From its threshold up, a call of that family
 * takes the way that the use names:
 *
 *   WARM, COLD    a SIMD section, when the gate is in that state
 *   STRING        the string instruction, in place of general registers
 *   STRING_WARM   the string instruction, in place of a warm section too
 *   OVER_STRING   a warm section in place of that instruction, up to STRING_WARM
 *
 * The names are module parameters, which users keep in modprobe.d: a name stays
 * even if it loses its use. A default stands until a race shows a better one, and
 * a back end may have others; see cpu.h.
 */
#define FCPY_THRESHOLDS(X)					\
	X(copy_warm,		COPY,	   WARM,	448)	\
	X(copy_cold,		COPY,	   COLD,	12288)	\
	X(fill_warm,		FILL,	   WARM,	640)	\
	X(fill_cold,		FILL,	   COLD,	FCPY_NEVER) \
	X(compare_warm,		COMPARE,   WARM,	896)	\
	X(compare_cold,		COMPARE,   COLD,	16384)	\
	X(search_warm,		SEARCH,	   WARM,	384)	\
	X(search_cold,		SEARCH,	   COLD,	6144)	\
	X(count_warm,		COUNT,	   WARM,	192)	\
	X(count_cold,		COUNT,	   COLD,	3072)	\
	X(substring_warm,	SUBSTRING, WARM,	192)	\
	X(substring_cold,	SUBSTRING, COLD,	3072)	\
	X(swap_warm,		SWAP,	   WARM,	384)	\
	X(swap_cold,		SWAP,	   COLD,	8192)	\
	X(copy_string,		COPY,	   STRING,	384)	\
	X(copy_string_warm,	COPY,	   STRING_WARM,	128)	\
	X(fill_string,		FILL,	   STRING,	384)	\
	X(fill_string_warm,	FILL,	   STRING_WARM,	128)	\
	X(copy_warm_over_string, COPY,	   OVER_STRING,	FCPY_NEVER) \
	X(fill_warm_over_string, FILL,	   OVER_STRING,	FCPY_NEVER)

#define FCPY_THRESHOLD_ENUMERATOR(name, family, use, bytes) FCPY_##family##_##use,

enum { FCPY_THRESHOLDS(FCPY_THRESHOLD_ENUMERATOR) FCPY_NR_THRESHOLDS };

/* The same by family. plan/tuning.c asserts that the list is in this order. */
#define FCPY_WARM(family)		(2 * (family))
#define FCPY_COLD(family)		(2 * (family) + 1)
#define FCPY_STRING(family)		FCPY_WARM(FCPY_NR_FAMILIES + (family))
#define FCPY_STRING_WARM(family)	FCPY_COLD(FCPY_NR_FAMILIES + (family))
#define FCPY_OVER_STRING(family)	(FCPY_STRING(FCPY_NR_WRITERS) + (family))

#endif /* _FCPY_THRESHOLDS_H */
