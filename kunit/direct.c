// SPDX-License-Identifier: GPL-2.0-only
/* Direct calls, of lengths that the compiler does not know. */
#define FCPY_DIRECT_CALLS
#include "direct.h"

#define DEFINE_DIRECT(type, name, params, args)	\
type fcpy_direct_##name params			\
{						\
	return fastcopy_##name args;		\
}

FCPY_DIRECT_ROUTINES(DEFINE_DIRECT)
