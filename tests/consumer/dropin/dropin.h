/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _DROPIN_H
#define _DROPIN_H

#include <linux/types.h>

struct big {
	u8 bytes[16384];
};

struct medium {
	u64 words[40];
};

/* calls.c */
void *call_memcpy(void *dst, const void *src, size_t n);
void *call_memmove(void *dst, const void *src, size_t n);
void *call_memset(void *dst, int c, size_t n);
int call_memcmp(const void *a, const void *b, size_t n);
bool call_memcmp_eq(const void *a, const void *b, size_t n);
void *call_memchr(const void *s, int c, size_t n);
void *call_memchr_inv(const void *s, int c, size_t n);
void *call_memcpy_by_address(void *dst, const void *src, size_t n);
void assign(struct big *dst, const struct big *src);
void call_memzero_explicit(void *secret, size_t n);

/* inline.c */
void assign_medium(struct medium *dst, const struct medium *src);
void clear_medium(struct medium *dst);
void fill_words(struct medium *dst, u64 word);

#endif /* _DROPIN_H */
