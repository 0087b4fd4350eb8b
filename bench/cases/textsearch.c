// SPDX-License-Identifier: GPL-2.0-only
/* ts_fastcopy on the inputs that suit the kernel's bm and kmp best, all behind one interface. */
#include "shared.h"

#ifdef FCPY_BENCH_NATIVE
#include "rivals.h"

/* Prepared on first use, and kept for good */
struct input {
	const char *needle;
	size_t m;
	bool ignore_case;
	const char *period;	/* what the data repeats; NULL for zeros */
	enum fcpy_rival rival;	/* the one to race */
	struct ts_config *theirs, *ours;
};

#define INPUT(text, ...) \
	(&(struct input){ .needle = text, .m = sizeof(text) - 1, __VA_ARGS__ })

#define SIDES(name, fn)								\
	FCPY_LOOPS(name, fn(((const struct input *)arg.other)->theirs, arg.src, arg.n), \
		   fn(((const struct input *)arg.other)->ours, arg.src, arg.n))

SIDES(find_loops, fcpy_rival_find);
SIDES(bytes_loops, fcpy_rival_find_in_bytes);
SIDES(count_loops, fcpy_rival_count);

static int prepare(struct fcpy_work *work)
{
	struct input *in = (struct input *)work->series->data;
	u8 *s = fcpy_work_alloc(work, work->size);

	in->theirs = in->theirs ?: fcpy_rival_prepare(in->rival, in->needle, in->m, in->ignore_case);
	in->ours = in->ours ?:
		   fcpy_rival_prepare(FCPY_TS_FASTCOPY, in->needle, in->m, in->ignore_case);
	if (!s || !in->theirs || !in->ours)
		return -ENOMEM;
	for (size_t i = 0; in->period && i < work->size; i++)
		s[i] = in->period[i % strlen(in->period)];
	work->args.src = s;
	work->args.other = in;
	work->answer = work->series->loops[FCPY_SIDE_KERNEL](work, 1);
	return 0;
}

#define ZEROS_8		"\0\0\0\0\0\0\0\0"
#define BLANKS_40	"                                        "

FCPY_GROUP_AGAINST(textsearch, "bm or kmp", NULL, "ts_fastcopy where bm or kmp is at its best",
	{ "Textsearch/window", find_loops, prepare, FCPY_AT(17),
	  .data = INPUT("\3www\7example\3com\0", .period = "\3www\6kernel\3org\1\1") },
	{ "Textsearch/name", find_loops, prepare, FCPY_AT(14),
	  .data = INPUT("ad.example.com", .period = "www.kernel.com") },
	{ "Textsearch/zeros", find_loops, prepare, FCPY_AT(64),
	  .data = INPUT(ZEROS_8 ZEROS_8 ZEROS_8 "magic") },
	{ "Textsearch/runs", find_loops, prepare, FCPY_AT(64),
	  .data = INPUT(ZEROS_8 ZEROS_8 ZEROS_8 "magic" ZEROS_8 "number") },
	{ "Textsearch/blanks", find_loops, prepare, FCPY_AT(200),
	  .data = INPUT(BLANKS_40 BLANKS_40 BLANKS_40 "word", .ignore_case = true,
			.rival = FCPY_KMP) },
	{ "Textsearch/bytes", bytes_loops, prepare, FCPY_AT(200),
	  .data = INPUT("/etc/motd", .period = "GET /index.html HTTP/1.1\r\n", .rival = FCPY_KMP) },
	{ "Textsearch/next", count_loops, prepare, FCPY_AT(200),
	  .data = INPUT("a", .period = "a", .rival = FCPY_KMP) });
#endif /* FCPY_BENCH_NATIVE */
