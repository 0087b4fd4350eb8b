// SPDX-License-Identifier: GPL-2.0-only
/*
 * One routine of each family at every length up to LONGEST, under whatever
 * thresholds the parameters have set. Loading fails if an answer is wrong.
 */
#include <fastcopy/fastcopy.h>
#include <linux/module.h>
#include <linux/string.h>

#define LONGEST	300
#define SIZE	(LONGEST + 2)

static u8 a[SIZE] __aligned(8), b[SIZE] __aligned(8);

static bool writes_are_exact(size_t n)
{
	for (size_t i = 0; i < SIZE; i++)
		a[i] = b[i] = i % 251;
	fastcopy_memmove(a + 1, a, n);
	memmove(b + 1, b, n);
	if (memcmp(a, b, SIZE))
		return false;

	fastcopy_put_be16_array(a, (const u16 *)a, n / 2);
	for (size_t i = 0; i + 1 < n; i += 2)
		swap(b[i], b[i + 1]);
	if (memcmp(a, b, SIZE))
		return false;

	fastcopy_memset(a + 1, 0xff, n);
	memset(b + 1, 0xff, n);
	return !memcmp(a, b, SIZE);
}

/* The byte that differs is the last in the range, and then the first beyond. */
static bool reads_are_exact(size_t n)
{
	memset(a, 'a', SIZE);
	memset(b, 'a', SIZE);
	a[n] = 'z';
	return fastcopy_memcmp(a, b, n + 1) > 0 && !fastcopy_memcmp(a, b, n) &&
	       fastcopy_memchr(a, 'z', n + 1) == a + n && !fastcopy_memchr(a, 'z', n) &&
	       fastcopy_memmem(a, n + 1, "az", 2) == (n ? a + n - 1 : NULL) &&
	       !fastcopy_memmem(a, n, "az", 2) &&
	       fastcopy_count_byte(a, 'a', n + 1) == n;
}

static int __init lengths_init(void)
{
	for (size_t n = 0; n <= LONGEST; n++)
		if (WARN(!writes_are_exact(n) || !reads_are_exact(n), "wrong at length %zu\n", n))
			return -EIO;
	return 0;
}
module_init(lengths_init);

static void __exit lengths_exit(void)
{
}
module_exit(lengths_exit);

MODULE_DESCRIPTION("fastcopy test: short lengths under the present thresholds");
MODULE_LICENSE("GPL");
