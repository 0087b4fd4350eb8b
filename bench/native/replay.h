/* SPDX-License-Identifier: GPL-2.0-only */
/* The timed part of a replay: the loops that play what stage.h prepares. */
#ifndef _FCPY_NATIVE_REPLAY_H
#define _FCPY_NATIVE_REPLAY_H

#include "case.h"

extern fcpy_loop_t *const fcpy_replay_loops[FCPY_NR_SIDES];

#endif /* _FCPY_NATIVE_REPLAY_H */
