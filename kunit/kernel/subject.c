// SPDX-License-Identifier: GPL-2.0-only
/* Passes the suites' calls on; see subject.h. */
#include <linux/compiler.h>

#define FCPY_NO_REDIRECT
#include "../subject.h"

#include "backend.h"

#define DECLARE(type, name, ...)	FCPY_DECLARE_LIKE(name, fcpy_subject_##name);

FCPY_ROUTINES(DECLARE)

/* Through a pointer, which also shows that each export has its CFI type. */
#define PASS_ON(type, name, shape, params, args)				\
type fcpy_subject_##name params							\
{										\
	typeof(fastcopy_##name) *export = fastcopy_##name;			\
										\
	OPTIMIZER_HIDE_VAR(export);						\
	return fcpy_on_exports ? export args : fcpy_raw_##name args;		\
}

FCPY_ROUTINES(PASS_ON)
