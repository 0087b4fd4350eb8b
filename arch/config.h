/* SPDX-License-Identifier: GPL-2.0-only */
/* Constants that C and assembly share. */
#ifndef _FCPY_CONFIG_H
#define _FCPY_CONFIG_H

#define FCPY_VERSION	"1.3.0"

/* The least length that a body accepts: the widest vector. */
#define FCPY_BODY_MIN	64

/* No section's threshold is lower, so a long call has room for two bodies. */
#define FCPY_THRESHOLD_MIN (2 * FCPY_BODY_MIN)

/*
 * Bytes in one SIMD section, which on x86 cannot be preempted: 13 us from
 * DRAM at 5 GB/s. The last section also takes a rest too short for a body.
 */
#define FCPY_CHUNK	65536
#define FCPY_SECTION_MAX	(FCPY_CHUNK + FCPY_BODY_MIN - 1)

/* The unit of non-temporal stores: a cache line, or half of one on some arm64 cores. */
#define FCPY_LINE	64

/* The smallest page on any architecture; larger ones are multiples. */
#define FCPY_PAGE	4096

/* The most that a vector memchr loads before it looks at the result. */
#define FCPY_SCAN_BLOCK	256

/*
 * FCPY_ENTRY(memmove) is the routine itself. It bears the public name, except
 * where a wrapper takes that: for a sanitizer, for tracing, and in the KUnit
 * module. The parentheses keep the public header's macros from expanding.
 * Behind a wrapper nothing takes an entry's address, so it has no CFI type.
 */
#ifdef FCPY_WRAPPED
#define __FCPY_ENTRY(name)	fcpy_raw_##name
#define __ENTRY_START(symbol)	SYM_FUNC_START(symbol)
#else
#define __FCPY_ENTRY(name)	fastcopy_##name
#define __ENTRY_START(symbol)	SYM_TYPED_FUNC_START(symbol)
#endif

#ifdef __ASSEMBLER__
#define FCPY_ENTRY(name)	__FCPY_ENTRY(name)
#define ENTRY_START(name)	__ENTRY_START(FCPY_ENTRY(name))
#define ENTRY_END(name)		SYM_FUNC_END(FCPY_ENTRY(name))
#else
#define FCPY_ENTRY(name)	(__FCPY_ENTRY(name))
#endif

#endif /* _FCPY_CONFIG_H */
