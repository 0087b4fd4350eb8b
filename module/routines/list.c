// SPDX-License-Identifier: GPL-2.0-only
/*
 * Lists and rectangles of copies. Both start the prefetches for their first copies,
 * ask the gate once, and hand as many copies to a body as a section has room for.
 * Without a section, a list ends in a tail call, and so has only one return.
 */

#include <linux/minmax.h>

#include "compat.h"
#include "nocache.h"
#include "section.h"
#include "setup.h"
#include "string_op.h"

/*
 * When every branch is predicted, general registers match or beat rep movsb up to
 * here, on Zen 3, 4 and 5 and on Skylake.
 */
#define PREDICTED_MOST	256

/*
 * What a copy counts towards the thresholds of lists. Vectors gain most on copies of
 * up to 512 bytes. On a tiny copy they gain little, and on a long one from nothing
 * to a third, so those pay for a section only if there are many.
 */
static __always_inline size_t weight(size_t n)
{
	const size_t short_weight = max_t(size_t, n, 32);

	return n <= 512 ? short_weight : 64;
}

/**
 * struct survey - what a list's first entries say of it
 * @weight: that of the whole list
 * @even: they are equally long, so that branches on the length will be predicted
 * @appends: each follows the last in the destination. The CPU prefetches such a
 *	destination by itself, and further prefetches only disturb that.
 */
struct survey {
	size_t weight;
	bool even;
	bool appends;
};

/* It also prefetches their sources. No branch depends on a length. */
static __always_inline struct survey survey(const struct fastcopy_copy *list, size_t count)
{
	const size_t first = min_t(size_t, count, FCPY_AHEAD);
	size_t sum = 0, uneven = 0;

	for (const struct fastcopy_copy *copy = list; copy < list + first; copy++) {
		fcpy_prefetch_range(copy->src, copy->n);
		sum += weight(copy->n);
		uneven |= copy->n ^ list->n;
	}
	return (struct survey){
		count > FCPY_AHEAD ? sum / FCPY_AHEAD * count : sum, !uneven,
		count > 1 && list[1].dst == list->dst + list->n
	};
}

static __always_inline void prefetch_destinations(const struct fastcopy_copy *list, size_t count,
						  bool appends)
{
	if (appends || FCPY_PREFETCH_SPARINGLY)
		return;
	for (size_t i = 0; i < min_t(size_t, count, FCPY_AHEAD); i++)
		fcpy_prefetch_range(list[i].dst, list[i].n);
}

/* From which length general registers give way to rep movsb */
static __always_inline size_t string_from(bool even)
{
	size_t planned = READ_ONCE(fcpy_plan.copy.string);

	return even ? max_t(size_t, planned, PREDICTED_MOST + 1) :
		      min(planned, READ_ONCE(fcpy_plan.list_mixed_string));
}

/*
 * Every instruction between two of rep movsb adds to their time. So where the CPU has no
 * cliff to test for, a list that it takes whole gets a loop of its own.
 */
static __always_inline bool string_is_always_safe(void)
{
	return FCPY_ENTRY_RUNS_STRING && !READ_ONCE(__fastcopy_limits.cliff_count);
}

/* A load after rep movsb starts late, so @following is loaded before it. */
static __always_inline struct fastcopy_copy copy_by_string(struct fastcopy_copy copy,
							   struct fastcopy_copy following)
{
	fcpy_count_path(FCPY_PATH_STRING);
	fcpy_memmove_string(copy.dst, copy.src, copy.n);
	return following;
}

/* Its stores do not wait for their lines, so only sources are prefetched. */
static __always_inline void list_by_string(const struct fastcopy_copy *list, size_t count)
{
	const struct fastcopy_copy *next = list + 1, *end = list + count;
	struct fastcopy_copy copy = *list;

	for (; count > FCPY_AHEAD && next <= end - FCPY_AHEAD; next++) {
		const struct fastcopy_copy following = *next;

		fcpy_prefetch_range(next[FCPY_AHEAD - 1].src, next[FCPY_AHEAD - 1].n);
		copy = copy_by_string(copy, following);
	}
	for (; next < end; next++)
		copy = copy_by_string(copy, *next);
	copy_by_string(copy, copy);
}

static noinline void list_in_section(const struct fastcopy_copy *next, size_t count, bool even,
				     bool appends)
{
	FCPY_SECTION(section);
	const struct fastcopy_copy *end = next + count;

	prefetch_destinations(next, count, appends);
	if (!fcpy_section_open(&section)) {
		fcpy_list_registers(next, end, string_from(even), appends, even);
		return;
	}
	for (;;) {
		size_t room = fcpy_section_room(&section);
		size_t from = READ_ONCE(fcpy_plan.list_string);
		struct fcpy_list_stop stop = fcpy_vector(list, next, end, from, appends, even, room);

		fcpy_section_charge(&section, room - stop.room);
		next = stop.next;
		if (likely(next == end) || next->n > FCPY_ENTRY_LONGEST)
			break;
		fcpy_section_renew(&section);
	}
	fcpy_section_close(&section);
	if (unlikely(next < end))
		fcpy_list_long(next, end);
}

static noinline void list_through_cache(const struct fastcopy_copy *list, size_t count)
{
	const struct survey seen = survey(list, count);
	const size_t from = string_from(seen.even);

	if (fcpy_section_pays(seen.weight, fcpy_section_threshold(&fcpy_plan.list))) {
		list_in_section(list, count, seen.even, seen.appends);
	} else if (from <= (seen.even ? list->n : 1) && string_is_always_safe()) {
		list_by_string(list, count);
	} else {
		prefetch_destinations(list, count, seen.appends);
		fcpy_list_registers(list, list + count, from, seen.appends, seen.even);
	}
}

static noinline void list_nocache(const struct fastcopy_copy *list, size_t count)
{
	size_t bytes = fcpy_nocache_bytes(list, count);

	if (bytes)
		fcpy_stream_list(list, count, bytes);
	else
		FCPY_ENTRY(copy_list)(list, count, 0);
}

/* Up to so many entries, a survey would cost as much as one of them, and prefetches gain nothing. */
#define FEW	4

/* Short lengths do not count as equal here: that is too often by chance. */
static __always_inline void list_of_few(const struct fastcopy_copy *list, size_t count)
{
	const size_t n = list[count - 1].n;
	const bool even = max_t(size_t, list->n, __FASTCOPY_SHORT + 1) == n;

	if (!even && READ_ONCE(fcpy_plan.list_mixed_string) == 1 && string_is_always_safe())
		list_by_string(list, count);
	else if (even && n <= PREDICTED_MOST && n * count < fcpy_section_threshold(&fcpy_plan.list))
		fcpy_list_registers(list, list + count, string_from(true), false, true);
	else
		list_through_cache(list, count);
}

void FCPY_ENTRY(copy_list)(const struct fastcopy_copy *list, size_t count, unsigned int flags)
{
	if (unlikely(!count))
		return;
	if (flags & FASTCOPY_NOCACHE)
		list_nocache(list, count);
	else if (count <= FEW)
		list_of_few(list, count);
	else
		list_through_cache(list, count);
}

/* Long entries are lone copies. What lies between them is a list that never comes back here. */
noinline void fcpy_list_long(const struct fastcopy_copy *next, const struct fastcopy_copy *end)
{
	while (next < end) {
		const struct fastcopy_copy *start = next;

		while (next < end && next->n <= FCPY_ENTRY_LONGEST)
			next++;
		FCPY_ENTRY(copy_list)(start, next - start, 0);
		for (; next < end && next->n > FCPY_ENTRY_LONGEST; next++)
			FCPY_ENTRY(memcpy)(next->dst, next->src, next->n);
	}
}

static noinline void rect_in_section(struct fcpy_rect *rect, size_t rows)
{
	FCPY_SECTION(section);
	size_t cost = rect->width + FCPY_COPY_COST;

	if (!fcpy_section_open(&section)) {
		fcpy_rect_gpr(rect, rows, string_from(true));
		return;
	}
	for (;;) {
		size_t now = min(rows, fcpy_section_room(&section) / cost);

		fcpy_vector(rect, rect, now, READ_ONCE(fcpy_plan.list_string));
		fcpy_section_charge(&section, now * cost);
		rows -= now;
		if (likely(!rows))
			break;
		fcpy_rect_skip(rect, now);
		fcpy_section_renew(&section);
	}
	fcpy_section_close(&section);
}

static __always_inline void rect_by_string(struct fcpy_rect rect, size_t rows)
{
	for (; rows; rows--, fcpy_rect_skip(&rect, 1)) {
		fcpy_count_path(FCPY_PATH_STRING);
		if (rows > FCPY_AHEAD)
			fcpy_prefetch(rect.src + FCPY_AHEAD * rect.src_pitch);
		fcpy_memmove_string(rect.dst, rect.src, rect.width);
	}
}

static noinline void rect_through_cache(void *dst, ptrdiff_t dst_pitch, const void *src,
					ptrdiff_t src_pitch, size_t width, size_t rows)
{
	struct fcpy_rect rect = { dst, dst_pitch, src, src_pitch, width };
	const size_t from = string_from(true);

	if (unlikely(width > FCPY_ENTRY_LONGEST)) {
		for (; rows; rows--, fcpy_rect_skip(&rect, 1))
			FCPY_ENTRY(memcpy)(rect.dst, rect.src, width);
		return;
	}
	for (ptrdiff_t row = 1; !FCPY_PREFETCH_SPARINGLY && row < min_t(size_t, rows, FCPY_AHEAD); row++) {
		fcpy_prefetch_range(src + row * src_pitch, width);
		if (dst_pitch != width)
			fcpy_prefetch_range(dst + row * dst_pitch, width);
	}
	if (fcpy_section_pays(rows * weight(width), fcpy_section_threshold(&fcpy_plan.list)))
		rect_in_section(&rect, rows);
	else if (width >= from && string_is_always_safe())
		rect_by_string(rect, rows);
	else
		fcpy_rect_gpr(&rect, rows, from);
}

/*
 * Whether the rows make one range on each side. Those must be apart, or a row might
 * have to read what an earlier one wrote.
 */
static __always_inline bool is_one_copy(struct fcpy_rect rect, size_t rows)
{
	const size_t distance = (uintptr_t)rect.dst - (uintptr_t)rect.src, bytes = rect.width * rows;

	return rows == 1 || (rect.dst_pitch == rect.src_pitch &&
			     (rect.dst_pitch == rect.width || rect.dst_pitch == -rect.width) &&
			     distance >= bytes && -distance >= bytes);
}

/* It ends in tail calls, and keeps nothing on the stack. */
void FCPY_ENTRY(copy_rect)(void *dst, ptrdiff_t dst_pitch, const void *src, ptrdiff_t src_pitch,
			   size_t width, size_t rows, unsigned int flags)
{
	const struct fcpy_rect rect = { dst, dst_pitch, src, src_pitch, width };

	if (unlikely(!width || !rows))
		return;
	if (is_one_copy(rect, rows)) {
		const size_t n = width * rows, back = dst_pitch < 0 ? n - width : 0;

		if (flags & FASTCOPY_NOCACHE)
			FCPY_ENTRY(memcpy_nocache)(dst - back, src - back, n);
		else
			FCPY_ENTRY(memcpy)(dst - back, src - back, n);
	} else if (flags & FASTCOPY_NOCACHE && fcpy_nocache_suits(rect, rows)) {
		fcpy_stream_rect(dst, dst_pitch, src, src_pitch, width, rows);
	} else {
		rect_through_cache(dst, dst_pitch, src, src_pitch, width, rows);
	}
}

static bool works(u8 *a, u8 *b, size_t n)
{
	/* From a to b as a list, and back as a rectangle */
	const struct fastcopy_copy list[] = { { b, a, 21 }, { b + 21, a + 21, n - 21 } };
	const struct fcpy_rect halves = { a, n / 2, b, n / 2, n / 2 };

	fcpy_memset_gpr(b, FCPY_CHECK_ABSENT, n);
	if (fcpy_tier == FCPY_TIER_GPR)
		fcpy_list_registers(list, list + ARRAY_SIZE(list), FCPY_NEVER, false, false);
	else
		fcpy_vector(list, list, list + ARRAY_SIZE(list), FCPY_NEVER, false, false, FCPY_SECTION_MAX);
	fcpy_memset_gpr(a, FCPY_CHECK_ABSENT, n);
	fcpy_body(rect, &halves, 2, FCPY_NEVER);
	return fcpy_is_counting(a, n, 0);
}

static void long_trial(u8 *dst, u8 *src, size_t n)
{
	/* Enough rows for a section. Real copies are seldom aligned alike. */
	FCPY_ENTRY(copy_rect)(dst + 9, 0, src, 0, n, 4, 0);
}

/* From which length an entry in a section takes rep movsb */
static void race_long_entries(struct fcpy_planner *p)
{
	fcpy_race_begin(p, FCPY_CALL_TRIAL, long_trial);
	p->challenger.list.warm = FCPY_THRESHOLD_MIN;
	p->rival.list.warm = FCPY_THRESHOLD_MIN;
	for (size_t n = 4096; n >= 1024; n /= 4) {
		p->challenger.list_string = n;
		/* rep movsb is the kernel's method, so vectors stay unless they lose. */
		if (fcpy_race(p, n) * FCPY_NO_LOSS < 100 * 100)
			break;
		fcpy_race_decide(p, &p->plan.list_string, n);
	}
}

#define MIXED_ENTRIES	32

/* Lengths of 1 to 128, one in six over 32. They are drawn anew each time, or the CPU learns them. */
static void mixed_trial(u8 *dst, u8 *src, size_t n)
{
	/* Only one task at a time runs races. */
	static struct fastcopy_copy list[MIXED_ENTRIES];
	static u64 seed = 1;
	u64 random = seed;

	for (size_t i = 0; i < MIXED_ENTRIES; i++) {
		/* A multiplicative generator, whose top bits are random enough */
		random *= 0xd1342543de82ef95ULL;
		list[i].dst = dst + 32 * i;
		list[i].src = src + 32 * i;
		list[i].n = 1 + (random >> 57 >> (random >> 54 & 7));
	}
	seed = random;
	FCPY_ENTRY(copy_list)(list, MIXED_ENTRIES, 0);
}

/*
 * On such lengths general registers mispredict, and rep movsb does not. It can win only
 * where it starts fast; on Zen 3 it reaches 85%. Both sides also fill the entries in,
 * which narrows the gap, so half of a clear win is enough.
 */
#define MIXED_STRING_WINS	((FCPY_TIE + FCPY_CLEAR_WIN) / 2)

static void race_mixed_entries(struct fcpy_planner *p)
{
	fcpy_race_begin(p, FCPY_CALL_TRIAL, mixed_trial);
	/* With this CPU's cliffs: to test for them slows rep movsb down. */
	p->rival = p->plan;
	p->rival.list = (struct fcpy_thresholds){ .warm = FCPY_NEVER, .cold = FCPY_NEVER };
	p->challenger = p->rival;
	p->challenger.list_mixed_string = 1;
	if (fcpy_race(p, 32 * MIXED_ENTRIES) >= MIXED_STRING_WINS)
		fcpy_race_decide(p, &p->plan.list_mixed_string, 1);
}

/* Whether a section pays is not raced: its default follows the price of a return. */
static void race(struct fcpy_planner *p)
{
	if (!FCPY_ENTRY_RUNS_STRING)
		return;
	/* Not if the CPU, or the user, keeps short copies from rep movsb */
	if (p->plan.copy.string <= PREDICTED_MOST)
		race_mixed_entries(p);
	if (fcpy_tier != FCPY_TIER_GPR)
		race_long_entries(p);
}

const struct fcpy_family fcpy_family_list = { .works = works, .race = race };
