// SPDX-License-Identifier: GPL-2.0-only
/*
 * What a call leaves in the registers that are not its own. Built without
 * vector registers, and calls the routines with no C function in between.
 */
#include "guarded.h"
#include "harness.h"
#include "vectors.h"

#define FILL	0x61

enum shape { RANGES, DISJOINT, ARRAYS, BYTE, SIZED_RANGES, NEEDLE, RUNE, LIST, PUT, GET };

#define ROUTINE(name, shape)	{ #name, fastcopy_##name, shape }
#define CODEC(type)							\
	ROUTINE(put_##type, PUT), ROUTINE(get_##type, GET),		\
	ROUTINE(put_##type##_array, ARRAYS), ROUTINE(get_##type##_array, ARRAYS)

static const struct routine {
	const char *name;
	const void *address;
	enum shape shape;
} routines[] = {
	ROUTINE(memmove, RANGES), ROUTINE(memcpy, RANGES), ROUTINE(memset, BYTE),
	ROUTINE(copy_list, LIST), ROUTINE(memcpy_nocache, DISJOINT), ROUTINE(memset_nocache, BYTE),
	ROUTINE(memcmp, RANGES), ROUTINE(equal, RANGES), ROUTINE(mismatch, RANGES),
	ROUTINE(compare, SIZED_RANGES),
	ROUTINE(memchr, BYTE), ROUTINE(memchr_inv, BYTE), ROUTINE(count_byte, BYTE),
	ROUTINE(memmem, NEEDLE), ROUTINE(count, NEEDLE), ROUTINE(memrune, RUNE),
	CODEC(le16), CODEC(le32), CODEC(le64), CODEC(be16), CODEC(be32), CODEC(be64),
};

static struct fcpy_vectors before, after;

/* A program that links the library relies on the low halves of v8 to v15. */
static bool kept_what_the_abi_asks(void)
{
	for (int i = 8; IS_ENABLED(CONFIG_ARM64) && i < 16; i++)
		if (memcmp(before.bytes + 64 * i, after.bytes + 64 * i, 8))
			return false;
	return true;
}

/* Only a warm section may leave its values behind: a cold one restores. */
static void check_call(struct kunit *test, const struct routine *routine, uintptr_t a,
		       uintptr_t b, u8 c, size_t n)
{
	static const u8 needle[] = { FILL, (u8)~FILL, FILL };
	const struct fastcopy_copy list[] = { { (void *)a, fcpy_arena[2], n } };
	const uintptr_t arguments[][4] = {
		[DISJOINT] = { a, (uintptr_t)fcpy_arena[2], n },
		[LIST] = { (uintptr_t)list, 1, fcpy_random_below(2) * FASTCOPY_NOCACHE },
		[RANGES] = { a, b, n },
		[ARRAYS] = { a, a, n / 8 },
		[BYTE] = { a, c, n },
		[SIZED_RANGES] = { a, n, b, n },
		[NEEDLE] = { a, n, (uintptr_t)needle, sizeof(needle) },
		[RUNE] = { a, n, 0x4e16 },
		[PUT] = { 0, a },
		[GET] = { a },
	}, *arg = arguments[routine->shape];
	bool may_clobber = fcpy_vectors_expected() && fcpy_host_gate == FCPY_GATE_WARM &&
			   n >= FCPY_THRESHOLD_MIN;
	unsigned long changed;

	memcpy(&after, &before, sizeof(after));
	fcpy_vectors_load(&before, FCPY_VECTOR_WIDTH);
	changed = fcpy_call_guarded(arg[0], arg[1], arg[2], arg[3], routine->address);
	fcpy_vectors_store(&after, FCPY_VECTOR_WIDTH);

	FCPY_CHECK(test, !changed, "%s of %zu bytes changed a callee-saved register",
		   routine->name, n);
	FCPY_CHECK(test, may_clobber ? kept_what_the_abi_asks() :
				     !memcmp(&before, &after, sizeof(after)),
		   "%s of %zu bytes changed a vector register", routine->name, n);
}

/* Disjoint or overlapping either way; with a hit somewhere, or none. */
static void check_length(struct kunit *test, const struct routine *routine, size_t n)
{
	u8 *a = fcpy_arena[0] + fcpy_place(n, 2 + fcpy_random_below(64));
	const u8 *others[] = { fcpy_arena[1] + FCPY_PAGE / 2, a + 1, a - 1 };

	/* The shim's string instruction on arm64 is the C library's memset(). */
	if (IS_ENABLED(CONFIG_ARM64))
		fcpy_set_field(&fcpy_plan.fill.string, FCPY_NEVER);

	memset(a - 1, FILL, n + 2);
	if (n && fcpy_random_below(2))
		a[fcpy_random_below(n)] = (u8)~FILL;
	check_call(test, routine, (uintptr_t)a,
		   (uintptr_t)others[fcpy_random_below(ARRAY_SIZE(others))],
		   fcpy_random_below(2) ? FILL : ~FILL, n);
}

static void registers_survive(struct kunit *test)
{
	fcpy_random_fill(before.bytes, sizeof(before.bytes));
	memset(fcpy_arena[1], FILL, FCPY_ARENA_SIZE);
	for (size_t i = 0; i < ARRAY_SIZE(routines); i++)
		fcpy_for_each_length(n)
			if (n <= FCPY_PAGE + 1 && (routines[i].shape < PUT || n == 8))
				check_length(test, &routines[i], n);
}

FCPY_SUITE(registers,
	   FCPY_CASE(registers_survive));
