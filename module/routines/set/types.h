/* SPDX-License-Identifier: GPL-2.0-only */
/* The types of a set. search.c says how its parts work together. */
#ifndef _FCPY_SET_TYPES_H
#define _FCPY_SET_TYPES_H

#include <fastcopy/fastcopy.h>

#include "teddy.h"

#define FCPY_STATE_BITS	26

/* A depth that stands for any greater one too */
#define FCPY_DEEP	127

/* States that share a base in the array of outputs */
#define FCPY_GROUP_STATES	16

/**
 * struct fcpy_state - a state of the automaton: some prefix of a needle
 * @children: the first state that is one byte longer. States are numbered by depth,
 *	so its other children follow, up to the next state's first.
 * @fallback: the longest proper suffix of it that is also a state
 * @depth: its length, up to FCPY_DEEP
 * @output: 0 if no needle ends here; else 1 more than its place among the states of
 *	its group at which one does
 *
 * A host name adds about 15 states, so these eight bytes decide a set's size.
 */
struct fcpy_state {
	u64 children : FCPY_STATE_BITS;
	u64 fallback : FCPY_STATE_BITS;
	u64 depth : 7;
	u64 output : 5;
};

/**
 * struct fcpy_output - a needle that ends at a state
 * @needle: its index
 * @len: its length
 * @next: the output of the next shorter one that ends there too, or 0
 */
struct fcpy_output {
	u32 needle;
	u32 len;
	u32 next;
};

/**
 * struct fcpy_run - where a run of one byte leads from state 0
 * @state: the longest such run that is a state. More of the byte lead back to it.
 * @depth: its length
 * @matches: a needle ends there, so the run cannot be skipped
 */
struct fcpy_run {
	u32 state;
	u32 depth : 31;
	u32 matches : 1;
};

/**
 * struct fcpy_automaton - Aho and Corasick's automaton; state 0 is the empty prefix
 * @nr_states: their number. One more entry of @states ends the last one's children.
 * @nr_outputs: the entries of @outputs
 * @states: the states
 * @labels: the last byte of each, and then a word of padding
 * @outputs: from index 1
 * @output_bases: for each group of states, the index before its first output
 * @from_root: the state after each byte from state 0
 * @runs: and after a run of each
 * @fold: each byte as the labels have it
 */
struct fcpy_automaton {
	u32 nr_states;
	u32 nr_outputs;
	struct fcpy_state *states;
	u8 *labels;
	struct fcpy_output *outputs;
	u32 *output_bases;
	u32 from_root[256];
	struct fcpy_run runs[256];
	u8 fold[256];
};

/* A needle's key is all of it, or this many of its first bytes. The filter finds where keys end. */
#define FCPY_KEY_MAX	64

/* Its tail is this many of its last bytes, or all of a short key. */
#define FCPY_TAIL	8

/* The shift-or looks at tails, and keeps them in this many buckets. */
#define FCPY_BUCKETS	4

/* It takes this many ends at a time, and needs at least that much data. */
#define FCPY_BLOCK	16

/**
 * struct fcpy_shift_or - the first stage: rules out ends by pairs of bytes
 * @misses: by a pair. Bit FCPY_BUCKETS * d + b is set if no key of bucket b has that pair
 *	starting d bytes before its last byte. A byte outside the key may be anything.
 * @index_mask: the bits of a pair, as a little-endian number, that index @misses
 * @too_early: the same bits, for ends that are too near the start of the data
 * @lengths: by bucket: a bit for each length of tail in it
 */
struct fcpy_shift_or {
	u32 *misses;
	size_t index_mask;
	u32 too_early;
	u16 lengths[FCPY_BUCKETS];
};

/**
 * struct fcpy_key_slot - an entry of the second stage, by the top bits of a hash
 * @bloom: a word of a Bloom filter, of all tails and of the keys that are not short
 * @lengths: bit n - 1 is set if the tail of such a key, of n bytes, has this slot
 */
struct fcpy_key_slot {
	u64 bloom;
	u64 lengths;
};

/**
 * struct fcpy_set_filter - finds where a needle's key may end, and where it may start
 * @shift_or: the first stage
 * @keep: the bits of a word that are hashed; in every byte, the case bit may not be
 * @keys: the second stage
 * @grams: by four bytes in a row: whether a key has them, and whether one starts with them
 * @key_shift: what turns a hash into an index of @keys
 * @gram_shift: and of @grams
 * @shortest: the length of the shortest key
 * @longest: and of the longest
 * @has_teddy: the set is small enough for Teddy to run ahead of the first stage
 * @teddy: its tables
 */
struct fcpy_set_filter {
	struct fcpy_shift_or shift_or;
	u64 keep;
	struct fcpy_key_slot *keys;
	u64 *grams;
	unsigned int key_shift;
	unsigned int gram_shift;
	unsigned int shortest;
	unsigned int longest;
	bool has_teddy;
	struct fcpy_teddy teddy;
};

/* With more needles, a search for each in turn never wins. */
#define FCPY_PATTERNS_MAX	16

/**
 * struct fastcopy_set - needles, prepared for searching in one pass
 * @bytes: all the memory that it holds, before the allocator rounds up
 * @nr_patterns: not 0 if fastcopy_set_find() is faster with a search for each needle,
 *	unless Teddy pays
 * @patterns: those needles, in their order
 * @lengths: and their lengths
 * @filter: rules out most of the data
 * @automaton: decides the rest
 */
struct fastcopy_set {
	size_t bytes;
	unsigned int nr_patterns;
	struct fastcopy_pattern *patterns[FCPY_PATTERNS_MAX];
	u32 lengths[FCPY_PATTERNS_MAX];
	struct fcpy_set_filter filter;
	struct fcpy_automaton automaton;
};

#endif /* _FCPY_SET_TYPES_H */
