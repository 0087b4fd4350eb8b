// SPDX-License-Identifier: GPL-2.0-only
/*
 * Calls every export through a pointer, where kCFI checks its type and IBT or
 * BTI its landing pad. Loading fails if an answer is wrong.
 */
#include <fastcopy/iter.h>
#include <linux/gfp.h>
#include <linux/module.h>
#include <linux/string.h>

#define CALL(name, ...)							\
({									\
	typeof(fastcopy_##name) *function = fastcopy_##name;		\
									\
	OPTIMIZER_HIDE_VAR(function);					\
	function(__VA_ARGS__);						\
})

#define EXPECT(condition) (failed |= WARN_ON(!(condition)))

/* Long enough for the vector paths. */
#define SIZE 16384

static u8 a[SIZE], b[SIZE];
static bool failed;

static void call_copies(void)
{
	EXPECT(CALL(memset, a, 'a', SIZE) == a && !memchr_inv(a, 'a', SIZE));
	a[SIZE - 2] = 'z';
	EXPECT(CALL(memmove, a + 1, a, SIZE - 1) == a + 1);
	EXPECT(memchr_inv(a, 'a', SIZE) == &a[SIZE - 1]);
	EXPECT(CALL(memcpy, b, a, SIZE) == b && !memcmp(a, b, SIZE));
}

static void call_lists(void)
{
	struct fastcopy_copy list[] = { { b, a, SIZE / 2 }, { b + SIZE / 2, a, SIZE / 2 } };

	EXPECT(CALL(memset_nocache, a, 'n', SIZE) == a && !memchr_inv(a, 'n', SIZE));
	CALL(copy_list, list, ARRAY_SIZE(list), 0);
	EXPECT(!memchr_inv(b, 'n', SIZE));
	CALL(copy_rect, a, 2, "r", 0, 1, SIZE / 2, 0);
	EXPECT(a[SIZE - 2] == 'r' && a[SIZE - 1] == 'n');
	EXPECT(CALL(memcpy_nocache, b, a, SIZE) == b && !memcmp(a, b, SIZE));
}

static void call_searches(void)
{
	u8 *last = &a[SIZE - 1];

	memset(a, 'a', SIZE);
	memset(b, 'a', SIZE);
	*last = 'z';
	EXPECT(CALL(memcmp, a, b, SIZE) > 0);
	EXPECT(CALL(mismatch, a, b, SIZE) == SIZE - 1);
	EXPECT(CALL(equal, a, b, SIZE - 1) && !CALL(equal, a, b, SIZE));
	EXPECT(CALL(compare, a, SIZE - 1, b, SIZE) == -1);
	EXPECT(CALL(memchr, a, 'z', SIZE) == last);
	EXPECT(CALL(memchr_inv, a, 'a', SIZE) == last);
	EXPECT(CALL(memmem, a, SIZE, "az", 2) == last - 1);
	EXPECT(CALL(memrune, a, SIZE, 'z') == last);
	EXPECT(CALL(count_byte, a, 'a', SIZE) == SIZE - 1);
	EXPECT(CALL(count, a, SIZE, "aa", 2) == (SIZE - 1) / 2);
}

static void call_cursors(const struct fastcopy_pattern *pattern, const struct fastcopy_set *set)
{
	struct kvec of_a = { a, SIZE }, of_b = { b, SIZE };
	struct fastcopy_set_stream set_stream;
	struct fastcopy_iter from, to;
	struct fastcopy_stream stream;
	struct fastcopy_match match;
	u8 byte = 0;

	fastcopy_iter_init_kvec(&from, &of_a, 1);
	fastcopy_iter_init_kvec(&to, &of_b, 1);
	EXPECT(!CALL(iter_read, &from, &byte, 1, 0) && byte == 'a');
	EXPECT(!CALL(iter_write, &to, "z", 1, 0) && b[0] == 'z');
	EXPECT(!CALL(iter_skip, &from, 9) && CALL(iter_is_all, &from, 'a', 90) == 1);
	EXPECT(!CALL(iter_copy, &to, &from, SIZE - 100, 0) && b[SIZE - 100] == 'z');
	EXPECT(!CALL(iter_fill, &to, 'f', 99, 0) && b[SIZE - 1] == 'f');

	fastcopy_iter_init_kvec(&from, &of_a, 1);
	to = from;
	fastcopy_stream_init(&stream, pattern);
	fastcopy_set_stream_init(&set_stream, set);
	EXPECT(CALL(iter_find, &from, &stream, SIZE) == SIZE - 2);
	EXPECT(CALL(iter_find_set, &to, &set_stream, SIZE, &match) == 1 && match.end == SIZE);
}

/* After call_searches(), which leaves "az" at the end. */
static void call_needles(void)
{
	struct fastcopy_needle needle = { "AZ", 2 };
	struct fastcopy_set_stream set_stream;
	struct fastcopy_pattern *pattern;
	struct fastcopy_stream stream;
	struct fastcopy_match match;
	struct fastcopy_set *set;

	pattern = CALL(pattern_alloc, "AZ", 2, FASTCOPY_IGNORE_CASE, GFP_KERNEL);
	set = CALL(set_alloc, &needle, 1, FASTCOPY_IGNORE_CASE);
	EXPECT(!IS_ERR(pattern) && !IS_ERR(set));
	if (!failed) {
		fastcopy_stream_init(&stream, pattern);
		fastcopy_set_stream_init(&set_stream, set);
		EXPECT(CALL(find, pattern, a, SIZE) == &a[SIZE - 2]);
		EXPECT(CALL(stream_find, &stream, a, SIZE) == SIZE - 2);
		EXPECT(CALL(set_find, set, a, SIZE, &match) && match.start == SIZE - 2);
		EXPECT(CALL(set_stream_find, &set_stream, a, SIZE, &match) && match.end == SIZE);
		call_cursors(pattern, set);
	}
	CALL(pattern_free, pattern);
	CALL(set_free, set);
}

#define CALL_INTEGERS(name, type, value)				\
do {									\
	type val = value, back = 0;					\
									\
	memset(a, 0, sizeof(val));					\
	CALL(put_##name, val, a);					\
	EXPECT(!memcmp(a, "\1\2\3\4\5\6\7\10", sizeof(val)));		\
	EXPECT(CALL(get_##name, a) == val);				\
	CALL(get_##name##_array, &back, a, 1);				\
	EXPECT(back == val);						\
	memset(b, 0, sizeof(val));					\
	CALL(put_##name##_array, b, &val, 1);				\
	EXPECT(!memcmp(a, b, sizeof(val)));				\
} while (0)

static void call_integers(void)
{
	CALL_INTEGERS(le16, u16, 0x0201);
	CALL_INTEGERS(le32, u32, 0x04030201);
	CALL_INTEGERS(le64, u64, 0x0807060504030201);
	CALL_INTEGERS(be16, u16, 0x0102);
	CALL_INTEGERS(be32, u32, 0x01020304);
	CALL_INTEGERS(be64, u64, 0x0102030405060708);
}

static void call_varints(void)
{
	u64 natural = 0;
	s64 integer = 0;

	EXPECT(CALL(put_uvarint, 150, a, SIZE) == 2 && a[0] == 0x96);
	EXPECT(CALL(get_uvarint, &natural, a, SIZE) == 2 && natural == 150);
	EXPECT(CALL(put_varint, -1, a, SIZE) == 1 && a[0] == 1);
	EXPECT(CALL(get_varint, &integer, a, SIZE) == 1 && integer == -1);
}

static void call_all(void)
{
	call_copies();
	call_lists();
	call_searches();
	call_needles();
	call_integers();
	call_varints();
}

static int __init pointers_init(void)
{
	call_all();
	fastcopy_init();
	call_all();
	return failed ? -EIO : 0;
}
module_init(pointers_init);

static void __exit pointers_exit(void)
{
}
module_exit(pointers_exit);

MODULE_DESCRIPTION("fastcopy test: every export through a pointer");
MODULE_LICENSE("GPL");
