/* SPDX-License-Identifier: GPL-2.0-only */
/* Constants that C and assembly share. */
#ifndef _FC_CONFIG_H
#define _FC_CONFIG_H

#define FC_VERSION	"1.0.0"

/* Kbuild sets this for a kernel whose sanitizer rules out assembly. */
#ifndef FC_PORTABLE
#define FC_PORTABLE	0
#endif

/* Families of routines that share thresholds */
#define FC_COPY		0	/* memmove, memcpy */
#define FC_FILL		1	/* memset */
#define FC_COMPARE	2	/* memcmp, equal, compare, memchr_inv */
#define FC_SEARCH	3	/* memchr */
#define FC_COUNT	4	/* count_byte */
#define FC_SUBSTRING	5	/* memmem, memrune, count */
#define FC_SWAP		6	/* big-endian arrays */
#define FC_NR_FAMILIES	7

/* The first of those have entries in assembly, which read fc_long_from[]. */
#define FC_NR_ENTRY_FAMILIES 4

/* The least length that a body accepts: the widest vector. */
#define FC_BODY_MIN	64

/* No threshold is lower, so a long call has room for two bodies. */
#define FC_THRESHOLD_MIN (2 * FC_BODY_MIN)

/*
 * Bytes in one SIMD section, which on x86 cannot be preempted: 13 us from
 * DRAM at 5 GB/s. The last section also takes a rest too short for a body.
 */
#define FC_CHUNK	65536
#define FC_SECTION_MAX	(FC_CHUNK + FC_BODY_MIN - 1)

/* The smallest page on either architecture; larger ones are multiples. */
#define FC_PAGE		4096

/* The most that a vector memchr loads before it looks at the result. */
#define FC_SCAN_BLOCK	256

/*
 * FC_ENTRY(memmove) is the routine itself. It bears the exported name, except
 * in a build for a sanitizer or for tracing, where a wrapper takes that name.
 * The parentheses keep the public header's macros from expanding.
 */
#ifdef FC_WRAPPED
#define __FC_ENTRY(name)	fc_raw_##name
#else
#define __FC_ENTRY(name)	fastcopy_##name
#endif

#ifdef __ASSEMBLER__
#define FC_ENTRY(name)		__FC_ENTRY(name)
#else
#define FC_ENTRY(name)		(__FC_ENTRY(name))
#endif

#endif /* _FC_CONFIG_H */
