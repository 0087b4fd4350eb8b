// SPDX-License-Identifier: GPL-2.0-only
/* Makes the calls that tests/trace/expected lists. */
#include <linux/irqflags.h>
#include <linux/module.h>
#include <linux/workqueue.h>

#include <fastcopy/fastcopy.h>

static u8 page[3][4096] __aligned(4096);

/* With interrupts off, the gate is the same for all. */
static void call_each(void)
{
	u8 *a = page[0], *b = page[2];

	(fastcopy_memmove)(a + 33, a + 8, 100);
	(fastcopy_memmove)(a + 8, a + 107, 100);
	(fastcopy_memmove)(a + 8, a + 108, 100);
	(fastcopy_memcpy)(b + 3, a + 1, 50);
	(fastcopy_memcpy)(b + 200, a + 1, 50);
	(fastcopy_memcpy)(a, a, 7);
	(fastcopy_memset)(a + 65, 0, 300);
	a[40] = 'x';
	fastcopy_memcmp(a + 1, b + 2, 90);
	fastcopy_equal(a, b, 40);
	fastcopy_compare(a + 30, 70, b, 20);
	fastcopy_memchr(a + 4, 'x', SIZE_MAX);
	fastcopy_memchr(b, 'x', 500);
	fastcopy_memchr_inv(a + 40, 0, 64);
	fastcopy_count_byte(a, 'x', 77);
	fastcopy_memmem(a, 200, "\0x", 3);
	fastcopy_memrune(a + 5, 99, 0x4e16);
	fastcopy_count(a, 150, "x", 2);
}

static long call_in_thread(void *unused)
{
	(fastcopy_memset)(page[1], 0, 11);
	return 0;
}

static int __init caller_init(void)
{
	local_irq_disable();
	call_each();
	local_irq_enable();

	return work_on_cpu(0, call_in_thread, NULL);
}
module_init(caller_init);

/* A short system call, which finds the user's registers still loaded. */
static int call_from_user(const char *text, const struct kernel_param *param)
{
	static u8 zeros[32768];

	fastcopy_memchr(zeros, 'x', sizeof(zeros));
	(fastcopy_memset)(page[1], 0, 12);
	return 0;
}
module_param_call(call, call_from_user, NULL, NULL, 0200);

MODULE_DESCRIPTION("Calls for fastcopy's tracing test");
MODULE_LICENSE("GPL");
