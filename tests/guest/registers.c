// SPDX-License-Identifier: GPL-2.0-only
/*
 * A process holds known values in all its vector registers across a system call
 * that runs one family of routines (tests/modules/sections.c), for each family.
 */
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "../../kunit/vectors.h"

#ifdef __x86_64__
#define WIDTH	(__builtin_cpu_supports("avx512bw") ? 64 : __builtin_cpu_supports("avx") ? 32 : 16)
#else
#define WIDTH	16
#endif

/* The compiler is kept from using the registers itself, and syscall() is a stub. */
#define NO_VECTORS __attribute__((noipa, target("general-regs-only")))

static NO_VECTORS long hold(struct fcpy_vectors *regs, int fd, long family)
{
	long result;

	fcpy_vectors_load(regs, WIDTH);
	result = syscall(SYS_ioctl, fd, 0, family);
	fcpy_vectors_store(regs, WIDTH);
	return result < 0 ? -errno : result;
}

/* Returns 0 if there is no such family. */
static int check_family(int fd, long family)
{
	static struct fcpy_vectors before, after;
	long sections;

	for (size_t i = 0; i < sizeof(before.bytes); i++)
		before.bytes[i] = 1 + (i + family) % 251;
	do {
		after = before;
		sections = hold(&after, fd, family);
	} while (sections == -EAGAIN);
	if (sections == -ENOENT)
		return 0;
	if (sections <= 0)
		errx(1, "family %ld opened no SIMD section: %ld", family, sections);
	if (memcmp(&before, &after, sizeof(before)))
		errx(1, "family %ld changed the process's registers", family);
	return 1;
}

int main(void)
{
	int fd = open("/sys/kernel/debug/sections", O_RDONLY);
	long family = 0;

	if (fd < 0)
		err(1, "sections");
	while (check_family(fd, family))
		family++;
	printf("%ld families\n", family);
	return 0;
}
