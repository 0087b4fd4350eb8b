/* SPDX-License-Identifier: GPL-2.0-only */
/* Every routine that takes a length, behind one signature. */
#ifndef _FCPY_CALLS_H
#define _FCPY_CALLS_H

#include <linux/types.h>

/**
 * struct fcpy_caller - a way to run a routine over a whole range
 * @name: for messages
 * @run: @in must be @n bytes of @c, and so must @out unless the routine fills
 *	it; afterwards both are. Searches look for what is not there. Returns
 *	whether the routine's answer was right.
 * @family: whose thresholds apply
 * @unit: @n must be a multiple of this
 * @flags: FCPY_CALL_*
 */
struct fcpy_caller {
	const char *name;
	bool (*run)(u8 *out, const u8 *in, u8 c, size_t n);
	unsigned int family;
	unsigned int unit;
	unsigned int flags;
};

#define FCPY_CALL_FILLS	1	/* overwrites all of @out */
#define FCPY_CALL_STOPS	2	/* ends at the first byte of @in that is ~@c */
#define FCPY_CALL_THIN	4	/* shares its long path with another */

/* Some of them need fcpy_pattern to be this, in either case. */
#define FCPY_CALL_WORD	"\xfe\xfdWord"

extern const struct fcpy_caller fcpy_callers[];

#define fcpy_for_each_call(call) \
	for (const struct fcpy_caller *call = fcpy_callers; call->name; call++)

#endif /* _FCPY_CALLS_H */
