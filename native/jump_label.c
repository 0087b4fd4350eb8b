// SPDX-License-Identifier: GPL-2.0-only
/* Patching the sites of a static key, so that the benchmark times the code that a kernel runs. */

#include <shim.h>
#include <sys/mman.h>
#include <linux/jump_label.h>

#include "config.h"

#define SITE_SIZE	5
#define OPCODE_JMP	0xe9

#define address_in(member)	((u8 *)&(member) + (member))

static void patch(u8 *site, const u8 *target, bool enabled)
{
	u8 code[SITE_SIZE] = { 0x0f, 0x1f, 0x44, 0x00, 0x00 };
	u8 *page = site - (uintptr_t)site % FCPY_PAGE;
	const int32_t distance = target - (site + SITE_SIZE);
	const size_t size = site + SITE_SIZE - page;

	if (enabled) {
		code[0] = OPCODE_JMP;
		memcpy(code + 1, &distance, sizeof(distance));
	}
	/* Where the host refuses, the site keeps its tests, and is only slower. */
	if (mprotect(page, size, PROT_READ | PROT_WRITE | PROT_EXEC))
		return;
	memcpy(site, code, sizeof(code));
	mprotect(page, size, PROT_READ | PROT_EXEC);
}

/* Unlike the kernel's, this is not for a time when other threads run the sites. */
void shim_static_key_set(struct static_key_false *key, bool enabled)
{
	/* The kernel takes the hotplug lock here, whose holder may wait for this task to move. */
	assert(!shim_context.migration_disabled);
	if (key->enabled == enabled)
		return;
	key->enabled = enabled;
	for (struct jump_entry *entry = __start___jump_table; entry < __stop___jump_table; entry++)
		if (address_in(entry->key) == (u8 *)key)
			patch(address_in(entry->site), address_in(entry->target), enabled);
}
