/* SPDX-License-Identifier: GPL-2.0-only */
/* Naive varints and records, to check the real ones. The fuzzer uses them too. */
#ifndef _FCPY_WIRE_REFERENCE_H
#define _FCPY_WIRE_REFERENCE_H

#include "subject.h"

/* A step of a script is a byte: a field, plus FCPY_NR_FIELDS times a length. */
enum fcpy_field {
	FCPY_FIELD_U8,
	FCPY_FIELD_LE16,
	FCPY_FIELD_LE32,
	FCPY_FIELD_LE64,
	FCPY_FIELD_BE16,
	FCPY_FIELD_BE32,
	FCPY_FIELD_BE64,
	FCPY_FIELD_UVARINT,
	FCPY_FIELD_VARINT,
	FCPY_FIELD_BYTES,
	FCPY_FIELD_SPAN,	/* as long as the last value read says */
	FCPY_FIELD_NEED,
	FCPY_NR_FIELDS
};

#define FCPY_STEP_LENGTH_MAX	(255 / FCPY_NR_FIELDS)

/* @p has room for FASTCOPY_VARINT_MAX bytes. Returns the number used. */
size_t fcpy_naive_put(enum fcpy_field field, u64 val, u8 *p);

/* These return what the real routines got wrong on the input, or NULL. */
const char *fcpy_varint_fault(const u8 *p, size_t size);
const char *fcpy_reader_fault(const u8 *script, size_t steps, const u8 *p, size_t size);

#endif /* _FCPY_WIRE_REFERENCE_H */
