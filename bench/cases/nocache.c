// SPDX-License-Identifier: GPL-2.0-only
/*
 * Copies and fills that bypass the cache. Copies race the faster of memcpy() and
 * memcpy_flushcache(), and fills race memset().
 */
#include "batches.h"

/* "make bench-peers" builds with libpmem as the peer. Like the C library, it has plain returns. */
#if defined(FCPY_BENCH_PMEM) && !defined(CONFIG_MITIGATION_SRSO)
#include <libpmem.h>

#define PMEM_LOOPS(name, kernel, peer, fastcopy)	FCPY_LOOPS_PEER(name, kernel, peer, fastcopy)
#else
#define PMEM_LOOPS(name, kernel, peer, fastcopy)	FCPY_LOOPS(name, kernel, fastcopy)
#endif

/*
 * Only x86-64 has a memcpy_flushcache() of non-temporal stores. Elsewhere it is
 * memcpy() and more. Its caller has to fence, which it does once for a batch.
 */
#if defined(__x86_64__) && (defined(FCPY_BENCH_NATIVE) || defined(CONFIG_ARCH_HAS_UACCESS_FLUSHCACHE))
#define HAVE_FLUSHCACHE	true
#define FLUSHED(loop) ({							\
	loop(fcpy_kernel___memcpy_flushcache);					\
	asm volatile("sfence" : : : "memory");					\
	0;									\
})

void fcpy_kernel___memcpy_flushcache(void *dst, const void *src, size_t n)
	FCPY_KERNEL_SYMBOL(__memcpy_flushcache);
#else
#define HAVE_FLUSHCACHE	false
#define FLUSHED(loop)	0
#endif

/* @loop(fn) makes the copies with fn. */
#define RIVAL(loop) \
	(HAVE_FLUSHCACHE && fcpy_batches(work)->flushcache ? FLUSHED(loop) : loop(fcpy_kernel_memcpy))

#define BATCH(fn)	FCPY_LOOP_OF(fn, arg.m)
#define PMEM_FLAGS	(PMEM_F_MEM_NONTEMPORAL | PMEM_F_MEM_NODRAIN)
#define PMEM(call)	(FCPY_EACH_COPY(arg.m, call), pmem_drain(), 0)
#define PMEM_COPY	PMEM(pmem_memcpy(copy.dst, copy.src, copy.n, PMEM_FLAGS))

PMEM_LOOPS(copy_loops, RIVAL(BATCH), PMEM_COPY, BATCH(fastcopy_memcpy_nocache));

PMEM_LOOPS(list_loops, RIVAL(BATCH), PMEM_COPY,
	   FCPY_LIST_OF(fcpy_batches(work)->list, arg.m, FASTCOPY_NOCACHE));

PMEM_LOOPS(zero_loops, FCPY_EACH_COPY(arg.m, fcpy_kernel_memset(copy.dst, 0, copy.n)),
	   PMEM(pmem_memset(copy.dst, 0, copy.n, PMEM_FLAGS)),
	   FCPY_EACH_COPY(arg.m, fastcopy_memset_nocache(copy.dst, 0, copy.n)));

/* A tile of an image is packed into the next free place: its rows touch there. */
#define TILE_PITCH	1280

#define TILE(fn) ({								\
	u8 *place = fcpy_next_place(work, &arg);				\
										\
	for (size_t row = 0, width = work->size; row < arg.m; row++)		\
		fn(place + row * width, arg.src + row * TILE_PITCH, width);	\
	0;									\
})

FCPY_LOOPS(tile_loops, RIVAL(TILE),
	   (fastcopy_copy_rect(fcpy_next_place(work, &arg), work->size, arg.src, TILE_PITCH,
			       work->size, arg.m, FASTCOPY_NOCACHE), 0));

/* Each rival gets several tries of about a quarter of a MiB, and its fastest counts. */
static int prepare_copies(struct fcpy_work *work)
{
	int err = fcpy_prepare_lists(work);
	bool faster = false;
	u64 least = ~0ULL;

	if (err || !HAVE_FLUSHCACHE)
		return err;
	for (int try = 0; try < 16; try++) {
		u64 ns = fcpy_host_clock_ns();

		fcpy_batches(work)->flushcache = try % 2;
		work->series->loops[FCPY_SIDE_KERNEL](work, 1 + FCPY_KIB(256) / work->bytes);
		ns = fcpy_host_clock_ns() - ns;
		if (ns < least) {
			least = ns;
			faster = try % 2;
		}
	}
	fcpy_batches(work)->flushcache = faster;
	return 0;
}

#define LONE	FCPY_AT(FCPY_KIB(4), FCPY_KIB(16), FCPY_KIB(64))
#define LISTED	FCPY_AT(512, FCPY_KIB(4))
#define NEAR	FCPY_KIB(8)

#define SERIES(name, loops, prepare, sizes, count, dst_room, src_room)		\
	{ name, loops, prepare, sizes,						\
	  .data = &(const struct fcpy_lists){ count, dst_room, src_room, .align = 64 } }

FCPY_GROUP(nocache, "libpmem", "nocache copies to an uncached destination, by where the source is",
	SERIES("Nocache/memcpy/cached", copy_loops, prepare_copies, LONE, 1, FCPY_FAR, NEAR),
	SERIES("Nocache/memcpy/uncached", copy_loops, prepare_copies, LONE, 1, FCPY_FAR, FCPY_FAR),
	SERIES("Nocache/list32/cached", list_loops, prepare_copies, LISTED, 32, FCPY_FAR, NEAR),
	SERIES("Nocache/list32/uncached", list_loops, prepare_copies, LISTED, 32, FCPY_FAR, FCPY_FAR));

/* The further arguments give the sizes. */
#define LOG(name, loops, count, room, aligned_to, ...)				\
	{ name, loops, prepare_copies, __VA_ARGS__,				\
	  .data = &(const struct fcpy_lists){ count, 0, room, aligned_to, .appended = true } }

FCPY_GROUP(nocache_log, "libpmem", "nocache lists and rectangles that append to uncached memory",
	LOG("Log/records", list_loops, 64, NEAR, 1, FCPY_AT(24, 64, 100, 200)),
	LOG("Log/packets/cached", list_loops, 32, NEAR, 1, .sizes = NULL),
	LOG("Log/packets/uncached", list_loops, 32, FCPY_FAR, 1, .sizes = NULL),
	LOG("Log/pages", list_loops, 16, FCPY_KIB(128), FCPY_KIB(4), FCPY_AT(FCPY_KIB(4))),
	LOG("Log/tiles", tile_loops, 64, 64 * TILE_PITCH, 1, FCPY_AT(256)));

FCPY_GROUP(nocache_zero, "libpmem", "nocache zeroing of an uncached destination",
	SERIES("Nocache/memset", zero_loops, fcpy_prepare_lists, LONE, 1, FCPY_FAR, NEAR));

#define ONE_PAGE	FCPY_AT(FCPY_KIB(4))

FCPY_GROUP(nocache_misuse, "libpmem", "nocache calls on a destination that could stay in the cache",
	SERIES("NocacheMisuse/memcpy", copy_loops, prepare_copies, ONE_PAGE, 1, NEAR, NEAR),
	SERIES("NocacheMisuse/memset", zero_loops, fcpy_prepare_lists, ONE_PAGE, 1, NEAR, NEAR));
