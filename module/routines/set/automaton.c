// SPDX-License-Identifier: GPL-2.0-only
/*
 * Building the automaton of a set, in time linear in the needles' bytes.
 *
 * The tree of prefixes grows one depth at a time, as in a radix sort: the needles
 * that share a state are sorted by their next byte, and each run of equal bytes makes
 * a child. Then come the fallbacks, and last the outputs, which depend on those.
 */

#include <linux/kernel.h>
#include <linux/minmax.h>
#include <linux/string.h>

#include "automaton.h"
#include "effort.h"

static_assert(FASTCOPY_SET_BYTES_MAX + 2 < 1 << FCPY_STATE_BITS);

/* Up to here an insertion sort beats clearing and adding up 256 counters. */
#define FEW	24

/**
 * struct item - a needle on its way down the tree
 * @needle: its index
 * @state: the state that its first bytes lead to
 * @len: its length
 * @ahead: its next bytes, folded. The items are soon in no order of the needles, so
 *	to fetch each byte by itself would be a cache miss.
 */
struct item {
	u32 needle;
	u32 state;
	u32 len;
	u8 ahead[12];
};

#define AHEAD	sizeof_field(struct item, ahead)

/**
 * struct builder - the tree as it grows
 * @ac: gets the states
 * @needles: the caller's
 * @items: the needles that are longer than the present depth, in the order of their states
 * @nr_items: their number
 * @next: which of their bytes ahead is the next
 * @spare: as much room again, for sorting
 * @ends: for each state that is a whole needle, the first such, in the order of the states
 * @nr_ends: their number
 * @parents_done: the states before this one know their first child
 * @counts: for sorting
 */
struct builder {
	struct fcpy_automaton *ac;
	const struct fastcopy_needle *needles;
	struct item *items;
	u32 nr_items;
	unsigned int next;
	struct item *spare;
	struct item *ends;
	u32 nr_ends;
	u32 parents_done;
	u32 counts[256];
};

/* Both sorts are stable, so that of equal needles the first stays first. */
static void sort_few(struct item *items, u32 count, unsigned int next)
{
	for (u32 i = 1; i < count; i++) {
		struct item item = items[i];
		u32 at = i;

		for (; at && items[at - 1].ahead[next] > item.ahead[next]; at--)
			items[at] = items[at - 1];
		items[at] = item;
	}
}

static void sort_many(struct builder *b, struct item *items, u32 count)
{
	u32 start = 0;

	memset(b->counts, 0, sizeof(b->counts));
	for (u32 i = 0; i < count; i++) {
		b->counts[items[i].ahead[b->next]]++;
		b->spare[i] = items[i];
		fcpy_set_yield(i);
	}
	for (unsigned int byte = 0; byte < ARRAY_SIZE(b->counts); byte++) {
		u32 run = b->counts[byte];

		b->counts[byte] = start;
		start += run;
	}
	for (u32 i = 0; i < count; i++) {
		items[b->counts[b->spare[i].ahead[b->next]]++] = b->spare[i];
		fcpy_set_yield(i);
	}
}

static void fetch_ahead(struct builder *b, u32 depth)
{
	for (u32 i = 0; i < b->nr_items; i++) {
		struct item *item = &b->items[i];
		const u8 *bytes = b->needles[item->needle].bytes + depth;

		for (size_t at = 0; at < min_t(size_t, AHEAD, item->len - depth); at++)
			item->ahead[at] = b->ac->fold[bytes[at]];
		fcpy_set_yield(i);
	}
}

static void sort_by_next_byte(struct builder *b)
{
	u32 first = 0;

	for (u32 i = 0; i < b->nr_items; i++) {
		const struct item *item = &b->items[i];

		fcpy_set_yield(i);
		if (i + 1 < b->nr_items && item[1].state == item->state)
			continue;
		if (i + 1 - first <= FEW)
			sort_few(b->items + first, i + 1 - first, b->next);
		else
			sort_many(b, b->items + first, i + 1 - first);
		first = i + 1;
	}
}

/* The states up to @parent have no children before the next new state. */
static void finish_parents(struct builder *b, u32 parent)
{
	for (; b->parents_done <= parent; b->parents_done++) {
		b->ac->states[b->parents_done].children = b->ac->nr_states;
		fcpy_set_yield(b->parents_done);
	}
}

/* Makes the states of this depth, and keeps the needles that go deeper. */
static void add_states(struct builder *b, u32 depth)
{
	struct fcpy_automaton *ac = b->ac;
	u32 kept = 0, parent = ~0U, child = 0;

	for (u32 i = 0; i < b->nr_items; i++) {
		struct item item = b->items[i];
		u8 label = item.ahead[b->next];

		if (item.state != parent || label != ac->labels[child]) {
			parent = item.state;
			finish_parents(b, parent);
			child = ac->nr_states++;
			ac->labels[child] = label;
			ac->states[child].depth = min_t(u32, depth, FCPY_DEEP);
		}
		item.state = child;
		if (item.len > depth)
			b->items[kept++] = item;
		else if (!b->nr_ends || b->ends[b->nr_ends - 1].state != child)
			b->ends[b->nr_ends++] = item;
		fcpy_set_yield(i);
	}
	b->nr_items = kept;
}

/* Replaces *@array by a copy of its first @size bytes. */
static int shrink(void **array, size_t size)
{
	u8 *exact = fcpy_set_array(size, 1);

	if (!exact)
		return -ENOMEM;
	for (size_t done = 0; done < size; done += FCPY_CHUNK) {
		memcpy(exact + done, *array + done, min_t(size_t, size - done, FCPY_CHUNK));
		cond_resched();
	}
	kvfree(*array);
	*array = exact;
	return 0;
}

/* It starts with room for a state for each byte, as if no needles shared a prefix. */
static int grow_tree(struct builder *b, u32 count, u32 bytes)
{
	struct fcpy_automaton *ac = b->ac;

	ac->states = fcpy_set_array(bytes + 2, sizeof(*ac->states));
	ac->labels = fcpy_set_array(bytes + 1 + sizeof(u64), 1);
	if (!ac->states || !ac->labels)
		return -ENOMEM;

	ac->nr_states = 1;
	b->nr_items = count;
	for (u32 i = 0; i < count; i++) {
		b->items[i] = (struct item){ .needle = i, .len = b->needles[i].len };
		fcpy_set_yield(i);
	}
	for (u32 depth = 0; b->nr_items; depth++) {
		b->next = depth % AHEAD;
		if (!b->next)
			fetch_ahead(b, depth);
		sort_by_next_byte(b);
		add_states(b, depth + 1);
		cond_resched();
	}
	finish_parents(b, ac->nr_states);

	return shrink((void **)&ac->states, (ac->nr_states + 1) * sizeof(*ac->states)) ?:
	       shrink((void **)&ac->labels, ac->nr_states + sizeof(u64));
}

/*
 * fcpy_state_after(), but it yields: after a long run of one byte, another byte has as
 * many fallbacks to try as the run is long.
 */
static u32 fallback_after(const struct fcpy_automaton *ac, u32 state, u8 label, size_t *steps)
{
	for (;; state = ac->states[state].fallback) {
		u32 child = state ? fcpy_state_child(ac, state, label) : ac->from_root[label];

		fcpy_note(FCPY_EVENT_STEPS, 1);
		fcpy_set_yield(++*steps);
		if (child || !state)
			return child;
	}
}

/* A fallback is shallower than its state, so in this order each is ready when needed. */
static void add_fallbacks(struct fcpy_automaton *ac)
{
	struct fcpy_state *states = ac->states;
	size_t steps = 0;

	for (u32 child = states[0].children; child < states[1].children; child++)
		ac->from_root[ac->labels[child]] = child;
	for (u32 parent = 1; parent < ac->nr_states; parent++) {
		for (u32 child = states[parent].children; child < states[parent + 1].children; child++)
			states[child].fallback = fallback_after(ac, states[parent].fallback,
								ac->labels[child], &steps);
		fcpy_set_yield(parent);
	}
}

/* A needle ends at a state if the state is one, or if one ends at its fallback. */
static u32 number_outputs(const struct builder *b)
{
	struct fcpy_automaton *ac = b->ac;
	u32 total = 0, end = 0;

	for (u32 state = 0; state < ac->nr_states; state++) {
		u32 *base = &ac->output_bases[state / FCPY_GROUP_STATES];
		bool is_needle = end < b->nr_ends && b->ends[end].state == state;

		if (state % FCPY_GROUP_STATES == 0)
			*base = total;
		if (is_needle || ac->states[ac->states[state].fallback].output)
			ac->states[state].output = ++total - *base;
		end += is_needle;
		fcpy_set_yield(state);
	}
	return total;
}

static int add_outputs(const struct builder *b)
{
	struct fcpy_automaton *ac = b->ac;
	const struct item *end = b->ends;

	ac->output_bases = fcpy_set_array(DIV_ROUND_UP(ac->nr_states, FCPY_GROUP_STATES), sizeof(u32));
	if (!ac->output_bases)
		return -ENOMEM;
	ac->nr_outputs = number_outputs(b) + 1;
	ac->outputs = fcpy_set_array(ac->nr_outputs, sizeof(*ac->outputs));
	if (!ac->outputs)
		return -ENOMEM;

	for (u32 state = 0; state < ac->nr_states; state++) {
		u32 own = fcpy_state_output(ac, state), shorter;

		fcpy_set_yield(state);
		if (!own)
			continue;
		shorter = fcpy_state_output(ac, ac->states[state].fallback);
		if (end < b->ends + b->nr_ends && end->state == state) {
			ac->outputs[own] = (struct fcpy_output){ end->needle, end->len, shorter };
			end++;
		} else {
			ac->outputs[own] = ac->outputs[shorter];
		}
	}
	return 0;
}

static void add_runs(struct fcpy_automaton *ac)
{
	size_t steps = 0;

	for (unsigned int label = 0; label < ARRAY_SIZE(ac->runs); label++) {
		struct fcpy_run *run = &ac->runs[label];

		for (u32 next = ac->from_root[label]; next; next = fcpy_state_child(ac, next, label)) {
			run->state = next;
			run->depth++;
			fcpy_set_yield(++steps);
		}
		run->matches = !!ac->states[run->state].output;
	}
}

int fcpy_automaton_build(struct fcpy_automaton *ac, const struct fastcopy_needle *needles,
			 u32 count, u32 bytes, bool ignore_case)
{
	struct builder *b = fcpy_set_array(1, sizeof(*b));
	struct item *room = fcpy_set_array(3 * count, sizeof(*room));
	int err = -ENOMEM;

	if (!b || !room)
		goto out;
	for (unsigned int byte = 0; byte < ARRAY_SIZE(ac->fold); byte++)
		ac->fold[byte] = ignore_case && fcpy_is_letter(byte) ? byte | FCPY_CASE_BIT : byte;
	b->ac = ac;
	b->needles = needles;
	b->items = room;
	b->spare = room + count;
	b->ends = room + 2 * count;

	err = grow_tree(b, count, bytes);
	if (err)
		goto out;
	add_fallbacks(ac);
	err = add_outputs(b);
	add_runs(ac);
out:
	kvfree(room);
	kvfree(b);
	return err;
}

size_t fcpy_automaton_bytes(const struct fcpy_automaton *ac)
{
	return (ac->nr_states + 1) * sizeof(*ac->states) + ac->nr_states + sizeof(u64) +
	       ac->nr_outputs * sizeof(*ac->outputs) +
	       DIV_ROUND_UP(ac->nr_states, FCPY_GROUP_STATES) * sizeof(*ac->output_bases);
}

void fcpy_automaton_free(struct fcpy_automaton *ac)
{
	kvfree(ac->states);
	kvfree(ac->labels);
	kvfree(ac->outputs);
	kvfree(ac->output_bases);
}
