/* SPDX-License-Identifier: GPL-2.0-only */
/* Static keys in user space, for x86-64. The table is laid out as the kernel's. */
#ifndef _SHIM_JUMP_LABEL_H
#define _SHIM_JUMP_LABEL_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/cdefs.h>

struct static_key_false {
	bool enabled;
};

/* Each member is an offset from its own address. */
struct jump_entry {
	int32_t site, target;
	int64_t key;
};

extern struct jump_entry __start___jump_table[], __stop___jump_table[];

/* Hidden, so that its address is a constant in position-independent code */
#define DECLARE_STATIC_KEY_FALSE(name) \
	extern struct static_key_false name __attribute__((__visibility__("hidden")))
#define DEFINE_STATIC_KEY_FALSE(name)	struct static_key_false name

static __always_inline bool static_branch_unlikely(struct static_key_false *key)
{
	__asm__ goto("1: .byte 0x0f, 0x1f, 0x44, 0x00, 0x00\n"
		     ".pushsection __jump_table, \"aw\"\n"
		     ".balign 8\n"
		     ".long 1b - ., %l[taken] - .\n"
		     ".quad %c0 - .\n"
		     ".popsection" : : "i" (key) : : taken);
	return false;
taken:
	return true;
}

void shim_static_key_set(struct static_key_false *key, bool enabled);

#define static_key_enabled(key)		((key)->enabled)
#define static_branch_enable(key)	shim_static_key_set(key, true)
#define static_branch_disable(key)	shim_static_key_set(key, false)

#endif /* _SHIM_JUMP_LABEL_H */
