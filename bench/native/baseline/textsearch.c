// SPDX-License-Identifier: GPL-2.0-only
/*
 * The kernel's bm and kmp in user space. searchers.c is their source, with the
 * parts of ctype and textsearch that they use; programs.mk cuts it from Debian's.
 */
#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "../../cases/rivals.h"

#define gfp_t				int
#define likely(x)			__builtin_expect(!!(x), 1)
#define unlikely(x)			__builtin_expect(!!(x), 0)
#define max_t(type, a, b)		({ type _a = (a), _b = (b); _a > _b ? _a : _b; })
#define check_add_overflow(a, b, sum)	__builtin_add_overflow(a, b, sum)
#define check_mul_overflow(a, b, sum)	__builtin_mul_overflow(a, b, sum)
#define kzalloc(size, gfp)		calloc(1, size)
#define ERR_PTR(err)			NULL
#define IS_ERR(p)			(!(p))

struct list_head {
};

#include "searchers.c"

static struct ts_ops ops[] = {
	[FCPY_BM] = { .init = bm_init, .find = bm_find },
	[FCPY_KMP] = { .init = kmp_init, .find = kmp_find },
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
