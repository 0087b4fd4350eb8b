/* SPDX-License-Identifier: GPL-2.0-only */
/* Naive varints and records, to check the real ones. The fuzzer uses them too. */
#ifndef _FCPY_WIRE_REFERENCE_H
#define _FCPY_WIRE_REFERENCE_H

#include "subject.h"

/* X(type, width, whether it is big-endian) */
#define FCPY_BYTE_ORDERS(X)						\
	X(le16, 2, false) X(le32, 4, false) X(le64, 8, false)		\
	X(be16, 2, true) X(be32, 4, true) X(be64, 8, true)

#define FCPY_NUMBERS(X) \
	X(u8, 1, false) FCPY_BYTE_ORDERS(X) X(uvarint, 0, false) X(varint, 0, false)

#define FCPY_FIELD_ENUMERATOR(type, width, big)	FCPY_FIELD_##type,

/* A step of a script is a byte: a field, plus FCPY_NR_WIRE_FIELDS times a length. */
enum fcpy_field {
	FCPY_NUMBERS(FCPY_FIELD_ENUMERATOR)
	FCPY_FIELD_BYTES,
	FCPY_FIELD_SPAN,	/* as long as the last value read says */
	FCPY_FIELD_NEED,
	FCPY_NR_WIRE_FIELDS
};

#define FCPY_STEP_LENGTH_MAX	(255 / FCPY_NR_WIRE_FIELDS)

/* @p has room for FASTCOPY_VARINT_MAX bytes. Returns the number used. */
size_t fcpy_naive_put(enum fcpy_field field, u64 val, u8 *p);

/* Of a field with a fixed width */
u64 fcpy_naive_get(enum fcpy_field field, const u8 *p);

/* These return what the real routines got wrong on the input, or NULL. */
const char *fcpy_varint_fault(const u8 *p, size_t size);
const char *fcpy_reader_fault(const u8 *script, size_t steps, const u8 *p, size_t size);

#endif /* _FCPY_WIRE_REFERENCE_H */
