// SPDX-License-Identifier: GPL-2.0-only
/*
 * No routine touches the byte before or after its range. A guard page misses
 * an aligned read that stays in the page, and no comparison of contents sees a
 * neighbour rewritten with its own value; the CPU's watchpoints see both.
 */
#include <linux/hw_breakpoint.h>
#include <linux/perf_event.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "calls.h"
#include "harness.h"

#define FILL		0x61
#define LONGEST		FCPY_PAGE

static int watches[2] = { -1, -1 };

/* Bytes in each watchpoint, which is aligned to that. */
static size_t width;

static void unwatch(void)
{
	for (size_t i = 0; i < ARRAY_SIZE(watches); i++) {
		if (watches[i] >= 0)
			close(watches[i]);
		watches[i] = -1;
	}
}

static int watch(struct kunit *test, const u8 *byte)
{
	struct perf_event_attr attr = {
		.type = PERF_TYPE_BREAKPOINT,
		.size = sizeof(attr),
		.bp_type = width == 1 ? HW_BREAKPOINT_RW : HW_BREAKPOINT_R,
		.bp_addr = (uintptr_t)byte,
		.bp_len = width,
		.exclude_kernel = 1,
		.exclude_hv = 1,
	};
	int fd = syscall(SYS_perf_event_open, &attr, 0, -1, -1, 0);

	if (fd < 0)
		kunit_skip(test, "no watchpoints: %s", strerror(errno));
	return fd;
}

static u64 hits(struct kunit *test)
{
	u64 total = 0, count;

	for (size_t i = 0; i < ARRAY_SIZE(watches); i++) {
		KUNIT_ASSERT_EQ(test, read(watches[i], &count, sizeof(count)), sizeof(count));
		total += count;
	}
	return total;
}

/* Ranges that start just after the watched bytes, and ranges that end at them. */
static void sweep(struct kunit *test, u8 *out, const u8 *in)
{
	u64 before = hits(test);

	fcpy_for_each_call(call) {
		/* A CPU may report a byte that a mask leaves out, though it does not access it. */
		if (call->flags & FCPY_CALL_MASKS && FCPY_VECTOR_WIDTH == 64)
			continue;
		fcpy_for_each_length(n) {
			if (n > LONGEST || n % call->unit ||
			    (call->flags & FCPY_CALL_THIN && n > FCPY_THRESHOLD_MIN))
				continue;
			call->run(out + width, in + width, FILL, n);
			call->run(out - n, in - n, FILL, n);
		}
		FCPY_CHECK(test, hits(test) == before,
			   "%s touched a neighbour, at alignment %zu or %zu", call->name,
			   (size_t)out % 64, (size_t)in % 64);
	}
}

static void watch_both(struct kunit *test, const u8 *out, const u8 *in)
{
	unwatch();
	watches[0] = watch(test, out);
	watches[1] = watch(test, in);
	READ_ONCE(*out);
	READ_ONCE(*in);
	if (hits(test) != 2)
		kunit_skip(test, "watchpoints do not fire here");
}

/*
 * QEMU widens an unaligned load to two aligned ones, and an unaligned store
 * further still. There, watch loads of whole words: to rewrite a neighbour
 * unseen, a routine must read it first.
 */
static void choose_width(struct kunit *test)
{
	width = 1;
	watch_both(test, fcpy_arena[0], fcpy_arena[1]);
	READ_ONCE(*(u64 *)(fcpy_arena[0] + 1));
	if (hits(test) != 2)
		width = 8;
}

static void check_edges(struct kunit *test, size_t out_step, size_t in_step)
{
	u8 *out = fcpy_arena[0] + 2 * FCPY_PAGE + FCPY_PAGE / 2 + out_step * width % 64;
	u8 *in = fcpy_arena[1] + 2 * FCPY_PAGE + FCPY_PAGE / 4 + in_step * width % 64;

	unwatch();
	memset(out - LONGEST, FILL, 2 * LONGEST + width);
	memset(in - LONGEST, FILL, 2 * LONGEST + width);
	watch_both(test, out, in);
	sweep(test, out, in);

	/* Again with hits next to the edges, which take other exits. */
	in[-1] = (u8)~FILL;
	in[width + 1] = (u8)~FILL;
	sweep(test, out, in);
}

static void neighbours_are_not_accessed(struct kunit *test)
{
	if (fcpy_host_gate != FCPY_GATE_WARM)
		kunit_skip(test, "the bodies are the same as when warm");
	choose_width(test);
	for (size_t i = 0; i < min(4 * fcpy_host_scale, 64 / width); i++)
		check_edges(test, 5 + 27 * i, 3 + 37 * i);
}

static void finish(struct kunit_suite *suite)
{
	unwatch();
}

FCPY_SUITE_WITH(watchpoints, fcpy_suite_init, finish,
		FCPY_CASE(neighbours_are_not_accessed));
