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

void *fc_kernel_memmove(void *dst, const void *src, size_t n) FC_KERNEL_SYMBOL(memmove);
void *fc_kernel_memcpy(void *dst, const void *src, size_t n) FC_KERNEL_SYMBOL(memcpy);
void *fc_kernel_memset(void *dst, int c, size_t n) FC_KERNEL_SYMBOL(memset);
int fc_kernel_memcmp(const void *a, const void *b, size_t n) FC_KERNEL_SYMBOL(memcmp);
void *fc_kernel_memchr(const void *s, int c, size_t n) FC_KERNEL_SYMBOL(memchr);
void *fc_kernel_memchr_inv(const void *s, int c, size_t n) FC_KERNEL_SYMBOL(memchr_inv);

/* The kernel has none of these: they are the loops that its callers write. */
void *fc_kernel_memmem(const void *s, size_t n, const void *needle, size_t m);
size_t fc_kernel_count(const void *s, size_t n, const void *needle, size_t m);
size_t fc_kernel_count_byte(const void *s, int c, size_t n);

/* In cases/varint.c; not static, so that the compiler cannot fit them to their callers. */
int fc_plain_put_uvarint(u64 val, void *buf, size_t size);
int fc_plain_get_uvarint(u64 *val, const void *buf, size_t size);

#ifdef FC_BENCH_NATIVE
void *fc_libc_memmove(void *dst, const void *src, size_t n) __asm__("memmove");
void *fc_libc_memcpy(void *dst, const void *src, size_t n) __asm__("memcpy");
void *fc_libc_memset(void *dst, int c, size_t n) __asm__("memset");
int fc_libc_memcmp(const void *a, const void *b, size_t n) __asm__("memcmp");
void *fc_libc_memchr(const void *s, int c, size_t n) __asm__("memchr");
void *fc_libc_memmem(const void *s, size_t n, const void *needle, size_t m) __asm__("memmem");
#endif

#endif /* _FC_BENCH_BASELINE_H */
