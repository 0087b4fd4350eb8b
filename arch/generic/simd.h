/* SPDX-License-Identifier: GPL-2.0-only */
/* The generic half of the gate: always off, so the compiler drops every section. */
#ifndef _FCPY_SIMD_H
#define _FCPY_SIMD_H

#include "backend.h"

/* Its entries never take the long path. */
#define FCPY_ENTRY_LEAD			0
#define FCPY_COMPARE_LEAST		FCPY_NEVER
#define FCPY_SEARCH_LEAST		FCPY_NEVER

#define fcpy_vector(name, ...)		fcpy_##name##_gpr(__VA_ARGS__)
#define fcpy_teddy_gpr(s, n, teddy)	((void)(teddy), n)
#define fcpy_mismatch_gpr(a, b, n)	((void *)NULL)
#define fcpy_list_gpr(next, end, from, ...) ({ (void)(from); (struct fcpy_list_stop){ end, 0 }; })

#define fcpy_can_shuffle()		false
#define fcpy_simd_warm()		false
#define fcpy_context_allows_simd()	false
#define fcpy_no_section_open()		false

struct fcpy_simd_state {
};

#define fcpy_simd_begin(state)		((void)(state))
#define fcpy_simd_end(state)		((void)(state))

#endif /* _FCPY_SIMD_H */
