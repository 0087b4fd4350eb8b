/* SPDX-License-Identifier: GPL-2.0-only */
/* Copies and fills in general registers: what the entries and the lists share. */

/* Jumps if rep movsb may be on a cliff. \distance holds dst - src, and is destroyed. */
.macro if_cliff distance, target
	dec	\distance
	and	PLAN(CLIFF_MASK), \distance
	cmp	PLAN(CLIFF_COUNT), \distance
	jb	\target
.endm

/* Moves four words from %rsi to %rdi, in the order of their offsets here. */
.macro move_words offsets:vararg
	.irp	offset, \offsets
	mov	\offset(%rsi), %rcx
	mov	%rcx, \offset(%rdi)
	.endr
.endm

.macro load_32 address:vararg
	mov	0 + \address, %r8
	mov	8 + \address, %r9
	mov	16 + \address, %r10
	mov	24 + \address, %r11
.endm

.macro store_32 address:vararg
	mov	%r8, 0 + \address
	mov	%r9, 8 + \address
	mov	%r10, 16 + \address
	mov	%r11, 24 + \address
.endm
