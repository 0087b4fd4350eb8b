// SPDX-License-Identifier: GPL-2.0-only
/*
 * Copies and fills that bypass the cache.
 *
 * An ordinary store to a line that is in no cache fetches the line first. A
 * non-temporal store of a whole line does not, which halves the traffic to memory.
 *
 * The CPU gathers non-temporal stores into lines, so copies that follow each other in
 * the destination, as in a ring or a log, make whole lines between them. A copy's ends
 * are therefore stored so too. Ordinary stores there would wait for their line, hold
 * up the stores behind them, and set the CPU's prefetcher fetching every line.
 *
 * The loop over a list makes no call, since a return can cost more than several lines.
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
 * @section: open, unless @tier is that of general registers
 * @tier: whose stores to use
 * @spent: the work done so far. Unlike the section's own count, it can stay in a register.
 *
 * A fence orders only its own CPU's stores, so the task must not move before it.
 * Without a section, a burst disables preemption, and is bounded as a section is.
 */
struct burst {
	struct fcpy_section *section;
	enum fcpy_tier tier;
	unsigned int spent;
};

/* Opens @section if that pays for @bytes. */
static __always_inline struct burst burst_begin(struct fcpy_section *section, size_t bytes)
{
	struct burst burst = { section, READ_ONCE(fcpy_tier), 0 };

	if (burst.tier == FCPY_TIER_GPR ||
	    !fcpy_section_pays(bytes, fcpy_section_threshold(&fcpy_plan.list)) ||
	    !fcpy_section_open(section)) {
		burst.tier = FCPY_TIER_GPR;
		preempt_disable();
	}
	/* Non-temporal stores could pass the caller's earlier stores, such as that of a sequence count. */
	fcpy_count_path(FCPY_PATH_FENCE_BEFORE);
	fcpy_lines_fence();
	return burst;
}

static __always_inline void burst_end(struct burst burst)
{
	fcpy_count_path(FCPY_PATH_FENCE);
	fcpy_lines_fence();
	if (burst.tier == FCPY_TIER_GPR) {
		preempt_enable();
		return;
	}
	fcpy_lines_leave(burst.tier);
	fcpy_section_charge(burst.section, burst.spent);
	fcpy_section_close(burst.section);
}

/* Lets the scheduler in. */
static noinline void burst_renew(struct burst burst)
{
	burst_end(burst);
	if (burst.tier == FCPY_TIER_GPR) {
		preempt_disable();
		return;
	}
	fcpy_simd_begin(&burst.section->simd);
	burst.section->spent = 0;
}

/* Makes room for @bytes, which is at most FCPY_SECTION_MAX, and charges them. */
static __always_inline void burst_charge(struct burst *burst, unsigned int bytes)
{
	if (unlikely(burst->spent + bytes > FCPY_SECTION_MAX)) {
		burst_renew(*burst);
		burst->spent = 0;
	}
	burst->spent += bytes;
}

/* The bytes from @p up to the next line */
static __always_inline size_t head_of(const void *p)
{
	return -(uintptr_t)p % FCPY_LINE;
}

/* How many of the @left bytes from the start of a line a fill takes next; 0 under a line */
static __always_inline size_t next_lines(size_t left)
{
	return min_t(size_t, round_down(left, FCPY_LINE), FCPY_CHUNK);
}

/*
 * For each line that is stored, one line of the source is prefetched: the same line of a
 * later copy. That costs no branch, and spreads the prefetches out; if that copy is the
 * longer, the CPU's prefetcher finds the rest. The distances are even, so that where
 * headers and payloads alternate, like serves like. A long copy, and one near the end,
 * runs OWN_AHEAD bytes ahead of itself. With half as much, a source in memory was a
 * sixth slower.
 */
#define OWN_AHEAD	2048
#define LONG_FROM	(4 * OWN_AHEAD)

static __always_inline size_t copies_ahead(size_t n)
{
	return n < OWN_AHEAD ? FCPY_AHEAD : 2;
}

/* The next byte to prefetch, and the last */
struct ahead {
	const u8 *next, *last;
};

static __always_inline struct ahead ahead_in(const u8 *src, size_t n, size_t from)
{
	return (struct ahead){ src + from, src + n - 1 };
}

static __always_inline void prefetch_line(struct ahead *ahead)
{
	fcpy_prefetch(min(ahead->next, ahead->last));
	ahead->next += FCPY_LINE;
}

/* For the first copies, which no earlier one serves. The CPU's prefetcher goes on from here. */
static __always_inline void prefetch_start(const u8 *src, size_t n)
{
	for (size_t at = 0; at < min_t(size_t, n, 4 * FCPY_LINE); at += FCPY_LINE)
		fcpy_prefetch(src + at);
}

/* The bytes from @at up to @n, which is at least 8. The last word reaches back as it must. */
static __always_inline void stream_words(u8 *dst, const u8 *src, size_t at, size_t n)
{
	for (; at < n - 8; at += 8)
		fcpy_stream_word(dst + at, __fastcopy_get_host64(src + at));
	fcpy_stream_word(dst + n - 8, __fastcopy_get_host64(src + n - 8));
}

/* From @at, while a whole line fits below @end. Returns where it stopped. */
static __always_inline size_t stream_lines(enum fcpy_tier tier, u8 *dst, const u8 *src, size_t at,
					   size_t end, struct ahead *ahead)
{
	for (; at + FCPY_LINE <= end; at += FCPY_LINE) {
		prefetch_line(ahead);
		fcpy_stream_line(tier, dst + at, src + at);
	}
	return at;
}

/* In a shorter copy, the words that are stored twice would be too large a part. */
#define RAGGED_FROM	(4 * FCPY_LINE)

/*
 * Vectors need aligned lines, and loops over the words at either end would be mispredicted.
 * So each end takes a whole line's worth of words, and the lines overlap those. The
 * last line comes after them, since once a line is complete the CPU sends it off.
 */
static __always_inline void stream_ragged(enum fcpy_tier tier, u8 *dst, const u8 *src, size_t n,
					  struct ahead *ahead)
{
	const size_t first = FCPY_LINE - (uintptr_t)dst % FCPY_LINE;
	const size_t last = n - 1 - (uintptr_t)(dst + n - 1) % FCPY_LINE - FCPY_LINE;

	prefetch_line(ahead);
	fcpy_stream_line(FCPY_TIER_GPR, dst, src);
	stream_lines(tier, dst, src, first, last, ahead);
	prefetch_line(ahead);
	fcpy_stream_line(FCPY_TIER_GPR, dst + n - FCPY_LINE, src + n - FCPY_LINE);
	fcpy_stream_line(tier, dst + last, src + last);
}

/* @n is at least 8. General registers need only aligned words. */
static __always_inline void stream_chunk(enum fcpy_tier tier, u8 *dst, const u8 *src, size_t n,
					 struct ahead *ahead)
{
	size_t done = 0;

	fcpy_count_path(FCPY_PATH_LINES);
	if (tier != FCPY_TIER_GPR && n >= RAGGED_FROM && ((uintptr_t)dst | n) % FCPY_LINE) {
		stream_ragged(tier, dst, src, n, ahead);
		return;
	}
	if (n >= FCPY_LINE) {
		done = tier == FCPY_TIER_GPR ? head_of(dst) % 8 : head_of(dst);
		if (done)
			stream_words(dst, src, 0, max_t(size_t, done, 8));
		done = stream_lines(tier, dst, src, done, n, ahead);
	}
	if (done < n)
		stream_words(dst, src, done, n);
}

/* Any length from 8 bytes. Its chunks end with a line, and leave at least a line's worth. */
static noinline struct burst stream_long(struct burst burst, u8 *dst, const u8 *src, size_t n)
{
	struct ahead ahead = ahead_in(src, n, OWN_AHEAD);

	prefetch_start(src, n);
	for (size_t len; n; dst += len, src += len, n -= len) {
		len = n <= FCPY_SECTION_MAX ? n : FCPY_CHUNK - (uintptr_t)dst % FCPY_LINE;
		burst_charge(&burst, len);
		stream_chunk(burst.tier, dst, src, len, &ahead);
	}
	return burst;
}

/* From 8 bytes up to LONG_FROM. @ahead is in a later copy. */
static __always_inline void stream_short(enum fcpy_tier tier, struct burst *burst, u8 *dst,
					 const u8 *src, size_t n, struct ahead ahead)
{
	burst_charge(burst, max_t(size_t, n, FCPY_COPY_COST));
	fcpy_prefetch(ahead.last);
	stream_chunk(tier, dst, src, n, &ahead);
}

/* With no call: that might ask for a section inside ours. */
static __always_inline void copy_through_cache(struct burst *burst, u8 *dst, const u8 *src, size_t n)
{
	burst_charge(burst, n + FCPY_COPY_COST);
	if (n <= __FASTCOPY_SHORT)
		__fastcopy_move_short(dst, src, n);
	else
		__fastcopy_move_forward(dst, src, n);
}

static __always_inline void stream_list(enum fcpy_tier tier, struct burst *burst,
					const struct fastcopy_copy *copy, size_t count)
{
	const struct fastcopy_copy *last = copy + count - 1;
	const size_t alone_from = fcpy_nocache_alone_from(count);

	for (const u8 *reached = NULL; copy <= last; copy++) {
		const struct fastcopy_copy *later = copy + copies_ahead(copy->n);
		const u8 *src = copy->src;
		u8 *dst = copy->dst;
		size_t n = copy->n;
		bool alone = unlikely(dst != reached) && n < alone_from &&
			     (copy == last || copy[1].dst != dst + n);

		reached = dst + n;
		if (unlikely(n >= LONG_FROM))
			*burst = stream_long(*burst, dst, src, n);
		else if (unlikely(n < 8 || alone))
			copy_through_cache(burst, dst, src, n);
		else
			stream_short(tier, burst, dst, src, n,
				     likely(later <= last) ? ahead_in(later->src, later->n, 0) :
							     ahead_in(src, n, OWN_AHEAD));
	}
}

static __always_inline void stream_rect(enum fcpy_tier tier, struct burst *burst,
					struct fcpy_rect rect, size_t rows)
{
	const size_t n = rect.width;
	const ptrdiff_t later = copies_ahead(n);

	for (; rows; rows--, fcpy_rect_skip(&rect, 1)) {
		if (unlikely(n >= LONG_FROM))
			*burst = stream_long(*burst, rect.dst, rect.src, n);
		else
			stream_short(tier, burst, rect.dst, rect.src, n,
				     rows > later ? ahead_in(rect.src + later * rect.src_pitch, n, 0) :
						    ahead_in(rect.src, n, OWN_AHEAD));
	}
}

/* Here and for rectangles, general registers get a loop of their own: theirs has no time to spare. */
noinline void fcpy_stream_list(const struct fastcopy_copy *list, size_t count, size_t bytes)
{
	FCPY_SECTION(section);
	struct burst burst;

	for (size_t i = 0; i < min(count, copies_ahead(list->n)); i++)
		prefetch_start(list[i].src, list[i].n);
	burst = burst_begin(&section, bytes);
	if (burst.tier == FCPY_TIER_GPR)
		stream_list(FCPY_TIER_GPR, &burst, list, count);
	else
		stream_list(burst.tier, &burst, list, count);
	burst_end(burst);
}

noinline void fcpy_stream_rect(void *dst, ptrdiff_t dst_pitch, const void *src,
			       ptrdiff_t src_pitch, size_t width, size_t rows)
{
	FCPY_SECTION(section);
	const struct fcpy_rect rect = { dst, dst_pitch, src, src_pitch, width };
	struct burst burst;

	for (ptrdiff_t i = 0; i < min(rows, copies_ahead(width)); i++)
		prefetch_start(src + i * src_pitch, width);
	burst = burst_begin(&section, rows * width);
	if (burst.tier == FCPY_TIER_GPR)
		stream_rect(FCPY_TIER_GPR, &burst, rect, rows);
	else
		stream_rect(burst.tier, &burst, rect, rows);
	burst_end(burst);
}

static noinline void *copy_past_cache(void *dst, const void *src, size_t n)
{
	FCPY_SECTION(section);
	struct burst burst = burst_begin(&section, n);

	burst_end(stream_long(burst, dst, src, n));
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
	FCPY_SECTION(section);
	bool zero = !c && fcpy_can_zero_lines();
	struct burst burst;
	size_t done = head_of(dst), len;

	if (head_of(dst + n))
		fcpy_prefetch(dst + n - 1);
	/* The instruction that zeroes a line needs no section. */
	burst = burst_begin(&section, zero ? 0 : n);
	if (done)
		FCPY_ENTRY(memset)(dst, c, done);
	for (; (len = next_lines(n - done)); done += len) {
		burst_charge(&burst, len);
		fcpy_count_path(FCPY_PATH_LINES);
		if (zero)
			fcpy_zero_lines(dst + done, len);
		else if (burst.tier != FCPY_TIER_GPR)
			fcpy_vector(fill_lines, dst + done, c, len);
		else
			fcpy_fill_lines_gpr(dst + done, c, len);
	}
	if (done < n)
		FCPY_ENTRY(memset)(dst + done, c, n - done);
	burst_end(burst);
	return dst;
}

void *FCPY_ENTRY(memset_nocache)(void *dst, int c, size_t n)
{
	if (n < READ_ONCE(fcpy_plan.fill_nocache))
		return FCPY_ENTRY(memset)(dst, c, n);
	return fill_past_cache(dst, c, n);
}

static bool works(u8 *a, u8 *b, size_t n)
{
	size_t head = head_of(b), len = next_lines(n - head);
	bool filled;

	if (!len)
		return true;
	fcpy_body(fill_lines, b + head, FCPY_CHECK_ABSENT, len);
	filled = b[head] == FCPY_CHECK_ABSENT && b[head + len - 1] == FCPY_CHECK_ABSENT;
	for (size_t at = head; at < head + len; at += FCPY_LINE)
		fcpy_stream_line(fcpy_tier, b + at, a + at);
	fcpy_lines_fence();
	fcpy_lines_leave(fcpy_tier);
	return filled && fcpy_is_counting(b, n + 8, 0);
}

const struct fcpy_family fcpy_family_nocache = { .works = works, .race = fcpy_race_nocache };
