// SPDX-License-Identifier: GPL-2.0-only
/* A direct call of each single put and get, for a test to disassemble. */
#include <fastcopy/fastcopy.h>
#include <linux/module.h>

#define DEFINE_CALLERS(name, type)					\
	static __used notrace void inline_put_##name(type val, void *p)	\
	{								\
		fastcopy_put_##name(val, p);				\
	}								\
	static __used notrace type inline_get_##name(const void *p)	\
	{								\
		return fastcopy_get_##name(p);				\
	}

DEFINE_CALLERS(le16, u16)
DEFINE_CALLERS(le32, u32)
DEFINE_CALLERS(le64, u64)
DEFINE_CALLERS(be16, u16)
DEFINE_CALLERS(be32, u32)
DEFINE_CALLERS(be64, u64)

MODULE_DESCRIPTION("fastcopy test: inline puts and gets");
MODULE_LICENSE("GPL");
