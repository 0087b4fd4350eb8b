// SPDX-License-Identifier: GPL-2.0-only
/* Searches and counts in zeros, with what they look for at the very end. */
#include "routines.h"
#include "shared.h"

#define RUNE		0x4e16
#define RUNE_UTF8	"\xe4\xb8\x96"

/* Below FC_BODY_MIN the routine itself uses only general registers. */
static __always_inline void *memchr_portable(const void *s, int c, size_t n)
{
	return n < FC_BODY_MIN ? fastcopy_memchr(s, c, n) : fc_memchr_gpr(s, c, n);
}

FC_LOOPS_ROUTINE(memchr_loops, FC_CALL_MEMCHR, memchr);
FC_LOOPS_ROUTINE(memmem_loops, FC_CALL_MEMMEM, memmem);
FC_LOOPS(portable_loops, FC_CALL_MEMCHR(fc_kernel_memchr),
	 FC_CALL_MEMCHR(memchr_portable));
FC_LOOPS(memchr_inv_loops, FC_CALL_MEMCHR(fc_kernel_memchr_inv),
	 FC_CALL_MEMCHR((fastcopy_memchr_inv)));
FC_LOOPS_LIBC(ascii_loops, FC_CALL_MEMCHR(fc_kernel_memchr),
	      FC_CALL_MEMCHR(fc_libc_memchr),
	      fastcopy_memrune(arg.src, arg.n, arg.m));
FC_LOOPS_LIBC(rune_loops, FC_CALL_MEMMEM(fc_kernel_memmem),
	      FC_CALL_MEMMEM(fc_libc_memmem),
	      fastcopy_memrune(arg.src, arg.n, RUNE));
FC_LOOPS(count_loops, FC_CALL_MEMMEM(fc_kernel_count),
	 FC_CALL_MEMMEM(fastcopy_count));
FC_LOOPS(count_byte_loops, FC_CALL_MEMCHR(fc_kernel_count_byte),
	 FC_CALL_MEMCHR(fastcopy_count_byte));

/* The family's data is the end of the haystack, and its param that length. */
static int prepare_tail(struct fc_work *work)
{
	size_t n = work->size, m = work->family->param;
	u8 *s = fc_prepare_pair(work, n, m);

	if (!s)
		return -ENOMEM;
	memcpy(s + n - m, work->family->data, m);
	memcpy(s + fc_apart(n), work->family->data, m);
	work->answer = (uintptr_t)s + n - m;
	return 0;
}

static int prepare_byte(struct fc_work *work)
{
	int err = prepare_tail(work);

	work->args.m = 'x';
	return err;
}

static int prepare_count(struct fc_work *work)
{
	int err = prepare_tail(work);

	work->answer = 1;
	return err;
}

static int prepare_zeros(struct fc_work *work)
{
	return fc_prepare_pair(work, work->size, 0) ? 0 : -ENOMEM;
}

static int prepare_every_eighth(struct fc_work *work)
{
	u8 *s = fc_prepare_pair(work, work->size, 0);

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

static const size_t memchr_sizes[] = {
	10, 32, 64, 256, FC_KIB(1), FC_KIB(4), FC_KIB(16), FC_KIB(64),
	FC_KIB(256), FC_MIB(1), FC_MIB(4)
};

static const struct fc_family bytes[] = {
	{ "IndexByte", memchr_loops, prepare_byte, FC_SIZES(memchr_sizes), TAIL("x") },
};

const struct fc_group fc_group_memchr = {
	"memchr", "the last byte of 10 B to 4 MiB", FC_FAMILIES(bytes)
};

static const size_t memchr_inv_sizes[] = {
	10, 32, 64, 256, FC_KIB(1), FC_KIB(4), FC_KIB(16), FC_KIB(64)
};

static const struct fc_family zeros[] = {
	{ "MemchrInv", memchr_inv_loops, prepare_zeros, FC_SIZES(memchr_inv_sizes) },
};

const struct fc_group fc_group_memchr_inv = {
	"memchr_inv", "10 B to 64 KiB of zeros", FC_FAMILIES(zeros)
};

static const size_t go_sizes[] = { 10, 32, FC_KIB(4), FC_MIB(4), FC_MIB(64) };
static const size_t largest[] = { FC_MIB(64) };

static const struct fc_family indexes[] = {
	{ "IndexByte", memchr_loops, prepare_byte, FC_SIZES(largest), TAIL("x") },
	{ "IndexBytePortable", portable_loops, prepare_byte, FC_SIZES(go_sizes), TAIL("x") },
	{ "IndexRuneASCII", ascii_loops, prepare_byte, FC_SIZES(go_sizes), TAIL("x") },
	{ "IndexRune", rune_loops, prepare_tail, FC_SIZES(go_sizes), TAIL(RUNE_UTF8) },
	{ "Index", memmem_loops, prepare_tail, FC_SIZES(go_sizes), HARD_TAIL },
	{ "IndexEasy", memmem_loops, prepare_tail, FC_SIZES(go_sizes), EASY_TAIL },
};

const struct fc_group fc_group_index = {
	"index", "Go's other searches, in zeros", FC_FAMILIES(indexes)
};

static const struct fc_family counts[] = {
	{ "CountSingle", count_byte_loops, prepare_every_eighth, FC_SIZES(go_sizes) },
	{ "Count", count_loops, prepare_count, FC_SIZES(go_sizes), HARD_TAIL },
	{ "CountEasy", count_loops, prepare_count, FC_SIZES(go_sizes), EASY_TAIL },
};

const struct fc_group fc_group_count = {
	"count", "Go's counts, in zeros", FC_FAMILIES(counts)
};
