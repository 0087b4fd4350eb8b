/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * The plan: everything that decides which method a call takes on this CPU.
 *
 * Any values give exact results, and so does any mix of old and new ones. So the
 * plan may change under running calls, which read it without a lock.
 */
#ifndef _FCPY_FIELDS_H
#define _FCPY_FIELDS_H

#include <linux/types.h>

#include "config.h"

/* A length that no call reaches */
#define FCPY_NEVER	(~(size_t)0)

/*
 * The cliffs: placements of a copy at which some CPU's rep movsb is many
 * times slower. A cliff is the @count values of dst - src from @first up, taken
 * modulo @mask + 1. A race tries it at the distance @example.
 *
 * Y(X, name, first, count, mask, example, description)
 */
#define FCPY_CLIFFS(Y, X)								\
	Y(X, aliased, 1, 15, FCPY_PAGE - 1, 8, "1 to 15 modulo 4096")			\
	Y(X, aliased_far, 16, 16, FCPY_PAGE - 1, 24, "16 to 31 modulo 4096")		\
	Y(X, close, -31, 31, ~0U, -8, "-31 to -1")					\
	Y(X, near, -63, 32, ~0U, -40, "-63 to -32")					\
	Y(X, skewed, 1, 63, 63, FCPY_PAGE / 2 + 9, "not a multiple of 64")

#define FCPY_CLIFF_ENUMERATOR(X, name, ...)	FCPY_CLIFF_##name,

enum { FCPY_CLIFFS(FCPY_CLIFF_ENUMERATOR, ~) FCPY_NR_CLIFFS };

/*
 * Every field, once: X(name, member, kind, default, description). The name is a
 * module parameter and a key in "info". The kind says which values it takes:
 *
 *   LONG     a length, raised to FCPY_THRESHOLD_MIN, or FCPY_NEVER
 *   ANY      the same, raised only to 1
 *
 * A default stands unless the back end has its own (see cpu.h), a race shows
 * clearly that it is wrong, or the user pins the field.
 */
#define FCPY_SECTION_FIELDS(X, name, member, warm_from, cold_from, calls)		\
	X(name##_warm, member.warm, LONG, warm_from,					\
	  "Length from which " calls " use vectors, if those are free")			\
	X(name##_cold, member.cold, LONG, cold_from,					\
	  "Length from which " calls " use vectors, if a task's must be saved first")

#ifdef __x86_64__
#define FCPY_STRING_NAME(x86)	x86
#else
#define FCPY_STRING_NAME(x86)	"the CPU's own instruction (MOPS)"
#endif

#define FCPY_STRING_FIELDS(X, name, calls, instruction)					\
	X(name##_string, name.string, ANY, FCPY_NEVER,					\
	  "Length from which " calls " use " instruction)				\
	X(name##_warm_over_string, name.warm_over_string, LONG, FCPY_NEVER,		\
	  "Length from which " calls " use vectors, if those are free, in place of " instruction) \
	X(name##_string_warm, name.string_warm, LONG, FCPY_NEVER,			\
	  "Length from which " calls " use " instruction " again, even if vectors are free")

/*
 * The warm defaults lie where a section began to win on Zen 3, rounded up to allow
 * for a kernel's more expensive calls. That of copies is higher, because their general
 * registers only tie with the kernel's, and a gate that says no costs 3 or 4 ns:
 * from 1 KiB that is a tenth. The cold ones lie where vectors save about 200 ns, the
 * price of saving and restoring a task's registers.
 */
#define FCPY_COMMON_FIELDS(X)								\
	FCPY_SECTION_FIELDS(X, copy, copy.section, 1024, 12288, "copies")		\
	FCPY_STRING_FIELDS(X, copy, "copies", FCPY_STRING_NAME("rep movsb"))		\
	FCPY_SECTION_FIELDS(X, fill, fill.section, 768, FCPY_NEVER, "fills")		\
	FCPY_STRING_FIELDS(X, fill, "fills", FCPY_STRING_NAME("rep stosb"))		\
	FCPY_SECTION_FIELDS(X, compare, compare, 1024, 16384, "compares")		\
	FCPY_SECTION_FIELDS(X, search, search, 512, 6144, "searches for a byte")	\
	FCPY_SECTION_FIELDS(X, count, count, 128, 3072, "counts of a byte")		\
	FCPY_SECTION_FIELDS(X, substring, substring, 256, 3072, "searches for a needle") \
	FCPY_SECTION_FIELDS(X, swap, swap, 384, 8192, "big-endian arrays")		\
	FCPY_SECTION_FIELDS(X, list, list, 512, 32768, "lists and rectangles")		\
	X(copy_nocache, copy_nocache, LONG, FCPY_NEVER,					\
	  "Length from which a nocache copy bypasses the cache")			\
	X(list_nocache, list_nocache, LONG, FCPY_NEVER,					\
	  "Total length from which a nocache list or rectangle bypasses the cache")	\
	X(fill_nocache, fill_nocache, LONG, FCPY_NEVER,					\
	  "Length from which a nocache fill bypasses the cache")

#define FCPY_CLIFF_FIELD(X, name, first, count, mask, example, description)		\
	X(cliff_##name, cliff[FCPY_CLIFF_##name], LONG, FCPY_NEVER,			\
	  "Length from which copies avoid rep movsb if dst - src is " description)

/* Only a back end whose entries run rep movsb has a use for these. */
#define FCPY_ENTRY_FIELDS(X)								\
	X(list_mixed_string, list_mixed_string, ANY, FCPY_NEVER,			\
	  "Length from which a list of unequal lengths uses rep movsb, if below copy_string") \
	X(list_string, list_string, LONG, 16384,					\
	  "Length from which a list's entry uses rep movsb, even if vectors are free") \
	FCPY_CLIFFS(FCPY_CLIFF_FIELD, X)

#define FCPY_FIELDS(X)	FCPY_COMMON_FIELDS(X) FCPY_ENTRY_FIELDS(X)

#define FCPY_COUNT_FIELD(...)	1 +

enum { FCPY_NR_FIELDS = FCPY_FIELDS(FCPY_COUNT_FIELD) 0 };

/**
 * struct fcpy_thresholds - from which length a SIMD section replaces general registers
 * @warm: when the gate is warm
 * @cold: when it is cold
 */
struct fcpy_thresholds {
	size_t warm;
	size_t cold;
};

/**
 * struct fcpy_write_plan - the plan of copies, or of fills
 * @string: from this length, the string instruction, wherever it suits the call
 * @warm_over_string: from this length, a warm section in its place,
 * @string_warm: up to this one
 * @section: for the calls that the string instruction does not take
 */
struct fcpy_write_plan {
	size_t string;
	size_t warm_over_string;
	size_t string_warm;
	struct fcpy_thresholds section;
};

/*
 * No field of a whole plan is 0. A partial one, such as the user's pins, has 0 in
 * the fields that it leaves alone.
 */
struct fcpy_plan {
	union {
		struct {
			struct fcpy_write_plan copy, fill;
			struct fcpy_thresholds compare, search, count, substring, swap, list;
			size_t list_string, list_mixed_string;
			size_t copy_nocache, list_nocache, fill_nocache;
			/* From this length, a copy so placed avoids rep movsb. */
			size_t cliff[FCPY_NR_CLIFFS];
		};
		size_t fields[FCPY_NR_FIELDS];
	};
};

/* The index in fields[] of a member */
#define FCPY_FIELD(member)	(offsetof(struct fcpy_plan, member) / sizeof(size_t))

#endif /* _FCPY_FIELDS_H */
