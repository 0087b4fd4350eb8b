/* SPDX-License-Identifier: GPL-2.0-only */
/* Every routine that takes a length, behind one signature. */
#ifndef _FCPY_CALLS_H
#define _FCPY_CALLS_H

#include "harness.h"
#include "simd.h"

/**
 * struct fcpy_caller - a way to run a routine over a whole range
 * @name: for messages
 * @run: @in must be @n bytes of @c, and so must @out unless the routine fills
 *	it; afterwards both are. Searches look for what is not there. Returns
 *	whether the routine's answer was right.
 * @thresholds: those in fcpy_plan that apply
 * @unit: @n must be a multiple of this
 * @flags: FCPY_CALL_*
 */
struct fcpy_caller {
	const char *name;
	bool (*run)(u8 *out, const u8 *in, u8 c, size_t n);
	struct fcpy_thresholds *thresholds;
	unsigned int unit;
	unsigned int flags;
};

#define FCPY_CALL_FILLS	1	/* overwrites all of @out */
#define FCPY_CALL_STOPS	2	/* ends at the first byte of @in that is ~@c */
#define FCPY_CALL_THIN	4	/* shares its long path with another */
#define FCPY_CALL_MASKS	8	/* takes short ranges by masked accesses, with AVX-512 */
#define FCPY_CALL_NOCACHE 16	/* its thresholds apply only if it bypasses the cache */
#define FCPY_CALL_SHUFFLES 32	/* left out unless vectors can shuffle; these come last */

/* Some of them need fcpy_pattern and fcpy_set to find this, in either case. */
#define FCPY_CALL_WORD	"\xfe\xfdWord"

extern const struct fcpy_caller fcpy_callers[];

#define fcpy_for_each_call(call) \
	for (const struct fcpy_caller *call = fcpy_callers; \
	     call->name && (fcpy_can_shuffle() || !(call->flags & FCPY_CALL_SHUFFLES)); call++)

#endif /* _FCPY_CALLS_H */
