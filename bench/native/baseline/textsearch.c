// SPDX-License-Identifier: GPL-2.0-only
/*
 * The kernel's bm and kmp, and ts_fastcopy, in user space. searchers.c is their source,
 * with the parts of ctype and textsearch that they use; programs.mk cuts it together.
 */
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <fastcopy/fastcopy.h>

#include "../../cases/rivals.h"

#define noinline			__attribute_noinline__
#define __uninitialized
#define min(a, b)			({ unsigned int _a = (a), _b = (b); _a < _b ? _a : _b; })
#define likely(x)			__builtin_expect(!!(x), 1)
#define unlikely(x)			__builtin_expect(!!(x), 0)
#define max_t(type, a, b)		({ type _a = (a), _b = (b); _a > _b ? _a : _b; })
#define check_add_overflow(a, b, sum)	__builtin_add_overflow(a, b, sum)
#define check_mul_overflow(a, b, sum)	__builtin_mul_overflow(a, b, sum)
#define kzalloc(size, gfp)		calloc(1, size)
#define ERR_PTR(err)			NULL
#define ERR_CAST(p)			NULL
#undef IS_ERR
#define IS_ERR(p)			(!(p) || (uintptr_t)(p) >= (uintptr_t)-4095)

struct list_head {
};

#include "searchers.c"

static struct ts_ops ops[] = {
	[FCPY_BM] = { .init = bm_init, .find = bm_find },
	[FCPY_KMP] = { .init = kmp_init, .find = kmp_find },
	[FCPY_TS_FASTCOPY] = { .init = ts_fastcopy_init, .find = ts_fastcopy_find },
};

struct ts_config *fcpy_rival_prepare(enum fcpy_rival rival, const void *needle, size_t m,
				     bool ignore_case)
{
	struct ts_config *conf = ops[rival].init(needle, m, 0, ignore_case ? TS_IGNORECASE : 0);

	if (conf)
		conf->ops = &ops[rival];
	return conf;
}

int fcpy_rival_find(struct ts_config *conf, const void *s, size_t n)
{
	struct ts_state state;

	return textsearch_find_continuous(conf, &state, s, n);
}

static unsigned int next_byte(unsigned int consumed, const u8 **block, struct ts_config *conf,
			      struct ts_state *state)
{
	const struct ts_linear_state *data = (const struct ts_linear_state *)state->cb;

	*block = data->data + consumed;
	return consumed < data->len;
}

int fcpy_rival_find_in_bytes(struct ts_config *conf, const void *s, size_t n)
{
	struct ts_state state;

	*(struct ts_linear_state *)state.cb = (struct ts_linear_state){ .data = s, .len = n };
	conf->get_next_block = next_byte;
	return textsearch_find(conf, &state);
}

size_t fcpy_rival_count(struct ts_config *conf, const void *s, size_t n)
{
	struct ts_state state;
	size_t count = 0;

	for (unsigned int at = textsearch_find_continuous(conf, &state, s, n); at != UINT_MAX;
	     at = textsearch_next(conf, &state))
		count++;
	return count;
}
