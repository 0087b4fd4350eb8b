// SPDX-License-Identifier: GPL-2.0-only
/* Seeded inputs: numbers, lengths, and places in guarded memory. */
#include "harness.h"

#define SEED		0x66617374636f7079ULL
#define ALIGNMENTS	64
#define MEDIUM_MAX	(2 * FCPY_PAGE)
#define NR_RANDOM	24

/* A long path may do a head of up to a scan block before its first chunk. */
static const size_t boundaries[] = {
	1024,
	2048,
	FCPY_PAGE,
	FCPY_CHUNK,
	FCPY_CHUNK + FCPY_BODY_MIN,
	FCPY_CHUNK + FCPY_THRESHOLD_MIN,
	FCPY_CHUNK + FCPY_SCAN_BLOCK,
	2 * FCPY_CHUNK + FCPY_BODY_MIN,
};

static size_t sparse[3 * (ARRAY_SIZE(boundaries) + FCPY_NR_FIELDS) + NR_RANDOM];
static size_t nr_sparse;
static u64 state;

u8 *fcpy_arena[FCPY_NR_ARENAS];

void fcpy_random_reset(void)
{
	state = SEED;
}

/* SplitMix64: the same numbers in every kernel and in the native runner. */
u64 fcpy_random(void)
{
	u64 z;

	state += 0x9e3779b97f4a7c15ULL;
	z = (state ^ (state >> 30)) * 0xbf58476d1ce4e5b9ULL;
	z = (z ^ (z >> 27)) * 0x94d049bb133111ebULL;
	return z ^ (z >> 31);
}

size_t fcpy_random_below(size_t limit)
{
	return fcpy_random() % limit;
}

void fcpy_random_fill(u8 *p, size_t n)
{
	for (; n >= sizeof(u64); p += sizeof(u64), n -= sizeof(u64)) {
		u64 word = fcpy_random();

		memcpy(p, &word, sizeof(word));
	}
	while (n--)
		*p++ = fcpy_random();
}

void fcpy_decoy_fill(u8 *p, u8 c, size_t n)
{
	static const u8 flips[8] = { 1, 1, 0x80, 0x80, 0x7f, 0x81, 0xff, 0x10 };
	u64 bits = 0;

	for (size_t i = 0; i < n; i++, bits >>= 3) {
		if (i % 16 == 0)
			bits = fcpy_random();
		p[i] = c ^ flips[bits & 7];
	}
}

int fcpy_dirty_int(u8 c)
{
	const int forms[] = { c, c - 0x100, c + 0x100, (fcpy_random() << 8) | c };

	return forms[fcpy_random_below(ARRAY_SIZE(forms))];
}

static void add_length(size_t n)
{
	for (size_t i = 0; i < nr_sparse; i++)
		if (sparse[i] == n)
			return;
	sparse[nr_sparse++] = n;
}

static void add_lengths_around(size_t n)
{
	if (n < FCPY_DENSE_MAX || n >= FCPY_LENGTH_MAX)
		return;
	add_length(n - 1);
	add_length(n);
	add_length(n + 1);
}

void fcpy_inputs_choose(void)
{
	nr_sparse = 0;
	for (size_t i = 0; i < ARRAY_SIZE(boundaries); i++)
		add_lengths_around(boundaries[i]);
	for (size_t i = 0; i < FCPY_NR_FIELDS; i++)
		add_lengths_around(fcpy_plan.fields[i]);
	for (size_t i = 0; i < NR_RANDOM; i++)
		add_length(FCPY_DENSE_MAX + fcpy_random_below(FCPY_PAGE));

	fcpy_random_fill(fcpy_arena[0], FCPY_ARENA_SIZE);
	memcpy(fcpy_arena[1], fcpy_arena[0], FCPY_ARENA_SIZE);
	fcpy_random_fill(fcpy_arena[2], FCPY_ARENA_SIZE);
}

bool fcpy_length(size_t index, size_t *n)
{
	cond_resched();
	fcpy_retune();
	if (index > FCPY_DENSE_MAX + nr_sparse)
		return false;
	*n = index <= FCPY_DENSE_MAX ? index : sparse[index - FCPY_DENSE_MAX - 1];
	return true;
}

unsigned int fcpy_tries(size_t n)
{
	return 2 + (n <= MEDIUM_MAX ? 4 * fcpy_host_scale : fcpy_host_scale / 2);
}

static size_t place_inside(size_t alignment)
{
	size_t line = 1 + fcpy_random_below(FCPY_PAGE / ALIGNMENTS);

	return line * ALIGNMENTS + alignment % ALIGNMENTS;
}

/* Where tries are few, neighbouring lengths share out the alignments. */
size_t fcpy_place(size_t n, unsigned int try)
{
	if (try < 2)
		return try ? FCPY_ARENA_SIZE - n : 0;
	return place_inside(try + 4 * n + n / 16);
}

size_t fcpy_place_other(size_t n, unsigned int try)
{
	return try < 2 ? fcpy_place(n, !try) : place_inside(fcpy_random());
}

size_t fcpy_place_anywhere(size_t n)
{
	return fcpy_place_other(n, fcpy_random_below(4));
}

size_t fcpy_next_index(size_t i, size_t n)
{
	size_t scale = fcpy_host_scale;
	size_t wanted = n <= FCPY_DENSE_MAX ? 3 * scale * scale : scale;

	if (i == n - 1)
		return n;
	i += n <= wanted ? 1 : 1 + fcpy_random_below(2 * n / wanted);
	return min(i, n - 1);
}

const char *fcpy_write_fault(size_t at, const void *want, size_t n)
{
	size_t before = min_t(size_t, at, FCPY_MARGIN);
	size_t after = min_t(size_t, FCPY_ARENA_SIZE - at - n, FCPY_MARGIN);
	u8 *p = fcpy_arena[0] + at, *pristine = fcpy_arena[1] + at;

	if (memcmp(p, want, n))
		return "wrong bytes";
	if (memcmp(p - before, pristine - before, before) || memcmp(p + n, pristine + n, after))
		return "a neighbour changed";
	memcpy(p, pristine, n);
	return NULL;
}
