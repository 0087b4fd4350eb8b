// SPDX-License-Identifier: GPL-2.0-only
/* A module of one file. Loading fails if it has the wrong name, or a wrong answer. */
#include <fastcopy/fastcopy.h>
#include <linux/module.h>
#include <linux/string.h>

static char text[] = KBUILD_MODNAME " " KBUILD_BASENAME;

static int __init mine_init(void)
{
	size_t len = strlen(text);

#ifndef FORGETS_INIT
	fastcopy_init();
#endif
	memmove(text + 1, text, len - 1);
	return fastcopy_memmem(text, len, "mine min", 8) == text + 1 ? 0 : -EIO;
}
module_init(mine_init);

static void __exit mine_exit(void)
{
}
module_exit(mine_exit);

MODULE_DESCRIPTION("fastcopy test: a module of one file");
MODULE_LICENSE("GPL");
