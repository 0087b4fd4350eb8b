// SPDX-License-Identifier: GPL-2.0-only
/* Naive varints and records: a bit or a byte at a time, and nothing clever. */
#include "wire_reference.h"

#define UNTOUCHED	0x5a5a5a5a5a5a5a5aULL

static const u8 widths[FCPY_FIELD_UVARINT] = { 1, 2, 4, 8, 2, 4, 8 };

/* The place in a value of byte @i of a fixed-width field. */
static unsigned int shift_of(enum fcpy_field field, size_t i)
{
	return 8 * (field >= FCPY_FIELD_BE16 ? widths[field] - 1 - i : i);
}

size_t fcpy_naive_put(enum fcpy_field field, u64 val, u8 *p)
{
	size_t n = 0;

	if (field < FCPY_FIELD_UVARINT) {
		for (; n < widths[field]; n++)
			p[n] = val >> shift_of(field, n);
		return n;
	}
	if (field == FCPY_FIELD_VARINT)
		val = (s64)val < 0 ? 2 * ~val + 1 : 2 * val;
	for (; val >= 128; val /= 128)
		p[n++] = 128 + val % 128;
	p[n++] = val;
	return n;
}

static int naive_get_uvarint(u64 *val, const u8 *p, size_t size)
{
	u64 sum = 0;

	for (size_t bit = 0, i = 0; i < size; i++) {
		for (unsigned int j = 0; j < 7; j++, bit++) {
			if (!(p[i] >> j & 1))
				continue;
			if (bit >= 64)
				return -EOVERFLOW;
			sum += 1ULL << bit;
		}
		if (p[i] < 128) {
			*val = sum;
			return i + 1;
		}
		if (bit >= 64)
			return -EOVERFLOW;
	}
	return -ENODATA;
}

static int naive_get(enum fcpy_field field, u64 *val, const u8 *p, size_t size)
{
	int ret;

	if (field < FCPY_FIELD_UVARINT) {
		if (size < widths[field])
			return -ENODATA;
		*val = 0;
		for (size_t i = 0; i < widths[field]; i++)
			*val += (u64)p[i] << shift_of(field, i);
		return widths[field];
	}
	ret = naive_get_uvarint(val, p, size);
	if (ret > 0 && field == FCPY_FIELD_VARINT)
		*val = *val % 2 ? ~(*val / 2) : *val / 2;
	return ret;
}

const char *fcpy_varint_fault(const u8 *p, size_t size)
{
	u64 want = UNTOUCHED, signed_want = UNTOUCHED, got = UNTOUCHED;
	s64 signed_got = UNTOUCHED;

	if (fastcopy_get_uvarint(&got, p, size) != naive_get(FCPY_FIELD_UVARINT, &want, p, size))
		return "wrong length or error";
	if (got != want)
		return "wrong value";
	if (fastcopy_get_varint(&signed_got, p, size) !=
	    naive_get(FCPY_FIELD_VARINT, &signed_want, p, size))
		return "wrong signed length or error";
	return (u64)signed_got != signed_want ? "wrong signed value" : NULL;
}

struct reference {
	const u8 *p;
	size_t size;
	size_t used;
	int err;
	u64 last;
};

static bool reference_has(struct reference *m, u64 n)
{
	if (!m->err && n > m->size - m->used)
		m->err = -ENODATA;
	return !m->err;
}

static const u8 *reference_span(struct reference *m, u64 n)
{
	if (!reference_has(m, n))
		return NULL;
	m->used += n;
	return m->p + m->used - n;
}

static u64 reference_number(struct reference *m, enum fcpy_field field)
{
	int ret = m->err;

	m->last = 0;
	if (!ret)
		ret = naive_get(field, &m->last, m->p + m->used, m->size - m->used);
	if (ret < 0)
		m->err = ret;
	else
		m->used += ret;
	return m->last;
}

static bool bytes_agree(struct fastcopy_reader *r, struct reference *m, size_t n)
{
	const u8 *want = reference_span(m, n);
	u8 got[FCPY_STEP_LENGTH_MAX + 1];

	for (size_t i = 0; i < sizeof(got); i++)
		got[i] = (u8)UNTOUCHED;
	fastcopy_read_bytes(r, got, n);
	for (size_t i = 0; i < sizeof(got); i++)
		if (got[i] != (want && i < n ? want[i] : (u8)UNTOUCHED))
			return false;
	return true;
}

static bool step_agrees(struct fastcopy_reader *r, struct reference *m, u8 step)
{
	enum fcpy_field field = step % FCPY_NR_FIELDS;
	size_t n = step / FCPY_NR_FIELDS;

	switch (field) {
	case FCPY_FIELD_U8:
		return fastcopy_read_u8(r) == reference_number(m, field);
	case FCPY_FIELD_LE16:
		return fastcopy_read_le16(r) == reference_number(m, field);
	case FCPY_FIELD_LE32:
		return fastcopy_read_le32(r) == reference_number(m, field);
	case FCPY_FIELD_LE64:
		return fastcopy_read_le64(r) == reference_number(m, field);
	case FCPY_FIELD_BE16:
		return fastcopy_read_be16(r) == reference_number(m, field);
	case FCPY_FIELD_BE32:
		return fastcopy_read_be32(r) == reference_number(m, field);
	case FCPY_FIELD_BE64:
		return fastcopy_read_be64(r) == reference_number(m, field);
	case FCPY_FIELD_UVARINT:
		return fastcopy_read_uvarint(r) == reference_number(m, field);
	case FCPY_FIELD_VARINT:
		return (u64)fastcopy_read_varint(r) == reference_number(m, field);
	case FCPY_FIELD_BYTES:
		return bytes_agree(r, m, n);
	case FCPY_FIELD_SPAN:
		return fastcopy_read_span(r, m->last) == reference_span(m, m->last);
	default:
		return fastcopy_reader_need(r, n) == reference_has(m, n);
	}
}

const char *fcpy_reader_fault(const u8 *script, size_t steps, const u8 *p, size_t size)
{
	struct reference m = { .p = p, .size = size };
	struct fastcopy_reader r;

	fastcopy_reader_init(&r, p, size);
	for (size_t i = 0; i < steps; i++) {
		if (!step_agrees(&r, &m, script[i]))
			return "wrong field";
		if (fastcopy_reader_finish(&r) != (m.err ? m.err : (ssize_t)m.used))
			return "wrong length or error";
		if (fastcopy_reader_left(&r) != (m.err ? 0 : size - m.used))
			return "wrong number of bytes left";
	}
	return NULL;
}
