// SPDX-License-Identifier: GPL-2.0-only
/*
 * Searching with a set.
 *
 * The automaton alone would find every match, in order and in linear time, but at
 * several nanoseconds a byte. So the filter looks ahead for the next candidate: a place
 * where some needle's key may end. From there it looks back for where a needle may
 * start, and the automaton jumps to that place and runs up to the candidate.
 *
 * None of the three looks at a byte more than a bounded number of times. So the time
 * is linear on any data, and on hostile data it is a small multiple of the automaton's.
 */

#include <linux/minmax.h>

#include "automaton.h"
#include "backend.h"
#include "filter.h"

/*
 * To start the filter takes as long as the automaton does for about FILTER_COST bytes.
 * After DENSE_AFTER candidates in a row that skip less, the automaton keeps the next
 * DENSE_RUN bytes to itself, so that the filter adds about a fifth.
 */
#define FILTER_COST	8
#define DENSE_AFTER	3
#define DENSE_RUN	128

/* After a match within this many bytes, a stream tries as many again without the filter. */
#define DENSE_GAP	16

/* The automaton looks for a run of one byte before each stretch of this many. */
#define STRETCH		16

/*
 * The automaton's state at the end of a piece is of no use if no piece follows, and a
 * packet is often a stream's only one. Usually that state depends only on the last
 * HELD_BYTES, which are too few for a gram. Then the stream holds those bytes in its
 * place, marked by the bit HELD, and the steps are left to the next piece.
 */
#define HELD_BYTES	(FCPY_GRAM - 1)
#define HELD		(1U << FCPY_STATE_BITS)

static_assert(8 * HELD_BYTES <= FCPY_STATE_BITS);

/* Each window costs a call for each needle. With these, a packet takes one window or two. */
#define FIRST_WINDOW	256
#define WINDOW_GROWTH	8

static __always_inline void report(struct fastcopy_set_stream *stream, u32 index,
				   struct fastcopy_match *match)
{
	const struct fcpy_output *output = &stream->set->automaton.outputs[index];

	match->start = stream->offset - output->len;
	match->end = stream->offset;
	match->needle = output->needle;
	stream->next = output->next;
}

/* If a run of one byte starts at @at, and leads to a state that then repeats, goes to its end. */
static __always_inline size_t skip_run(const struct fcpy_automaton *ac, u32 *state, const u8 *s,
				       size_t n, size_t at)
{
	const struct fcpy_run *run;
	const u8 *other;
	size_t end;

	if (n - at < STRETCH || likely(!fcpy_is_run(fastcopy_get_le64(s + at))))
		return at;
	run = &ac->runs[ac->fold[s[at]]];
	if (run->matches || (*state && *state != run->state))
		return at;
	other = FCPY_ENTRY(memchr_inv)(s + at, s[at], n - at);
	end = other ? other - s : n;
	if (*state != run->state && end - at < run->depth)
		return at;
	*state = run->state;
	return end;
}

/*
 * Whether the filter can take over at @at. It would miss a match that began in an
 * earlier piece, or whose key has already ended.
 */
static __always_inline bool filter_sees_all(const struct fcpy_automaton *ac, u32 state, size_t at)
{
	return ac->states[state].depth <= min_t(size_t, at, FCPY_KEY_MAX - 1);
}

/*
 * Runs the automaton from *@at to @until, at most @n, and on until the filter can take over.
 * Returns true, at once, if a needle ends.
 */
static __always_inline bool walk(const struct fcpy_automaton *ac, u32 *state, const u8 *s, size_t n,
				 size_t *at, size_t until)
{
	while (*at < n && (*at < until || !filter_sees_all(ac, *state, *at))) {
		size_t stop;

		*at = skip_run(ac, state, s, n, *at);
		if (*at == n)
			break;
		stop = *at < until ? min(until, *at + STRETCH) : *at + 1;
		do {
			*state = fcpy_state_after(ac, *state, ac->fold[s[(*at)++]]);
			if (ac->states[*state].output)
				return true;
		} while (*at < stop);
	}
	return false;
}

/* The piece has at least a gram before @end. */
static __always_inline u32 hold_last_bytes(const u8 *end)
{
	return HELD | fastcopy_get_le32(end - FCPY_GRAM) >> 8;
}

/* The automaton's state after the earlier pieces. No needle ends in held bytes. */
static __always_inline u32 resume(const struct fastcopy_set_stream *stream)
{
	const struct fcpy_automaton *ac = &stream->set->automaton;
	u32 state = 0;

	if (!(stream->state & HELD))
		return stream->state;
	for (unsigned int i = 0; i < HELD_BYTES; i++)
		state = fcpy_state_after(ac, state, ac->fold[(u8)(stream->state >> 8 * i)]);
	return state;
}

/* With @more, the data goes on in another piece, so the state at the end matters. */
static noinline bool scan(struct fastcopy_set_stream *stream, const u8 *s, size_t n, bool more,
			  struct fastcopy_match *match)
{
	const struct fcpy_set_filter *filter = &stream->set->filter;
	const struct fcpy_automaton *ac = &stream->set->automaton;
	size_t at = 0, until = n < FCPY_BLOCK ? n : stream->dense ? DENSE_GAP : 0, start;
	unsigned int in_vain = 0;
	u32 state = resume(stream);
	bool matched;

	while (!(matched = walk(ac, &state, s, n, &at, until)) && at < n) {
		until = fcpy_next_key_end(filter, s, n, at);
		if (!until && !more)
			return false;
		start = fcpy_earliest_start(filter, s, at, until ?: n);
		if (!until && start > at && n - start == HELD_BYTES) {
			state = hold_last_bytes(s + n);
			at = n;
			break;
		}
		until = until ?: n;
		in_vain = start < at + FILTER_COST ? in_vain + 1 : 0;
		if (in_vain >= DENSE_AFTER)
			until += min_t(size_t, n - until, DENSE_RUN);
		if (start > at) {
			at = start;
			state = 0;
		}
	}

	stream->offset += at;
	stream->state = state;
	/* A match that began in an earlier piece says nothing of the filter. Then @until is 0. */
	stream->dense = matched && until && at <= DENSE_GAP;
	if (matched)
		report(stream, fcpy_state_output(ac, state), match);
	return matched;
}

/*
 * The first match that ends after @from, and by @to. Each search needs to look only as
 * far as the best match so far ends.
 */
static __always_inline bool find_in_window(const struct fastcopy_set *set, const u8 *s,
					   size_t from, size_t to, struct fastcopy_match *match)
{
	bool found = false;

	for (unsigned int i = 0; i < set->nr_patterns; i++) {
		size_t start = from - min_t(size_t, from, set->lengths[i] - 1), end;
		const u8 *hit = FCPY_ENTRY(find)(set->patterns[i], s + start, to - start);

		if (likely(!hit))
			continue;
		start = hit - s;
		end = start + set->lengths[i];
		if (found && end == to && start >= match->start)
			continue;
		*match = (struct fastcopy_match){ start, end, i };
		found = true;
		to = end;
	}
	return found;
}

/*
 * A search for an absent needle must not run on far past another needle's match, or a
 * loop of calls would be quadratic. So all go through one window before the next.
 */
static __always_inline bool find_each(const struct fastcopy_set *set, const u8 *s, size_t n,
				      struct fastcopy_match *match)
{
	size_t from = 0, to = set->nr_patterns == 1 ? n : min_t(size_t, n, FIRST_WINDOW);

	while (!find_in_window(set, s, from, to, match)) {
		if (to == n)
			return false;
		from = to;
		to = to > n / WINDOW_GROWTH ? n : to * WINDOW_GROWTH;
	}
	return true;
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
	/* Teddy takes one section for all needles, and about as long as two patterns. */
	if (set->nr_patterns == 1 || (set->nr_patterns && !fcpy_teddy_pays(&set->filter, n)))
		return find_each(set, s, n, match);
	return find_all_at_once(set, s, n, match);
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
