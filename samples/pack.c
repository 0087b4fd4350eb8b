// SPDX-License-Identifier: GPL-2.0-only
/*
 * Filter a binary log and re-encode it compactly, by calling fastcopy directly.
 *
 *	an entry of the log:	be64 time, be16 length, text
 *	a packed entry:		varint time since the last, uvarint length, text
 */
#include <fastcopy/fastcopy.h>

#include "pack.h"

/* Returns the packed size. On an error, @packer is as it was. */
ssize_t pack_log(struct packer *packer, void *out, size_t room,
		 const void *log, size_t size)
{
	struct fastcopy_reader r;
	struct fastcopy_writer w;
	u64 last = packer->time;
	ssize_t ret;

	fastcopy_reader_init(&r, log, size);
	fastcopy_writer_init(&w, out, room);
	while (fastcopy_reader_left(&r)) {
		u64 time = fastcopy_read_be64(&r);
		struct fastcopy_reader field;
		const void *text;
		size_t len;

		/* The difference of two times must fit an s64. */
		if (time >> 63)
			fastcopy_reader_fail(&r, -ERANGE);
		fastcopy_read_field(&r, &field, fastcopy_read_be16(&r));
		len = fastcopy_reader_left(&field);
		text = fastcopy_read_span(&field, len);
		if (!text)
			return fastcopy_reader_finish(&r);

		if (!fastcopy_memmem(text, len, packer->match, packer->match_len))
			continue;
		fastcopy_write_varint(&w, time - last);
		fastcopy_write_field_uvarint(&w, text, len);
		last = time;
	}

	ret = fastcopy_writer_finish(&w);
	if (ret >= 0)
		packer->time = last;
	return ret;
}
