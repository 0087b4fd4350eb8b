// SPDX-License-Identifier: GPL-2.0-only
/* Making a set when memory runs out. The linker sends the allocator's calls here. */
#include <malloc.h>
#include <stdlib.h>

#include "harness.h"
#include "set/types.h"

typeof(malloc) __real_malloc, __wrap_malloc;
typeof(calloc) __real_calloc, __wrap_calloc;
typeof(free) __real_free, __wrap_free;

/* The allocation that takes @countdown from 1 to 0 fails. */
static __thread long countdown, live;
static __thread size_t live_bytes;

/* What was wrong with a request, for the rest of the machine */
static __thread const char *burden;

static bool must_fail(void)
{
	return countdown && !--countdown;
}

static void *counted(void *block)
{
	live += !!block;
	live_bytes += malloc_usable_size(block);
	return block;
}

void *__wrap_malloc(size_t size)
{
	return must_fail() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
	if (!(shim_context.gfp & GFP_KERNEL_ACCOUNT))
		burden = "is charged to no cgroup";
	if (!(shim_context.gfp & __GFP_NORETRY))
		burden = "may compact hard, or wake the OOM killer";
	if (shim_context.contiguous && count * size > FCPY_PAGE)
		burden = "needs contiguous pages";
	return must_fail() ? NULL : counted(__real_calloc(count, size));
}

void __wrap_free(void *block)
{
	live -= !!block;
	live_bytes -= malloc_usable_size(block);
	__real_free(block);
}

/* Two needles are searched for as patterns, and forty by the filter. */
static void a_set_cleans_up(struct kunit *test)
{
	static const char text[] = "the quick brown fox jumps over the lazy dog, and then it rests";
	struct fastcopy_needle needles[40];

	for (size_t i = 0; i < ARRAY_SIZE(needles); i++)
		needles[i] = (struct fastcopy_needle){ text + i, 16 };
	for (size_t count = 2; count <= ARRAY_SIZE(needles); count += ARRAY_SIZE(needles) - 2) {
		bool failed = true;
		long nth = 0;

		while (failed) {
			struct fastcopy_set *set;

			live = 0;
			countdown = ++nth;
			set = fastcopy_set_alloc(needles, count, FASTCOPY_IGNORE_CASE);
			failed = !countdown;
			countdown = 0;
			FCPY_CHECK(test, failed ? PTR_ERR(set) == -ENOMEM : !IS_ERR(set),
				   "%zu needles: wrong result if allocation %ld fails", count, nth);
			fastcopy_set_free(set);
			FCPY_CHECK(test, !live, "%zu needles: %ld blocks leak if allocation %ld fails",
				   count, live, nth);
		}
		FCPY_CHECK(test, nth > 4, "only %ld allocations were failed", nth - 1);
	}
}

static void a_set_takes_pages_as_they_come(struct kunit *test)
{
	for (size_t len = 1; len <= FASTCOPY_PATTERN_MAX; len *= 2) {
		const struct fastcopy_needle needle = { fcpy_arena[0], len };

		burden = NULL;
		fastcopy_set_free(fastcopy_set_alloc(&needle, 1, FASTCOPY_IGNORE_CASE));
		FCPY_CHECK(test, !burden, "for a needle of %zu bytes, an allocation %s", len, burden);
	}
}

/* Names that share nothing are the worst case. A set says what it holds, to within rounding. */
static void a_name_takes_at_most_250_bytes(struct kunit *test)
{
	static struct fastcopy_needle needles[4097];

	for (size_t count = 1; count <= ARRAY_SIZE(needles); count += ARRAY_SIZE(needles) - 1) {
		struct fastcopy_set *set;

		for (size_t i = 0; i < count; i++) {
			u8 *name = fcpy_arena[0] + 20 * i;

			for (size_t at = 0; at < 20; at++)
				name[at] = 'a' + fcpy_random_below(26);
			needles[i] = (struct fastcopy_needle){ name, 20 };
		}
		live_bytes = 0;
		set = fastcopy_set_alloc(needles, count, FASTCOPY_IGNORE_CASE);
		KUNIT_ASSERT_TRUE(test, !IS_ERR(set));
		FCPY_CHECK(test, set->bytes <= live_bytes && set->bytes >= live_bytes - live_bytes / 40,
			   "a set of %zu says %zu bytes, and holds %zu", count, set->bytes, live_bytes);
		FCPY_CHECK(test, count == 1 || live_bytes <= 250 * count, "%zu bytes", live_bytes);
		fastcopy_set_free(set);
	}
}

FCPY_SUITE(allocations,
	   KUNIT_CASE(a_set_cleans_up),
	   KUNIT_CASE(a_set_takes_pages_as_they_come),
	   KUNIT_CASE(a_name_takes_at_most_250_bytes));
