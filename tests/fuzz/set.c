// SPDX-License-Identifier: GPL-2.0-only
/* A libFuzzer target: sets and their streams against a naive search. */
#include <stdio.h>
#include <stdlib.h>

#include "fpu.h"
#include "host.h"
#include "set_reference.h"
#include "target.h"
#include "tier.h"

#define ROOM		65536
#define PIECES		6
#define NEEDLES_MAX	64

struct head {
	u8 flags, tier, gate, count;
	u8 lengths[PIECES];
};

/* The input is a head, the needles, each after a byte for its length, and the data. */
int LLVMFuzzerTestOneInput(const u8 *data, size_t size)
{
	static struct fcpy_set_quest quest = { .room_size = ROOM };
	static struct fastcopy_needle needles[NEEDLES_MAX];
	const struct head *head = (const void *)data;
	const u8 *at = data + sizeof(*head), *end = data + size;
	size_t lengths[PIECES];
	const char *fault;

	if (size < sizeof(*head) + 2 || size > ROOM)
		return -1;
	/* AddressSanitizer cannot see into the assembly; an unmapped page can. */
	quest.room = quest.room ?: fcpy_host_map(ROOM);
	if (!quest.room)
		abort();
	for (quest.count = 0; quest.count <= head->count % NEEDLES_MAX && end - at >= 2; quest.count++) {
		needles[quest.count] = (struct fastcopy_needle){ at + 1, 1 + *at % (end - at - 1) };
		at += 1 + needles[quest.count].len;
	}
	quest.needles = needles;
	quest.flags = head->flags & FASTCOPY_IGNORE_CASE;
	quest.data = at;
	quest.n = end - at;
	quest.set = fastcopy_set_alloc(needles, quest.count, quest.flags);
	for (int i = 0; i < PIECES; i++)
		lengths[i] = head->lengths[i];

	if (fcpy_tier_set(head->tier % FCPY_NR_TIERS))
		fcpy_tier_set(FCPY_TIER_GPR);
	fcpy_set_gate(head->gate % FCPY_NR_GATES);
	fcpy_plan.substring.warm = FCPY_THRESHOLD_MIN;

	fault = fcpy_set_find_fault(&quest) ?: fcpy_set_stream_fault(&quest, lengths, PIECES);
	if (fault) {
		fprintf(stderr, "%s\n", fault);
		abort();
	}
	fastcopy_set_free(quest.set);
	return 0;
}
