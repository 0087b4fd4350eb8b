/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The code that the header puts at a call site, as functions. The suites' own calls
 * of a public name go straight to the exported function.
 */
#ifndef _FCPY_DIRECT_H
#define _FCPY_DIRECT_H

#include "subject.h"

#define FCPY_DECLARE_AS(symbol, name)		typeof(fastcopy_##name) symbol
#define FCPY_DECLARE_DIRECT(type, name, ...)	FCPY_DECLARE_AS(fcpy_direct_##name, name);

#define FCPY_DIRECT_ARRAYS(X, order, type)						\
	X(void, put_##order##_array, (void *dst, const type src[], size_t count),	\
	  (dst, src, count))								\
	X(void, get_##order##_array, (type dst[], const void *src, size_t count),	\
	  (dst, src, count))

#define FCPY_DIRECT_ROUTINES(X)								\
	X(void *, memmove, (void *dst, const void *src, size_t n), (dst, src, n))	\
	X(void *, memcpy, (void *dst, const void *src, size_t n), (dst, src, n))	\
	X(void *, memset, (void *dst, int c, size_t n), (dst, c, n))			\
	X(int, memcmp, (const void *a, const void *b, size_t n), (a, b, n))		\
	X(bool, equal, (const void *a, const void *b, size_t n), (a, b, n))		\
	X(size_t, mismatch, (const void *a, const void *b, size_t n), (a, b, n))	\
	FCPY_DIRECT_ARRAYS(X, le16, u16)						\
	FCPY_DIRECT_ARRAYS(X, le32, u32)						\
	FCPY_DIRECT_ARRAYS(X, le64, u64)						\
	FCPY_DIRECT_ARRAYS(X, be16, u16)						\
	FCPY_DIRECT_ARRAYS(X, be32, u32)						\
	FCPY_DIRECT_ARRAYS(X, be64, u64)

FCPY_DIRECT_ROUTINES(FCPY_DECLARE_DIRECT)

/* The routine @name in one of its two forms */
#define fcpy_form(direct, name)		((direct) ? fcpy_direct_##name : fastcopy_##name)

/* Up to here a sweep tries both forms. Beyond, they soon run the same code: it takes either. */
#define FCPY_BOTH_FORMS_MAX	160

#define fcpy_for_each_form(direct, n)							\
	for (int direct = (n) > FCPY_BOTH_FORMS_MAX && fcpy_random_below(2),		\
	     last_form = (n) <= FCPY_BOTH_FORMS_MAX || direct; direct <= last_form; direct++)

#endif /* _FCPY_DIRECT_H */
