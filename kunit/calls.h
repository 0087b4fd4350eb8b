/* SPDX-License-Identifier: GPL-2.0-only */
/* Every routine that takes a length, behind one signature. */
#ifndef _FC_CALLS_H
#define _FC_CALLS_H

#include <linux/types.h>

/**
 * struct fc_call - a way to run a routine over a whole range
 * @name: for messages
 * @run: @in must be @n bytes of @c, and so must @out unless the routine fills
 *	it; afterwards both are. Searches look for what is not there. Returns
 *	whether the routine's answer was right.
 * @family: whose thresholds apply
 * @unit: @n must be a multiple of this
 * @flags: FC_CALL_*
 */
struct fc_call {
	const char *name;
	bool (*run)(u8 *out, const u8 *in, u8 c, size_t n);
	unsigned int family;
	unsigned int unit;
	unsigned int flags;
};

#define FC_CALL_FILLS	1	/* overwrites all of @out */
#define FC_CALL_STOPS	2	/* ends at the first byte of @in that is ~@c */
#define FC_CALL_THIN	4	/* shares its long path with another */

extern const struct fc_call fc_calls[];

#define fc_for_each_call(call) \
	for (const struct fc_call *call = fc_calls; call->name; call++)

#endif /* _FC_CALLS_H */
