// SPDX-License-Identifier: GPL-2.0-only
/*
 * churn run|verify STEPS: a seeded workload for the filesystem of the current
 * folder. "run" creates, rewrites, renames and deletes files and extended
 * attributes. "verify" takes the same steps in memory only, then compares.
 */
#include <dirent.h>
#include <err.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>
#include <unistd.h>

#define NR_FILES	4096
#define NR_XATTRS	3
#define DATA_MAX	32768
#define XATTR_MAX	2048

/* Bytes that follow from their seed. Seed 0 is "absent". */
struct blob {
	uint32_t seed;
	uint32_t size;
};

struct file {
	struct blob data;
	struct blob xattrs[NR_XATTRS];
};

static const char *const xattr_names[NR_XATTRS] = {
	"user.a", "user.mime_type", "user.a.rather.longer.name.than.the.others",
};

static struct file files[NR_FILES];
static struct { unsigned int written, renamed, deleted, set, removed; } done;
static bool running;

#define MUST(call) do { if (running && (call) < 0) err(1, "%s", #call); } while (0)

static uint32_t xorshift(uint32_t *state)
{
	*state ^= *state << 13;
	*state ^= *state >> 17;
	*state ^= *state << 5;
	return *state;
}

static uint32_t random_below(uint32_t limit)
{
	static uint32_t state = 2463534242;

	return xorshift(&state) % limit;
}

/* Every order of magnitude is as likely, so most files are inline in a leaf. */
static struct blob random_blob(uint32_t max)
{
	struct blob blob = { .seed = 1 + random_below(UINT32_MAX) };

	blob.size = random_below(max >> random_below(10));
	return blob;
}

/* An odd seed gives runs of a byte, which compress. */
static const uint8_t *bytes_of(struct blob blob)
{
	static uint8_t bytes[DATA_MAX];
	uint32_t state = blob.seed;

	for (size_t i = 0; i < blob.size; i++)
		bytes[i] = blob.seed % 2 && i % 32 ? bytes[i - 1] : (uint8_t)xorshift(&state);
	return bytes;
}

/* Names of 4 to 203 bytes that differ only at the end. */
static char *name_of(size_t i, char name[static 256])
{
	snprintf(name, 256, "%0*zu", (int)(4 + i * 7 % 200), i);
	return name;
}

static int write_file(const char *name, struct blob blob)
{
	int fd = open(name, O_WRONLY | O_CREAT | O_TRUNC, 0600);

	if (fd < 0 || write(fd, bytes_of(blob), blob.size) != blob.size)
		return -1;
	/* Now and then, through the log tree. */
	if (blob.seed % 256 == 0 && fsync(fd))
		return -1;
	return close(fd);
}

static void step(void)
{
	size_t i = random_below(NR_FILES), to = random_below(NR_FILES);
	uint32_t x = random_below(NR_XATTRS), choice = random_below(10);
	struct blob *xattr = &files[i].xattrs[x];
	char name[256], new_name[256];

	name_of(i, name);
	if (!files[i].data.seed || choice == 0) {
		files[i].data = random_blob(DATA_MAX);
		MUST(write_file(name, files[i].data));
		done.written++;
	} else if (choice <= 2 && to != i) {
		MUST(rename(name, name_of(to, new_name)));
		files[to] = files[i];
		files[i] = (struct file){ 0 };
		done.renamed++;
	} else if (choice <= 4) {
		MUST(unlink(name));
		files[i] = (struct file){ 0 };
		done.deleted++;
	} else if (xattr->seed && choice <= 8) {
		MUST(removexattr(name, xattr_names[x]));
		*xattr = (struct blob){ 0 };
		done.removed++;
	} else {
		for (x = 0; x < NR_XATTRS; x++, done.set++) {
			xattr = &files[i].xattrs[x];
			*xattr = random_blob(XATTR_MAX);
			MUST(setxattr(name, xattr_names[x], bytes_of(*xattr), xattr->size, 0));
		}
	}
}

/* @size is negative if there was nothing to read. */
static bool matches(struct blob want, const uint8_t *got, ssize_t size)
{
	if (!want.seed)
		return size < 0;
	return size == want.size && !memcmp(got, bytes_of(want), want.size);
}

static void verify_file(size_t i)
{
	static uint8_t got[DATA_MAX + 1];
	char name[256];
	int fd = open(name_of(i, name), O_RDONLY);

	if (!matches(files[i].data, got, read(fd, got, sizeof(got))))
		errx(1, "file %zu is wrong", i);
	if (fd < 0)
		return;
	for (size_t x = 0; x < NR_XATTRS; x++) {
		ssize_t size = fgetxattr(fd, xattr_names[x], got, XATTR_MAX);

		if (!matches(files[i].xattrs[x], got, size))
			errx(1, "%s of file %zu is wrong", xattr_names[x], i);
	}
	close(fd);
}

static void verify(void)
{
	struct dirent **entries;
	int listed = scandir(".", &entries, NULL, NULL) - 2, left = 0;

	for (size_t i = 0; i < NR_FILES; i++) {
		verify_file(i);
		left += files[i].data.seed != 0;
	}
	if (listed != left)
		errx(1, "%d files are listed, not %d", listed, left);
	printf("files: %u written, %u renamed, %u deleted, %d intact; xattrs: %u set, %u removed\n",
	       done.written, done.renamed, done.deleted, left, done.set, done.removed);
}

int main(int argc, char **argv)
{
	if (argc != 3 || (strcmp(argv[1], "run") && strcmp(argv[1], "verify")))
		errx(2, "usage: churn run|verify STEPS");
	running = !strcmp(argv[1], "run");
	for (long steps = atol(argv[2]); steps > 0; steps--)
		step();
	if (!running)
		verify();
	return 0;
}
