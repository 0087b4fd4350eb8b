// SPDX-License-Identifier: GPL-2.0-only
/* A file of needles, made into a set. */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/file.h>
#include <linux/fs.h>
#include <linux/overflow.h>
#include <linux/sched.h>
#include <linux/sizes.h>
#include <linux/slab.h>
#include <linux/string_helpers.h>

#include "line.h"
#include "list.h"
#include "set/types.h"

/* Room for the largest set, with every byte written as "0d " */
#define FILE_BYTES_MAX	SZ_256M
/* A line is decoded without yielding the CPU. No packet is this long. */
#define LINE_BYTES_MAX	SZ_1M

/* A file while it is being parsed. Its needles point into @text. */
struct source {
	const char *path;
	char *text;
	size_t size;
	struct fastcopy_needle *needles;
	u32 *values;
	u32 count;
};

static int refuse(const char *path, int err, const char *why)
{
	pr_err("%s: %s: %pe\n", path, why, ERR_PTR(err));
	return err;
}

/*
 * Ends the text with a zero byte. kernel_read_file() would refuse an empty file, and is
 * for firmware, keys and policies, which a locked-down kernel may want signed.
 */
static int read_text(struct source *source, struct file *file)
{
	loff_t size = i_size_read(file_inode(file)), pos = 0;
	ssize_t got;

	if (size > FILE_BYTES_MAX)
		return refuse(source->path, -EFBIG, "it is larger than 256 MiB");
	source->text = kvmalloc(size + 1, GFP_KERNEL_ACCOUNT);
	if (!source->text)
		return refuse(source->path, -ENOMEM, "cannot read it");
	do {
		got = kernel_read(file, source->text + pos, size + 1 - pos, &pos);
	} while (got > 0 && pos <= size);
	if (got < 0)
		return refuse(source->path, got, "cannot read it");
	if (pos != size)
		return refuse(source->path, -EIO, "it is not as long as its size says");
	source->size = size;
	source->text[size] = '\0';
	return 0;
}

static int read_file(struct source *source, struct file *file)
{
	int err;

	if (!S_ISREG(file_inode(file)->i_mode))
		return refuse(source->path, -EINVAL, "it is not a regular file");
	err = deny_write_access(file);
	if (err)
		return refuse(source->path, err, "it is open for writing, so it may be incomplete");
	err = read_text(source, file);
	allow_write_access(file);
	return err;
}

static int refuse_line(const struct source *source, u32 number, int err, const char *why)
{
	pr_err("%s: line %u: %s\n", source->path, number, why);
	return err;
}

/* A line ends in LF, CRLF or CR. */
static int parse_lines(struct source *source)
{
	char *line = source->text, *end = line + source->size;
	size_t room = min_t(size_t, source->size / 2 + 1, FASTCOPY_SET_MAX), bytes = 0;

	source->needles = kvmalloc_array(room, sizeof(*source->needles), GFP_KERNEL_ACCOUNT);
	source->values = kvmalloc_array(room, sizeof(*source->values), GFP_KERNEL_ACCOUNT);
	if (!source->needles || !source->values)
		return refuse(source->path, -ENOMEM, "cannot parse it");

	for (u32 number = 1; line < end; number++) {
		char *stop = line + strcspn(line, "\r\n");
		char *next = stop + (str_has_prefix(stop, "\r\n") ?: 1);
		struct fastcopy_needle needle;
		u32 value = number;
		const char *fault;

		if (stop < end && !*stop)
			return refuse_line(source, number, -EINVAL,
					   "write a zero byte as |00|; if this is UTF-16, save it as UTF-8");
		if (stop - line > LINE_BYTES_MAX)
			return refuse_line(source, number, -E2BIG, "it is longer than 1 MiB");
		*stop = '\0';
		fault = fcpy_line_parse(line, &needle, &value);
		if (fault)
			return refuse_line(source, number, -EINVAL, fault);
		if (needle.len) {
			bytes += needle.len;
			if (source->count == room || bytes > FASTCOPY_SET_BYTES_MAX)
				return refuse_line(source, number, -E2BIG,
						   "a slot holds at most 1048576 needles, of 60 MiB in all");
			source->needles[source->count] = needle;
			source->values[source->count++] = value;
		}
		line = next;
		cond_resched();
	}
	return 0;
}

static struct fcpy_list *make_list(const struct source *source, struct file *file,
				   unsigned int flags)
{
	struct fcpy_list *list = kvzalloc(struct_size(list, values, source->count), GFP_KERNEL_ACCOUNT);
	int err = -ENOMEM;

	if (list) {
		list->flags = flags;
		list->count = source->count;
		memcpy(list->values, source->values, flex_array_size(list, values, list->count));
		list->path = kstrdup_quotable_file(file, GFP_KERNEL_ACCOUNT);
		if (list->count)
			list->set = fastcopy_set_alloc(source->needles, list->count, flags);
		err = list->path ? PTR_ERR_OR_ZERO(list->set) : -ENOMEM;
	}
	if (!err)
		return list;
	fcpy_list_free(list);
	return ERR_PTR(refuse(source->path, err, "cannot make a set of it"));
}

struct fcpy_list *fcpy_list_read(const char *path, unsigned int flags)
{
	/* Without O_NONBLOCK, a FIFO would wait for a writer before it could be refused. */
	struct file *file = filp_open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY, 0);
	struct source source = { .path = path };
	struct fcpy_list *list;
	int err;

	if (IS_ERR(file))
		return ERR_PTR(refuse(path, PTR_ERR(file), "cannot open it"));
	err = read_file(&source, file) ?: parse_lines(&source);
	list = err ? ERR_PTR(err) : make_list(&source, file, flags);
	kvfree(source.values);
	kvfree(source.needles);
	kvfree(source.text);
	fput(file);
	return list;
}

void fcpy_list_free(struct fcpy_list *list)
{
	if (!list)
		return;
	fastcopy_set_free(list->set);
	kfree(list->path);
	kvfree(list);
}

size_t fcpy_list_bytes(const struct fcpy_list *list)
{
	return struct_size(list, values, list->count) + (list->set ? list->set->bytes : 0);
}
