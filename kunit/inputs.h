/* SPDX-License-Identifier: GPL-2.0-only */
/* Seeded inputs: numbers, lengths, and places in guarded memory. */
#ifndef _FC_INPUTS_H
#define _FC_INPUTS_H

#include <linux/types.h>

#include "config.h"

/* Every length up to this one is tried. */
#define FC_DENSE_MAX	600

/* No length is longer: two chunks and then some. */
#define FC_LENGTH_MAX	(2 * FC_CHUNK + FC_PAGE)

/* This many bytes on either side of a range are checked for damage. */
#define FC_MARGIN	64

/* Each arena lies between two unmapped pages; its contents are the case's. */
#define FC_ARENA_SIZE	(3 * FC_CHUNK)
#define FC_NR_ARENAS	3

extern u8 *fc_arena[FC_NR_ARENAS];

int fc_arenas_map(void);
void fc_arenas_unmap(void);

void fc_random_reset(void);
u64 fc_random(void);
size_t fc_random_below(size_t limit);
void fc_random_fill(u8 *p, size_t n);

/* Bytes that are not @c, mostly those that word-wide tricks mistake for it. */
void fc_decoy_fill(u8 *p, u8 c, size_t n);

/* @c as a caller might pass it in an int: plain, negative or with high bits. */
int fc_dirty_int(u8 c);

/*
 * Visits each length up to FC_DENSE_MAX, then those around each threshold,
 * page and chunk boundary, and some random ones.
 */
#define fc_for_each_length(n) \
	for (size_t n, __at = 0; fc_length(__at, &(n)); __at++)

/* From the thresholds in use. */
void fc_lengths_choose(void);
bool fc_length(size_t index, size_t *n);

/*
 * Visits each length several times. The first two tries put a range against
 * the guard pages, and the others walk through the alignments.
 */
#define fc_for_each_try(n, try)						\
	fc_for_each_length(n)						\
		for (unsigned int try = 0; try < fc_tries(n); try++)

unsigned int fc_tries(size_t n);

/* The offset in an arena for a range of @n bytes, and for its partner. */
size_t fc_place(size_t n, unsigned int try);
size_t fc_place_other(size_t n, unsigned int try);

/* A random one: against a guard page half of the time. */
size_t fc_place_anywhere(size_t n);

/* Visits the first and last index below @n, and as many more as time allows. */
#define fc_for_each_index(i, n) \
	for (size_t i = 0; i < (n); i = fc_next_index(i, n))

size_t fc_next_index(size_t i, size_t n);

/* How much of a margin the arena has before @at, or from @at on. */
size_t fc_margin_before(size_t at);
size_t fc_margin_after(size_t at);

/*
 * Checks that the margins of @n bytes at offset @at of @arena still match
 * @pristine, and then makes the range itself match it again.
 */
bool fc_check_and_restore(u8 *arena, const u8 *pristine, size_t at, size_t n);

bool fc_is_filled(const u8 *p, u8 c, size_t n);

/* For messages: the offset of a result, or -1 for NULL. */
static inline long fc_offset(const void *found, const void *start)
{
	return found ? (const u8 *)found - (const u8 *)start : -1;
}

#endif /* _FC_INPUTS_H */
