/* SPDX-License-Identifier: GPL-2.0-only */
/* Naive varints and records, to check the real ones. The fuzzer uses them too. */
#ifndef _FC_WIRE_MODEL_H
#define _FC_WIRE_MODEL_H

#include <fastcopy/fastcopy.h>

/* A step of a script is a byte: a field, plus FC_NR_FIELDS times a length. */
enum fc_field {
	FC_FIELD_U8,
	FC_FIELD_LE16,
	FC_FIELD_LE32,
	FC_FIELD_LE64,
	FC_FIELD_BE16,
	FC_FIELD_BE32,
	FC_FIELD_BE64,
	FC_FIELD_UVARINT,
	FC_FIELD_VARINT,
	FC_FIELD_BYTES,
	FC_FIELD_SPAN,		/* as long as the last value read says */
	FC_FIELD_NEED,
	FC_NR_FIELDS
};

#define FC_STEP_LENGTH_MAX	(255 / FC_NR_FIELDS)

/* @p has room for FASTCOPY_VARINT_MAX bytes. Returns the number used. */
size_t fc_naive_put(enum fc_field field, u64 val, u8 *p);

/* These return what the real routines got wrong on the input, or NULL. */
const char *fc_varint_fault(const u8 *p, size_t size);
const char *fc_reader_fault(const u8 *script, size_t steps, const u8 *p, size_t size);

#endif /* _FC_WIRE_MODEL_H */
