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

struct registers {
	unsigned char bytes[32 * 64];
};

#define LOW	"0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15"
#define HIGH	",16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31"

/*
 * Loads the registers from @regs, makes the call and stores them back. The
 * compiler is kept from using them itself, and so need not be told.
 */
#define NO_VECTORS __attribute__((noipa, target("general-regs-only")))

#ifdef __x86_64__
#define HOLD(move, reg, numbers)					\
	asm volatile(".irp i," numbers "\n"				\
		     move " \\i * 64(%[regs]), %%" reg "\\i\n.endr\n"	\
		     "syscall\n"					\
		     ".irp i," numbers "\n"				\
		     move " %%" reg "\\i, \\i * 64(%[regs])\n.endr"	\
		     : "+a" (result)					\
		     : "D" (fd), "S" (0L), "d" (family), [regs] "b" (regs) \
		     : "rcx", "r11", "memory")

static NO_VECTORS long hold(struct registers *regs, long fd, long family)
{
	long result = SYS_ioctl;

	if (__builtin_cpu_supports("avx512f"))
		HOLD("vmovdqu64", "zmm", LOW HIGH);
	else if (__builtin_cpu_supports("avx"))
		HOLD("vmovdqu", "ymm", LOW);
	else
		HOLD("movdqu", "xmm", LOW);
	return result;
}
#else
static NO_VECTORS long hold(struct registers *regs, long fd, long family)
{
	register long x0 asm("x0") = fd;
	register long x1 asm("x1") = 0;
	register long x2 asm("x2") = family;
	register long x8 asm("x8") = SYS_ioctl;

	asm volatile(".arch_extension simd\n"
		     ".irp i," LOW HIGH "\nldr q\\i, [%[regs], \\i * 64]\n.endr\n"
		     "svc 0\n"
		     ".irp i," LOW HIGH "\nstr q\\i, [%[regs], \\i * 64]\n.endr"
		     : "+r" (x0)
		     : "r" (x1), "r" (x2), "r" (x8), [regs] "r" (regs)
		     : "memory");
	return x0;
}
#endif

/* Returns 0 if there is no such family. */
static int check_family(int fd, long family)
{
	static struct registers before, after;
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
