/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _SHIM_LINKAGE_H
#define _SHIM_LINKAGE_H

#include <linkage.inc>

#endif /* _SHIM_LINKAGE_H */
