// SPDX-License-Identifier: GPL-2.0-only
/*
 * Searching with a set.
 *
 * The automaton alone would find every match, in order and in linear time, but at
 * several nanoseconds a byte. So the filter looks ahead for the next candidate: a place
 * that may hold some needle's key. The automaton jumps to just before it, and runs until
 * no match that began by then can still be under way.
 *
 * Neither of them ever goes back. So the time is linear on any data, and on hostile data
 * it is about the automaton's.
 */

#include <linux/minmax.h>

#include "automaton.h"
#include "backend.h"
#include "filter.h"

/*
 * To start the filter takes as long as the automaton does for about 8 bytes. Where it
 * skips less than twice that, the automaton keeps the next DENSE_RUN bytes to itself, so
 * that the filter adds at most an eighth.
 */
#define DENSE_GAP	16
#define DENSE_RUN	64

static __always_inline void report(struct fastcopy_set_stream *stream, u32 index,
				   struct fastcopy_match *match)
{
	const struct fcpy_output *output = &stream->set->automaton.outputs[index];

	match->start = stream->offset - output->len;
	match->end = stream->offset;
	match->needle = output->needle;
	stream->next = output->next;
}

/*
 * Runs the automaton from @at until a needle ends, the data does, or its state begins
 * at or after @clear: no match that starts before there is then still under way.
 * Returns where it stopped.
 */
static __always_inline size_t walk(const struct fcpy_automaton *ac, u32 *state, const u8 *s,
				   size_t n, size_t at, size_t clear, bool *matched)
{
	struct fcpy_state now = ac->states[*state];

	while (at < n && (at < clear + now.depth || now.depth == FCPY_DEEP)) {
		*state = fcpy_state_after(ac, *state, ac->fold[s[at++]]);
		now = ac->states[*state];
		if (now.output) {
			*matched = true;
			break;
		}
	}
	return at;
}

/* With @more, the data goes on in another piece, so the state at the end matters. */
static noinline bool scan(struct fastcopy_set_stream *stream, const u8 *s, size_t n, bool more,
			  struct fastcopy_match *match)
{
	const struct fcpy_set_filter *filter = &stream->set->filter;
	const struct fcpy_automaton *ac = &stream->set->automaton;
	/* A key from here on is cut off. The next piece may complete it. */
	size_t end = n - min_t(size_t, n, (more ? FCPY_KEY_MAX : filter->shortest) - 1);
	size_t at = 0, clear = stream->dense ? DENSE_GAP : 0;
	u32 state = stream->state;
	bool matched = false;

	for (;;) {
		size_t from, key;

		at = walk(ac, &state, s, n, at, clear, &matched);
		if (matched || at == n)
			break;

		from = at - ac->states[state].depth;
		key = from < end ? fcpy_set_candidate(filter, s, n, from, end) : end;
		if (key == end && !more)
			return false;
		if (key == end)
			clear = n;
		else if (key < at + DENSE_GAP && clear)
			clear = max(key, at) + DENSE_RUN;
		else
			clear = key + 1;
		if (key > at + filter->reach) {
			at = key - filter->reach;
			state = 0;
		}
	}

	stream->offset += at;
	stream->state = state;
	stream->dense = matched && at <= DENSE_GAP;
	if (matched)
		report(stream, fcpy_state_output(ac, state), match);
	return matched;
}

/* Each search needs to look only as far as the best match so far ends. */
static __always_inline bool find_each(const struct fastcopy_set *set, const u8 *s, size_t n,
				      struct fastcopy_match *match)
{
	bool found = false;

	for (unsigned int i = 0; i < set->nr_patterns; i++) {
		const u8 *hit = FCPY_ENTRY(find)(set->patterns[i], s, n);
		size_t start, end;

		if (likely(!hit))
			continue;
		start = hit - s;
		end = start + set->lengths[i];
		if (found && end == n && start >= match->start)
			continue;
		*match = (struct fastcopy_match){ start, end, i };
		found = true;
		n = end;
	}
	return found;
}

static noinline bool find_all_at_once(const struct fastcopy_set *set, const u8 *s, size_t n,
				      struct fastcopy_match *match)
{
	struct fastcopy_set_stream stream;

	fastcopy_set_stream_init(&stream, set);
	return scan(&stream, s, n, false, match);
}

bool FCPY_ENTRY(set_find)(const struct fastcopy_set *set, const void *s, size_t n,
			  struct fastcopy_match *match)
{
	return set->nr_patterns ? find_each(set, s, n, match) : find_all_at_once(set, s, n, match);
}

bool FCPY_ENTRY(set_stream_find)(struct fastcopy_set_stream *stream, const void *s, size_t n,
				 struct fastcopy_match *match)
{
	if (stream->next) {
		report(stream, stream->next, match);
		return true;
	}
	return n && scan(stream, s, n, true, match);
}
