// SPDX-License-Identifier: GPL-2.0-only
/*
 * A faulty caller, for KASAN to report. Each range that a routine takes is given
 * twice: fitting its allocation exactly, and then one byte over. The log line
 * before each call says which it is.
 */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <fastcopy/fastcopy.h>
#include <linux/module.h>
#include <linux/slab.h>

/* Well short of its slab object, so that an overflow harms nothing. */
#define SIZE 200

/* @call reaches the @n bytes at p; they end the allocation, or overflow it. */
#define TRY(n, call)							\
do {									\
	for (int over = 0; over <= 1; over++) {				\
		void *p = small + SIZE - (n) + over;			\
									\
		memset(small, 0, SIZE);					\
		memset(big, 0, 2 * SIZE);				\
		OPTIMIZER_HIDE_VAR(p);					\
		pr_info("%s %s\n", over ? "bad" : "good", #call);	\
		(void)fastcopy_##call;					\
		barrier();						\
	}								\
} while (0)

#define TRY_INTEGERS(name, type)					\
do {									\
	TRY(sizeof(type), put_##name(0, p));				\
	TRY(sizeof(type), get_##name(p));				\
	TRY(SIZE, put_##name##_array(p, big, SIZE / sizeof(type)));	\
	TRY(SIZE, put_##name##_array(big, p, SIZE / sizeof(type)));	\
	TRY(SIZE, get_##name##_array(p, big, SIZE / sizeof(type)));	\
	TRY(SIZE, get_##name##_array(big, p, SIZE / sizeof(type)));	\
} while (0)

/* Reach the exported bodies: the compiler instruments the inline forms itself. */
#undef fastcopy_put_le16
#undef fastcopy_put_le32
#undef fastcopy_put_le64
#undef fastcopy_put_be16
#undef fastcopy_put_be32
#undef fastcopy_put_be64
#undef fastcopy_get_le16
#undef fastcopy_get_le32
#undef fastcopy_get_le64
#undef fastcopy_get_be16
#undef fastcopy_get_be32
#undef fastcopy_get_be64

static void *small, *big;

static void try_copies(void)
{
	TRY(SIZE, memmove(p, big, SIZE));
	TRY(SIZE, memmove(big, p, SIZE));
	TRY(SIZE, memcpy(p, big, SIZE));
	TRY(SIZE, memcpy(big, p, SIZE));
	TRY(SIZE, memset(p, 0, SIZE));
}

static void try_compares(void)
{
	TRY(SIZE, memcmp(p, big, SIZE));
	TRY(SIZE, memcmp(big, p, SIZE));
	TRY(SIZE, equal(p, big, SIZE));
	TRY(SIZE, equal(big, p, SIZE));
	TRY(SIZE, compare(p, SIZE, big, SIZE));
	TRY(SIZE, compare(big, SIZE, p, SIZE));
}

static void try_searches(void)
{
	TRY(SIZE, memchr(p, 'x', SIZE));
	TRY(SIZE, memchr_inv(p, 0, SIZE));
	TRY(SIZE, memrune(p, SIZE, 0x20ac));
	TRY(SIZE, count_byte(p, 0, SIZE));
	TRY(SIZE, memmem(p, SIZE, "xy", 2));
	TRY(2, memmem(big, SIZE, p, 2));
	TRY(SIZE, count(p, SIZE, "xy", 2));
	TRY(2, count(big, SIZE, p, 2));
}

static void try_patterns(void)
{
	struct fastcopy_pattern *pattern = fastcopy_pattern_alloc("xy", 2, 0, GFP_KERNEL);
	struct fastcopy_stream stream;

	if (IS_ERR(pattern))
		return;
	fastcopy_stream_init(&stream, pattern);
	TRY(2, pattern_free(fastcopy_pattern_alloc(p, 2, 0, GFP_KERNEL)));
	TRY(SIZE, find(pattern, p, SIZE));
	TRY(SIZE, stream_find(&stream, p, SIZE));
	fastcopy_pattern_free(pattern);
}

static void try_integers(void)
{
	TRY_INTEGERS(le16, u16);
	TRY_INTEGERS(le32, u32);
	TRY_INTEGERS(le64, u64);
	TRY_INTEGERS(be16, u16);
	TRY_INTEGERS(be32, u32);
	TRY_INTEGERS(be64, u64);
}

static void try_varints(void)
{
	TRY(2, put_uvarint(150, p, 2));
	TRY(2, put_varint(150, p, 2));
	TRY(1, get_uvarint(big, p, 1));
	TRY(1, get_varint(big, p, 1));
}

static int __init overflow_init(void)
{
	int status = -ENOMEM;

	small = kzalloc(SIZE, GFP_KERNEL);
	big = kzalloc(2 * SIZE, GFP_KERNEL);
	if (small && big) {
		try_copies();
		try_compares();
		try_searches();
		try_patterns();
		try_integers();
		try_varints();
		status = 0;
	}
	kfree(small);
	kfree(big);
	return status;
}
module_init(overflow_init);

MODULE_DESCRIPTION("fastcopy test: overflows for KASAN to report");
MODULE_LICENSE("GPL");
