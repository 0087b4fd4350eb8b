/* SPDX-License-Identifier: GPL-2.0-only */
#ifndef _SAMPLE_PACK_H
#define _SAMPLE_PACK_H

#include <linux/types.h>

struct packer {
	const char *match;	/* keep the entries whose text contains this */
	size_t match_len;
	u64 time;		/* of the last entry kept */
};

ssize_t pack_log(struct packer *packer, void *out, size_t room,
		 const void *log, size_t size);

#endif /* _SAMPLE_PACK_H */
