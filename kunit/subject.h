/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * What the suites call. Include this in place of <fastcopy/fastcopy.h>.
 *
 * In a kernel there are two copies of the core: that of fastcopy.ko, whose
 * answers the suites check and whose settings they leave alone, and their own,
 * which they watch and retune. Each call goes to the one that the case chose.
 */
#ifndef _FCPY_SUBJECT_H
#define _FCPY_SUBJECT_H

#if defined(__KERNEL__) && !defined(FCPY_NO_REDIRECT)
#include <linux/stringify.h>

#include "routines.h"

#define FCPY_REDIRECT(type, name, ...) \
	_Pragma(__stringify(redefine_extname fastcopy_##name fcpy_subject_##name))

FCPY_ROUTINES(FCPY_REDIRECT)
#endif

/* Only direct.c has the code for the call site, so that a case can choose either form. */
#ifndef FCPY_DIRECT_CALLS
#define FASTCOPY_NO_INLINE
#endif

#include <fastcopy/fastcopy.h>

extern bool fcpy_on_exports;

#endif /* _FCPY_SUBJECT_H */
