/* SPDX-License-Identifier: GPL-2.0-only */
/* Direct calls under CONFIG_FORTIFY_SOURCE. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_FORTIFY_H
#define _FASTCOPY_FORTIFY_H

#include <fastcopy/array.h>
#include <fastcopy/copy.h>
#include <fastcopy/list.h>
#include <fastcopy/pattern.h>
#include <fastcopy/search.h>
#include <fastcopy/set.h>

#ifdef CONFIG_FORTIFY_SOURCE

#include <linux/overflow.h>
#include <linux/string.h>

/*
 * A call that would overrun its object goes to the kernel's nearest routine
 * instead, which then stops the build or the task in that kernel's own way.
 * Where the compiler does not know the object, nothing is left of this.
 */
#ifdef __struct_size
#define __fastcopy_room(p)	__struct_size(p)
#else
#define __fastcopy_room(p)	__builtin_object_size(p, 0)
#endif

/*
 * Behind the test the compiler knows that @n is too large, and the kernel would
 * take that for a fault of every call. So hide @n, unless the call is at fault.
 */
static __always_inline bool __fastcopy_overruns(const void *p, size_t *n)
{
	const size_t room = __fastcopy_room(p), wanted = *n;
	const bool certain = __builtin_constant_p(room) && __builtin_constant_p(wanted);

	if (__builtin_expect(wanted <= room, 1))
		return false;
	if (!certain)
		OPTIMIZER_HIDE_VAR(*n);
	return true;
}

static __always_inline void __fastcopy_check_read(const void *p, size_t n)
{
	if (__fastcopy_overruns(p, &n))
		barrier_data(memchr_inv(p, 0, n));
}

static __always_inline void __fastcopy_check_compare(const void *a, const void *b, size_t n)
{
	if (__fastcopy_overruns(a, &n) || __fastcopy_overruns(b, &n))
		barrier_data(memcmp(a, b, n));
}

static __always_inline void __fastcopy_check_copy(void *dst, const void *src, size_t n)
{
	if (__fastcopy_overruns(dst, &n) || __fastcopy_overruns(src, &n))
		memcpy(dst, src, n);
}

static __always_inline void __fastcopy_check_fill(void *dst, int c, size_t n)
{
	if (__fastcopy_overruns(dst, &n))
		memset(dst, c, n);
}

/*
 * From the lowest byte of a rectangle to its highest. With a negative pitch the lowest
 * row is the last, and the compiler may know only how much room the first has.
 */
static __always_inline void __fastcopy_check_rect(const void *p, ptrdiff_t pitch, size_t width,
						  size_t rows)
{
	const size_t reach = array_size(rows - 1, pitch < 0 ? -(size_t)pitch : (size_t)pitch);
	const size_t extent = reach + width < reach ? SIZE_MAX : reach + width;

	if (!width || !rows)
		return;
	if (pitch < 0) {
		__fastcopy_check_read(p, width);
		__fastcopy_check_read(p - reach, extent);
	} else {
		__fastcopy_check_read(p, extent);
	}
}

static __always_inline void *__fastcopy_checked_memmove(void *dst, const void *src, size_t n)
{
	if (__fastcopy_overruns(dst, &n) || __fastcopy_overruns(src, &n))
		return memmove(dst, src, n);
	return __fastcopy_memmove(dst, src, n);
}

static __always_inline void *__fastcopy_checked_memcpy(void *dst, const void *src, size_t n)
{
	if (__fastcopy_overruns(dst, &n) || __fastcopy_overruns(src, &n))
		return memcpy(dst, src, n);
	return __fastcopy_memcpy(dst, src, n);
}

static __always_inline void *__fastcopy_checked_memset(void *dst, int c, size_t n)
{
	if (__fastcopy_overruns(dst, &n))
		return memset(dst, c, n);
	return __fastcopy_memset(dst, c, n);
}

#define __FASTCOPY_CHECK_THEN(callee, type, name, params, args, ...)		\
static __always_inline type __fastcopy_checked_##name params			\
{										\
	__VA_ARGS__;								\
	return callee args;							\
}

/* After the checks comes the exported function, or the code for the call site. */
#define __FASTCOPY_CHECKED(type, name, ...) \
	__FASTCOPY_CHECK_THEN(fastcopy_##name, type, name, __VA_ARGS__)
#define __FASTCOPY_CHECKED_INLINE(type, name, ...) \
	__FASTCOPY_CHECK_THEN(__fastcopy_##name, type, name, __VA_ARGS__)

__FASTCOPY_CHECKED(void *, memcpy_nocache, (void *dst, const void *src, size_t n), (dst, src, n),
		   __fastcopy_check_copy(dst, src, n))
__FASTCOPY_CHECKED(void *, memset_nocache, (void *dst, int c, size_t n), (dst, c, n),
		   __fastcopy_check_fill(dst, c, n))

/* Only the list itself: the compiler cannot see which objects its entries point to. */
__FASTCOPY_CHECKED_INLINE(void, copy_list,
			  (const struct fastcopy_copy *list, size_t count, unsigned int flags),
			  (list, count, flags),
			  __fastcopy_check_read(list, array_size(count, sizeof(*list))))
__FASTCOPY_CHECKED(void, copy_rect,
		   (void *dst, ptrdiff_t dst_pitch, const void *src, ptrdiff_t src_pitch,
		    size_t width, size_t rows, unsigned int flags),
		   (dst, dst_pitch, src, src_pitch, width, rows, flags),
		   __fastcopy_check_rect(dst, dst_pitch, width, rows),
		   __fastcopy_check_rect(src, src_pitch, width, rows))

/* Not memchr, whose length may reach beyond the object. */
__FASTCOPY_CHECKED_INLINE(int, memcmp, (const void *a, const void *b, size_t n), (a, b, n),
			  __fastcopy_check_compare(a, b, n))
__FASTCOPY_CHECKED_INLINE(size_t, mismatch, (const void *a, const void *b, size_t n), (a, b, n),
			  __fastcopy_check_compare(a, b, n))
__FASTCOPY_CHECKED_INLINE(bool, equal, (const void *a, const void *b, size_t n), (a, b, n),
			  __fastcopy_check_compare(a, b, n))
__FASTCOPY_CHECKED(int, compare, (const void *a, size_t an, const void *b, size_t bn),
		   (a, an, b, bn), __fastcopy_check_read(a, an), __fastcopy_check_read(b, bn))
__FASTCOPY_CHECKED(void *, memchr_inv, (const void *s, int c, size_t n), (s, c, n),
		   __fastcopy_check_read(s, n))
__FASTCOPY_CHECKED(size_t, count_byte, (const void *s, int c, size_t n), (s, c, n),
		   __fastcopy_check_read(s, n))
__FASTCOPY_CHECKED(void *, memrune, (const void *s, size_t n, u32 rune), (s, n, rune),
		   __fastcopy_check_read(s, n))
__FASTCOPY_CHECKED(void *, memmem, (const void *s, size_t n, const void *needle, size_t m),
		   (s, n, needle, m), __fastcopy_check_read(s, n), __fastcopy_check_read(needle, m))
__FASTCOPY_CHECKED(size_t, count, (const void *s, size_t n, const void *needle, size_t m),
		   (s, n, needle, m), __fastcopy_check_read(s, n), __fastcopy_check_read(needle, m))
__FASTCOPY_CHECKED(void *, find, (const struct fastcopy_pattern *pattern, const void *s, size_t n),
		   (pattern, s, n), __fastcopy_check_read(s, n))
__FASTCOPY_CHECKED_INLINE(s64, stream_find, (struct fastcopy_stream *stream, const void *s, size_t n),
			  (stream, s, n), __fastcopy_check_read(s, n))
__FASTCOPY_CHECKED(bool, set_find,
		   (const struct fastcopy_set *set, const void *s, size_t n,
		    struct fastcopy_match *match),
		   (set, s, n, match), __fastcopy_check_read(s, n))
__FASTCOPY_CHECKED(bool, set_stream_find,
		   (struct fastcopy_set_stream *stream, const void *s, size_t n,
		    struct fastcopy_match *match),
		   (stream, s, n, match), __fastcopy_check_read(s, n))

#define __FASTCOPY_CHECKED_ARRAYS(order, type)						\
__FASTCOPY_CHECKED_INLINE(void, put_##order##_array,					\
			  (void *dst, const type src[], size_t count), (dst, src, count), \
			  __fastcopy_check_copy(dst, src, array_size(count, sizeof(type)))) \
__FASTCOPY_CHECKED_INLINE(void, get_##order##_array,					\
			  (type dst[], const void *src, size_t count), (dst, src, count), \
			  __fastcopy_check_copy(dst, src, array_size(count, sizeof(type))))

__FASTCOPY_CHECKED_ARRAYS(le16, u16)
__FASTCOPY_CHECKED_ARRAYS(le32, u32)
__FASTCOPY_CHECKED_ARRAYS(le64, u64)
__FASTCOPY_CHECKED_ARRAYS(be16, u16)
__FASTCOPY_CHECKED_ARRAYS(be32, u32)
__FASTCOPY_CHECKED_ARRAYS(be64, u64)

#define fastcopy_memcpy_nocache(...)	__fastcopy_checked_memcpy_nocache(__VA_ARGS__)
#define fastcopy_memset_nocache(...)	__fastcopy_checked_memset_nocache(__VA_ARGS__)
#define fastcopy_copy_list(...)		__fastcopy_checked_copy_list(__VA_ARGS__)
#define fastcopy_copy_rect(...)		__fastcopy_checked_copy_rect(__VA_ARGS__)
#define fastcopy_memcmp(...)		__fastcopy_checked_memcmp(__VA_ARGS__)
#define fastcopy_mismatch(...)		__fastcopy_checked_mismatch(__VA_ARGS__)
#define fastcopy_equal(...)		__fastcopy_checked_equal(__VA_ARGS__)
#define fastcopy_compare(...)		__fastcopy_checked_compare(__VA_ARGS__)
#define fastcopy_memchr_inv(...)	__fastcopy_checked_memchr_inv(__VA_ARGS__)
#define fastcopy_count_byte(...)	__fastcopy_checked_count_byte(__VA_ARGS__)
#define fastcopy_memrune(...)		__fastcopy_checked_memrune(__VA_ARGS__)
#define fastcopy_memmem(...)		__fastcopy_checked_memmem(__VA_ARGS__)
#define fastcopy_count(...)		__fastcopy_checked_count(__VA_ARGS__)
#define fastcopy_find(...)		__fastcopy_checked_find(__VA_ARGS__)
#define fastcopy_stream_find(...)	__fastcopy_checked_stream_find(__VA_ARGS__)
#define fastcopy_set_find(...)		__fastcopy_checked_set_find(__VA_ARGS__)
#define fastcopy_set_stream_find(...)	__fastcopy_checked_set_stream_find(__VA_ARGS__)
#define fastcopy_put_le16_array(...)	__fastcopy_checked_put_le16_array(__VA_ARGS__)
#define fastcopy_get_le16_array(...)	__fastcopy_checked_get_le16_array(__VA_ARGS__)
#define fastcopy_put_le32_array(...)	__fastcopy_checked_put_le32_array(__VA_ARGS__)
#define fastcopy_get_le32_array(...)	__fastcopy_checked_get_le32_array(__VA_ARGS__)
#define fastcopy_put_le64_array(...)	__fastcopy_checked_put_le64_array(__VA_ARGS__)
#define fastcopy_get_le64_array(...)	__fastcopy_checked_get_le64_array(__VA_ARGS__)
#define fastcopy_put_be16_array(...)	__fastcopy_checked_put_be16_array(__VA_ARGS__)
#define fastcopy_get_be16_array(...)	__fastcopy_checked_get_be16_array(__VA_ARGS__)
#define fastcopy_put_be32_array(...)	__fastcopy_checked_put_be32_array(__VA_ARGS__)
#define fastcopy_get_be32_array(...)	__fastcopy_checked_get_be32_array(__VA_ARGS__)
#define fastcopy_put_be64_array(...)	__fastcopy_checked_put_be64_array(__VA_ARGS__)
#define fastcopy_get_be64_array(...)	__fastcopy_checked_get_be64_array(__VA_ARGS__)

#define __fastcopy_by_object(name, ...)	__fastcopy_checked_##name(__VA_ARGS__)

#if defined(__fortify_memcpy_chk) && defined(__fortify_memset_chk) && defined(__member_size)

/*
 * Only a macro can tell a write past a member of a structure. Run the kernel's
 * own rather than a copy that would drift. It pastes the routine's name into these.
 */
#define FORTIFY_FUNC_fastcopy_memmove	FORTIFY_FUNC_memmove
#define FORTIFY_FUNC_fastcopy_memcpy	FORTIFY_FUNC_memcpy
#define __underlying_fastcopy_memmove	__fastcopy_memmove
#define __underlying_fastcopy_memcpy	__fastcopy_memcpy

#define __fastcopy_by_member(name, ...)	__fastcopy_member_##name(fastcopy_##name, __VA_ARGS__)
#define __fastcopy_member_memmove	__fastcopy_member_memcpy

#define __fastcopy_member_memcpy(op, dst, src, n)				\
	__fortify_memcpy_chk(dst, src, n, __struct_size(dst), __struct_size(src), \
			     __member_size(dst), __member_size(src), op)

#define __fastcopy_member_memset(op, dst, c, n) ({				\
	const size_t __fastcopy_n = (size_t)(n);				\
										\
	fortify_memset_chk(__fastcopy_n, __struct_size(dst), __member_size(dst)); \
	__fastcopy_memset(dst, c, __fastcopy_n);				\
})

#else
#define __fastcopy_by_member	__fastcopy_by_object
#endif

/*
 * A macro cannot take a compound literal's commas apart from those between the
 * arguments. So check by member only if the fourth piece is this marker.
 */
#define __FASTCOPY_THREE			~, __fastcopy_by_member
#define __fastcopy_second(a, b, ...)		b
#define __fastcopy_fourth(a, b, c, d, ...)	__fastcopy_second(d, __fastcopy_by_object, ~)
#define __fastcopy_how(...)			__fastcopy_fourth(__VA_ARGS__, __FASTCOPY_THREE, ~)

#define fastcopy_memmove(...)	__fastcopy_how(__VA_ARGS__)(memmove, __VA_ARGS__)
#define fastcopy_memcpy(...)	__fastcopy_how(__VA_ARGS__)(memcpy, __VA_ARGS__)
#define fastcopy_memset(...)	__fastcopy_how(__VA_ARGS__)(memset, __VA_ARGS__)

#endif /* CONFIG_FORTIFY_SOURCE */

#endif /* _FASTCOPY_FORTIFY_H */
