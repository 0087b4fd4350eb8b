/* SPDX-License-Identifier: GPL-2.0-only */
/* Records. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_RECORD_H
#define _FASTCOPY_RECORD_H

#include <fastcopy/copy.h>
#include <fastcopy/endian.h>
#include <fastcopy/fortify.h>
#include <fastcopy/types.h>
#include <fastcopy/varint.h>

/**
 * DOC: Records
 *
 * A writer or a reader walks a buffer one field at a time. Errors are sticky:
 * from the first field that fails, nothing is written and every read gives
 * zero, so the caller checks once, with fastcopy_writer_finish() or
 * fastcopy_reader_finish().
 *
 * The fixed-width fields are u8, and le and be in 16, 32 and 64 bits, as in
 * fastcopy_write_be32(&w, val) and val = fastcopy_read_be32(&r).
 *
 * A field with its length in front is written as in
 * fastcopy_write_field_be16(&w, src, n), for u8, le16, be16, le32, be32 or uvarint.
 * It fails with -EOVERFLOW if @n does not fit that type. To read one, read the length,
 * and give it to fastcopy_read_field().
 *
 * The members of the structures are private.
 */

/* An error leaves no room, so a field needs no test besides that of its size. */
struct __fastcopy_cursor {
	u8 *pos;
	size_t left;
	const u8 *start;
	int err;
};

struct fastcopy_writer {
	struct __fastcopy_cursor at;
};

struct fastcopy_reader {
	struct __fastcopy_cursor at;
	struct fastcopy_reader *parent;
};

static __always_inline void __fastcopy_start(struct __fastcopy_cursor *at,
					     const void *buf, size_t size)
{
	/* A reader never stores through it. */
	at->pos = (u8 *)(uintptr_t)buf;
	at->left = size;
	at->start = at->pos;
	at->err = 0;
}

static __always_inline void __fastcopy_fail(struct __fastcopy_cursor *at,
					    int err)
{
	if (!at->err)
		at->err = err < 0 ? err : -EINVAL;
	at->left = 0;
}

/**
 * fastcopy_writer_fail() - make a writer fail, for a reason of the caller's
 * @w: the writer
 * @err: a negative errno, which fastcopy_writer_finish() returns unless an earlier
 *	error stands. Any other value counts as -EINVAL.
 */
static __always_inline void fastcopy_writer_fail(struct fastcopy_writer *w,
						 int err)
{
	__fastcopy_fail(&w->at, err);
}

/**
 * fastcopy_reader_fail() - make a reader fail, as on a bad magic number
 * @r: the reader; if it is confined to a field, the readers around it fail too
 * @err: as for fastcopy_writer_fail()
 */
static __always_inline void fastcopy_reader_fail(struct fastcopy_reader *r,
						 int err)
{
	struct fastcopy_reader *outer;

	__fastcopy_fail(&r->at, err);
	for (outer = r->parent; outer; outer = outer->parent)
		__fastcopy_fail(&outer->at, err);
}

/*
 * @was is the cursor from before the field was stored. The compiler must take
 * that store to alias *@at: if *@at were read again, it would no longer know
 * how much room is left, and would check the next field.
 */
static __always_inline void __fastcopy_step(struct __fastcopy_cursor *at,
					    struct __fastcopy_cursor was,
					    size_t n)
{
	at->pos = was.pos + n;
	at->left = was.left - n;
}

/* In these two, @ret is what a varint routine returned. */
static __always_inline void __fastcopy_wrote_varint(struct fastcopy_writer *w,
						    int ret)
{
	if (__builtin_expect(ret < 0, 0))
		fastcopy_writer_fail(w, ret);
	else
		__fastcopy_step(&w->at, w->at, (size_t)ret);
}

static __always_inline void __fastcopy_read_varint(struct fastcopy_reader *r,
						   int ret)
{
	if (__builtin_expect(ret < 0, 0))
		fastcopy_reader_fail(r, ret);
	else
		__fastcopy_step(&r->at, r->at, (size_t)ret);
}

static __always_inline ssize_t
__fastcopy_finish(const struct __fastcopy_cursor *at)
{
	return at->err ? at->err : at->pos - at->start;
}

static __always_inline bool __fastcopy_is_alignment(size_t align)
{
	return __builtin_expect(align && !(align & (align - 1)), 1);
}

/* The bytes up to the next multiple of @align from the start */
static __always_inline size_t
__fastcopy_padding(const struct __fastcopy_cursor *at, size_t align)
{
	return (size_t)(at->start - at->pos) & (align - 1);
}

/**
 * fastcopy_writer_init() - start writing a record
 * @w: the writer
 * @buf: where to write
 * @size: room at @buf, in bytes
 */
static __always_inline void fastcopy_writer_init(struct fastcopy_writer *w,
						 void *buf, size_t size)
{
	__fastcopy_start(&w->at, buf, size);
}

/**
 * fastcopy_writer_need() - check the room for a run of fields at once
 * @w: the writer
 * @n: number of bytes in the run
 *
 * Where this has returned true for a constant @n, the compiler drops the checks
 * of the fixed-width fields in the next @n bytes. Fields beyond them keep
 * theirs, so a wrong @n never overruns the buffer.
 *
 * Return: true if @n more bytes fit. Otherwise the writer has failed.
 */
static __always_inline bool fastcopy_writer_need(struct fastcopy_writer *w,
						 size_t n)
{
	if (__builtin_expect(w->at.left >= n, 1))
		return n || !w->at.err;
	fastcopy_writer_fail(w, -ENOSPC);
	return false;
}

/**
 * fastcopy_write_bytes() - write raw bytes
 * @w: the writer
 * @src: the bytes; must not overlap where they go
 * @n: number of bytes
 */
static __always_inline void fastcopy_write_bytes(struct fastcopy_writer *w,
						 const void *src, size_t n)
{
	struct __fastcopy_cursor was = w->at;

	if (!fastcopy_writer_need(w, n))
		return;
	fastcopy_memcpy(was.pos, src, n);
	__fastcopy_step(&w->at, was, n);
}

/**
 * fastcopy_writer_reserve() - pass over bytes that the caller fills in
 * @w: the writer
 * @n: number of bytes
 *
 * For a length in front of its body, or for a routine such as skb_copy_bits()
 * to write into. The bytes keep what the buffer held, so fill in all of them.
 *
 * Return: where they are in the buffer, or NULL if the writer has failed.
 */
static __always_inline void *fastcopy_writer_reserve(struct fastcopy_writer *w,
						     size_t n)
{
	u8 *span = w->at.pos;

	if (!fastcopy_writer_need(w, n))
		return NULL;
	__fastcopy_step(&w->at, w->at, n);
	return span;
}

/**
 * fastcopy_writer_align() - pad with zeros
 * @w: the writer
 * @align: a power of two; may come straight from the input
 *
 * The next field starts a multiple of @align bytes from the start of the record,
 * whatever the buffer's address.
 */
static __always_inline void fastcopy_writer_align(struct fastcopy_writer *w,
						  size_t align)
{
	size_t n = __fastcopy_padding(&w->at, align);
	void *padding;

	if (!__fastcopy_is_alignment(align))
		fastcopy_writer_fail(w, -EINVAL);
	padding = fastcopy_writer_reserve(w, n);
	if (padding && n)
		fastcopy_memset(padding, 0, n);
}

/**
 * fastcopy_writer_offset() - count the bytes so far
 * @w: the writer
 *
 * Return: their number. It stops growing at an error, so the difference of two
 * is always a length within the buffer.
 */
static __always_inline size_t
fastcopy_writer_offset(const struct fastcopy_writer *w)
{
	return (size_t)(w->at.pos - w->at.start);
}

/**
 * fastcopy_write_uvarint() - write an unsigned varint
 * @w: the writer
 * @val: the value
 */
static __always_inline void fastcopy_write_uvarint(struct fastcopy_writer *w,
						   u64 val)
{
	__fastcopy_wrote_varint(w, fastcopy_put_uvarint(val, w->at.pos, w->at.left));
}

/**
 * fastcopy_write_varint() - write a signed varint
 * @w: the writer
 * @val: the value
 */
static __always_inline void fastcopy_write_varint(struct fastcopy_writer *w,
						  s64 val)
{
	__fastcopy_wrote_varint(w, fastcopy_put_varint(val, w->at.pos, w->at.left));
}

/**
 * fastcopy_writer_finish() - learn how the writing went
 * @w: the writer; it is not changed, and may go on
 *
 * Return: the number of bytes written, or the first error: -ENOSPC if a field did
 * not fit, -EOVERFLOW if a length did not fit its type, -EINVAL if an alignment was
 * no power of two, or the caller's own. The fields before that one are in the
 * buffer; no part of it or of a later one is.
 */
static __always_inline __attribute__((__warn_unused_result__)) ssize_t
fastcopy_writer_finish(const struct fastcopy_writer *w)
{
	return __fastcopy_finish(&w->at);
}

/**
 * fastcopy_reader_init() - start reading a record
 * @r: the reader
 * @buf: the record
 * @size: number of bytes at @buf
 */
static __always_inline void fastcopy_reader_init(struct fastcopy_reader *r,
						 const void *buf, size_t size)
{
	__fastcopy_start(&r->at, buf, size);
	r->parent = NULL;
}

/**
 * fastcopy_reader_need() - check the length of a run of fields at once
 * @r: the reader
 * @n: number of bytes in the run
 *
 * Saves checks as fastcopy_writer_need() does.
 *
 * Return: true if @n more bytes are there. Otherwise the reader has failed.
 */
static __always_inline bool fastcopy_reader_need(struct fastcopy_reader *r,
						 size_t n)
{
	if (__builtin_expect(r->at.left >= n, 1))
		return n || !r->at.err;
	fastcopy_reader_fail(r, -ENODATA);
	return false;
}

/**
 * fastcopy_reader_left() - count the bytes not yet read
 * @r: the reader
 *
 * Return: their number, or 0 after an error, so a loop on it always ends.
 */
static __always_inline size_t
fastcopy_reader_left(const struct fastcopy_reader *r)
{
	return r->at.left;
}

/**
 * fastcopy_read_span() - take raw bytes in place
 * @r: the reader
 * @n: number of bytes; may come straight from the input
 *
 * Return: where they are in the buffer, or NULL if the reader has failed.
 */
static __always_inline
const void *fastcopy_read_span(struct fastcopy_reader *r, size_t n)
{
	const u8 *span = r->at.pos;

	if (!fastcopy_reader_need(r, n))
		return NULL;
	__fastcopy_step(&r->at, r->at, n);
	return span;
}

/**
 * fastcopy_read_field() - take bytes as a reader of their own
 * @r: the reader, which passes over them; it must last as long as @field is used
 * @field: becomes a reader that cannot read beyond them. Its errors reach @r, so one
 *	check of @r is enough. If the bytes are not there, both have failed.
 *	It may be @r itself, or a reader around @r, which then forgets its old place.
 * @n: number of bytes; may come straight from the input
 */
static __always_inline void fastcopy_read_field(struct fastcopy_reader *r,
						struct fastcopy_reader *field,
						size_t n)
{
	struct fastcopy_reader *parent = field == r ? r->parent : r, *outer;
	const u8 *start = r->at.pos;
	int err;

	fastcopy_read_span(r, n);
	err = r->at.err;

	/* If @field is one of the readers around @r, take it out, or they would form a loop. */
	for (outer = r; outer->parent; outer = outer->parent) {
		if (outer->parent == field) {
			outer->parent = outer->parent->parent;
			break;
		}
	}

	fastcopy_reader_init(field, start, n);
	if (err)
		fastcopy_reader_fail(field, err);
	field->parent = parent;
}

/**
 * fastcopy_reader_skip() - pass over bytes
 * @r: the reader
 * @n: number of bytes; may come straight from the input
 */
static __always_inline void fastcopy_reader_skip(struct fastcopy_reader *r,
						 size_t n)
{
	fastcopy_read_span(r, n);
}

/**
 * fastcopy_reader_align() - pass over padding, whatever it holds
 * @r: the reader
 * @align: as for fastcopy_writer_align()
 */
static __always_inline void fastcopy_reader_align(struct fastcopy_reader *r,
						  size_t align)
{
	if (!__fastcopy_is_alignment(align))
		fastcopy_reader_fail(r, -EINVAL);
	fastcopy_reader_skip(r, __fastcopy_padding(&r->at, align));
}

/**
 * fastcopy_read_bytes() - copy raw bytes out
 * @r: the reader
 * @dst: receives the bytes; unchanged if the reader has failed
 * @n: number of bytes; @dst must have room for them
 */
static __always_inline void fastcopy_read_bytes(struct fastcopy_reader *r,
						void *dst, size_t n)
{
	struct __fastcopy_cursor was = r->at;

	if (!fastcopy_reader_need(r, n))
		return;
	fastcopy_memcpy(dst, was.pos, n);
	__fastcopy_step(&r->at, was, n);
}

/**
 * fastcopy_read_uvarint() - read an unsigned varint
 * @r: the reader
 *
 * Return: the value, or 0 if the reader has failed.
 */
static __always_inline u64 fastcopy_read_uvarint(struct fastcopy_reader *r)
{
	u64 val = 0;

	__fastcopy_read_varint(r, fastcopy_get_uvarint(&val, r->at.pos, r->at.left));
	return val;
}

/**
 * fastcopy_read_varint() - read a signed varint
 * @r: the reader
 *
 * Return: the value, or 0 if the reader has failed.
 */
static __always_inline s64 fastcopy_read_varint(struct fastcopy_reader *r)
{
	s64 val = 0;

	__fastcopy_read_varint(r, fastcopy_get_varint(&val, r->at.pos, r->at.left));
	return val;
}

/**
 * fastcopy_reader_finish() - learn how the reading went
 * @r: the reader; it is not changed, and may go on
 *
 * Bytes left unread are not an error.
 *
 * Return: the number of bytes read, or the first error: -ENODATA if a field was
 * cut short, -EOVERFLOW if a varint did not fit in 64 bits, -EINVAL if an
 * alignment was no power of two, or the caller's own.
 */
static __always_inline __attribute__((__warn_unused_result__)) ssize_t
fastcopy_reader_finish(const struct fastcopy_reader *r)
{
	return __fastcopy_finish(&r->at);
}

static __always_inline void __fastcopy_put_u8(u8 val, u8 *p)
{
	*p = val;
}

static __always_inline u8 __fastcopy_get_u8(const u8 *p)
{
	return *p;
}

#define __FASTCOPY_FIELD(name, type)					\
static __always_inline void						\
fastcopy_write_##name(struct fastcopy_writer *w, type val)		\
{									\
	struct __fastcopy_cursor was = w->at;				\
									\
	if (fastcopy_writer_need(w, sizeof(val))) {			\
		__fastcopy_put_##name(val, was.pos);			\
		__fastcopy_step(&w->at, was, sizeof(val));		\
	}								\
}									\
									\
static __always_inline type						\
fastcopy_read_##name(struct fastcopy_reader *r)				\
{									\
	type val = 0;							\
									\
	if (fastcopy_reader_need(r, sizeof(val))) {			\
		val = __fastcopy_get_##name(r->at.pos);			\
		__fastcopy_step(&r->at, r->at, sizeof(val));		\
	}								\
	return val;							\
}

__FASTCOPY_FIELD(u8, u8)
__FASTCOPY_FIELD(le16, u16)
__FASTCOPY_FIELD(le32, u32)
__FASTCOPY_FIELD(le64, u64)
__FASTCOPY_FIELD(be16, u16)
__FASTCOPY_FIELD(be32, u32)
__FASTCOPY_FIELD(be64, u64)

/* Whether a length of @size bytes and a body of @n both fit, so that neither goes alone */
static __always_inline bool __fastcopy_field_fits(struct fastcopy_writer *w,
						  size_t size, size_t n)
{
	return fastcopy_writer_need(w, n) && fastcopy_writer_need(w, size + n);
}

#define __FASTCOPY_SIZED_FIELD(name, type)				\
static __always_inline void						\
fastcopy_write_field_##name(struct fastcopy_writer *w, const void *src,	\
			    size_t n)					\
{									\
	if ((type)n != n)						\
		fastcopy_writer_fail(w, -EOVERFLOW);			\
	if (!__fastcopy_field_fits(w, sizeof(type), n))			\
		return;							\
	fastcopy_write_##name(w, (type)n);				\
	fastcopy_write_bytes(w, src, n);				\
}

__FASTCOPY_SIZED_FIELD(u8, u8)
__FASTCOPY_SIZED_FIELD(le16, u16)
__FASTCOPY_SIZED_FIELD(le32, u32)
__FASTCOPY_SIZED_FIELD(be16, u16)
__FASTCOPY_SIZED_FIELD(be32, u32)

static __always_inline void
fastcopy_write_field_uvarint(struct fastcopy_writer *w, const void *src, size_t n)
{
	size_t size = 1, rest;

	for (rest = n >> 7; rest; rest >>= 7)
		size++;
	if (!__fastcopy_field_fits(w, size, n))
		return;
	fastcopy_write_uvarint(w, n);
	fastcopy_write_bytes(w, src, n);
}

#endif /* _FASTCOPY_RECORD_H */
