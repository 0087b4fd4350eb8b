// SPDX-License-Identifier: GPL-2.0-only
/*
 * The memory of a replay.
 *
 * A comparison or search must stop where the recorded one did. Planting a byte
 * before each call would cost time and stall the loads, so the marks stay put
 * and each call starts the right distance before one. A field is:
 *
 *	64 lanes, each ending in a mark | clear | a mark | clear
 *
 * The marks of the lanes have all 64 alignments, so a call that stops within a
 * lane's length keeps its own. One that goes further starts wherever it must.
 */
#include "cases/shared.h"
#include "config.h"
#include "stage.h"

#define LANE		(FCPY_PAGE + FCPY_CALL_ALIGN + 1)
#define LANES_SIZE	round_up(FCPY_CALL_ALIGN * LANE, FCPY_PAGE)

/* Writes move about in this much, so that one seldom waits for the one before. */
#define WINDOW		FCPY_KIB(16)
#define WINDOW_STEP	(37 * FCPY_CALL_ALIGN)

enum kind { WRITES, ZEROS, TEXT, NR_KINDS };

struct field {
	u8 *base;
	size_t span;	/* whole pages; more than any call needs, 0 if there is none */
};

static enum kind kind_of(const struct fcpy_call *call)
{
	if (call->routine <= FCPY_OP_memset)
		return WRITES;
	return call->routine < FCPY_OP_memmem ? ZEROS : TEXT;
}

static u8 *clear_part(const struct field *field)
{
	return field->base + LANES_SIZE;
}

static u8 *far_mark(const struct field *field)
{
	return clear_part(field) + field->span - 1;
}

static u8 *lane_mark(const struct field *field, size_t align)
{
	return field->base + (align % FCPY_CALL_ALIGN + 1) * LANE - 1;
}

static int make_field(struct fcpy_work *work, struct field *field, enum kind kind)
{
	size_t size = kind == WRITES ? 4 * field->span : LANES_SIZE + 2 * field->span;

	field->base = kind == WRITES ? fcpy_work_alloc_output(work, size) : fcpy_work_alloc(work, size);
	if (!field->base)
		return -ENOMEM;
	if (kind == WRITES)
		return 0;
	if (kind == TEXT)
		fcpy_write_text(field->base, size, 1);
	for (size_t align = 0; align < FCPY_CALL_ALIGN; align++)
		*lane_mark(field, align) = FCPY_MARK;
	*far_mark(field) = FCPY_MARK;
	return 0;
}

/* Destinations are in the second of four spans, and disjoint sources in the last. */
static u64 place_write(const struct field *field, const struct fcpy_call *call, size_t index,
		       struct fcpy_step *step)
{
	size_t at = index * WINDOW_STEP % WINDOW + call->align;

	step->p = field->base + field->span + at;
	if (fcpy_call_is_copy(call) && fcpy_call_overlaps(call))
		step->second = step->p - call->distance;
	else
		step->second = field->base + 3 * field->span + (at - call->distance) % WINDOW;
	return (uintptr_t)step->p;
}

/* Returns the mark that ends a match of @m bytes, or NULL if there is to be none. */
static u8 *place_scan(const struct field *field, const struct fcpy_call *call, size_t m,
		      struct fcpy_step *step)
{
	size_t before = call->reach + m - 1;
	u8 *mark = before < LANE ? lane_mark(field, call->align + before) : far_mark(field);

	if (!fcpy_call_stops_early(call) || call->routine == FCPY_OP_count_byte ||
	    call->routine == FCPY_OP_count || !m) {
		step->p = clear_part(field) + call->align;
		return NULL;
	}
	step->p = mark - before;
	return mark;
}

static u64 place_in_zeros(const struct field *field, const struct fcpy_call *call,
			  struct fcpy_step *step)
{
	u8 *mark = place_scan(field, call, 1, step);

	if (call->routine > FCPY_OP_compare)
		return (uintptr_t)mark;
	step->second = far_mark(field) + 1 + FCPY_PAGE / 2 +
		       ((uintptr_t)step->p - call->align + call->align2) % FCPY_CALL_ALIGN;
	return !!mark;
}

/* The needle is the text up to a mark, so it occurs nowhere else. */
static u64 place_in_text(const struct field *field, const struct fcpy_call *call,
			 struct fcpy_step *step)
{
	u8 *mark = place_scan(field, call, call->needle, step);

	step->m = call->needle;
	step->second = (mark ?: far_mark(field)) + 1 - step->m;
	if (call->routine == FCPY_OP_count)
		return step->m ? 0 : call->len + 1;
	if (!step->m)
		return (uintptr_t)step->p;
	return mark ? (uintptr_t)step->second : 0;
}

/* Fills in @step, and returns the result that it must give. */
static u64 place(const struct field *fields, const struct fcpy_call *call, size_t index,
		 struct fcpy_step *step)
{
	enum kind kind = kind_of(call);

	step->n = min_t(size_t, call->len, UINT32_MAX);
	if (kind == WRITES)
		return place_write(&fields[kind], call, index, step);
	if (kind == ZEROS)
		return place_in_zeros(&fields[kind], call, step);
	return place_in_text(&fields[kind], call, step);
}

static bool is_selected(const struct fcpy_work *work, const struct fcpy_call *call)
{
	return work->series->param == FCPY_NR_ROUTINES || work->series->param == call->routine;
}

static void size_fields(struct fcpy_work *work, struct field *fields)
{
	const struct fcpy_trace *trace = work->series->data;

	work->calls = 0;
	for (size_t i = 0; i < trace->nr_calls; i++) {
		const struct fcpy_call *call = &trace->calls[i];
		size_t span = round_up(max(fcpy_call_extent(call), call->needle), FCPY_PAGE);
		struct field *field = &fields[kind_of(call)];

		if (!is_selected(work, call))
			continue;
		field->span = max(field->span, span + WINDOW + FCPY_PAGE);
		work->calls++;
	}
}

int fcpy_stage_prepare(struct fcpy_work *work)
{
	const struct fcpy_trace *trace = work->series->data;
	struct field fields[NR_KINDS] = {};
	enum fcpy_gate gate = FCPY_GATE_WARM;
	struct fcpy_step *steps;
	size_t n = 0;

	size_fields(work, fields);
	steps = fcpy_work_alloc(work, work->calls * sizeof(*steps));
	if (!steps)
		return -ENOMEM;
	for (enum kind kind = 0; kind < NR_KINDS; kind++) {
		if (fields[kind].span && make_field(work, &fields[kind], kind))
			return -ENOMEM;
	}
	for (size_t i = 0; i < trace->nr_calls; i++) {
		const struct fcpy_call *call = &trace->calls[i];

		if (!is_selected(work, call))
			continue;
		/* To change the gate costs the loop a call, and shorter calls never ask it. */
		if (call->len >= FCPY_THRESHOLD_MIN)
			gate = call->gate;
		steps[n] = (struct fcpy_step){ .routine = call->routine, .gate = gate };
		work->answer += place(fields, call, n, &steps[n]);
		work->bytes += call->reach;
		n++;
	}
	work->args.src = steps;
	return 0;
}
