/* SPDX-License-Identifier: GPL-2.0-only */
/* The routines that fastcopy is measured against. */
#ifndef _FC_BENCH_BASELINE_H
#define _FC_BENCH_BASELINE_H

#include "host.h"

/*
 * Under these names neither FORTIFY nor the compiler's builtins come between
 * a loop and the routine. In user space native/baseline/ provides them.
 */
#ifdef FC_BENCH_NATIVE
#define FC_KERNEL_SYMBOL(name)
#else
#define FC_KERNEL_SYMBOL(name)	__asm__(#name)
#endif

typeof(fastcopy_memmove) fc_kernel_memmove FC_KERNEL_SYMBOL(memmove);
typeof(fastcopy_memcpy) fc_kernel_memcpy FC_KERNEL_SYMBOL(memcpy);
typeof(fastcopy_memset) fc_kernel_memset FC_KERNEL_SYMBOL(memset);
typeof(fastcopy_memcmp) fc_kernel_memcmp FC_KERNEL_SYMBOL(memcmp);
typeof(fastcopy_memchr) fc_kernel_memchr FC_KERNEL_SYMBOL(memchr);
typeof(fastcopy_memchr_inv) fc_kernel_memchr_inv FC_KERNEL_SYMBOL(memchr_inv);

/* The kernel has none of these: they are the loops that its callers write. */
typeof(fastcopy_memmem) fc_kernel_memmem;
typeof(fastcopy_count) fc_kernel_count;
typeof(fastcopy_count_byte) fc_kernel_count_byte;

#ifdef FC_BENCH_NATIVE
typeof(fastcopy_memmove) fc_libc_memmove __asm__("memmove");
typeof(fastcopy_memcpy) fc_libc_memcpy __asm__("memcpy");
typeof(fastcopy_memset) fc_libc_memset __asm__("memset");
typeof(fastcopy_memcmp) fc_libc_memcmp __asm__("memcmp");
typeof(fastcopy_memchr) fc_libc_memchr __asm__("memchr");
typeof(fastcopy_memmem) fc_libc_memmem __asm__("memmem");
#endif

#endif /* _FC_BENCH_BASELINE_H */
