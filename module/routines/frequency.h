/* SPDX-License-Identifier: GPL-2.0-only */
/* Which bytes of a needle are likely to be rare in the data. */
#ifndef _FCPY_FREQUENCY_H
#define _FCPY_FREQUENCY_H

#include <linux/string.h>
#include <linux/types.h>

/* How often text and binary formats have @byte, from 0 for the rarest to under 64 */
static inline unsigned int fcpy_byte_frequency(u8 byte)
{
	static const char common[] = "QJXZjqxz-_=:/\"0123456789kv.,\r\nbywgpf\xffmucdlhrsnioate ";
	const char *place = memchr(common, byte, sizeof(common));

	return place ? place - common + 1 : 0;
}

#endif /* _FCPY_FREQUENCY_H */
