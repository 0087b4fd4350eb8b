// SPDX-License-Identifier: GPL-2.0-only
/*
 * A faulty caller, for KASAN to report. Each range that a routine takes is given
 * twice: fitting its allocation exactly, and then one byte over. The log line
 * before each call says which it is.
 */
#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <fastcopy/iter.h>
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
		(void)call;						\
		barrier();						\
	}								\
} while (0)

/* Parentheses reach the exported bodies: the compiler instruments the inline forms itself. */
#define TRY_INTEGERS(name, type)						\
do {										\
	TRY(sizeof(type), (fastcopy_put_##name)(0, p));				\
	TRY(sizeof(type), (fastcopy_get_##name)(p));				\
	TRY(SIZE, fastcopy_put_##name##_array(p, big, SIZE / sizeof(type)));	\
	TRY(SIZE, fastcopy_put_##name##_array(big, p, SIZE / sizeof(type)));	\
	TRY(SIZE, fastcopy_get_##name##_array(p, big, SIZE / sizeof(type)));	\
	TRY(SIZE, fastcopy_get_##name##_array(big, p, SIZE / sizeof(type)));	\
} while (0)

#define LIST_OF(to, from)	(&(struct fastcopy_copy){ to, from, SIZE })

static void try_lists(void *small, void *big)
{
	TRY(SIZE, fastcopy_copy_list(LIST_OF(p, big), 1, 0));
	TRY(SIZE, fastcopy_copy_list(LIST_OF(big, p), 1, 0));
	TRY(SIZE, fastcopy_copy_rect(p, SIZE - 10, big, 10, 10, 2, 0));
	TRY(SIZE, fastcopy_copy_rect(big, 10, p, SIZE - 10, 10, 2, 0));
	TRY(SIZE, fastcopy_copy_rect(p + SIZE - 10, 10 - SIZE, big, 10, 10, 2, 0));
	TRY(SIZE, fastcopy_copy_rect(big, 10, p + SIZE - 10, 10 - SIZE, 10, 2, 0));
	TRY(SIZE, fastcopy_memcpy_nocache(p, big, SIZE));
	TRY(SIZE, fastcopy_memcpy_nocache(big, p, SIZE));
	TRY(SIZE, fastcopy_memset_nocache(p, 0, SIZE));
}

/* Two cursors, each over SIZE bytes */
static struct fastcopy_iter *cursor(int which, void *p)
{
	static struct fastcopy_iter iters[2];
	static struct kvec vecs[2];

	vecs[which] = (struct kvec){ p, SIZE };
	fastcopy_iter_init_kvec(&iters[which], &vecs[which], 1);
	return &iters[which];
}

static void try_sets_and_cursors(void *small, void *big, const struct fastcopy_pattern *pattern)
{
	struct fastcopy_set *set = fastcopy_set_alloc(&(struct fastcopy_needle){ "xy", 2 }, 1, 0);
	struct fastcopy_set_stream set_stream;
	struct fastcopy_stream stream;
	struct fastcopy_match match;

	if (IS_ERR(set))
		return;
	fastcopy_set_stream_init(&set_stream, set);
	fastcopy_stream_init(&stream, pattern);
	TRY(2, fastcopy_set_free(fastcopy_set_alloc(&(struct fastcopy_needle){ p, 2 }, 1, 0)));
	TRY(SIZE, fastcopy_set_find(set, p, SIZE, &match));
	TRY(SIZE, fastcopy_set_stream_find(&set_stream, p, SIZE, &match));

	TRY(SIZE, fastcopy_iter_read(cursor(0, p), big, SIZE, 0));
	TRY(SIZE, fastcopy_iter_read(cursor(0, big), p, SIZE, 0));
	TRY(SIZE, fastcopy_iter_write(cursor(0, p), big, SIZE, 0));
	TRY(SIZE, fastcopy_iter_copy(cursor(0, big), cursor(1, p), SIZE, 0));
	TRY(SIZE, fastcopy_iter_fill(cursor(0, p), 0, SIZE, 0));
	TRY(SIZE, fastcopy_iter_is_all(cursor(0, p), 0, SIZE));
	TRY(SIZE, fastcopy_iter_find(cursor(0, p), &stream, SIZE));
	TRY(SIZE, fastcopy_iter_find_set(cursor(0, p), &set_stream, SIZE, &match));
	fastcopy_set_free(set);
}

static void try_all(void *small, void *big, const struct fastcopy_pattern *pattern)
{
	struct fastcopy_stream stream;

	TRY(SIZE, fastcopy_memmove(p, big, SIZE));
	TRY(SIZE, fastcopy_memmove(big, p, SIZE));
	TRY(SIZE, fastcopy_memcpy(p, big, SIZE));
	TRY(SIZE, fastcopy_memcpy(big, p, SIZE));
	TRY(SIZE, fastcopy_memset(p, 0, SIZE));

	TRY(SIZE, fastcopy_memcmp(p, big, SIZE));
	TRY(SIZE, fastcopy_memcmp(big, p, SIZE));
	TRY(SIZE, fastcopy_mismatch(p, big, SIZE));
	TRY(SIZE, fastcopy_mismatch(big, p, SIZE));
	TRY(SIZE, fastcopy_equal(p, big, SIZE));
	TRY(SIZE, fastcopy_equal(big, p, SIZE));
	TRY(SIZE, fastcopy_compare(p, SIZE, big, SIZE));
	TRY(SIZE, fastcopy_compare(big, SIZE, p, SIZE));

	TRY(SIZE, fastcopy_memchr(p, 'x', SIZE));
	TRY(SIZE, fastcopy_memchr_inv(p, 0, SIZE));
	TRY(SIZE, fastcopy_memrune(p, SIZE, 0x20ac));
	TRY(SIZE, fastcopy_count_byte(p, 0, SIZE));
	TRY(SIZE, fastcopy_memmem(p, SIZE, "xy", 2));
	TRY(2, fastcopy_memmem(big, SIZE, p, 2));
	TRY(SIZE, fastcopy_count(p, SIZE, "xy", 2));
	TRY(2, fastcopy_count(big, SIZE, p, 2));

	fastcopy_stream_init(&stream, pattern);
	TRY(2, fastcopy_pattern_free(fastcopy_pattern_alloc(p, 2, 0, GFP_KERNEL)));
	TRY(SIZE, fastcopy_find(pattern, p, SIZE));
	TRY(SIZE, fastcopy_stream_find(&stream, p, SIZE));

	TRY_INTEGERS(le16, u16);
	TRY_INTEGERS(le32, u32);
	TRY_INTEGERS(le64, u64);
	TRY_INTEGERS(be16, u16);
	TRY_INTEGERS(be32, u32);
	TRY_INTEGERS(be64, u64);

	TRY(2, fastcopy_put_uvarint(150, p, 2));
	TRY(2, fastcopy_put_varint(150, p, 2));
	TRY(1, fastcopy_get_uvarint(big, p, 1));
	TRY(1, fastcopy_get_varint(big, p, 1));
}

static int __init overflow_init(void)
{
	struct fastcopy_pattern *pattern = fastcopy_pattern_alloc("xy", 2, 0, GFP_KERNEL);
	void *small = kzalloc(SIZE, GFP_KERNEL), *big = kzalloc(2 * SIZE, GFP_KERNEL);
	bool ready = small && big && !IS_ERR(pattern);

	if (ready) {
		try_all(small, big, pattern);
		try_lists(small, big);
		try_sets_and_cursors(small, big, pattern);
	}
	fastcopy_pattern_free(pattern);
	kfree(small);
	kfree(big);
	return ready ? 0 : -ENOMEM;
}
module_init(overflow_init);

MODULE_DESCRIPTION("fastcopy test: overflows for KASAN to report");
MODULE_LICENSE("GPL");
