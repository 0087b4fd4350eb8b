/* SPDX-License-Identifier: GPL-2.0-only */
/* The generic back end has no non-temporal stores, so it needs no fence. */
#ifndef _FCPY_LINES_H
#define _FCPY_LINES_H

#define fcpy_lines_fence()		barrier()
#define fcpy_lines_leave(tier)		((void)0)
#define fcpy_stream_word(dst, word)	__fastcopy_put_host64(word, dst)
#define fcpy_stream_line(tier, dst, src) FCPY_ENTRY(memcpy)(dst, src, FCPY_LINE)
#define fcpy_can_zero_lines()		false
#define fcpy_zero_lines(dst, n)		((void)0)

#endif /* _FCPY_LINES_H */
