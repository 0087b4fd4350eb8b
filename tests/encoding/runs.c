// SPDX-License-Identifier: GPL-2.0-only
/* Runs of fixed-width fields, compiled only to be disassembled. */
#include <fastcopy/fastcopy.h>

#define RUN_BYTES	29

struct fields {
	u64 le64, be64;
	u32 le32, be32;
	u16 le16, be16;
	u8 byte;
};

static __always_inline void write_fields(struct fastcopy_writer *w, const struct fields *f)
{
	fastcopy_write_u8(w, f->byte);
	fastcopy_write_le16(w, f->le16);
	fastcopy_write_be32(w, f->be32);
	fastcopy_write_le64(w, f->le64);
	fastcopy_write_be16(w, f->be16);
	fastcopy_write_le32(w, f->le32);
	fastcopy_write_be64(w, f->be64);
}

static __always_inline void read_fields(struct fastcopy_reader *r, struct fields *f)
{
	f->byte = fastcopy_read_u8(r);
	f->le16 = fastcopy_read_le16(r);
	f->be32 = fastcopy_read_be32(r);
	f->le64 = fastcopy_read_le64(r);
	f->be16 = fastcopy_read_be16(r);
	f->le32 = fastcopy_read_le32(r);
	f->be64 = fastcopy_read_be64(r);
}

ssize_t write_run(const struct fields *f, void *buf, size_t size)
{
	struct fastcopy_writer w;

	fastcopy_writer_init(&w, buf, size);
	if (fastcopy_writer_need(&w, RUN_BYTES))
		write_fields(&w, f);
	return fastcopy_writer_finish(&w);
}

ssize_t read_run(struct fields *f, const void *buf, size_t size)
{
	struct fastcopy_reader r;

	fastcopy_reader_init(&r, buf, size);
	if (fastcopy_reader_need(&r, RUN_BYTES))
		read_fields(&r, f);
	return fastcopy_reader_finish(&r);
}

void write_run_by_pointer(struct fastcopy_writer *w, const struct fields *f)
{
	if (fastcopy_writer_need(w, RUN_BYTES))
		write_fields(w, f);
}

/* The control: here the test must see a check for each field. */
ssize_t write_each_checked(const struct fields *f, void *buf, size_t size)
{
	struct fastcopy_writer w;

	fastcopy_writer_init(&w, buf, size);
	write_fields(&w, f);
	return fastcopy_writer_finish(&w);
}
