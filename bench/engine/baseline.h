/* SPDX-License-Identifier: GPL-2.0-only */
/* The routines that fastcopy is measured against. */
#ifndef _FCPY_BENCH_BASELINE_H
#define _FCPY_BENCH_BASELINE_H

#include "host.h"

/*
 * Under these names neither FORTIFY nor the compiler's builtins come between
 * a loop and the routine. In user space bench/native/baseline/ provides them.
 */
#ifdef FCPY_BENCH_NATIVE
#define FCPY_KERNEL_SYMBOL(name)
#else
#define FCPY_KERNEL_SYMBOL(name)	__asm__(#name)
#endif

void *fcpy_kernel_memmove(void *dst, const void *src, size_t n) FCPY_KERNEL_SYMBOL(memmove);
void *fcpy_kernel_memcpy(void *dst, const void *src, size_t n) FCPY_KERNEL_SYMBOL(memcpy);
void *fcpy_kernel_memset(void *dst, int c, size_t n) FCPY_KERNEL_SYMBOL(memset);
int fcpy_kernel_memcmp(const void *a, const void *b, size_t n) FCPY_KERNEL_SYMBOL(memcmp);
void *fcpy_kernel_memchr(const void *s, int c, size_t n) FCPY_KERNEL_SYMBOL(memchr);
void *fcpy_kernel_memchr_inv(const void *s, int c, size_t n) FCPY_KERNEL_SYMBOL(memchr_inv);

/* The kernel has none of these: they are the loops that its callers write. */
void *fcpy_kernel_memmem(const void *s, size_t n, const void *needle, size_t m);
size_t fcpy_kernel_count(const void *s, size_t n, const void *needle, size_t m);
size_t fcpy_kernel_count_byte(const void *s, int c, size_t n);

/* In cases/varint.c; not static, so that the compiler cannot fit them to their callers. */
int fcpy_plain_put_uvarint(u64 val, void *buf, size_t size);
int fcpy_plain_get_uvarint(u64 *val, const void *buf, size_t size);

#ifdef FCPY_BENCH_NATIVE
void *fcpy_libc_memmove(void *dst, const void *src, size_t n) __asm__("memmove");
void *fcpy_libc_memcpy(void *dst, const void *src, size_t n) __asm__("memcpy");
void *fcpy_libc_memset(void *dst, int c, size_t n) __asm__("memset");
int fcpy_libc_memcmp(const void *a, const void *b, size_t n) __asm__("memcmp");
void *fcpy_libc_memchr(const void *s, int c, size_t n) __asm__("memchr");
void *fcpy_libc_memmem(const void *s, size_t n, const void *needle, size_t m) __asm__("memmem");
#endif

#endif /* _FCPY_BENCH_BASELINE_H */
