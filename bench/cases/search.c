// SPDX-License-Identifier: GPL-2.0-only
/* Searches and counts in zeros, with what they look for at the very end. */
#include "backend.h"
#include "shared.h"

#define RUNE		0x4e16
#define RUNE_UTF8	"\xe4\xb8\x96"

/* Below FCPY_BODY_MIN the routine itself uses only general registers. */
static __always_inline void *memchr_portable(const void *s, int c, size_t n)
{
	return n < FCPY_BODY_MIN ? fastcopy_memchr(s, c, n) : fcpy_memchr_gpr(s, c, n);
}

FCPY_LOOPS_ROUTINE(memchr_loops, FCPY_CALL_MEMCHR, memchr);
FCPY_LOOPS_ROUTINE(memmem_loops, FCPY_CALL_MEMMEM, memmem);
FCPY_LOOPS(portable_loops, FCPY_CALL_MEMCHR(fcpy_kernel_memchr),
	   FCPY_CALL_MEMCHR(memchr_portable));
FCPY_LOOPS(memchr_inv_loops, FCPY_CALL_MEMCHR(fcpy_kernel_memchr_inv),
	   FCPY_CALL_MEMCHR((fastcopy_memchr_inv)));
FCPY_LOOPS_LIBC(ascii_loops, FCPY_CALL_MEMCHR(fcpy_kernel_memchr),
		FCPY_CALL_MEMCHR(fcpy_libc_memchr),
		fastcopy_memrune(arg.src, arg.n, arg.m));
FCPY_LOOPS_LIBC(rune_loops, FCPY_CALL_MEMMEM(fcpy_kernel_memmem),
		FCPY_CALL_MEMMEM(fcpy_libc_memmem),
		fastcopy_memrune(arg.src, arg.n, RUNE));
FCPY_LOOPS(count_loops, FCPY_CALL_MEMMEM(fcpy_kernel_count),
	   FCPY_CALL_MEMMEM(fastcopy_count));
FCPY_LOOPS(count_byte_loops, FCPY_CALL_MEMCHR(fcpy_kernel_count_byte),
	   FCPY_CALL_MEMCHR(fastcopy_count_byte));

/* The series's data is the end of the haystack, and its param that length. */
static int prepare_tail(struct fcpy_work *work)
{
	size_t n = work->size, m = work->series->param;
	u8 *s = fcpy_prepare_pair(work, n, m);

	if (!s)
		return -ENOMEM;
	memcpy(s + n - m, work->series->data, m);
	memcpy(s + fcpy_apart(n), work->series->data, m);
	/* The routines for a single byte take its value in .m. */
	if (m == 1)
		work->args.m = s[n - 1];
	work->answer = (uintptr_t)s + n - m;
	return 0;
}

static int prepare_count(struct fcpy_work *work)
{
	int err = prepare_tail(work);

	work->answer = 1;
	return err;
}

static int prepare_zeros(struct fcpy_work *work)
{
	return fcpy_prepare_pair(work, work->size, 0) ? 0 : -ENOMEM;
}

static int prepare_every_eighth(struct fcpy_work *work)
{
	u8 *s = fcpy_prepare_pair(work, work->size, 0);

	if (!s)
		return -ENOMEM;
	for (size_t i = 0; i < work->size; i += 8)
		s[i] = 1;
	work->args.m = 1;
	work->answer = (work->size + 7) / 8;
	return 0;
}

#define TAIL(bytes)	.param = sizeof(bytes) - 1, .data = (bytes)
#define HARD_TAIL	TAIL("\0\0\0\0\0\0x")
#define EASY_TAIL	TAIL("x\0\0\0\0\0x")

#define TO_64K		10, 32, 64, 256, FCPY_KIB(1), FCPY_KIB(4), FCPY_KIB(16), FCPY_KIB(64)
#define GO_SIZES	FCPY_AT(10, 32, FCPY_KIB(4), FCPY_MIB(4), FCPY_MIB(64))

FCPY_GROUP(memchr, NULL, "the last byte of 10 B to 4 MiB",
	{ "IndexByte", memchr_loops, prepare_tail,
	  FCPY_AT(TO_64K, FCPY_KIB(256), FCPY_MIB(1), FCPY_MIB(4)), TAIL("x") });

FCPY_GROUP(memchr_inv, NULL, "10 B to 64 KiB of zeros",
	{ "MemchrInv", memchr_inv_loops, prepare_zeros, FCPY_AT(TO_64K) });

FCPY_GROUP_AGAINST(index, "C loop", NULL, "Go's other searches, in zeros",
	{ "IndexByte", memchr_loops, prepare_tail, FCPY_AT(FCPY_MIB(64)), TAIL("x") },
	{ "IndexBytePortable", portable_loops, prepare_tail, GO_SIZES, TAIL("x") },
	{ "IndexRuneASCII", ascii_loops, prepare_tail, GO_SIZES, TAIL("x") },
	{ "IndexRune", rune_loops, prepare_tail, GO_SIZES, TAIL(RUNE_UTF8) },
	{ "Index", memmem_loops, prepare_tail, GO_SIZES, HARD_TAIL },
	{ "IndexEasy", memmem_loops, prepare_tail, GO_SIZES, EASY_TAIL });

FCPY_GROUP_AGAINST(count, "C loop", NULL, "Go's counts, in zeros",
	{ "CountSingle", count_byte_loops, prepare_every_eighth, GO_SIZES },
	{ "Count", count_loops, prepare_count, GO_SIZES, HARD_TAIL },
	{ "CountEasy", count_loops, prepare_count, GO_SIZES, EASY_TAIL });
