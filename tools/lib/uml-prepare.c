// SPDX-License-Identifier: GPL-2.0-only
/*
 * uml-prepare VMLINUX: patch that file's memcpy(), memmove() and memset() for
 * this CPU, as an x86-64 kernel does at boot. User-Mode Linux does not, and its
 * unpatched routines would be too easy to beat.
 *
 * Without an argument: fail if this host does not allow ptrace.
 */
#include <cpuid.h>
#include <elf.h>
#include <err.h>
#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <unistd.h>

/* An entry of .altinstructions in Linux 6.12. Each offset is from itself. */
#pragma pack(1)
struct alternative {
	int32_t site, replacement;
	uint32_t feature;
	uint8_t site_len, replacement_len;
};

#pragma pack()

/* The kernel's numbers */
enum { ERMS = 9 * 32 + 9, FSRS = 12 * 32 + 11, FSRM = 18 * 32 + 4 };

static bool cpu_has(uint32_t feature)
{
	unsigned int a = 0, b = 0, c, d = 0;

	__get_cpuid_count(7, feature == FSRS, &a, &b, &c, &d);
	switch (feature) {
	case ERMS:
		return b >> ERMS % 32 & 1;
	case FSRM:
		return d >> FSRM % 32 & 1;
	case FSRS:
		return (a >> FSRS % 32 & 1) || (__builtin_cpu_is("amd") && cpu_has(FSRM));
	default:
		return false;
	}
}

/* Where the file holds what is loaded at @address */
static void *at(Elf64_Ehdr *elf, Elf64_Addr address)
{
	const Elf64_Phdr *segment = (void *)elf + elf->e_phoff;

	for (int i = 0; i < elf->e_phnum; i++, segment++)
		if (segment->p_type == PT_LOAD && address - segment->p_vaddr < segment->p_filesz)
			return (void *)elf + segment->p_offset + (address - segment->p_vaddr);
	errx(1, "no segment holds %#lx", address);
}

static void apply(Elf64_Ehdr *elf, Elf64_Addr entry)
{
	const struct alternative *alt = at(elf, entry);
	void *site;

	if (!cpu_has(alt->feature))
		return;
	site = at(elf, entry + alt->site);
	/* DS prefixes do nothing, and leave the padding one instruction long. */
	memset(site, 0x3e, alt->site_len - 1);
	memset(site + alt->site_len - 1, 0x90, 1);
	memcpy(site, at(elf, entry + sizeof(alt->site) + alt->replacement), alt->replacement_len);
}

static void apply_all(const char *path)
{
	int fd = open(path, O_RDWR);
	Elf64_Ehdr *elf = mmap(NULL, lseek(fd, 0, SEEK_END), PROT_WRITE, MAP_SHARED, fd, 0);
	const Elf64_Shdr *sections;
	const char *names;

	if (elf == MAP_FAILED)
		err(1, "%s", path);
	sections = (void *)elf + elf->e_shoff;
	names = (void *)elf + sections[elf->e_shstrndx].sh_offset;
	for (const Elf64_Shdr *s = sections; s < sections + elf->e_shnum; s++) {
		if (strcmp(names + s->sh_name, ".altinstructions"))
			continue;
		for (size_t i = 0; i < s->sh_size; i += sizeof(struct alternative))
			apply(elf, s->sh_addr + i);
		return;
	}
	errx(1, "%s has no alternatives", path);
}

int main(int argc, char **argv)
{
	if (argc < 2)
		_exit(ptrace(PTRACE_TRACEME, 0, NULL, NULL) != 0);
	apply_all(argv[1]);
	return 0;
}
