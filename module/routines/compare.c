// SPDX-License-Identifier: GPL-2.0-only
/* Comparisons: long ones, and those that are memcmp with another kind of answer. */

#include <linux/minmax.h>

#include "lead.h"
#include "section.h"
#include "setup.h"
#include "word.h"

/*
 * A return is expensive under some mitigations. So the functions here do their work in
 * line, or end in a tail call. Only fastcopy_compare() of a long range needs more.
 */

/* The offset of the first byte that differs, or @n. Takes any length. */
static __always_inline size_t mismatch_in_registers(const u8 *a, const u8 *b, size_t n)
{
	size_t same = 0;

	if (!__FASTCOPY_INLINE)
		return fcpy_common_prefix(a, b, n);
	/* The second look finds nothing if the bytes have changed since. Then go on. */
	while ((same += fcpy_skip_equal(a + same, b + same, n - same)) < n) {
		size_t step = min_t(size_t, n - same, FCPY_LEAD_STEP);
		size_t at = __fastcopy_mismatch_short(a + same, b + same, step);

		same += at;
		if (at < step)
			break;
	}
	return same;
}

/* The same from the offset @done, which leaves enough for a body */
static __always_inline size_t mismatch_in_section(const u8 *a, const u8 *b, size_t n, size_t done)
{
	FCPY_SECTION(section);
	const u8 *found;

	if (!fcpy_section_open(&section))
		return done + mismatch_in_registers(a + done, b + done, n - done);
	do {
		size_t len = fcpy_section_chunk(&section, n - done);

		found = fcpy_vector(mismatch, a + done, b + done, len);
		done += len;
	} while (unlikely(done < n) && !found);
	fcpy_section_close(&section);
	return found ? found - a : n;
}

/* Not zero once a difference was found @at, even if the bytes have changed since */
static __always_inline int order_at(const u8 *a, const u8 *b, size_t n, size_t at)
{
	if (at == n)
		return 0;
	return a[at] < b[at] ? -1 : 1;
}

static noinline size_t offset_in_section(const u8 *a, const u8 *b, size_t n, size_t done)
{
	return mismatch_in_section(a, b, n, done);
}

static noinline int order_in_section(const u8 *a, const u8 *b, size_t n, size_t done)
{
	return order_at(a, b, n, mismatch_in_section(a, b, n, done));
}

static noinline bool equality_in_section(const u8 *a, const u8 *b, size_t n, size_t done)
{
	return mismatch_in_section(a, b, n, done) == n;
}

/*
 * Goes through the lead, from the offset *@done, and leaves that past all that it
 * found equal. Returns whether the rest is for a section. At least FCPY_BODY_MIN bytes
 * are left either way, if there were to begin with.
 */
static __always_inline bool lead_to_section(const u8 *a, const u8 *b, size_t n, size_t *done)
{
	size_t threshold = fcpy_section_threshold(&fcpy_plan.compare);
	size_t lead = fcpy_compare_lead(threshold);

	if (n < threshold)
		return false;
	*done += fcpy_skip_equal(a + *done, b + *done, lead - *done);
	return *done == lead && fcpy_section_pays(n, threshold);
}

int fcpy_memcmp_long(const void *a, const void *b, size_t n)
{
	size_t done = FCPY_ENTRY_LEAD;

	if (lead_to_section(a, b, n, &done))
		return order_in_section(a, b, n, done);
	return fcpy_memcmp_gpr(a + done, b + done, n - done);
}

static __always_inline bool may_take_section(size_t n)
{
	return n >= READ_ONCE(__fastcopy_limits.compare_long_from);
}

/* Apart, so that a short call does not save the registers that this needs */
static noinline size_t mismatch_long(const void *a, const void *b, size_t n)
{
	size_t done = 0;

	if (may_take_section(n) && lead_to_section(a, b, n, &done))
		return offset_in_section(a, b, n, done);
	return done + mismatch_in_registers(a + done, b + done, n - done);
}

size_t FCPY_ENTRY(mismatch)(const void *a, const void *b, size_t n)
{
	if (likely(__fastcopy_compares_here(n)))
		return __fastcopy_mismatch_short(a, b, n);
	return mismatch_long(a, b, n);
}

bool fcpy_equal_long(const void *a, const void *b, size_t n)
{
	size_t done = 0;

	if (may_take_section(n) && lead_to_section(a, b, n, &done))
		return equality_in_section(a, b, n, done);
	return mismatch_in_registers(a + done, b + done, n - done) == n - done;
}

/* The lengths decide only if the bytes do not, so long ranges take one more return. */
int FCPY_ENTRY(compare)(const void *a, size_t an, const void *b, size_t bn)
{
	size_t n = min(an, bn);
	int order = may_take_section(n) ? FCPY_ENTRY(memcmp)(a, b, n) :
					  order_at(a, b, n, mismatch_in_registers(a, b, n));

	if (order)
		return order < 0 ? -1 : 1;
	return (an > bn) - (an < bn);
}

static bool works(u8 *a, u8 *b, size_t n)
{
	const bool vectors = fcpy_tier != FCPY_TIER_GPR;
	bool same = !fcpy_memcmp_gpr(a, b, n) && !(vectors && fcpy_vector(mismatch, a, b, n));

	a[n - 2] = FCPY_CHECK_ABSENT;
	return same && (!vectors || fcpy_vector(mismatch, a, b, n) == a + n - 2) &&
	       fcpy_memcmp_gpr(a, b, n) > 0 && fcpy_memcmp_gpr(b, a, n) < 0;
}

static void trial(u8 *dst, u8 *src, size_t n)
{
	/* Earlier races have written to @dst, and a difference would end the call. */
	FCPY_ENTRY(memcmp)(src, src + FCPY_WORKLOAD_MAX + FCPY_PAGE / 2, n);
}

static void race(struct fcpy_planner *p)
{
	fcpy_race_begin(p, FCPY_CALL_TRIAL, trial);
	fcpy_race_section(p, &p->plan.compare, FCPY_COMPARE_LEAST);
}

const struct fcpy_family fcpy_family_compare = { .works = works, .race = race };
