// SPDX-License-Identifier: GPL-2.0-only
/* Copies of one size. */
#include "shared.h"

#define COPY(fn)	fn(arg.dst, arg.src, arg.n)

FCPY_LOOPS_INLINE(memmove_loops, COPY, memmove);
FCPY_LOOPS_INLINE(memcpy_loops, COPY, memcpy);
FCPY_LOOPS(noise_loops, COPY(fcpy_kernel_memmove), COPY(fcpy_kernel_memmove));

/* @src and @dst are offsets into one region, and @dst is the higher. */
static int place(struct fcpy_work *work, size_t src, size_t dst)
{
	u8 *region = fcpy_work_alloc_output(work, dst + work->args.n + FCPY_MARGIN);

	if (!region)
		return -ENOMEM;
	work->args.src = region + src;
	work->args.dst = region + dst;
	work->answer = (uintptr_t)work->args.dst;
	return 0;
}

enum { ALIGNED, UNALIGNED_DST, UNALIGNED_SRC };

static int prepare_disjoint(struct fcpy_work *work)
{
	long kind = work->series->param;

	return place(work, kind == UNALIGNED_SRC,
		     fcpy_apart(work->size) + (kind == UNALIGNED_DST));
}

/* The size of the case is dst - src modulo 4096. */
static int prepare_alias(struct fcpy_work *work)
{
	size_t n = work->series->param;

	work->args.n = n;
	work->bytes = n;
	return place(work, 0, n + FCPY_KIB(4) + work->size);
}

/*
 * A short move that read what the last one wrote would time only store
 * forwarding, so the moves take turns in up to TURNS slots of .m bytes. .other
 * masks the turn.
 */
#define TURNS		16
#define TURNS_BYTES	FCPY_KIB(16)

#define TURN		(((left - 1) & (uintptr_t)arg.other) * arg.m)
#define OVERLAP(fn)	fn(arg.dst + TURN, arg.src + TURN, arg.n)

FCPY_LOOPS_INLINE(overlap_loops, OVERLAP, memmove);

static int prepare_overlap(struct fcpy_work *work)
{
	long up = work->series->param;
	size_t shift = up < 0 ? -up : up, turns = TURNS;
	size_t slot = round_up(work->size + shift, FCPY_MARGIN) + FCPY_MARGIN;
	u8 *low;

	while (turns > 1 && turns * slot > TURNS_BYTES)
		turns /= 2;
	low = fcpy_work_alloc_output(work, FCPY_MARGIN + turns * slot);
	if (!low)
		return -ENOMEM;
	low += FCPY_MARGIN;
	work->args.src = up > 0 ? low : low + shift;
	work->args.dst = up > 0 ? low + shift : low;
	work->args.other = (void *)(turns - 1);
	work->args.m = slot;
	work->answer = (uintptr_t)work->args.dst;
	return 0;
}

FCPY_GROUP(noise, NULL, "the kernel's memmove in every column",
	{ "Noise", noise_loops, prepare_disjoint, FCPY_AT(256) });

static const size_t go_sizes[] = {
	0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16,
	32, 64, 128, 256, 512, 1024, 2048, 4096
};

#define GO_SERIES(name, kind)						\
	{ name, memmove_loops, prepare_disjoint, FCPY_SIZES(go_sizes),	\
	  .plain_sizes = true, .param = kind }

FCPY_GROUP(memmove, NULL, "disjoint moves, 0 B to 4 KiB",
	GO_SERIES("Memmove", ALIGNED),
	GO_SERIES("MemmoveUnalignedDst", UNALIGNED_DST),
	GO_SERIES("MemmoveUnalignedSrc", UNALIGNED_SRC));

static const size_t overlap_sizes[] = {
	24, 64, 200, 512, FCPY_KIB(1), FCPY_KIB(4), FCPY_KIB(64)
};

/* The first @skip sizes are too short to overlap at that distance. */
#define OVERLAP_SERIES(name, up, skip)					\
	{ "Overlap/" name, overlap_loops, prepare_overlap,		\
	  overlap_sizes + (skip), ARRAY_SIZE(overlap_sizes) - (skip),	\
	  .param = up }

FCPY_GROUP(overlap, NULL, "overlapping moves, 24 B to 64 KiB",
	OVERLAP_SERIES("up1", 1, 0),
	OVERLAP_SERIES("up8", 8, 0),
	OVERLAP_SERIES("up25", 25, 1),
	OVERLAP_SERIES("up256", 256, 3),
	OVERLAP_SERIES("down1", -1, 0),
	OVERLAP_SERIES("down8", -8, 0),
	OVERLAP_SERIES("down25", -25, 1),
	OVERLAP_SERIES("down256", -256, 3));

FCPY_GROUP(alias, NULL, "moves with dst - src from 1 to 31 modulo 4096",
	{ "Alias/4K", memmove_loops, prepare_alias, .param = FCPY_KIB(4),
	  FCPY_AT(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16,
		  17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31) },
	{ "Alias/64K", memmove_loops, prepare_alias, .param = FCPY_KIB(64), FCPY_AT(1, 8, 25) });

FCPY_GROUP(large, NULL, "disjoint moves, 16 KiB to 64 MiB",
	{ "Large", memmove_loops, prepare_disjoint,
	  FCPY_AT(FCPY_KIB(16), FCPY_KIB(64), FCPY_KIB(256), FCPY_MIB(1), FCPY_MIB(4),
		  FCPY_MIB(16), FCPY_MIB(64)) });

FCPY_GROUP(memcpy, NULL, "copies, 3 B to 8 KiB",
	{ "Memcpy", memcpy_loops, prepare_disjoint,
	  FCPY_AT(3, 8, 24, 48, 96, 192, 384, 768, 1500, 3000, FCPY_KIB(4), FCPY_KIB(8)) });
