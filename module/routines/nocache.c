// SPDX-License-Identifier: GPL-2.0-only
/*
 * Copies and fills that pass the cache by.
 *
 * An ordinary store to a line that is in no cache fetches the line first. A
 * non-temporal store of a whole line does not, which halves the traffic to memory.
 * The partial lines at either end are written in the ordinary way.
 *
 * Where the entries of a list follow each other in the destination, as in a ring or a
 * log, the line that two share is put together on the stack. Ordinary stores at rising
 * addresses would set the CPU's prefetcher fetching every line after all.
 */

#include <linux/minmax.h>
#include <linux/preempt.h>

#include "compat.h"
#include "lines.h"
#include "nocache.h"
#include "section.h"
#include "setup.h"

/**
 * struct burst - the non-temporal stores between two fences
 * @section: open if @vectors. If not, it only counts the work.
 * @vectors: whether to use vector bodies
 *
 * A fence orders only its own CPU's stores, so the task must not move before it.
 * Without a section, a burst disables preemption, and is bounded as a section is.
 */
struct burst {
	struct fcpy_section section;
	bool vectors;
};

/*
 * For @bytes in all, in copies or fills of up to @longest. Returns false, with nothing
 * begun, if there is no section and general registers would lose to ordinary stores.
 */
static __always_inline bool burst_begin(struct burst *burst, size_t bytes, size_t longest)
{
	burst->vectors = fcpy_section_pays(bytes, fcpy_section_threshold(&fcpy_plan.list)) &&
			 fcpy_section_open(&burst->section);
	if (!burst->vectors) {
		if (longest >= READ_ONCE(fcpy_plan.nocache_needs_section))
			return false;
		preempt_disable();
		burst->section.spent = 0;
	}
	/* Non-temporal stores could pass the caller's earlier stores, such as that of a sequence count. */
	fcpy_count_path(FCPY_PATH_FENCE_BEFORE);
	fcpy_lines_fence();
	return true;
}

static __always_inline void fence(void)
{
	fcpy_count_path(FCPY_PATH_FENCE);
	fcpy_lines_fence();
}

static __always_inline void burst_end(struct burst *burst)
{
	fence();
	if (burst->vectors)
		fcpy_section_close(&burst->section);
	else
		preempt_enable();
}

/* Makes room for @bytes, which is at most FCPY_SECTION_MAX, and charges them. */
static __always_inline void burst_charge(struct burst *burst, size_t bytes)
{
	if (unlikely(bytes > fcpy_section_room(&burst->section))) {
		fence();
		if (burst->vectors) {
			fcpy_section_renew(&burst->section);
		} else {
			preempt_enable();
			preempt_disable();
			burst->section.spent = 0;
		}
	}
	fcpy_section_charge(&burst->section, bytes);
}

/* The bytes from @p up to the next line */
static __always_inline size_t head_of(const void *p)
{
	return -(uintptr_t)p % FCPY_LINE;
}

/* How many of the @left bytes from the start of a line a body takes next; 0 under a line */
static __always_inline size_t next_lines(size_t left)
{
	return min_t(size_t, round_down(left, FCPY_LINE), FCPY_CHUNK);
}

static __always_inline void copy_lines(struct burst *burst, void *dst, const void *src, size_t n)
{
	burst_charge(burst, n);
	fcpy_count_path(FCPY_PATH_LINES);
	if (burst->vectors)
		fcpy_vector(copy_lines, dst, src, n);
	else
		fcpy_copy_lines_gpr(dst, src, n);
}

/* @n is at least FCPY_THRESHOLD_MIN, so there is a whole line. */
static void stream_copy(struct burst *burst, void *dst, const void *src, size_t n)
{
	size_t done = head_of(dst), len;

	if (done)
		FCPY_ENTRY(memcpy)(dst, src, done);
	for (; (len = next_lines(n - done)); done += len)
		copy_lines(burst, dst + done, src + done, len);
	if (done < n)
		FCPY_ENTRY(memcpy)(dst + done, src + done, n - done);
}

/* Only the partial lines of @dst: one that is fetched would have to be evicted again. */
static __always_inline void prefetch_ends(const void *dst, size_t n)
{
	if (head_of(dst))
		__builtin_prefetch(dst);
	if (head_of(dst + n))
		__builtin_prefetch(dst + n - 1);
}

/* The first lines, until prefetching runs ahead by itself, and the last */
static __always_inline void prefetch_start(const void *src, size_t n)
{
	for (size_t at = 0; at < min_t(size_t, n, FCPY_LINES_AHEAD); at += FCPY_LINE)
		__builtin_prefetch(src + at);
	__builtin_prefetch(src + n - 1);
}

static noinline void *copy_past_cache(void *dst, const void *src, size_t n)
{
	struct burst burst __uninitialized;

	prefetch_start(src, n);
	prefetch_ends(dst, n);
	if (!burst_begin(&burst, n, n))
		return FCPY_ENTRY(memcpy)(dst, src, n);
	stream_copy(&burst, dst, src, n);
	burst_end(&burst);
	return dst;
}

void *FCPY_ENTRY(memcpy_nocache)(void *dst, const void *src, size_t n)
{
	if (n < READ_ONCE(fcpy_plan.copy_nocache))
		return FCPY_ENTRY(memcpy)(dst, src, n);
	return copy_past_cache(dst, src, n);
}

static noinline void *fill_past_cache(void *dst, u8 c, size_t n)
{
	bool zero = !c && fcpy_can_zero_lines();
	struct burst burst __uninitialized;
	/* The instruction that zeroes a line needs no section. */
	size_t for_section = zero ? 0 : n;
	size_t done = head_of(dst), len;

	prefetch_ends(dst, n);
	if (!burst_begin(&burst, for_section, for_section))
		return FCPY_ENTRY(memset)(dst, c, n);
	if (done)
		FCPY_ENTRY(memset)(dst, c, done);
	for (; (len = next_lines(n - done)); done += len) {
		burst_charge(&burst, len);
		fcpy_count_path(FCPY_PATH_LINES);
		if (zero)
			fcpy_zero_lines(dst + done, len);
		else if (burst.vectors)
			fcpy_vector(fill_lines, dst + done, c, len);
		else
			fcpy_fill_lines_gpr(dst + done, c, len);
	}
	if (done < n)
		FCPY_ENTRY(memset)(dst + done, c, n - done);
	burst_end(&burst);
	return dst;
}

void *FCPY_ENTRY(memset_nocache)(void *dst, int c, size_t n)
{
	if (n < READ_ONCE(fcpy_plan.fill_nocache))
		return FCPY_ENTRY(memset)(dst, c, n);
	return fill_past_cache(dst, c, n);
}

/* @joined entries share their partial lines, so those of the destination are not needed. */
static __always_inline void prefetch_entry(const struct fastcopy_copy *copy, size_t from, bool joined)
{
	if (joined && copy->n < FCPY_PAGE) {
		fcpy_prefetch_range(copy->src, copy->n);
		return;
	}
	prefetch_start(copy->src, copy->n);
	if (copy->n < from)
		fcpy_prefetch_range(copy->dst, copy->n);
	else
		prefetch_ends(copy->dst, copy->n);
}

/*
 * Whether @copy writes on from where the entry before it ends. It must not read the
 * bytes just before that, which may not have been stored yet.
 */
static __always_inline bool continues(const struct fastcopy_copy *copy)
{
	return copy->dst == copy[-1].dst + copy[-1].n &&
	       (uintptr_t)copy->dst - (uintptr_t)copy->src - 1 >= copy->n + FCPY_LINE;
}

/* Of the entry that is FCPY_AHEAD after @copy, if there is one */
static __always_inline void prefetch_ahead(const struct fastcopy_copy *copy,
					   const struct fastcopy_copy *end, size_t from)
{
	if (end - copy > FCPY_AHEAD)
		prefetch_entry(copy + FCPY_AHEAD, from, continues(copy + FCPY_AHEAD));
}

/* Streams the entries from @copy on that continue each other. Returns the first that does not. */
static noinline const struct fastcopy_copy *
stream_joined(struct burst *burst, const struct fastcopy_copy *copy,
	      const struct fastcopy_copy *end, size_t from)
{
	u8 line[FCPY_LINE] __uninitialized;
	u8 *dst = copy->dst;
	size_t held = 0;	/* the bytes before dst that are still in line[] */

	do {
		size_t n = copy->n, done = min(head_of(dst), n), len;
		const u8 *src = copy->src;

		prefetch_ahead(copy, end, from);
		burst_charge(burst, FCPY_COPY_COST);
		if (done)
			FCPY_ENTRY(memcpy)(held ? line + held : dst, src, done);
		if (held) {
			held = (held + done) % FCPY_LINE;
			if (!held)
				copy_lines(burst, dst + done - FCPY_LINE, line, FCPY_LINE);
		}
		for (; (len = next_lines(n - done)); done += len)
			copy_lines(burst, dst + done, src + done, len);
		if (done < n) {
			held = n - done;
			FCPY_ENTRY(memcpy)(line, src + done, held);
		}
		dst += n;
	} while (++copy < end && continues(copy));
	if (held)
		FCPY_ENTRY(memcpy)(dst - held, line, held);
	return copy;
}

/* A list's body takes it: the ordinary call might ask for a section inside ours. */
static __always_inline void copy_through_cache(struct burst *burst, const struct fastcopy_copy *copy)
{
	burst_charge(burst, copy->n);
	if (burst->vectors)
		fcpy_vector(list, copy, copy + 1, FCPY_NEVER, FCPY_NEVER);
	else
		fcpy_list_gpr(copy, copy + 1, FCPY_NEVER, READ_ONCE(fcpy_plan.copy.string));
}

/* The bytes in all from which @count copies pass the cache by */
static __always_inline size_t total_from(size_t count)
{
	return count > 1 ? READ_ONCE(fcpy_plan.list_nocache) : READ_ONCE(fcpy_plan.copy_nocache);
}

/*
 * From which length an entry that stands alone passes the cache by, if a list does from
 * @least bytes. A shorter one than 512 has few whole lines beside its ends.
 */
static __always_inline size_t entry_from(size_t least)
{
	return min_t(size_t, least, 512);
}

noinline bool fcpy_list_nocache(const struct fastcopy_copy *list, size_t count)
{
	size_t least = total_from(count), from = entry_from(least);
	const struct fastcopy_copy *copy, *end = list + count;
	struct burst burst __uninitialized;
	size_t bytes = 0, longest = 0;

	if (least == FCPY_NEVER)
		return false;
	for (copy = list; copy < end; copy++) {
		if ((copy > list && continues(copy)) || copy->n >= from)
			bytes += copy->n;
		longest = max(longest, copy->n);
	}
	if (bytes < least)
		return false;

	for (copy = list; copy < list + min_t(size_t, count, FCPY_AHEAD); copy++)
		prefetch_entry(copy, from, copy > list && continues(copy));
	if (!burst_begin(&burst, bytes, longest))
		return false;
	for (copy = list; copy < end;) {
		if (copy + 1 < end && continues(copy + 1)) {
			copy = stream_joined(&burst, copy, end, from);
			continue;
		}
		prefetch_ahead(copy, end, from);
		burst_charge(&burst, FCPY_COPY_COST);
		if (copy->n >= from)
			stream_copy(&burst, copy->dst, copy->src, copy->n);
		else
			copy_through_cache(&burst, copy);
		copy++;
	}
	burst_end(&burst);
	return true;
}

noinline bool fcpy_rect_nocache(struct fcpy_rect *rect, size_t rows)
{
	size_t width = rect->width, least = total_from(rows);
	struct burst burst __uninitialized;

	if (width < entry_from(least) || width * rows < least ||
	    !burst_begin(&burst, width * rows, width))
		return false;

	for (; rows; rows--, fcpy_rect_skip(rect, 1)) {
		if (rows > FCPY_AHEAD) {
			prefetch_start(rect->src + FCPY_AHEAD * rect->src_pitch, width);
			prefetch_ends(rect->dst + FCPY_AHEAD * rect->dst_pitch, width);
		}
		burst_charge(&burst, FCPY_COPY_COST);
		stream_copy(&burst, rect->dst, rect->src, width);
	}
	burst_end(&burst);
	return true;
}

static bool works(u8 *a, u8 *b, size_t n)
{
	size_t head = head_of(b), len = next_lines(n - head);
	bool filled;

	if (!len)
		return true;
	fcpy_body(fill_lines, b + head, FCPY_CHECK_ABSENT, len);
	filled = b[head] == FCPY_CHECK_ABSENT && b[head + len - 1] == FCPY_CHECK_ABSENT;
	fcpy_body(copy_lines, b + head, a + head, len);
	fcpy_lines_fence();
	return filled && fcpy_is_counting(b, n + 8, 0);
}

const struct fcpy_family fcpy_family_nocache = { .works = works, .race = fcpy_race_nocache };
