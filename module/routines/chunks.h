/* SPDX-License-Identifier: GPL-2.0-only */
/* A long range goes through SIMD sections in chunks, so that none lasts long. */
#ifndef _FCPY_CHUNKS_H
#define _FCPY_CHUNKS_H

#include "gate.h"

/* How a routine's chunks relate. Their results add up, unless it writes. */
#define FCPY_TWO_RANGES	1	/* @arg is a second range, which moves with @p */
#define FCPY_WRITES	2	/* the result is @p; the ranges may overlap */
#define FCPY_STOPS	4	/* the first result other than zero is the answer */

/* Such a call skips the loop over chunks, and its stack frame. */
static __always_inline bool fcpy_one_chunk(size_t n)
{
	return likely(n <= FCPY_SECTION_MAX);
}

/*
 * Defines "type name_sections(p_type p, arg_type arg, size_t n)", for use after
 * fcpy_may_try_section(). @vector and @otherwise are expressions of those three
 * that do one chunk: in a section, and inside the caller's own. No chunk is too
 * short for a body.
 */
#define FCPY_DEFINE_SECTIONS(type, name, p_type, arg_type, how, vector, otherwise) \
static noinline type name##_chunk(p_type p, arg_type arg, size_t n)		\
{										\
	FCPY_SIMD_STATE(state);							\
	type result;								\
										\
	if (!fcpy_section_begin(&state))					\
		return otherwise;						\
	result = vector;							\
	fcpy_section_end(&state, n);						\
	return result;								\
}										\
										\
static noinline type name##_chunks(p_type p, arg_type arg, size_t n)		\
{										\
	const bool two = (how) & FCPY_TWO_RANGES, writes = (how) & FCPY_WRITES;	\
	/* A chunk must not overwrite the source of a later one. */		\
	bool from_top = two && writes && (uintptr_t)p - (uintptr_t)arg < n;	\
	uintptr_t sum = 0;							\
										\
	for (size_t done = 0, at, len; done < n; done += len) {			\
		len = fcpy_one_chunk(n - done) ? n - done : FCPY_CHUNK;		\
		at = from_top ? n - done - len : done;				\
		sum += (uintptr_t)name##_chunk(p + at, arg + two * at, len);	\
		if ((how) & FCPY_STOPS && sum)					\
			break;							\
	}									\
	return (type)(writes ? (uintptr_t)p : sum);				\
}										\
										\
static __always_inline type name##_sections(p_type p, arg_type arg, size_t n)	\
{										\
	return fcpy_one_chunk(n) ? name##_chunk(p, arg, n) :			\
				   name##_chunks(p, arg, n);			\
}

#endif /* _FCPY_CHUNKS_H */
