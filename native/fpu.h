/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _FC_NATIVE_FPU_H
#define _FC_NATIVE_FPU_H

enum fc_fpu_mode {
	FC_FPU_WARM,	/* the registers are saved already */
	FC_FPU_COLD,	/* every section saves and restores them */
	FC_FPU_OFF,	/* interrupts are off */
};

/* Sets the state that the gate finds, in every thread. */
void fc_fpu_set_mode(enum fc_fpu_mode mode);

#endif /* _FC_NATIVE_FPU_H */
