/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FCPY_TWOWAY_H
#define _FCPY_TWOWAY_H

#include <linux/types.h>

/**
 * struct fcpy_twoway - a needle as the Two-Way algorithm sees it
 * @split: a critical position; the bytes from here on are compared first
 * @shift: how far to move when those match and the ones before do not
 * @overlap: how many bytes are then known to match at the new position
 */
struct fcpy_twoway {
	size_t split;
	size_t shift;
	size_t overlap;
};

void fcpy_twoway_prepare(struct fcpy_twoway *tw, const u8 *needle, size_t m);

#endif /* _FCPY_TWOWAY_H */
