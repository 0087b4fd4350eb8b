// SPDX-License-Identifier: GPL-2.0-only
/* A prepared needle against packets that lack it, as a firewall rule sees them. */
#include "shared.h"

#ifdef FCPY_BENCH_NATIVE
#include "rivals.h"

/* Calls take the packets in turn, so that no side learns one by heart. */
#define PACKETS		16
#define PACKET_ROOM	1536

/* Ethernet, IP and TCP headers come first. */
#define PAYLOAD_AT	54

/* Prepared on first use, and kept for good */
struct rule {
	const char *needle;
	unsigned int flags;
	struct fastcopy_pattern *pattern;
	struct ts_config *rivals[FCPY_NR_RIVALS];
};

#define RULES(text)	{ { .needle = text }, { .needle = text, .flags = FASTCOPY_IGNORE_CASE } }

static struct rule rules4[] = RULES("POST");
static struct rule rules9[] = RULES("/etc/motd");
static struct rule rules19[] = RULES("BitTorrent protocol");
static struct rule rules40[] = RULES("the senate would never find time for it.");

static __always_inline const u8 *packet(const struct fcpy_args *arg, u64 left)
{
	return arg->src + left % PACKETS * PACKET_ROOM;
}

static __always_inline const struct rule *rule_of(const struct fcpy_args *arg)
{
	return arg->other;
}

static __always_inline bool by_rival(const struct fcpy_args *arg, u64 left, size_t rival)
{
	return fcpy_rival_find(rule_of(arg)->rivals[rival], packet(arg, left), arg->n) >= 0;
}

static __always_inline bool in_pieces(const struct fcpy_args *arg, u64 left, size_t pieces)
{
	const u8 *s = packet(arg, left);
	size_t len = arg->n / pieces;
	struct fastcopy_stream stream;

	fastcopy_stream_init(&stream, rule_of(arg)->pattern);
	for (size_t i = 1; i < pieces; i++, s += len)
		if (fastcopy_stream_find(&stream, s, len) >= 0)
			return true;
	return fastcopy_stream_find(&stream, s, len + arg->n % pieces) >= 0;
}

/* arg.m is the faster rival. */
FCPY_LOOPS_PEER(find_loops, by_rival(&arg, left, arg.m), by_rival(&arg, left, FCPY_KMP),
		fastcopy_find(rule_of(&arg)->pattern, packet(&arg, left), arg.n));

/* Only kmp finds a match that spans pieces. It gets the packet whole. */
FCPY_LOOPS(one_piece_loops, by_rival(&arg, left, FCPY_KMP), in_pieces(&arg, left, 1));
FCPY_LOOPS(three_piece_loops, by_rival(&arg, left, FCPY_KMP), in_pieces(&arg, left, 3));

static int prepare_rule(struct rule *rule)
{
	size_t m = strlen(rule->needle);

	for (int i = 0; i < FCPY_NR_RIVALS; i++) {
		if (!rule->rivals[i])
			rule->rivals[i] = fcpy_rival_prepare(i, rule->needle, m, rule->flags);
		if (!rule->rivals[i])
			return -ENOMEM;
	}
	if (!rule->pattern || IS_ERR(rule->pattern))
		rule->pattern = fastcopy_pattern_alloc(rule->needle, m, rule->flags, GFP_KERNEL);
	return IS_ERR(rule->pattern) ? -ENOMEM : 0;
}

static size_t faster_rival(struct fcpy_work *work)
{
	u64 least = ~0ULL;
	size_t faster = 0;

	for (int try = 0; try < 3 * FCPY_NR_RIVALS; try++) {
		u64 ns = fcpy_host_clock_ns();

		work->args.m = try % FCPY_NR_RIVALS;
		find_loops[FCPY_SIDE_KERNEL](work, PACKETS);
		ns = fcpy_host_clock_ns() - ns;
		if (ns < least) {
			least = ns;
			faster = work->args.m;
		}
	}
	return faster;
}

enum { RANDOM, ENGLISH };

static int prepare(struct fcpy_work *work)
{
	u8 *s = fcpy_work_alloc(work, PACKETS * PACKET_ROOM);
	struct rule *rule = (struct rule *)work->series->data;
	u64 seed = 1;

	if (!s || prepare_rule(rule))
		return -ENOMEM;
	if (work->series->param == ENGLISH)
		fcpy_write_text(s, PACKETS * PACKET_ROOM, seed);
	else
		for (size_t i = 0; i < PACKETS * PACKET_ROOM; i += sizeof(u64))
			fastcopy_put_le64(fcpy_random(&seed), s + i);
	work->args.src = s + PAYLOAD_AT;
	work->args.other = rule;
	work->args.m = faster_rival(work);
	work->batch = PACKETS;
	return 0;
}

#define SERIES(name, loops, kind, rule) \
	{ name, loops, prepare, FCPY_AT(200, 1460), .param = kind, .data = rule }

#define FIND_SERIES(m)								\
	SERIES("Find/random/needle" #m, find_loops, RANDOM, rules##m),		\
	SERIES("Find/english/needle" #m, find_loops, ENGLISH, rules##m),	\
	SERIES("FindNoCase/random/needle" #m, find_loops, RANDOM, rules##m + 1), \
	SERIES("FindNoCase/english/needle" #m, find_loops, ENGLISH, rules##m + 1)

FCPY_GROUP_AGAINST(find, "bm or kmp", "kmp",
	"packets that lack a pattern, against the faster of bm and kmp",
	FIND_SERIES(4), FIND_SERIES(9), FIND_SERIES(19), FIND_SERIES(40));

#define PIECES_SERIES(m)							\
	SERIES("Stream/pieces1/needle" #m, one_piece_loops, ENGLISH, rules##m),	\
	SERIES("Stream/pieces3/needle" #m, three_piece_loops, ENGLISH, rules##m)

FCPY_GROUP_AGAINST(pieces, "kmp", NULL, "English packets as a stream, against kmp",
	PIECES_SERIES(4), PIECES_SERIES(9), PIECES_SERIES(19), PIECES_SERIES(40));
#endif /* FCPY_BENCH_NATIVE */
