/* SPDX-License-Identifier: GPL-2.0-only */
/* Running a call by single steps, to see the instructions that it executes. */
#ifndef _FCPY_STEPPING_X86_H
#define _FCPY_STEPPING_X86_H

#include <signal.h>
#include <x86intrin.h>
#include <linux/types.h>

#define FCPY_TRAP_FLAG	0x100

/* In a handler: the instruction that comes next */
static inline const u8 *fcpy_next_instruction(const ucontext_t *context)
{
	return (const u8 *)context->uc_mcontext.gregs[REG_RIP];
}

/* @handler gets a SIGTRAP before each instruction of @call. */
#define fcpy_step_through(handler, call) ({					\
	struct sigaction step = { .sa_sigaction = handler, .sa_flags = SA_SIGINFO }, old; \
										\
	sigaction(SIGTRAP, &step, &old);					\
	__writeeflags(__readeflags() | FCPY_TRAP_FLAG);				\
	barrier();								\
	(void)(call);								\
	barrier();								\
	__writeeflags(__readeflags() & ~FCPY_TRAP_FLAG);			\
	sigaction(SIGTRAP, &old, NULL);						\
})

#endif /* _FCPY_STEPPING_X86_H */
