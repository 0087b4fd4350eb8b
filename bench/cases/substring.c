// SPDX-License-Identifier: GPL-2.0-only
/* Substring searches that a filter on two bytes does not make trivial. */
#include "shared.h"

FCPY_LOOPS_ROUTINE(memmem_loops, FCPY_CALL_MEMMEM, memmem);

/* Common English words, the commonest first. */
static const char *const words[] = {
	"the", "of", "and", "to", "a", "in", "is", "that", "it", "was", "for",
	"on", "are", "as", "with", "his", "they", "at", "be", "this", "from",
	"have", "or", "by", "one", "had", "not", "but", "what", "all", "were",
	"when", "we", "there", "can", "an", "your", "which", "their", "said",
	"if", "do", "will", "each", "about", "how", "up", "out", "them", "then",
	"she", "many", "some", "so", "these", "would", "other", "into", "has",
	"more", "her", "two", "like", "him", "see", "time", "could", "no", "make",
	"than", "first", "been", "its", "who", "now", "people", "my", "made",
	"over", "did", "down", "only", "way", "find", "use", "may", "water",
	"long", "little", "very", "after", "words", "called", "just", "where",
	"most", "know", "through", "because", "second", "several", "state",
	"between", "another", "different", "important", "together", "system",
	"general", "national", "question", "government", "example", "interest",
};

/* Needles start thus: common letters, in an order that no word above has. */
#define OPENING	"senate "

static size_t append(u8 *p, size_t room, const char *text)
{
	size_t len = min(strlen(text), room);

	memcpy(p, text, len);
	return len;
}

void fcpy_write_text(u8 *p, size_t n, u64 seed)
{
	for (size_t i = 0; i < n;) {
		size_t commonest = 1 + fcpy_random(&seed) % ARRAY_SIZE(words);

		i += append(p + i, n - i, words[fcpy_random(&seed) % commonest]);
		i += append(p + i, n - i, fcpy_random(&seed) % 12 ? " " : ", ");
	}
}

static int prepare_text(struct fcpy_work *work)
{
	size_t n = work->size, m = work->series->param, opening;
	u8 *s = fcpy_prepare_pair(work, n, m), *match;

	if (!s)
		return -ENOMEM;
	match = s + n - m;
	fcpy_write_text(s, n - m, 1);
	opening = append(match, m, OPENING);
	fcpy_write_text(match + opening, m - opening, 2);
	memcpy(s + fcpy_apart(n), match, m);
	work->answer = (uintptr_t)match;
	return 0;
}

static const size_t text_sizes[] = {
	64, 256, FCPY_KIB(1), FCPY_KIB(4), FCPY_KIB(16), FCPY_KIB(64)
};

/* The first @skip sizes are shorter than the needle. */
#define TEXT_SERIES(m, skip)						\
	{ "Text/needle" #m, memmem_loops, prepare_text,			\
	  text_sizes + (skip), ARRAY_SIZE(text_sizes) - (skip), .param = m }

FCPY_GROUP_AGAINST(memmem, "C loop", NULL, "the end of 64 B to 64 KiB of text",
	TEXT_SERIES(3, 0), TEXT_SERIES(6, 0), TEXT_SERIES(22, 0), TEXT_SERIES(200, 1));

/*
 * Haystack and needle are both "a" with a "b" ending each @period, or none if
 * that is 0. The needle's byte at @flaw is the other letter, so nothing matches.
 */
struct periodic {
	size_t period, flaw;
};

static int prepare_periodic(struct fcpy_work *work)
{
	const struct periodic *kind = work->series->data;
	size_t n = work->size, m = work->series->param, period = kind->period;
	u8 *s = fcpy_prepare_pair(work, n, m), *needle;

	if (!s)
		return -ENOMEM;
	for (size_t i = 0; i < n; i++)
		s[i] = period && i % period == period - 1 ? 'b' : 'a';
	needle = memcpy(s + fcpy_apart(n), s, m);
	needle[kind->flaw] ^= 'a' ^ 'b';
	return 0;
}

/* The series's data is a needle, and what the haystack repeats. */
static int prepare_repeat(struct fcpy_work *work)
{
	const char *const *text = work->series->data;
	size_t n = work->size, m = strlen(text[0]);
	u8 *s = fcpy_prepare_pair(work, n, m);

	if (!s)
		return -ENOMEM;
	for (size_t i = 0; i < n;)
		i += append(s + i, n - i, text[1]);
	memcpy(s + fcpy_apart(n), text[0], m);
	work->answer = work->series->loops[FCPY_SIDE_KERNEL](work, 1);
	return 0;
}

#define NAMED_REPEAT(name, loops, needle, period, ...)			\
	{ name, loops, prepare_repeat, FCPY_AT(__VA_ARGS__),		\
	  .data = (const char *const []){ needle, period } }
#define REPEAT_SERIES(prefix, loops, needle, period) \
	NAMED_REPEAT(prefix "/" needle "-in-" period, loops, needle, period, FCPY_KIB(16))

#define PERIODIC(name, m, period, flaw)					\
	{ "Hostile/" name "/needle" #m, memmem_loops, prepare_periodic,	\
	  FCPY_AT(FCPY_KIB(16), FCPY_KIB(160)), .param = m,		\
	  .data = &(const struct periodic){ period, flaw } }

FCPY_GROUP_AGAINST(hostile, "C loop", NULL, "periodic input that nearly matches everywhere",
	/* aaaaaaaa..., and aaabaaa */
	PERIODIC("run", 16, 0, 8), PERIODIC("run", 1024, 0, 512),
	/* abababab..., and ababbbab */
	PERIODIC("pairs", 16, 2, 12), PERIODIC("pairs", 1024, 2, 768),
	/* aaabaaab..., and aaaa: any few bytes of the needle match nearly everywhere. */
	PERIODIC("fence", 16, 16, 15), PERIODIC("fence", 1024, 1024, 1023),
	REPEAT_SERIES("Hostile", memmem_loops, "abbabba", "baa"),
	REPEAT_SERIES("Hostile", memmem_loops, "abaaabbaa", "baaa"),
	REPEAT_SERIES("Hostile", memmem_loops, "aaabab", "aabbab"),
	REPEAT_SERIES("Hostile", memmem_loops, "abaaabaaaba", "aabaaba"));

/* What a parser of lines writes */
static __fcpy_timed size_t count_crlf(const u8 *s, size_t n)
{
	size_t count = 0;

	for (size_t i = 0; i + 1 < n; i++) {
		if (s[i] == '\r' && s[i + 1] == '\n') {
			count++;
			i++;
		}
	}
	return count;
}

FCPY_LOOPS(crlf_loops, count_crlf(arg.src, arg.n), FCPY_CALL_MEMMEM(fastcopy_count));
FCPY_LOOPS(count_loops, FCPY_CALL_MEMMEM(fcpy_kernel_count), FCPY_CALL_MEMMEM(fastcopy_count));

FCPY_GROUP_AGAINST(dense, "C loop", NULL, "counts with a match every few bytes",
	NAMED_REPEAT("CountCRLF/every2", crlf_loops, "\r\n", "\r\n", FCPY_KIB(16)),
	NAMED_REPEAT("CountCRLF/every8", crlf_loops, "\r\n", "250 OK\r\n", FCPY_KIB(16)),
	NAMED_REPEAT("CountCRLF/every16", crlf_loops, "\r\n", "Accept: text/*\r\n", FCPY_KIB(16)),
	REPEAT_SERIES("CountDense", count_loops, "aa", "a"),
	REPEAT_SERIES("CountDense", count_loops, "aababaabab", "aabab"),
	REPEAT_SERIES("CountDense", count_loops, "aaababaaaba", "aaabab"),
	NAMED_REPEAT("CountDense/abutting", count_loops, "0123456789abcdef", "0123456789abcdef",
		     64, FCPY_KIB(4)));
