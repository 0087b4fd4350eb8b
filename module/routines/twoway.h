/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FC_TWOWAY_H
#define _FC_TWOWAY_H

#include <linux/types.h>

/**
 * struct fc_twoway - a needle as the Two-Way algorithm sees it
 * @split: a critical position; the bytes from here on are compared first
 * @shift: how far to move when those match and the ones before do not
 * @overlap: how many bytes are then known to match at the new position
 */
struct fc_twoway {
	size_t split;
	size_t shift;
	size_t overlap;
};

void fc_twoway_prepare(struct fc_twoway *tw, const u8 *needle, size_t m);

#endif /* _FC_TWOWAY_H */
