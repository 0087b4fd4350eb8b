// SPDX-License-Identifier: GPL-2.0-only
/* Runs the examples of the API in docs/, which the test puts in examples.h. */
#include <assert.h>
#include <string.h>

#include <fastcopy/fastcopy.h>

#include "examples.h"

static void check_lists_and_sets(void)
{
	const struct fastcopy_needle needles[] = { { "she", 3 }, { "he", 2 } };
	struct fastcopy_set *set = fastcopy_set_alloc(needles, 2, 0);
	unsigned int hits[2] = {};
	u8 *const packets[] = { (u8 *)"s", (u8 *)"he ", (u8 *)"he" };
	u8 text[6], flipped[6] = "......";

	pack(text, packets, (size_t []){ 1, 3, 2 }, 3);
	flip(flipped, text, 3, 2, 2);
	assert(!memcmp(flipped, " h.sh.", sizeof(flipped)));
	assert(!memcmp(text, "she he", sizeof(text)));
	tally(set, text, sizeof(text), hits);
	assert(hits[0] == 1 && hits[1] == 2);
	fastcopy_set_free(set);
}

int main(void)
{
	static const u8 deltas[] = { 0x01, 0x04, 0x96, 0x01 };
	static const u8 want[] = { 0, 0, 0, 0, 0, 0, 1, 2, 0x81, 0xa4, 2, 'h', 'i' };
	static const u8 too_long[] = { [10] = 0x82, 0x80, 0x80, 0x80, 0x10, 'h', 'i' };
	struct entry in = { 0x102, 0100644, "hi", 2 }, out;
	u32 table[2], *blocks;
	u8 buf[sizeof(want)];
	s64 sum = 0;

	memcpy(table, "\x00\x00\x01\x02\x0a\x0b\x0c\x0d", sizeof(table));
	blocks = blocks_to_host(table, sizeof(table));
	assert(blocks[0] == 0x102 && blocks[1] == 0x0a0b0c0d);

	assert(sum_deltas(&sum, deltas, sizeof(deltas)) == 0 && sum == -1 + 2 + 75);
	assert(sum_deltas(&sum, deltas, sizeof(deltas) - 1) == -ENODATA);

	assert(entry_encode(&in, buf, sizeof(buf) - 1) == -ENOSPC);
	assert(entry_encode(&in, buf, sizeof(buf)) == sizeof(want));
	assert(!memcmp(buf, want, sizeof(want)));
	assert(entry_decode(&out, buf, sizeof(buf) - 1) == -ENODATA);
	assert(entry_decode(&out, buf, sizeof(buf)) == sizeof(want));
	assert(out.inode == in.inode && out.mode == in.mode);
	assert(out.name == (char *)buf + 11 && out.name_len == 2);

	/* A name of 2^32 + 2 bytes is not one of 2. */
	assert(entry_decode(&out, too_long, sizeof(too_long)) == -ENODATA);

	check_lists_and_sets();
	return 0;
}
