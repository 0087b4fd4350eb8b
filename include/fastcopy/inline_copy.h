/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * Copies and fills at the call site, of a length that is known only at run time.
 * Private: include <fastcopy/fastcopy.h>.
 *
 * __fastcopy_try_move() and __fastcopy_try_fill() return false, with nothing done, for
 * a call that is left to the exported function.
 */
#ifndef _FASTCOPY_INLINE_COPY_H
#define _FASTCOPY_INLINE_COPY_H

#include <fastcopy/inline_words.h>

#if defined(__x86_64__)
#include <fastcopy/inline_x86.h>
#elif defined(__aarch64__)
#include <fastcopy/inline_arm64.h>
#else
#define __fastcopy_try_move(dst, src, n, may_overlap)	false
#define __fastcopy_try_fill(dst, c, n)			false
#endif

#endif /* _FASTCOPY_INLINE_COPY_H */
