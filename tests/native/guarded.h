/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FCPY_GUARDED_H
#define _FCPY_GUARDED_H

#include <stdint.h>

/* Calls @routine(a, b, c, d). Returns 0 if it kept every callee-saved general register. */
unsigned long fcpy_call_guarded(uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d,
				const void *routine);

#endif /* _FCPY_GUARDED_H */
