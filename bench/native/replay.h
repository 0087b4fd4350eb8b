/* SPDX-License-Identifier: GPL-2.0-only */
/* fastcopy-bench --replay */
#ifndef _FCPY_NATIVE_REPLAY_H
#define _FCPY_NATIVE_REPLAY_H

#include "run.h"

extern fcpy_loop_t *const fcpy_replay_loops[FCPY_NR_SIDES];

/*
 * Reads the trace at @path, replays it, and prints the report. Only on success
 * does it set @results, for fcpy_host_free(); they last until the next replay.
 */
int fcpy_replay(const char *path, const struct fcpy_options *options, struct fcpy_results **results,
		struct fcpy_error *error);

#endif /* _FCPY_NATIVE_REPLAY_H */
