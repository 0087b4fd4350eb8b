// SPDX-License-Identifier: GPL-2.0-only
/* A libFuzzer target: patterns, streams, memmem and count against a naive search. */
#include <stdio.h>
#include <stdlib.h>

#include "fpu.h"
#include "host.h"
#include "pattern_reference.h"
#include "target.h"
#include "tier.h"

#define ROOM	65536
#define PIECES	6

struct head {
	u8 flags, tier, gate, threshold, m[2];
	u8 lengths[PIECES];
};

/* The input is a head, the needle and the data. */
int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	static struct fcpy_quest quest = { .room_size = ROOM };
	const struct head *head = (const void *)data;
	size_t lengths[PIECES];
	const char *fault;

	if (size <= sizeof(*head) || size > ROOM)
		return -1;
	size -= sizeof(*head);
	/* AddressSanitizer cannot see into the assembly; an unmapped page can. */
	quest.room = quest.room ?: fcpy_host_map(ROOM);
	if (!quest.room)
		abort();
	quest.needle = data + sizeof(*head);
	quest.m = 1 + fastcopy_get_le16(head->m) % 512 % size;
	quest.flags = head->flags & FASTCOPY_IGNORE_CASE;
	quest.data = quest.needle + quest.m;
	quest.n = size - quest.m;
	quest.pattern = fastcopy_pattern_alloc(quest.needle, quest.m, quest.flags, GFP_KERNEL);
	for (int i = 0; i < PIECES; i++)
		lengths[i] = head->lengths[i];

	if (fcpy_tier_set(head->tier % FCPY_NR_TIERS))
		fcpy_tier_set(FCPY_TIER_GPR);
	fcpy_set_gate(head->gate % FCPY_NR_GATES);
	fcpy_plan.substring.warm = FCPY_THRESHOLD_MIN + 4 * head->threshold;

	fault = fcpy_whole_fault(&quest) ?: fcpy_stream_fault(&quest, lengths, PIECES);
	if (fault) {
		fprintf(stderr, "%s\n", fault);
		abort();
	}
	fastcopy_pattern_free(quest.pattern);
	return 0;
}
