/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Every public routine, once: X(type, name, shape, (parameters), (arguments)).
 * The exports, the sanitizer's wrappers, the names in a trace and the KUnit
 * module's way to both copies of the core all follow from here.
 *
 * The shape tells module/wrappers.c which ranges a call touches. A routine in C
 * that is not traced needs none: that is PLAIN.
 */
#ifndef _FCPY_ROUTINES_H
#define _FCPY_ROUTINES_H

/* In this order: writes, comparisons, searches for a byte, and for a needle. */
#define FCPY_TRACED_ROUTINES(X)								\
	X(void *, memmove, COPY, (void *dst, const void *src, size_t n), (dst, src, n))	\
	X(void *, memcpy, COPY, (void *dst, const void *src, size_t n), (dst, src, n))	\
	X(void *, memset, FILL, (void *dst, int c, size_t n), (dst, c, n))		\
	X(int, memcmp, COMPARISON, (const void *a, const void *b, size_t n), (a, b, n))	\
	X(bool, equal, COMPARISON, (const void *a, const void *b, size_t n), (a, b, n))	\
	X(int, compare, ORDER, (const void *a, size_t an, const void *b, size_t bn),	\
	  (a, an, b, bn))								\
	X(void *, memchr, FIND_UP_TO, (const void *s, int c, size_t n), (s, c, n))	\
	X(void *, memchr_inv, FIND, (const void *s, int c, size_t n), (s, c, n))	\
	X(size_t, count_byte, COUNT, (const void *s, int c, size_t n), (s, c, n))	\
	X(void *, memmem, FIND_NEEDLE,							\
	  (const void *s, size_t n, const void *needle, size_t m), (s, n, needle, m))	\
	X(void *, memrune, FIND_RUNE, (const void *s, size_t n, u32 rune), (s, n, rune)) \
	X(size_t, count, COUNT_NEEDLE,							\
	  (const void *s, size_t n, const void *needle, size_t m), (s, n, needle, m))

#define FCPY_ENDIAN_ROUTINES(X, order, type)						\
	X(void, put_##order, PUT, (type val, void *p), (val, p))			\
	X(type, get_##order, GET, (const void *p), (p))					\
	X(void, put_##order##_array, PUT_ARRAY,						\
	  (void *dst, const type src[], size_t count), (dst, src, count))		\
	X(void, get_##order##_array, GET_ARRAY,						\
	  (type dst[], const void *src, size_t count), (dst, src, count))

/* The cursor's routines tell a sanitizer of each piece themselves. */
#ifdef __KERNEL__
#define FCPY_ITER_ROUTINES(X)								\
	X(int, iter_skip, PLAIN, (struct fastcopy_iter *iter, u64 n), (iter, n))	\
	X(int, iter_read, PLAIN,							\
	  (struct fastcopy_iter *iter, void *dst, size_t n, unsigned int flags),	\
	  (iter, dst, n, flags))							\
	X(int, iter_write, PLAIN,							\
	  (struct fastcopy_iter *iter, const void *src, size_t n, unsigned int flags),	\
	  (iter, src, n, flags))							\
	X(int, iter_copy, PLAIN,							\
	  (struct fastcopy_iter *to, struct fastcopy_iter *from, u64 n, unsigned int flags), \
	  (to, from, n, flags))								\
	X(int, iter_fill, PLAIN,							\
	  (struct fastcopy_iter *iter, int c, u64 n, unsigned int flags),		\
	  (iter, c, n, flags))								\
	X(int, iter_is_all, PLAIN, (struct fastcopy_iter *iter, int c, u64 n), (iter, c, n)) \
	X(s64, iter_find, PLAIN,							\
	  (struct fastcopy_iter *iter, struct fastcopy_stream *stream, u64 n),		\
	  (iter, stream, n))								\
	X(int, iter_find_set, PLAIN,							\
	  (struct fastcopy_iter *iter, struct fastcopy_set_stream *stream, u64 n,	\
	   struct fastcopy_match *match),						\
	  (iter, stream, n, match))
#else
#define FCPY_ITER_ROUTINES(X)
#endif

#define FCPY_ROUTINES(X)								\
	FCPY_TRACED_ROUTINES(X)								\
	X(size_t, mismatch, COMPARE_UNTRACED, (const void *a, const void *b, size_t n),	\
	  (a, b, n))									\
	X(void, copy_list, LIST,							\
	  (const struct fastcopy_copy *list, size_t count, unsigned int flags),		\
	  (list, count, flags))								\
	X(void, copy_rect, RECT,							\
	  (void *dst, ptrdiff_t dst_pitch, const void *src, ptrdiff_t src_pitch,	\
	   size_t width, size_t rows, unsigned int flags),				\
	  (dst, dst_pitch, src, src_pitch, width, rows, flags))				\
	X(void *, memcpy_nocache, COPY_UNTRACED,					\
	  (void *dst, const void *src, size_t n), (dst, src, n))			\
	X(void *, memset_nocache, FILL_UNTRACED, (void *dst, int c, size_t n), (dst, c, n)) \
	X(struct fastcopy_pattern *, pattern_alloc, PLAIN,				\
	  (const void *needle, size_t m, unsigned int flags, gfp_t gfp),		\
	  (needle, m, flags, gfp))							\
	X(void, pattern_free, PLAIN, (struct fastcopy_pattern *pattern), (pattern))	\
	X(void *, find, SCAN,								\
	  (const struct fastcopy_pattern *pattern, const void *s, size_t n),		\
	  (pattern, s, n))								\
	X(s64, stream_find, SCAN,							\
	  (struct fastcopy_stream *stream, const void *s, size_t n), (stream, s, n))	\
	X(struct fastcopy_set *, set_alloc, PLAIN,					\
	  (const struct fastcopy_needle *needles, size_t count, unsigned int flags),	\
	  (needles, count, flags))							\
	X(void, set_free, PLAIN, (struct fastcopy_set *set), (set))			\
	X(bool, set_find, SCAN,								\
	  (const struct fastcopy_set *set, const void *s, size_t n,			\
	   struct fastcopy_match *match),						\
	  (set, s, n, match))								\
	X(bool, set_stream_find, SCAN,							\
	  (struct fastcopy_set_stream *stream, const void *s, size_t n,			\
	   struct fastcopy_match *match),						\
	  (stream, s, n, match))							\
	FCPY_ITER_ROUTINES(X)								\
	FCPY_ENDIAN_ROUTINES(X, le16, u16)						\
	FCPY_ENDIAN_ROUTINES(X, le32, u32)						\
	FCPY_ENDIAN_ROUTINES(X, le64, u64)						\
	FCPY_ENDIAN_ROUTINES(X, be16, u16)						\
	FCPY_ENDIAN_ROUTINES(X, be32, u32)						\
	FCPY_ENDIAN_ROUTINES(X, be64, u64)						\
	X(int, put_uvarint, PLAIN, (u64 val, void *buf, size_t size), (val, buf, size))	\
	X(int, put_varint, PLAIN, (s64 val, void *buf, size_t size), (val, buf, size))	\
	X(int, get_uvarint, PLAIN, (u64 *val, const void *buf, size_t size),		\
	  (val, buf, size))								\
	X(int, get_varint, PLAIN, (s64 *val, const void *buf, size_t size),		\
	  (val, buf, size))

#endif /* _FCPY_ROUTINES_H */
