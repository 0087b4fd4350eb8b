// SPDX-License-Identifier: GPL-2.0-only
/* Copies and fills that pass the cache by, against memcpy() and memset(). */
#include "batches.h"

/* "make bench-peers" builds with libpmem as the peer. */
#ifdef FCPY_BENCH_PMEM
#include <libpmem.h>

#define PMEM_LOOPS(name, kernel, peer, fastcopy)	FCPY_LOOPS_PEER(name, kernel, peer, fastcopy)
#else
#define PMEM_LOOPS(name, kernel, peer, fastcopy)	FCPY_LOOPS(name, kernel, fastcopy)
#endif

/* Runs @call for each entry, as "copy", of the next list, and then @after. */
#define EACH(call, after) ({							\
	const struct fastcopy_copy *copy = fcpy_next_list(work), *end = copy + arg.m; \
										\
	for (; copy < end; copy++)						\
		call;								\
	after;									\
	0;									\
})

#define NONE		((void)0)
#define PMEM_FLAGS	(PMEM_F_MEM_NONTEMPORAL | PMEM_F_MEM_NODRAIN)
#define KERNEL_COPY	EACH(fcpy_kernel_memcpy(copy->dst, copy->src, copy->n), NONE)
#define PMEM_COPY	EACH(pmem_memcpy(copy->dst, copy->src, copy->n, PMEM_FLAGS), pmem_drain())

PMEM_LOOPS(copy_loops, KERNEL_COPY, PMEM_COPY,
	   EACH(fastcopy_memcpy_nocache(copy->dst, copy->src, copy->n), NONE));

PMEM_LOOPS(list_loops, KERNEL_COPY, PMEM_COPY,
	   (fastcopy_copy_list(fcpy_next_list(work), arg.m, FASTCOPY_NOCACHE), 0));

PMEM_LOOPS(zero_loops, EACH(fcpy_kernel_memset(copy->dst, 0, copy->n), NONE),
	   EACH(pmem_memset(copy->dst, 0, copy->n, PMEM_FLAGS), pmem_drain()),
	   EACH(fastcopy_memset_nocache(copy->dst, 0, copy->n), NONE));

#define LONE	FCPY_AT(FCPY_KIB(4), FCPY_KIB(16), FCPY_KIB(64))
#define LISTED	FCPY_AT(512, FCPY_KIB(4))
#define NEAR	FCPY_KIB(8)

#define SERIES(name, loops, sizes, count, dst_room, src_room)			\
	{ name, loops, fcpy_prepare_lists, sizes,				\
	  .data = &(const struct fcpy_lists){ count, dst_room, src_room, 64 } }

FCPY_GROUP(nocache, "libpmem", "nocache copies to an uncached destination, by where the source is",
	SERIES("Nocache/memcpy/cached", copy_loops, LONE, 1, FCPY_FAR, NEAR),
	SERIES("Nocache/memcpy/uncached", copy_loops, LONE, 1, FCPY_FAR, FCPY_FAR),
	SERIES("Nocache/list32/cached", list_loops, LISTED, 32, FCPY_FAR, NEAR),
	SERIES("Nocache/list32/uncached", list_loops, LISTED, 32, FCPY_FAR, FCPY_FAR));

FCPY_GROUP(nocache_zero, "libpmem", "nocache zeroing of an uncached destination",
	SERIES("Nocache/memset", zero_loops, LONE, 1, FCPY_FAR, NEAR));

FCPY_GROUP(nocache_misuse, "libpmem", "nocache calls on a destination that could stay in the cache",
	SERIES("NocacheMisuse/memcpy", copy_loops, FCPY_AT(FCPY_KIB(4)), 1, NEAR, NEAR),
	SERIES("NocacheMisuse/memset", zero_loops, FCPY_AT(FCPY_KIB(4)), 1, NEAR, NEAR));
