// SPDX-License-Identifier: GPL-2.0-only
/* Naive varints and records: a bit or a byte at a time, and nothing clever. */
#include "wire_reference.h"

#include <linux/kernel.h>
#include <linux/string.h>

#define UNTOUCHED	0x5a5a5a5a5a5a5a5aULL

#define DEFINE_READ(type, width, big)				\
	static u64 read_##type(struct fastcopy_reader *r)	\
	{							\
		return fastcopy_read_##type(r);			\
	}

FCPY_NUMBERS(DEFINE_READ)

#define NUMBER(type, width, big)	{ width, big, read_##type },

static const struct {
	size_t width;
	bool big;
	u64 (*read)(struct fastcopy_reader *r);
} numbers[] = { FCPY_NUMBERS(NUMBER) };

/* The place in a value of byte @i of a fixed-width field. */
static unsigned int shift_of(enum fcpy_field field, size_t i)
{
	return 8 * (numbers[field].big ? numbers[field].width - 1 - i : i);
}

size_t fcpy_naive_put(enum fcpy_field field, u64 val, u8 *p)
{
	size_t n = 0;

	if (field < FCPY_FIELD_uvarint) {
		for (; n < numbers[field].width; n++)
			p[n] = val >> shift_of(field, n);
		return n;
	}
	if (field == FCPY_FIELD_varint)
		val = (s64)val < 0 ? 2 * ~val + 1 : 2 * val;
	for (; val >= 128; val /= 128)
		p[n++] = 128 + val % 128;
	p[n++] = val;
	return n;
}

u64 fcpy_naive_get(enum fcpy_field field, const u8 *p)
{
	u64 val = 0;

	for (size_t i = 0; i < numbers[field].width; i++)
		val += (u64)p[i] << shift_of(field, i);
	return val;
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

	if (field < FCPY_FIELD_uvarint) {
		if (size < numbers[field].width)
			return -ENODATA;
		*val = fcpy_naive_get(field, p);
		return numbers[field].width;
	}
	ret = naive_get_uvarint(val, p, size);
	if (ret > 0 && field == FCPY_FIELD_varint)
		*val = *val % 2 ? ~(*val / 2) : *val / 2;
	return ret;
}

const char *fcpy_varint_fault(const u8 *p, size_t size)
{
	u64 want = UNTOUCHED, signed_want = UNTOUCHED, got = UNTOUCHED;
	s64 signed_got = UNTOUCHED;

	if (fastcopy_get_uvarint(&got, p, size) != naive_get(FCPY_FIELD_uvarint, &want, p, size))
		return "wrong length or error";
	if (got != want)
		return "wrong value";
	if (fastcopy_get_varint(&signed_got, p, size) !=
	    naive_get(FCPY_FIELD_varint, &signed_want, p, size))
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

static bool reference_has(struct reference *m, size_t n)
{
	if (!m->err && n > m->size - m->used)
		m->err = -ENODATA;
	return !m->err;
}

static const u8 *reference_span(struct reference *m, size_t n)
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

	memset(got, (u8)UNTOUCHED, sizeof(got));
	fastcopy_read_bytes(r, got, n);
	for (size_t i = 0; i < sizeof(got); i++)
		if (got[i] != (want && i < n ? want[i] : (u8)UNTOUCHED))
			return false;
	return true;
}

static bool step_agrees(struct fastcopy_reader *r, struct reference *m, u8 step)
{
	enum fcpy_field field = step % FCPY_NR_WIRE_FIELDS;
	size_t n = step / FCPY_NR_WIRE_FIELDS;

	switch (field) {
	case FCPY_FIELD_BYTES:
		return bytes_agree(r, m, n);
	case FCPY_FIELD_SPAN:
		n = min_t(u64, m->last, SIZE_MAX);
		return fastcopy_read_span(r, n) == reference_span(m, n);
	case FCPY_FIELD_NEED:
		return fastcopy_reader_need(r, n) == reference_has(m, n);
	default:
		return numbers[field].read(r) == reference_number(m, field);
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
