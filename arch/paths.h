/* SPDX-License-Identifier: GPL-2.0-only */
/*
 * With FCPY_TEST_HOOKS, the routines count how often they take these paths. A
 * counter costs assembly no register, so the tests run the very code that ships.
 * The counts are exact only while one CPU makes calls.
 */
#ifndef _FCPY_PATHS_H
#define _FCPY_PATHS_H

#define FCPY_PATH_STRING	0	/* the string instruction */
#define FCPY_PATH_GATE		1	/* asking whether this context allows a section */
#define FCPY_PATH_WORD		2	/* comparing one word with a needle's */
#define FCPY_PATH_LINES		3	/* a run of non-temporal stores */
#define FCPY_PATH_FENCE		4	/* the fence after such stores */
#define FCPY_PATH_FENCE_BEFORE	5	/* and that before the first */
#define FCPY_NR_PATHS		6

#if defined(FCPY_TEST_HOOKS) && !defined(__ASSEMBLER__)
extern unsigned long fcpy_paths[FCPY_NR_PATHS];
#endif

#endif /* _FCPY_PATHS_H */
