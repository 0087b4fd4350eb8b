// SPDX-License-Identifier: GPL-2.0-only
/*
 * Sets of needles in packets, ignoring case: against a search for each needle, and in
 * the build of "make bench-peers" against Hyperscan. A time is that of one packet.
 */
#include "shared.h"

#ifdef FCPY_BENCH_NATIVE
#ifdef FCPY_BENCH_HYPERSCAN
#include "hyperscan.h"
#endif

#include "fpu.h"

/* An iteration takes the next run of packets, one of which has a needle. */
#define PACKETS		256
#define PACKETS_A_CALL		64
#define PACKET_ROOM	1536

#define NEEDLE_ROOM	48

enum kind {
	HTTP,		/* host names, in requests to other hosts */
	ENGLISH,	/* words */
	RANDOM,		/* host names, in random bytes */
	OWN_START,	/* names that differ from those of the traffic only at their start */
	OWN_END,	/* or only near their end */
	HOSTILE,	/* host names, in data made of those names less their last byte */
	HEADLESS,	/* or less their first */
	ZEROS,		/* host names, and one needle that is zeros but for its last byte, in zeros */
};

/* Prepared on first use, and kept for good */
struct needles {
	enum kind kind;
	size_t count;
	struct fastcopy_needle *list;
	struct fastcopy_set *set;
	struct fastcopy_pattern **patterns;
	struct fcpy_hyperscan *hs;
};

#define PICK(words, seed)	((words)[fcpy_random(seed) % ARRAY_SIZE(words)])

static int write_word(char *p, unsigned int syllables, u64 *seed)
{
	static const char *const starts[] = {
		"b", "c", "d", "f", "g", "h", "k", "l", "m", "n", "p", "r", "s", "t", "v", "w", "st", "tr", "ch"
	};
	static const char *const ends[] = { "a", "e", "i", "o", "u", "an", "er", "in", "ol", "us", "ex" };
	int len = 0;

	while (syllables--) {
		len += sprintf(p + len, "%s", PICK(starts, seed));
		len += sprintf(p + len, "%s", PICK(ends, seed));
	}
	return len;
}

/* The traffic's own hosts have a digit, which no listed one has. */
static int write_host(char *p, enum kind kind, bool listed, u64 *seed)
{
	static const char *const starts[] = { "", "", "www.", "ads.", "cdn.", "static." };
	static const char *const ends[] = { ".com", ".com", ".net", ".org", ".io", ".co.uk" };
	int len = sprintf(p, "%s", kind == OWN_START ? "" : kind == OWN_END ? "static.cdn.example." :
				   PICK(starts, seed));

	len += write_word(p + len, 3 + fcpy_random(seed) % 2, seed);
	return len + sprintf(p + len, "%s%s", listed ? "" : "7",
			     kind == OWN_START ? ".static.cdn.example.com" : PICK(ends, seed));
}

static void write_requests(u8 *p, size_t n, enum kind kind, u64 *seed)
{
	static const char *const agents[] = {
		"Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0", "curl/8.5.0",
		"Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/126.0 Safari/537.36",
	};
	char request[640], host[NEEDLE_ROOM], path[NEEDLE_ROOM];

	for (size_t at = 0, len; at < n; at += len) {
		write_host(host, kind, false, seed);
		write_word(path, 3, seed);
		len = sprintf(request,
			      "GET /%s/index.html?id=%u HTTP/1.1\r\nHost: %s\r\nUser-Agent: %s\r\n"
			      "Accept: text/html,application/xml;q=0.9\r\nAccept-Encoding: gzip, deflate\r\n"
			      "Referer: https://%s/\r\nCookie: session=%016llx\r\n\r\n",
			      path, (u16)fcpy_random(seed), host, PICK(agents, seed), host,
			      fcpy_random(seed));
		len = min(len, n - at);
		memcpy(p + at, request, len);
	}
}

static void write_data(u8 *p, size_t n, const struct needles *needles, u64 *seed)
{
	if (needles->kind == ENGLISH) {
		fcpy_write_text(p, n, *seed);
	} else if (needles->kind == RANDOM) {
		for (size_t i = 0; i < n; i += sizeof(u64))
			fastcopy_put_le64(fcpy_random(seed), p + i);
	} else if (needles->kind == HOSTILE || needles->kind == HEADLESS) {
		for (size_t at = 0, len; at < n; at += len) {
			const struct fastcopy_needle *needle =
				&needles->list[fcpy_random(seed) % needles->count];

			len = min(needle->len, n - at);
			memcpy(p + at, needle->bytes, len);
			p[needles->kind == HOSTILE ? at + len - 1 : at] = '/';
		}
	} else if (needles->kind != ZEROS) {
		write_requests(p, n, needles->kind, seed);
	}
}

/* The last has four bytes, as real lists have short ones too. */
static int make_needles(struct needles *needles)
{
	char *bytes = malloc(needles->count * NEEDLE_ROOM);
	u64 seed = 7;

	needles->list = calloc(needles->count, sizeof(*needles->list));
	if (!bytes || !needles->list)
		return -ENOMEM;
	for (size_t i = 0; i < needles->count; i++, bytes += NEEDLE_ROOM) {
		int len;

		if (i + 1 == needles->count && needles->kind == ZEROS)
			len = sprintf(bytes, "%c%c%c%c\1", 0, 0, 0, 0);
		else if (i + 1 == needles->count)
			len = sprintf(bytes, needles->kind == ENGLISH ? "spam" : "t.ly");
		else if (needles->kind == ENGLISH)
			len = write_word(bytes, 3 + fcpy_random(&seed) % 2, &seed);
		else
			len = write_host(bytes, needles->kind, true, &seed);
		needles->list[i] = (struct fastcopy_needle){ bytes, len };
	}
	needles->set = fastcopy_set_alloc(needles->list, needles->count, FASTCOPY_IGNORE_CASE);
	return IS_ERR(needles->set) ? -ENOMEM : 0;
}

static int prepare(struct fcpy_work *work, int (*make_rival)(struct needles *needles))
{
	struct needles *needles = (struct needles *)work->series->data;
	u8 *packets = fcpy_work_alloc(work, PACKETS * PACKET_ROOM);
	u64 seed = 1;

	work->cursor = fcpy_work_alloc(work, sizeof(u64));
	if (!packets || !work->cursor ||
	    (!needles->list && (make_needles(needles) || make_rival(needles))))
		return -ENOMEM;
	write_data(packets, PACKETS * PACKET_ROOM, needles, &seed);
	for (size_t i = 0; i < PACKETS; i += PACKETS_A_CALL) {
		const struct fastcopy_needle *needle = &needles->list[fcpy_random(&seed) % needles->count];

		memcpy(packets + i * PACKET_ROOM + fcpy_random(&seed) % (work->size - needle->len),
		       needle->bytes, needle->len);
	}
	work->args.src = packets;
	work->args.other = needles;
	work->calls = PACKETS_A_CALL;
	work->bytes = PACKETS_A_CALL * work->size;
	work->answer = work->series->loops[FCPY_SIDE_KERNEL](work, 1);
	return 0;
}

/* How many packets of the next run match */
#define MATCHES(fn) ({									\
	const u8 *packet = arg.src + (*work->cursor)++ * PACKETS_A_CALL % PACKETS * PACKET_ROOM;	\
	unsigned int matches = 0;							\
											\
	for (unsigned int i = 0; i < PACKETS_A_CALL; i++, packet += PACKET_ROOM)			\
		matches += fn(arg.other, packet, arg.n);				\
	matches;									\
})

static __always_inline bool by_set(const struct needles *needles, const u8 *s, size_t n)
{
	struct fastcopy_match match;

	return fastcopy_set_find(needles->set, s, n, &match);
}

#define SERIES(name, data_kind, size, rival)					\
	{ name "/needles" #size, rival##_loops, prepare_##rival, FCPY_AT(200, 1460),	\
	  .data = &(struct needles){ .kind = data_kind, .count = size } }

static int make_patterns(struct needles *needles)
{
	needles->patterns = calloc(needles->count, sizeof(*needles->patterns));
	for (size_t i = 0; needles->patterns && i < needles->count; i++) {
		needles->patterns[i] = fastcopy_pattern_alloc(needles->list[i].bytes, needles->list[i].len,
							      FASTCOPY_IGNORE_CASE, GFP_KERNEL);
		if (IS_ERR(needles->patterns[i]))
			return -ENOMEM;
	}
	return needles->patterns ? 0 : -ENOMEM;
}

static __always_inline bool by_each(const struct needles *needles, const u8 *s, size_t n)
{
	for (size_t i = 0; i < needles->count; i++)
		if (fastcopy_find(needles->patterns[i], s, n))
			return true;
	return false;
}

/* The first column has no state of its own, and the loop is fastest when warm. */
FCPY_LOOPS(each_loops, (fcpy_set_gate(FCPY_GATE_WARM), MATCHES(by_each)), MATCHES(by_set));

static int prepare_each(struct fcpy_work *work)
{
	return prepare(work, make_patterns);
}

FCPY_GROUP_AGAINST(sets, "each, warm", NULL, "sets in HTTP, against fastcopy_find() for each needle",
	SERIES("Set", HTTP, 4, each), SERIES("Set", HTTP, 8, each),
	SERIES("Set", HTTP, 20, each), SERIES("Set", HTTP, 100, each),
	SERIES("SetHostile", HOSTILE, 20, each), SERIES("SetHostile", HOSTILE, 1000, each),
	SERIES("SetHeadless", HEADLESS, 20, each), SERIES("SetZeros", ZEROS, 21, each));

#ifdef FCPY_BENCH_HYPERSCAN
static int make_database(struct needles *needles)
{
	needles->hs = calloc(1, sizeof(*needles->hs));
	return needles->hs ? fcpy_hyperscan_compile(needles->hs, needles->list, needles->count) : -ENOMEM;
}

static int stop_at_first(unsigned int id, unsigned long long from, unsigned long long to,
			 unsigned int flags, void *context)
{
	return 1;
}

static __always_inline bool by_hyperscan(const struct needles *needles, const u8 *s, size_t n)
{
	return hs_scan(needles->hs->database, (const char *)s, n, 0, needles->hs->scratch,
		       stop_at_first, NULL) == HS_SCAN_TERMINATED;
}

FCPY_LOOPS(hyperscan_loops, MATCHES(by_hyperscan), MATCHES(by_set));

static int prepare_hyperscan(struct fcpy_work *work)
{
	return prepare(work, make_database);
}

#define FEW(name, kind)									\
	SERIES(name, kind, 8, hyperscan), SERIES(name, kind, 20, hyperscan),		\
	SERIES(name, kind, 100, hyperscan)
#define MANY(name, kind)								\
	SERIES(name, kind, 1000, hyperscan), SERIES(name, kind, 10000, hyperscan),	\
	SERIES(name, kind, 100000, hyperscan)

FCPY_GROUP_AGAINST(hs_few_text, "Hyperscan", NULL, "8 to 100 needles in text",
	FEW("SetHTTP", HTTP), FEW("SetEnglish", ENGLISH));
FCPY_GROUP_AGAINST(hs_few_random, "Hyperscan", NULL, "8 to 100 needles in random bytes",
	FEW("SetRandom", RANDOM));
FCPY_GROUP_AGAINST(hs_many_text, "Hyperscan", NULL, "1,000 to 100,000 needles in text",
	MANY("SetHTTP", HTTP), MANY("SetEnglish", ENGLISH));
FCPY_GROUP_AGAINST(hs_many_random, "Hyperscan", NULL, "1,000 to 100,000 needles in random bytes",
	MANY("SetRandom", RANDOM));
FCPY_GROUP_AGAINST(hs_similar, "Hyperscan", NULL, "names much like those of the traffic",
	SERIES("SetOwnStart", OWN_START, 5000, hyperscan),
	SERIES("SetOwnEnd", OWN_END, 5000, hyperscan));
#endif /* FCPY_BENCH_HYPERSCAN */
#endif /* FCPY_BENCH_NATIVE */
