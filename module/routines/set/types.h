/* SPDX-License-Identifier: GPL-2.0-only */
/* The types of a set. search.c says how its parts work together. */
#ifndef _FCPY_SET_TYPES_H
#define _FCPY_SET_TYPES_H

#include <fastcopy/fastcopy.h>

#include "nibbles.h"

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
 * struct fcpy_automaton - Aho and Corasick's automaton; state 0 is the empty prefix
 * @nr_states: their number. One more entry of @states ends the last one's children.
 * @states: the states
 * @labels: the last byte of each, and then a word of padding
 * @outputs: from index 1
 * @output_bases: for each group of states, the index before its first output
 * @from_root: the state after each byte from state 0
 * @fold: each byte as the labels have it
 */
struct fcpy_automaton {
	u32 nr_states;
	struct fcpy_state *states;
	u8 *labels;
	struct fcpy_output *outputs;
	u32 *output_bases;
	u32 from_root[256];
	u8 fold[256];
};

/* The most bytes in a key: one word */
#define FCPY_KEY_MAX	8

/* The places that a gram may have in a key: each takes two bits of a byte. */
#define FCPY_GRAM_PLACES	4

/**
 * struct fcpy_set_filter - finds the places in the data that may hold a needle's key
 * @keep: the bits of a word that count; in every byte, the case bit may not
 * @gram_keep: the same for a gram: a key's 2 to 4 bytes that the first stage samples
 * @gram_shift: what turns a gram's hash into an index of @grams
 * @key_shift: and a key's into one of @keys
 * @stride: the distance from one sample to the next
 * @early: 1 if some grams start a byte before their key, else 0
 * @short_lengths: a bit for each length under FCPY_KEY_MAX that a needle has
 * @shortest: the length of the shortest key
 * @reach: no key starts further than this into its needle
 * @grams: by hash: bit 2 * (the gram's offset in its key + @early) for a whole key
 *	of FCPY_KEY_MAX bytes, and the bit above that for a shorter one
 * @keys: a Bloom filter: each key sets two bits of one word
 * @has_nibbles: the set is small enough for the vector filter to replace @grams
 * @nibbles: its tables, for the first bytes of each key
 *
 * A needle's key is all of it, if it is short, or else its rarest eight bytes in a row.
 */
struct fcpy_set_filter {
	u64 keep;
	u32 gram_keep;
	unsigned int gram_shift;
	unsigned int key_shift;
	unsigned int stride;
	unsigned int early;
	unsigned int short_lengths;
	unsigned int shortest;
	unsigned int reach;
	u8 *grams;
	u64 *keys;
	bool has_nibbles;
	struct fcpy_nibbles nibbles;
};

/* With more needles, a search for each in turn never wins. */
#define FCPY_PATTERNS_MAX	16

/**
 * struct fastcopy_set - needles, prepared for searching in one pass
 * @nr_patterns: not 0 if fastcopy_set_find() is faster with a search for each needle
 * @patterns: those needles, in their order
 * @lengths: and their lengths
 * @filter: rules out most of the data
 * @automaton: decides the rest
 */
struct fastcopy_set {
	unsigned int nr_patterns;
	struct fastcopy_pattern *patterns[FCPY_PATTERNS_MAX];
	u32 lengths[FCPY_PATTERNS_MAX];
	struct fcpy_set_filter filter;
	struct fcpy_automaton automaton;
};

#endif /* _FCPY_SET_TYPES_H */
