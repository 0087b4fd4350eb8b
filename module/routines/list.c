// SPDX-License-Identifier: GPL-2.0-only
/*
 * Lists and rectangles of copies. Both start the prefetches for their first copies,
 * ask the gate once, and hand as many copies to a body as a section has room for.
 */

#include <linux/minmax.h>

#include "compat.h"
#include "nocache.h"
#include "section.h"
#include "setup.h"
#include "string_op.h"

/* A longer copy would not fit a section. Alone, it is as fast as it can be. */
#define LONGEST		(FCPY_SECTION_MAX - FCPY_COPY_COST)

/*
 * When every branch is predicted, general registers match or beat the string
 * instruction up to here, on Zen 3, 4 and 5 and on Skylake.
 */
#define PREDICTED_MOST	256

static_assert(sizeof(size_t) != 8 ||
	      (offsetof(struct fastcopy_copy, n) == FCPY_COPY_N &&
	       sizeof(struct fastcopy_copy) == FCPY_COPY_SIZE &&
	       offsetof(struct fcpy_rect, width) == FCPY_RECT_WIDTH));

/*
 * What a copy counts towards the thresholds of lists. Vectors gain most on copies of
 * up to 512 bytes. On a tiny copy they gain little, and on a long one perhaps
 * nothing, so those pay for a section only if there are many.
 */
static __always_inline size_t weight(size_t n)
{
	return n >= 32 && n <= 512 ? n : 32;
}

/* Returns the list's weight, as estimated from the entries that it prefetches. */
static __always_inline size_t prefetch_first(const struct fastcopy_copy *list, size_t count)
{
	size_t first = min_t(size_t, count, FCPY_AHEAD), sum = 0;

	for (const struct fastcopy_copy *copy = list; copy < list + first; copy++) {
		fcpy_prefetch_range(copy->src, copy->n);
		fcpy_prefetch_range(copy->dst, copy->n);
		sum += weight(copy->n);
	}
	return count > FCPY_AHEAD ? sum / FCPY_AHEAD * count : sum;
}

/* From which length general registers give way to the string instruction */
static __always_inline size_t string_from(bool predictable)
{
	size_t planned = READ_ONCE(fcpy_plan.copy.string);

	return predictable ? max_t(size_t, planned, PREDICTED_MOST + 1) : planned;
}

/*
 * Both return the first entry that they have not copied. A list whose first and last
 * copies are equally long most likely has only that length.
 */
static __always_inline const struct fastcopy_copy *
list_in_registers(const struct fastcopy_copy *next, const struct fastcopy_copy *end)
{
	return fcpy_list_gpr(next, end, FCPY_SECTION_MAX, string_from(next->n == end[-1].n)).next;
}

static noinline const struct fastcopy_copy *list_in_section(const struct fastcopy_copy *next,
							    const struct fastcopy_copy *end)
{
	FCPY_SECTION(section);

	if (!fcpy_section_open(&section))
		return list_in_registers(next, end);
	for (;;) {
		size_t room = fcpy_section_room(&section);
		struct fcpy_list_stop stop = fcpy_vector(list, next, end, room,
							 READ_ONCE(fcpy_plan.list_string));

		fcpy_section_charge(&section, room - stop.room);
		next = stop.next;
		if (likely(next == end) || next->n > LONGEST)
			break;
		fcpy_section_renew(&section);
	}
	fcpy_section_close(&section);
	return next;
}

void FCPY_ENTRY(copy_list)(const struct fastcopy_copy *list, size_t count, unsigned int flags)
{
	const struct fastcopy_copy *end;
	bool vectors;

	if (unlikely(!count) || (flags & FASTCOPY_NOCACHE && fcpy_list_nocache(list, count)))
		return;

	vectors = fcpy_section_pays(prefetch_first(list, count),
				    fcpy_section_threshold(&fcpy_plan.list));
	end = list + count;
	do {
		if (unlikely(list->n > LONGEST)) {
			FCPY_ENTRY(memcpy)(list->dst, list->src, list->n);
			list++;
		} else {
			list = vectors ? list_in_section(list, end) : list_in_registers(list, end);
		}
	} while (unlikely(list < end));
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

void FCPY_ENTRY(copy_rect)(void *dst, size_t dst_pitch, const void *src, size_t src_pitch,
			   size_t width, size_t rows, unsigned int flags)
{
	struct fcpy_rect rect = { dst, dst_pitch, src, src_pitch, width };

	if (unlikely(!width || !rows) || (flags & FASTCOPY_NOCACHE && fcpy_rect_nocache(&rect, rows)))
		return;

	if (unlikely(width > LONGEST)) {
		for (; rows; rows--, fcpy_rect_skip(&rect, 1))
			FCPY_ENTRY(memcpy)(rect.dst, rect.src, width);
		return;
	}
	for (size_t row = 1; row < min_t(size_t, rows, FCPY_AHEAD); row++) {
		fcpy_prefetch_range(src + row * src_pitch, width);
		fcpy_prefetch_range(dst + row * dst_pitch, width);
	}
	if (fcpy_section_pays(rows * weight(width), fcpy_section_threshold(&fcpy_plan.list)))
		rect_in_section(&rect, rows);
	else
		fcpy_rect_gpr(&rect, rows, string_from(true));
}

static bool works(u8 *a, u8 *b, size_t n)
{
	/* From a to b as a list, and back as a rectangle */
	const struct fastcopy_copy list[] = { { b, a, 21 }, { b + 21, a + 21, n - 21 } };
	const struct fcpy_rect halves = { a, n / 2, b, n / 2, n / 2 };

	fcpy_memset_gpr(b, FCPY_CHECK_ABSENT, n);
	fcpy_body(list, list, list + ARRAY_SIZE(list), FCPY_SECTION_MAX, FCPY_NEVER);
	fcpy_memset_gpr(a, FCPY_CHECK_ABSENT, n);
	fcpy_body(rect, &halves, 2, FCPY_NEVER);
	return fcpy_is_counting(a, n, 0);
}

static void trial(u8 *dst, u8 *src, size_t n)
{
	/* Enough rows for a section. Real copies are seldom aligned alike. */
	FCPY_ENTRY(copy_rect)(dst + 9, 0, src, 0, n, 4, 0);
}

/*
 * Only the string instruction is raced. Whether a section pays is a close race near
 * the threshold, and a clear win above it.
 */
static void race(struct fcpy_planner *p)
{
	if (!FCPY_ENTRY_RUNS_STRING || fcpy_tier == FCPY_TIER_GPR)
		return;
	fcpy_race_begin(p, FCPY_CALL_TRIAL, trial);
	p->challenger.list.warm = FCPY_THRESHOLD_MIN;
	p->rival.list.warm = FCPY_THRESHOLD_MIN;
	for (size_t n = 4096; n >= 1024; n /= 4) {
		p->challenger.list_string = n;
		/* The string instruction is the kernel's method, so vectors stay unless they lose. */
		if (fcpy_race(p, n) * FCPY_NO_LOSS < 100 * 100)
			break;
		fcpy_race_decide(p, &p->plan.list_string, n);
	}
}

const struct fcpy_family fcpy_family_list = { .works = works, .race = race };
