// SPDX-License-Identifier: GPL-2.0-only
/* Making a set when memory runs out. The linker sends the allocator's calls here. */
#include <stdlib.h>

#include "harness.h"

typeof(malloc) __real_malloc, __wrap_malloc;
typeof(calloc) __real_calloc, __wrap_calloc;
typeof(free) __real_free, __wrap_free;

/* The allocation that takes @countdown from 1 to 0 fails. */
static __thread long countdown, live;

static bool must_fail(void)
{
	return countdown && !--countdown;
}

static void *counted(void *block)
{
	live += !!block;
	return block;
}

void *__wrap_malloc(size_t size)
{
	return must_fail() ? NULL : counted(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
	return must_fail() ? NULL : counted(__real_calloc(count, size));
}

void __wrap_free(void *block)
{
	live -= !!block;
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

FCPY_SUITE(allocations, KUNIT_CASE(a_set_cleans_up));
