/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * A cursor over data in pieces. It starts from an array of kvec, bio_vec or pages here,
 * and from the other containers in <fastcopy/bio.h>, <fastcopy/scatterlist.h>,
 * <fastcopy/skb.h> and <fastcopy/xdp.h>.
 */
#ifndef _FASTCOPY_ITER_H
#define _FASTCOPY_ITER_H

#include <linux/uio.h>
#include <fastcopy/fastcopy.h>

struct bio_vec;
struct page;
struct scatterlist;
struct sk_buff;
struct skb_shared_info;

/**
 * DOC: Cursors
 *
 * A cursor lives on the stack, may be copied, and needs no cleaning up. It never
 * changes its container, whose shape must stay as it is while the cursor is used.
 *
 * Each operation advances the cursor and leaves nothing mapped. It stops with -EFAULT
 * at a piece that has no page or lies in a device's memory: an skb's unreadable
 * fragment, a device-private page, or a PCI peer-to-peer page. All before that point
 * has then been done, and the cursor stands there. Any other piece must be memory
 * that the caller could access itself.
 */

/*
 * How deeply frag lists may nest, which is also the limit of skb_to_sgvec(). Beyond
 * it an operation stops with -EMSGSIZE.
 */
#define FASTCOPY_SKB_DEPTH	24

/*
 * A module sets up its cursors in line, so these numbers and the layout below must not
 * change. What is added within that layout is hidden from the symbols' checksums.
 */
enum __fastcopy_container {
	__FASTCOPY_KVEC,
	__FASTCOPY_BVEC,	/* of a bio */
	__FASTCOPY_SG,
	__FASTCOPY_SKB,
#ifndef __GENKSYMS__
	__FASTCOPY_BVEC_ARRAY,
	__FASTCOPY_PAGES,
	__FASTCOPY_XDP,
#endif
};

/* Its fields are private. */
struct fastcopy_iter {
	u64 left;

	/* The rest of the piece in hand: at an offset from a page, or else at an address */
	size_t piece;
	struct page *page;
	uintptr_t at;

	/* The pieces after it */
	enum __fastcopy_container container;
	union {
		const struct kvec *kvec;
		struct scatterlist *sg;
		const struct bio_vec *bvec;
		struct {
			const struct sk_buff *root, *now;
			unsigned int frag, depth;
			const struct sk_buff *resume[FASTCOPY_SKB_DEPTH];
		} skb;
#ifndef __GENKSYMS__
		struct {
			const struct bio_vec *next;
			size_t count;
		} bvecs;
		struct {
			struct page *const *next;
			size_t offset;
		} pages;
		struct {
			const struct skb_shared_info *shared;
			unsigned int frag;
		} xdp;
#endif
	} u;
};

static inline void __fastcopy_iter_init(struct fastcopy_iter *iter,
					enum __fastcopy_container container, u64 left)
{
	iter->left = left;
	iter->piece = 0;
	iter->page = NULL;
	iter->at = 0;
	iter->container = container;

	/* A fastcopy.ko that lacks the later containers lacks this symbol, so the load fails. */
	if (container > __FASTCOPY_SKB)
		__asm__ __volatile__("" : : "r" (&__fastcopy_limits));
}

/**
 * fastcopy_iter_init_kvec() - start a cursor at the first byte of an array of kvec
 * @iter: the cursor
 * @vec: the pieces; two of them describe a ring that wraps
 * @count: number of entries in @vec; may be 0
 */
static inline void fastcopy_iter_init_kvec(struct fastcopy_iter *iter, const struct kvec *vec,
					   size_t count)
{
	u64 total = 0;
	size_t i;

	for (i = 0; i < count; i++)
		total += vec[i].iov_len;
	__fastcopy_iter_init(iter, __FASTCOPY_KVEC, total);
	iter->u.kvec = vec;
}

/**
 * fastcopy_iter_init_bvec() - start a cursor at the first byte of an array of bio_vec
 * @iter: the cursor
 * @vec: the pieces, which may span pages; one describes a folio
 * @count: number of entries in @vec; may be 0
 * @bytes: how many bytes the cursor covers. Any that lie beyond the array give -EFAULT.
 */
static inline void fastcopy_iter_init_bvec(struct fastcopy_iter *iter, const struct bio_vec *vec,
					   size_t count, u64 bytes)
{
	__fastcopy_iter_init(iter, __FASTCOPY_BVEC_ARRAY, bytes);
	iter->u.bvecs.next = vec;
	iter->u.bvecs.count = count;
}

/**
 * fastcopy_iter_init_pages() - start a cursor in an array of pages
 * @iter: the cursor
 * @pages: an entry for each PAGE_SIZE bytes, as pin_user_pages() gives them
 * @offset: where to start, counted from the start of the first page; may lie in a later one
 * @bytes: how many bytes the cursor covers from there
 */
static inline void fastcopy_iter_init_pages(struct fastcopy_iter *iter, struct page *const *pages,
					    size_t offset, u64 bytes)
{
	__fastcopy_iter_init(iter, __FASTCOPY_PAGES, bytes);
	iter->u.pages.next = pages;
	iter->u.pages.offset = offset;
}

/**
 * fastcopy_iter_left() - how many bytes lie ahead of a cursor
 * @iter: the cursor
 *
 * Return: their number.
 */
static inline u64 fastcopy_iter_left(const struct fastcopy_iter *iter)
{
	return iter->left;
}

/**
 * fastcopy_iter_skip() - advance a cursor, without touching the bytes
 * @iter: the cursor
 * @n: number of bytes; it does not matter whether the CPU can read them
 *
 * Return: 0; -ENODATA, with nothing done, if fewer are left; or -EMSGSIZE.
 */
int fastcopy_iter_skip(struct fastcopy_iter *iter, u64 n);

/**
 * fastcopy_iter_read() - copy from a cursor to a flat buffer
 * @iter: the cursor
 * @dst: where to copy to; as for memcpy(), it must not overlap the bytes that are read
 * @n: number of bytes
 * @flags: as for fastcopy_copy_list()
 *
 * Return: 0; -ENODATA, with nothing done, if fewer are left; -EFAULT or -EMSGSIZE.
 */
int fastcopy_iter_read(struct fastcopy_iter *iter, void *dst, size_t n, unsigned int flags);

/**
 * fastcopy_iter_write() - copy from a flat buffer to a cursor
 * @iter: the cursor. The caller sees to it that the container may be written: an
 *	skb, for one, must not share its data.
 * @src: where to copy from; as for memcpy(), it must not overlap the bytes that are written
 * @n: number of bytes
 * @flags: as for fastcopy_copy_list()
 *
 * Return: 0; -ENOSPC, with nothing done, if fewer are left; -EFAULT or -EMSGSIZE.
 */
int fastcopy_iter_write(struct fastcopy_iter *iter, const void *src, size_t n, unsigned int flags);

/**
 * fastcopy_iter_copy() - copy from one cursor to another, and advance both
 * @to: as for fastcopy_iter_write()
 * @from: another cursor
 * @n: number of bytes
 * @flags: as for fastcopy_copy_list()
 *
 * Both may be on one container. The two ranges may then overlap if @to is not ahead of
 * @from, as when a header is stripped. Different containers must not share these bytes.
 *
 * Return: 0; with nothing done, -ENODATA if @from has fewer left, or else -ENOSPC if
 * @to has, or else -EINVAL if @to is ahead of @from by less than @n, or is the same
 * object; -EFAULT or -EMSGSIZE.
 */
int fastcopy_iter_copy(struct fastcopy_iter *to, struct fastcopy_iter *from, u64 n,
		       unsigned int flags);

/**
 * fastcopy_iter_fill() - set the next bytes to one value
 * @iter: as for fastcopy_iter_write()
 * @c: the value; only its low eight bits count
 * @n: number of bytes
 * @flags: 0, or FASTCOPY_NOCACHE to fill each piece as by fastcopy_memset_nocache()
 *
 * Return: 0; -ENOSPC, with nothing done, if fewer are left; -EFAULT or -EMSGSIZE.
 */
int fastcopy_iter_fill(struct fastcopy_iter *iter, int c, u64 n, unsigned int flags);

/**
 * fastcopy_iter_is_all() - test that the next bytes all have one value
 * @iter: the cursor; it stops at the first byte that differs
 * @c: the value; only its low eight bits count
 * @n: number of bytes
 *
 * Return: 1 if they do, 0 if not; -ENODATA, with nothing done, if fewer are left;
 * -EFAULT or -EMSGSIZE.
 */
int fastcopy_iter_is_all(struct fastcopy_iter *iter, int c, u64 n);

/**
 * fastcopy_iter_find() - feed a pattern's stream from a cursor, up to its next match
 * @iter: the cursor; after a match it stands just past it, as the stream does
 * @stream: the stream, which may have had earlier data from anywhere
 * @n: the most bytes to feed it; may be more than are left
 *
 * Return: the offset of the match from the stream's start; -1 if there is none;
 * -EFAULT or -EMSGSIZE if there is none before the cursor had to stop.
 */
s64 fastcopy_iter_find(struct fastcopy_iter *iter, struct fastcopy_stream *stream, u64 n);

/**
 * fastcopy_iter_find_set() - feed a set's stream from a cursor, up to its next match
 * @iter: the cursor; after a match it stands at its end, as the stream does
 * @stream: the stream, which may have had earlier data from anywhere
 * @n: the most bytes to feed it; may be more than are left
 * @match: receives the match
 *
 * Call it again for the next match, even if no bytes are left: several may end together.
 *
 * Return: 1 for a match; 0 if there is none; -EFAULT or -EMSGSIZE if there is none
 * before the cursor had to stop.
 */
int fastcopy_iter_find_set(struct fastcopy_iter *iter, struct fastcopy_set_stream *stream, u64 n,
			   struct fastcopy_match *match);

/* The first match within bytes @from to @to - 1, counted from the cursor */
static inline s64 __fastcopy_iter_find_within(struct fastcopy_iter *iter,
					      const struct fastcopy_pattern *pattern, u64 from,
					      u64 to)
{
	struct fastcopy_stream stream;
	s64 at;

	if (from >= to || from >= fastcopy_iter_left(iter))
		return -1;
	fastcopy_stream_init(&stream, pattern);
	at = fastcopy_iter_skip(iter, from) ?: fastcopy_iter_find(iter, &stream, to - from);
	return at < 0 ? at : (s64)from + at;
}

#ifdef CONFIG_FORTIFY_SOURCE
__FASTCOPY_CHECKED(int, iter_read,
		   (struct fastcopy_iter *iter, void *dst, size_t n, unsigned int flags),
		   (iter, dst, n, flags), __fastcopy_check_read(dst, n))
__FASTCOPY_CHECKED(int, iter_write,
		   (struct fastcopy_iter *iter, const void *src, size_t n, unsigned int flags),
		   (iter, src, n, flags), __fastcopy_check_read(src, n))

#define fastcopy_iter_read(...)		__fastcopy_checked_iter_read(__VA_ARGS__)
#define fastcopy_iter_write(...)	__fastcopy_checked_iter_write(__VA_ARGS__)
#endif

#endif /* _FASTCOPY_ITER_H */
