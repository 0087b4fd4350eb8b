/* SPDX-License-Identifier: GPL-2.0-only */
/* Prepared needles and streams. Include <fastcopy/fastcopy.h>, not this file. */
#ifndef _FASTCOPY_PATTERN_H
#define _FASTCOPY_PATTERN_H

#include <fastcopy/types.h>

#ifdef __KERNEL__
#include <linux/err.h>
#else
/* What a program needs to call fastcopy_pattern_alloc() as a module would */
typedef u32 gfp_t;

#ifndef GFP_KERNEL
#define GFP_KERNEL	0
#endif
#ifndef IS_ERR
#define IS_ERR(p)	((uintptr_t)(p) >= (uintptr_t)-4095)
#endif
#ifndef PTR_ERR
#define PTR_ERR(p)	((long)(p))
#endif
#endif

/* A-Z match a-z. Every other byte, those over 127 too, matches only itself. */
#define FASTCOPY_IGNORE_CASE	1

/* The longest needle of a pattern, in bytes */
#define FASTCOPY_PATTERN_MAX	65536

struct fastcopy_pattern;

/**
 * fastcopy_pattern_alloc() - prepare a needle for many searches
 * @needle: bytes to look for; they are copied
 * @m: number of bytes in @needle
 * @flags: 0 or FASTCOPY_IGNORE_CASE
 * @gfp: as for kmalloc(); ignored in user space
 *
 * A pattern never changes, so any number of CPUs may use it without a lock.
 *
 * Return: the pattern, or an ERR_PTR(): -EINVAL if @m is 0 or a flag is unknown,
 * -E2BIG if @m is over FASTCOPY_PATTERN_MAX, or -ENOMEM.
 */
struct fastcopy_pattern *fastcopy_pattern_alloc(const void *needle, size_t m,
						unsigned int flags, gfp_t gfp);

/**
 * fastcopy_pattern_free() - free a pattern
 * @pattern: what fastcopy_pattern_alloc() returned, even an error; or NULL
 *
 * Context: wherever kfree() may be called.
 */
void fastcopy_pattern_free(struct fastcopy_pattern *pattern);

/**
 * fastcopy_find() - find a pattern
 * @pattern: what to look for
 * @s: range to search
 * @n: number of bytes in @s
 *
 * Return: the start of the first match, or NULL.
 */
void *fastcopy_find(const struct fastcopy_pattern *pattern, const void *s, size_t n);

/*
 * A search through data that comes in pieces. It holds no pointer into them, may
 * be copied, and needs no cleaning up. Its fields are private.
 */
struct fastcopy_stream {
	const struct fastcopy_pattern *pattern;
	u64 offset;	/* bytes taken so far */
	u32 held;	/* the last of them are this much of the needle */
};

/**
 * fastcopy_stream_init() - start a stream at offset 0
 * @stream: the stream
 * @pattern: what to look for; it must last as long as the stream is used
 */
static inline void fastcopy_stream_init(struct fastcopy_stream *stream,
					const struct fastcopy_pattern *pattern)
{
	stream->pattern = pattern;
	stream->offset = 0;
	stream->held = 0;
}

/**
 * fastcopy_stream_find() - search the next piece of a stream
 * @stream: the stream
 * @s: the piece
 * @n: number of bytes in @s; it may be 0, or less than the needle's
 *
 * After a match the stream stands just past it. Feed it the rest of the piece to
 * find the next match, which does not overlap this one.
 *
 * Return: the offset from the stream's start of the first match that ends in
 * this piece, or -1.
 */
s64 fastcopy_stream_find(struct fastcopy_stream *stream, const void *s, size_t n);

/* One of 64 classes. Both cases of a letter share one, but letters and other ASCII do not. */
static __always_inline unsigned int __fastcopy_byte_class(u8 byte)
{
	return (byte & 31) | (byte >> 1 & 32);
}

/* What a direct call needs to know of the needle. Its fields are private. */
struct __fastcopy_digest {
	u8 first[64];	/* by class: how many bytes come before the first of it, up to 255 */
	u16 last_at;	/* the offset of the last byte */
	u8 last;	/* that byte */
	u8 last_fold;	/* the bit in which it may differ */
};

/* Where a pattern has it. As a symbol, this ties the code below to a module that does. */
extern const size_t __fastcopy_digest_at;

/* Decides a piece by one byte if it can, because a call would then cost more than the work. */
static __always_inline s64 __fastcopy_stream_find(struct fastcopy_stream *stream, const void *s,
						  size_t n)
{
	const struct __fastcopy_digest *digest =
		(const struct __fastcopy_digest *)((const u8 *)stream->pattern + __fastcopy_digest_at);
	const u8 *piece = (const u8 *)s;
	const u32 held = stream->held;

	if (!n)
		return -1;

	/* The first byte completes a match. */
	if (held == digest->last_at && (piece[0] | digest->last_fold) == digest->last) {
		stream->held = 0;
		return (s64)(stream->offset++ - held);
	}

	/* The last byte is not in as much of the needle as the stream could have reached. */
	if (n <= 255 && held + n <= digest->first[__fastcopy_byte_class(piece[n - 1])]) {
		stream->held = 0;
		stream->offset += n;
		return -1;
	}
	return fastcopy_stream_find(stream, s, n);
}

/* Under FORTIFY, fortify.h defines it. Unoptimised code would gain only bulk. */
#if defined(__OPTIMIZE__) && !defined(CONFIG_FORTIFY_SOURCE)
#define fastcopy_stream_find(...)	__fastcopy_stream_find(__VA_ARGS__)
#endif

/**
 * fastcopy_stream_pending() - how many of a stream's last bytes might begin a match
 * @stream: the stream
 *
 * No later match includes any byte before these. So a parser that looks for a
 * boundary may pass on all the others. They spell the start of the needle.
 *
 * Return: from 0 to one less than the needle's length.
 */
static inline size_t fastcopy_stream_pending(const struct fastcopy_stream *stream)
{
	return stream->held;
}

#endif /* _FASTCOPY_PATTERN_H */
