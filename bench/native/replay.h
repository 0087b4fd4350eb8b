/* SPDX-License-Identifier: GPL-2.0-only */
/* fastcopy-bench --replay */
#ifndef _FC_NATIVE_REPLAY_H
#define _FC_NATIVE_REPLAY_H

#include "run.h"

extern fc_loop_t *const fc_replay_loops[FC_NR_SIDES];

/*
 * Reads the trace at @path, replays it, and prints the report. Only on success
 * does it set @results, for fc_host_free(); they last until the next replay.
 */
int fc_replay(const char *path, const struct fc_options *options, struct fc_results **results,
	      struct fc_error *error);

#endif /* _FC_NATIVE_REPLAY_H */
