// SPDX-License-Identifier: GPL-2.0-only
/*
 * What a call leaves in the registers that are not its own. Built without
 * vector registers, and calls the routines with no C function in between.
 */
#include "guarded.h"
#include "harness.h"
#include "vectors.h"

#define FILL	0x61

#ifdef __aarch64__
#define ON_ARM64	true
#else
#define ON_ARM64	false
#endif

enum shape { RANGES, ARRAYS, BYTE, SIZED_RANGES, NEEDLE, RUNE, PUT, GET };

struct routine {
	const char *name;
	const void *address;
	enum shape shape;
};

#define ROUTINE(name, shape)	{ #name, fastcopy_##name, shape }
#define CODEC(type)							\
	ROUTINE(put_##type, PUT), ROUTINE(get_##type, GET),		\
	ROUTINE(put_##type##_array, ARRAYS), ROUTINE(get_##type##_array, ARRAYS)

static const struct routine routines[] = {
	ROUTINE(memmove, RANGES), ROUTINE(memcpy, RANGES), ROUTINE(memset, BYTE),
	ROUTINE(memcmp, RANGES), ROUTINE(equal, RANGES), ROUTINE(compare, SIZED_RANGES),
	ROUTINE(memchr, BYTE), ROUTINE(memchr_inv, BYTE), ROUTINE(count_byte, BYTE),
	ROUTINE(memmem, NEEDLE), ROUTINE(count, NEEDLE), ROUTINE(memrune, RUNE),
	CODEC(le16), CODEC(le32), CODEC(le64), CODEC(be16), CODEC(be32), CODEC(be64),
};

static struct fcpy_vectors before, after;

static unsigned long call(const struct routine *routine, uintptr_t a, uintptr_t b,
			  u8 c, size_t n)
{
	static const u8 needle[] = { FILL, (u8)~FILL, FILL };
	const void *address = routine->address;

	switch (routine->shape) {
	case RANGES:
		return fcpy_call_guarded(a, b, n, 0, address);
	case ARRAYS:
		return fcpy_call_guarded(a, a, n / 8, 0, address);
	case BYTE:
		return fcpy_call_guarded(a, c, n, 0, address);
	case SIZED_RANGES:
		return fcpy_call_guarded(a, n, b, n, address);
	case NEEDLE:
		return fcpy_call_guarded(a, n, (uintptr_t)needle, sizeof(needle), address);
	case RUNE:
		return fcpy_call_guarded(a, n, 0x4e16, 0, address);
	case PUT:
		return fcpy_call_guarded(0, a, 0, 0, address);
	default:
		return fcpy_call_guarded(a, 0, 0, 0, address);
	}
}

/* A program that links the library relies on the low halves of v8 to v15. */
static bool kept_what_the_abi_asks(void)
{
	for (int i = 8; ON_ARM64 && i < 16; i++)
		if (memcmp(before.bytes + 64 * i, after.bytes + 64 * i, 8))
			return false;
	return true;
}

/* Only a warm section may leave its values behind: a cold one restores. */
static void check_call(struct kunit *test, const struct routine *routine, u8 *a,
		       const u8 *b, u8 c, size_t n)
{
	bool may_clobber = fcpy_vectors_expected() && fcpy_host_gate == FCPY_GATE_WARM &&
			   n >= FCPY_THRESHOLD_MIN;
	unsigned long changed;

	memcpy(&after, &before, sizeof(after));
	fcpy_vectors_load(&before);
	changed = call(routine, (uintptr_t)a, (uintptr_t)b, c, n);
	fcpy_vectors_store(&after);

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
	if (ON_ARM64)
		fcpy_threshold_set(FCPY_STRING(FCPY_FILL), FCPY_NEVER);

	memset(a - 1, FILL, n + 2);
	if (n && fcpy_random_below(2))
		a[fcpy_random_below(n)] = (u8)~FILL;
	check_call(test, routine, a, others[fcpy_random_below(ARRAY_SIZE(others))],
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
