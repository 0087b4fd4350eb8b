/* SPDX-License-Identifier: GPL-2.0-only */
/* Seeded inputs: numbers, lengths, and places in guarded memory. */
#ifndef _FCPY_INPUTS_H
#define _FCPY_INPUTS_H

#include <linux/types.h>

#include "config.h"

/* Every length up to this one is tried. */
#define FCPY_DENSE_MAX	600

/* No length is longer: two chunks and then some. */
#define FCPY_LENGTH_MAX	(2 * FCPY_CHUNK + FCPY_PAGE)

/* This many bytes on either side of a range are checked for damage. */
#define FCPY_MARGIN	64

/*
 * Each arena lies between two unmapped pages, and starts a case full of random
 * bytes. The second starts as a copy of the first, to show what a call changed.
 */
#define FCPY_ARENA_SIZE	(3 * FCPY_CHUNK)
#define FCPY_NR_ARENAS	3

extern u8 *fcpy_arena[FCPY_NR_ARENAS];

/* Fills the arenas, and picks lengths to suit the thresholds in use. */
void fcpy_inputs_choose(void);

void fcpy_random_reset(void);
u64 fcpy_random(void);
size_t fcpy_random_below(size_t limit);
void fcpy_random_fill(u8 *p, size_t n);

/* Bytes that are not @c, mostly those that word-wide tricks mistake for it. */
void fcpy_decoy_fill(u8 *p, u8 c, size_t n);

/* @c as a caller might pass it in an int: plain, negative or with high bits. */
int fcpy_dirty_int(u8 c);

/* Points @item at each element of @array. */
#define fcpy_for_each(item, array) \
	for (typeof(&(array)[0]) item = (array); item < (array) + ARRAY_SIZE(array); item++)

/*
 * Visits each length up to FCPY_DENSE_MAX, then those around each threshold,
 * page and chunk boundary, and some random ones.
 */
#define fcpy_for_each_length(n) \
	for (size_t n, __at = 0; fcpy_length(__at, &(n)); __at++)

bool fcpy_length(size_t index, size_t *n);

/*
 * Visits each length several times. The first two tries put a range against
 * the guard pages, and the others walk through the alignments.
 */
#define fcpy_for_each_try(n, try)					\
	fcpy_for_each_length(n)						\
		for (unsigned int try = 0; try < fcpy_tries(n); try++)

unsigned int fcpy_tries(size_t n);

/* The offset in an arena for a range of @n bytes, and for its partner. */
size_t fcpy_place(size_t n, unsigned int try);
size_t fcpy_place_other(size_t n, unsigned int try);

/* A random one: against a guard page half of the time. */
size_t fcpy_place_anywhere(size_t n);

/* Visits the first and last index below @n, and as many more as time allows. */
#define fcpy_for_each_index(i, n) \
	for (size_t i = 0; i < (n); i = fcpy_next_index(i, n))

size_t fcpy_next_index(size_t i, size_t n);

/*
 * What is amiss, or NULL, if the first arena should hold these @n bytes at offset
 * @at, and still match the second in the margins. Makes the range match it again.
 */
const char *fcpy_write_fault(size_t at, const void *want, size_t n);

/* For messages: the offset of a result, or -1 for NULL. */
static inline long fcpy_offset(const void *found, const void *start)
{
	return found ? (const u8 *)found - (const u8 *)start : -1;
}

#endif /* _FCPY_INPUTS_H */
