// SPDX-License-Identifier: GPL-2.0-only
/*
 * The exports. They stand in C because MODVERSIONS and kCFI take a symbol's type
 * from its prototype.
 */

#include <linux/export.h>
#include <linux/module.h>

#include "backend.h"

#define FCPY_EXPORT(type, name, ...)	EXPORT_SYMBOL_GPL(fastcopy_##name);

FCPY_ROUTINES(FCPY_EXPORT)

EXPORT_SYMBOL_GPL(__fastcopy_digest_at);

/* For the code that the header puts at call sites */
EXPORT_SYMBOL_GPL(__fastcopy_limits);
#ifdef __FASTCOPY_HAS_KEY
EXPORT_SYMBOL_GPL(__fastcopy_string_always);
#endif
