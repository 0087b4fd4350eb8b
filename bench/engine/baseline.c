// SPDX-License-Identifier: GPL-2.0-only
/*
 * What kernel code writes where the kernel has no routine. These loops can
 * take seconds under emulation, so they yield between slices of the input.
 */
#include "baseline.h"
#include "case.h"

__fcpy_timed void *fcpy_kernel_memmem(const void *s, size_t n, const void *needle,
				      size_t m)
{
	const u8 *p = s;

	while (n >= m) {
		size_t places = min_t(size_t, n - m + 1, FCPY_SLICE);
		const u8 *end = p + places;

		for (; p < end; p++) {
			if (!fcpy_kernel_memcmp(p, needle, m))
				return (void *)p;
		}
		n -= places;
		if (n >= m && fcpy_host_yield())
			break;
	}
	return NULL;
}

__fcpy_timed size_t fcpy_kernel_count(const void *s, size_t n, const void *needle,
				      size_t m)
{
	const void *end = s + n;
	size_t count = 0;

	for (; (s = fcpy_kernel_memmem(s, end - s, needle, m)); s += m)
		count++;
	return count;
}

__fcpy_timed size_t fcpy_kernel_count_byte(const void *s, int c, size_t n)
{
	const u8 *p = s;
	size_t count = 0;

	do {
		size_t slice = min_t(size_t, n, FCPY_SLICE);
		const u8 *end = p + slice;

		for (; p < end; p++)
			count += *p == (u8)c;
		n -= slice;
	} while (n && !fcpy_host_yield());
	return count;
}
