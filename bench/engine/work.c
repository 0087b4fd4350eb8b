// SPDX-License-Identifier: GPL-2.0-only
/* The memory of one case, and the check of its answers. */
#include "work.h"

#define PAGE	FCPY_KIB(4)
#define GOLDEN	0x9e3779b97f4a7c15ULL

/* SplitMix64 */
u64 fcpy_random(u64 *state)
{
	u64 x = *state += GOLDEN;

	x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9ULL;
	x = (x ^ x >> 27) * 0x94d049bb133111ebULL;
	return x ^ x >> 31;
}

static void clear(void *p, size_t size)
{
	for (size_t done = 0; done < size; done += FCPY_SLICE) {
		memset(p + done, 0, min(size - done, FCPY_SLICE));
		fcpy_host_yield();
	}
}

void *fcpy_work_alloc(struct fcpy_work *work, size_t size)
{
	for (int i = 0; i < FCPY_MAX_BUFFERS; i++) {
		void *p;

		if (work->buffers[i])
			continue;
		p = fcpy_host_alloc(size + PAGE);
		if (!p)
			break;
		work->buffers[i] = p;
		p += -(uintptr_t)p % PAGE;
		clear(p, size);
		return p;
	}
	return NULL;
}

void *fcpy_work_alloc_output(struct fcpy_work *work, size_t size)
{
	work->output_size = round_up(size, sizeof(u64));
	work->output = fcpy_work_alloc(work, work->output_size);
	return work->output;
}

void fcpy_work_clear_output(const struct fcpy_work *work)
{
	clear(work->output, work->output_size);
}

int fcpy_work_prepare(struct fcpy_work *work, const struct fcpy_series *series,
		      size_t size)
{
	*work = (struct fcpy_work){
		.series = series,
		.size = size,
		.args.n = size,
		.bytes = size,
		.calls = 1,
		.batch = 1,
	};
	return series->prepare(work);
}

void fcpy_work_release(struct fcpy_work *work)
{
	for (int i = 0; i < FCPY_MAX_BUFFERS; i++)
		fcpy_host_free(work->buffers[i]);
}

static bool stop_at(size_t word)
{
	return word % (FCPY_SLICE / sizeof(u64)) == 0 && fcpy_host_yield();
}

static bool is_answer(const struct fcpy_work *work, u64 result)
{
	if (work->answer_is_sign)
		result = ((int)result > 0) - ((int)result < 0);
	return result == work->answer;
}

bool fcpy_work_try(const struct fcpy_work *work, enum fcpy_side side, u64 *digest)
{
	size_t words = work->output_size / sizeof(u64);
	u64 *output = work->output;
	u64 seed = 0, hash = 0;

	for (size_t i = 0; i < words; i++) {
		if (stop_at(i))
			return false;
		output[i] = fcpy_random(&seed);
	}

	if (work->cursor)
		*work->cursor = 0;
	if (!is_answer(work, work->series->loops[side](work, 1)))
		return false;

	for (size_t i = 0; i < words; i++) {
		if (stop_at(i))
			return false;
		hash = (hash ^ hash >> 32 ^ output[i]) * GOLDEN;
	}
	*digest = hash;
	return true;
}
