/* SPDX-License-Identifier: GPL-2.0-only */
/* The generic back end has no string instruction apart from its bodies. */
#ifndef _FCPY_STRING_OP_H
#define _FCPY_STRING_OP_H

#define FCPY_ENTRY_RUNS_STRING			0
#define fcpy_memmove_string			fcpy_memmove_gpr
#define fcpy_memset_string			fcpy_memset_gpr
#define fcpy_string_can_move(dst, src, n)	false

#endif /* _FCPY_STRING_OP_H */
