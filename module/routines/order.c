// SPDX-License-Identifier: GPL-2.0-only
/* The comparisons that are memcmp with another kind of answer. */

#include <linux/minmax.h>

#include "routines.h"

bool fc_equal_long(const void *a, const void *b, size_t n)
{
	return !FC_ENTRY(memcmp)(a, b, n);
}

int FC_ENTRY(compare)(const void *a, size_t an, const void *b, size_t bn)
{
	int order = FC_ENTRY(memcmp)(a, b, min(an, bn));

	if (order)
		return order < 0 ? -1 : 1;
	return (an > bn) - (an < bn);
}
