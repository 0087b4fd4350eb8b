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

#define LANE		(FC_PAGE + FC_CALL_ALIGN + 1)
#define LANES_SIZE	round_up(FC_CALL_ALIGN * LANE, FC_PAGE)

/* Writes move about in this much, so that one seldom waits for the one before. */
#define WINDOW		FC_KIB(16)
#define WINDOW_STEP	(37 * FC_CALL_ALIGN)

enum kind { WRITES, ZEROS, TEXT, NR_KINDS };

struct field {
	u8 *base;
	size_t span;	/* whole pages; more than any call needs, 0 if there is none */
};

static enum kind kind_of(const struct fc_call *call)
{
	if (call->routine <= FC_OP_MEMSET)
		return WRITES;
	return call->routine < FC_OP_MEMMEM ? ZEROS : TEXT;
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
	return field->base + (align % FC_CALL_ALIGN + 1) * LANE - 1;
}

static int make_field(struct fc_work *work, struct field *field, enum kind kind)
{
	size_t size = kind == WRITES ? 4 * field->span : LANES_SIZE + 2 * field->span;

	field->base = kind == WRITES ? fc_work_alloc_output(work, size) : fc_work_alloc(work, size);
	if (!field->base)
		return -ENOMEM;
	if (kind == WRITES)
		return 0;
	if (kind == TEXT)
		fc_write_text(field->base, size, 1);
	for (size_t align = 0; align < FC_CALL_ALIGN; align++)
		*lane_mark(field, align) = FC_MARK;
	*far_mark(field) = FC_MARK;
	return 0;
}

/* Destinations are in the second of four spans, and disjoint sources in the last. */
static u64 place_write(const struct field *field, const struct fc_call *call, size_t index,
		       struct fc_step *step)
{
	size_t at = index * WINDOW_STEP % WINDOW + call->align;

	step->p = field->base + field->span + at;
	if (fc_call_is_copy(call) && fc_call_overlaps(call))
		step->second = step->p - call->distance;
	else
		step->second = field->base + 3 * field->span + (at - call->distance) % WINDOW;
	return (uintptr_t)step->p;
}

/* Returns the mark that ends a match of @m bytes, or NULL if there is to be none. */
static u8 *place_scan(const struct field *field, const struct fc_call *call, size_t m,
		      struct fc_step *step)
{
	size_t before = call->reach + m - 1;
	u8 *mark = before < LANE ? lane_mark(field, call->align + before) : far_mark(field);

	if (!fc_call_stops_early(call) || call->routine == FC_OP_COUNT_BYTE ||
	    call->routine == FC_OP_COUNT || !m) {
		step->p = clear_part(field) + call->align;
		return NULL;
	}
	step->p = mark - before;
	return mark;
}

static u64 place_in_zeros(const struct field *field, const struct fc_call *call,
			  struct fc_step *step)
{
	u8 *mark = place_scan(field, call, 1, step);

	if (call->routine > FC_OP_COMPARE)
		return (uintptr_t)mark;
	step->second = far_mark(field) + 1 + FC_PAGE / 2 +
		       ((uintptr_t)step->p - call->align + call->align2) % FC_CALL_ALIGN;
	return !!mark;
}

/* The needle is the text up to a mark, so it occurs nowhere else. */
static u64 place_in_text(const struct field *field, const struct fc_call *call,
			 struct fc_step *step)
{
	u8 *mark = place_scan(field, call, call->needle, step);

	step->m = call->needle;
	step->second = (mark ?: far_mark(field)) + 1 - step->m;
	if (call->routine == FC_OP_COUNT)
		return step->m ? 0 : call->len + 1;
	if (!step->m)
		return (uintptr_t)step->p;
	return mark ? (uintptr_t)step->second : 0;
}

/* Fills in @step, and returns the result that it must give. */
static u64 place(const struct field *fields, const struct fc_call *call, size_t index,
		 struct fc_step *step)
{
	enum kind kind = kind_of(call);

	step->n = min_t(size_t, call->len, UINT32_MAX);
	if (kind == WRITES)
		return place_write(&fields[kind], call, index, step);
	if (kind == ZEROS)
		return place_in_zeros(&fields[kind], call, step);
	return place_in_text(&fields[kind], call, step);
}

static bool is_selected(const struct fc_work *work, const struct fc_call *call)
{
	return work->family->param == FC_NR_ROUTINES || work->family->param == call->routine;
}

/* Sizes the fields, and returns a stage of empty batches with room for their steps. */
static struct fc_stage *make_stage(struct fc_work *work, struct field *fields)
{
	const struct fc_trace *trace = work->family->data;
	size_t counts[FC_NR_ROUTINES][FC_NR_GATES] = {}, total = 0;
	struct fc_stage *stage;

	for (size_t i = 0; i < trace->nr_calls; i++) {
		const struct fc_call *call = &trace->calls[i];
		size_t span = round_up(max(fc_call_extent(call), call->needle), FC_PAGE);
		struct field *field = &fields[kind_of(call)];

		if (!is_selected(work, call))
			continue;
		field->span = max(field->span, span + WINDOW + FC_PAGE);
		counts[call->routine][call->gate]++;
		total++;
	}
	work->calls = total;

	stage = fc_work_alloc(work, sizeof(*stage) + total * sizeof(stage->steps[0]));
	for (size_t i = 0, at = 0; stage && i < FC_NR_ROUTINES * FC_NR_GATES; i++) {
		size_t routine = i / FC_NR_GATES, gate = i % FC_NR_GATES;
		struct fc_batch *batch = &stage->batches[routine][gate];

		batch->first = stage->steps + at;
		batch->end = batch->first;
		stage->used |= (u64)!!counts[routine][gate] << i;
		at += counts[routine][gate];
	}
	return stage;
}

int fc_stage_prepare(struct fc_work *work)
{
	const struct fc_trace *trace = work->family->data;
	struct field fields[NR_KINDS] = {};
	struct fc_stage *stage = make_stage(work, fields);

	if (!stage)
		return -ENOMEM;
	for (enum kind kind = 0; kind < NR_KINDS; kind++) {
		if (fields[kind].span && make_field(work, &fields[kind], kind))
			return -ENOMEM;
	}
	for (size_t i = 0; i < trace->nr_calls; i++) {
		const struct fc_call *call = &trace->calls[i];
		struct fc_batch *batch = &stage->batches[call->routine][call->gate];

		if (!is_selected(work, call))
			continue;
		work->answer += place(fields, call, batch->end - batch->first, batch->end);
		work->bytes += call->reach;
		batch->end++;
	}
	work->args.src = stage;
	return 0;
}
