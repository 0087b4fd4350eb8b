/* SPDX-License-Identifier: GPL-2.0-only */
/* The automaton of a set: building it, and taking a step. */
#ifndef _FCPY_SET_AUTOMATON_H
#define _FCPY_SET_AUTOMATON_H

#include "observe.h"
#include "types.h"
#include "word.h"

/*
 * @ac starts as zeros, and the needles, of @bytes in all, are within the limits. After
 * an error it still needs fcpy_automaton_free().
 */
int fcpy_automaton_build(struct fcpy_automaton *ac, const struct fastcopy_needle *needles,
			 u32 count, u32 bytes, bool ignore_case);
size_t fcpy_automaton_bytes(const struct fcpy_automaton *ac);
void fcpy_automaton_free(struct fcpy_automaton *ac);

/* The child of @state that has this label, or 0. It compares eight labels at a time. */
static __always_inline u32 fcpy_state_child(const struct fcpy_automaton *ac, u32 state, u8 label)
{
	u32 child = ac->states[state].children, end = ac->states[state + 1].children;

	/* Most states have one child. With this branch, the next step need not wait for the labels. */
	if (child + 1 == end)
		return likely(ac->labels[child] == label) ? child : 0;
	for (; child < end; child += 8) {
		u64 marks = fcpy_zero_marks(fastcopy_get_le64(ac->labels + child) ^ fcpy_splat(label));

		if (marks) {
			child += fcpy_first_byte(marks);
			return child < end ? child : 0;
		}
	}
	return 0;
}

/* Each fallback shortens the state, and each byte adds one at most: so two tries a byte. */
static __always_inline u32 fcpy_state_after(const struct fcpy_automaton *ac, u32 state, u8 label)
{
	for (; state; state = ac->states[state].fallback) {
		u32 child = fcpy_state_child(ac, state, label);

		fcpy_note(FCPY_EVENT_STEPS, 1);
		if (child)
			return child;
	}
	fcpy_note(FCPY_EVENT_STEPS, 1);
	return ac->from_root[label];
}

/* The output of the longest needle that ends at @state, or 0 */
static __always_inline u32 fcpy_state_output(const struct fcpy_automaton *ac, u32 state)
{
	u32 place = ac->states[state].output;

	return place ? ac->output_bases[state / FCPY_GROUP_STATES] + place : 0;
}

#endif /* _FCPY_SET_AUTOMATON_H */
