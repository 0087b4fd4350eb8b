// SPDX-License-Identifier: GPL-2.0-only
/* A libFuzzer target: the varint decoder and the record reader against naive ones. */
#include <stdio.h>
#include <stdlib.h>

#include "target.h"
#include "wire_reference.h"

/* AddressSanitizer cannot see into the assembly, and it can into this. */
void *(fastcopy_memcpy)(void *dst, const void *src, size_t n)
{
	return __builtin_memcpy(dst, src, n);
}

static void check(const char *what, const char *fault)
{
	if (fault) {
		fprintf(stderr, "%s: %s\n", what, fault);
		abort();
	}
}

/* The input is a number of steps, that script, and the record. */
int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	size_t steps = size ? data[0] % 32 : 0;

	check("varint", fcpy_varint_fault(data, size));
	if (size > steps)
		check("record", fcpy_reader_fault(data + 1, steps, data + 1 + steps,
						  size - 1 - steps));
	return 0;
}
