// SPDX-License-Identifier: GPL-2.0-only
/*
 * Writing a length to a file in debugfs's overflow/ makes the call that the file
 * is named for, with that length, on an object of 32 bytes or a field of 16.
 * For a rectangle it is the number of rows, and for an array or a list that of entries.
 */
#include <linux/debugfs.h>
#include <linux/module.h>
#include <linux/slab.h>
#include <linux/string.h>

#include <fastcopy/fastcopy.h>

static struct {
	u8 field[16];
	u8 rest[16];
} object;

static u8 roomy[64];

static const char * const calls[] = {
	"dropin_memcpy", "direct_memcpy", "source_memcpy", "direct_memmove", "direct_memset",
	"direct_memcmp", "direct_memchr_inv", "field", "rows_up", "rows_down", "flip", "array",
	"list",
};

static const struct fastcopy_copy list[2];

/* Rows of one byte, from the last of an allocation of 32 down */
static noinline int flip(size_t rows)
{
	u8 *image = kzalloc(32, GFP_KERNEL);

	if (!image)
		return -ENOMEM;
	fastcopy_copy_rect(image + 31, -1, roomy, 1, 1, rows, 0);
	kfree(image);
	return 0;
}

static int call(void *name, u64 n)
{
	if (!strcmp(name, "dropin_memcpy"))
		memcpy(&object, roomy, n);
	else if (!strcmp(name, "direct_memcpy"))
		fastcopy_memcpy(&object, roomy, n);
	else if (!strcmp(name, "source_memcpy"))
		fastcopy_memcpy(roomy, &object, n);
	else if (!strcmp(name, "direct_memmove"))
		fastcopy_memmove(&object, roomy, n);
	else if (!strcmp(name, "direct_memset"))
		fastcopy_memset(&object, 1, n);
	else if (!strcmp(name, "direct_memcmp"))
		roomy[0] = fastcopy_memcmp(roomy, &object, n);
	else if (!strcmp(name, "direct_memchr_inv"))
		roomy[0] = !fastcopy_memchr_inv(&object, 0, n);
	else if (!strcmp(name, "rows_up"))
		fastcopy_copy_rect(&object, 4, roomy, 0, 4, n, 0);
	else if (!strcmp(name, "rows_down"))
		fastcopy_copy_rect(roomy, 0, object.rest + 12, -4, 4, n, 0);
	else if (!strcmp(name, "flip"))
		return flip(n);
	else if (!strcmp(name, "array"))
		fastcopy_put_be32_array(&object, (const u32 *)roomy, n);
	else if (!strcmp(name, "list"))
		fastcopy_copy_list(list, n, 0);
	else
		fastcopy_memcpy(object.field, roomy, n);
	return 0;
}
DEFINE_DEBUGFS_ATTRIBUTE(call_fops, NULL, call, "%llu\n");

/* The checked macros name their arguments several times. */
static bool __init evaluated_once(void)
{
	u8 *dst = roomy, *src = roomy + 32;
	size_t n = 1;
	int c = 0;

	fastcopy_memmove(dst++, src++, n++);
	fastcopy_memcpy(dst++, src++, n++);
	fastcopy_memset(dst++, c++, n++);
	return dst == roomy + 3 && src == roomy + 34 && n == 4 && c == 1;
}

static int __init overflow_init(void)
{
	struct dentry *dir;
	size_t i;

	if (!evaluated_once())
		return -EIO;
	dir = debugfs_create_dir("overflow", NULL);
	for (i = 0; i < ARRAY_SIZE(calls); i++)
		debugfs_create_file_unsafe(calls[i], 0200, dir, (void *)calls[i], &call_fops);
	return 0;
}
module_init(overflow_init);

MODULE_DESCRIPTION("Test of FORTIFY's run-time checks with fastcopy");
MODULE_LICENSE("GPL");
