// SPDX-License-Identifier: GPL-2.0-only
/* Loads only if the redirected calls give the right answers. */
#include <linux/module.h>

#include "dropin.h"

static struct big a, b;

static bool __init answers_hold(size_t n)
{
	u8 *p = a.bytes, *q = b.bytes;

	call_memset(p, 0x61, sizeof(a));
	p[n] = 0xfd;
	assign(&b, &a);
	if (call_memchr(q, -3, sizeof(b)) != q + n ||
	    call_memchr_inv(q, 0x61, sizeof(b)) != q + n || !call_memcmp_eq(p, q, n + 1))
		return false;

	if (call_memmove(q + 1, q, n + 1) != q + 1 || q[n] != 0x61 || q[n + 1] != 0xfd ||
	    call_memcmp(p, q, n + 2) <= 0 || call_memcmp(q, p, n + 2) >= 0)
		return false;

	if (call_memcpy(q, p, n + 2) != q || call_memcmp(p, q, sizeof(a)))
		return false;

	call_memzero_explicit(p, n);
	call_memcpy_by_address(q, p, n);
	return call_memchr_inv(q, 0, sizeof(b)) == q + n;
}

static bool __init inline_answers_hold(void)
{
	static struct medium from, to;

	fill_words(&from, U64_MAX);
	assign_medium(&to, &from);
	clear_medium(&from);
	return !memchr_inv(&to, 0xff, sizeof(to)) && !memchr_inv(&from, 0, sizeof(from));
}

static int __init dropin_init(void)
{
	if (WARN(!inline_answers_hold(), "wrong answer from a structure's copy\n"))
		return -EIO;
	for (size_t n = 1; n < sizeof(a) - 2; n += 1 + n / 4)
		if (WARN(!answers_hold(n), "wrong answer at length %zu\n", n))
			return -EIO;
	return 0;
}
module_init(dropin_init);

MODULE_DESCRIPTION("Test of the fastcopy drop-in");
MODULE_LICENSE("GPL");
