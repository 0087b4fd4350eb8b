/* SPDX-License-Identifier: GPL-2.0-only */
/* Single values in a byte order: one load or store, and at most one swap. */
#include "asm.h"

/* The instructions of a put get the value in x0 and the address in x1. */
#define HELPER(name, instructions...)					\
	ENTRY_START(name);						\
	instructions;							\
	ret;								\
	ENTRY_END(name)

	.text
HELPER(put_le16, strh w0, [x1])
HELPER(put_le32, str w0, [x1])
HELPER(put_le64, str x0, [x1])
HELPER(put_be16, rev16 w0, w0; strh w0, [x1])
HELPER(put_be32, rev w0, w0; str w0, [x1])
HELPER(put_be64, rev x0, x0; str x0, [x1])

HELPER(get_le16, ldrh w0, [x0])
HELPER(get_le32, ldr w0, [x0])
HELPER(get_le64, ldr x0, [x0])
HELPER(get_be16, ldrh w0, [x0]; rev16 w0, w0)
HELPER(get_be32, ldr w0, [x0]; rev w0, w0)
HELPER(get_be64, ldr x0, [x0]; rev x0, x0)
