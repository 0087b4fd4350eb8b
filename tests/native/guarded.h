/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FC_GUARDED_H
#define _FC_GUARDED_H

#include <stdint.h>

/* Calls @routine(a, b, c, d). Returns 0 if it kept every callee-saved general register. */
unsigned long fc_call_guarded(uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d,
			      const void *routine);

#endif /* _FC_GUARDED_H */
