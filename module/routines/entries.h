/* SPDX-License-Identifier: GPL-2.0-only */
/* The prototypes of the routines, as FCPY_ENTRY() names them. */
#ifndef _FCPY_ENTRIES_H
#define _FCPY_ENTRIES_H

#include "backend.h"
#include "routines.h"

#define FCPY_DECLARE_LIKE(name, symbol)		typeof(fastcopy_##name) symbol

#ifdef FCPY_WRAPPED
#define FCPY_DECLARE_ENTRY(type, name, ...)	FCPY_DECLARE_LIKE(name, fcpy_raw_##name);
FCPY_ROUTINES(FCPY_DECLARE_ENTRY)
#endif

#endif /* _FCPY_ENTRIES_H */
