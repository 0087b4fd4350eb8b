/* SPDX-License-Identifier: GPL-2.0-only */
/* Lists and payloads for the race of sets against Hyperscan. Any error ends the program. */
#ifndef _FCPY_PEERS_SETS_INPUTS_H
#define _FCPY_PEERS_SETS_INPUTS_H

#include "cases/shared.h"

/* Needles, or payloads. It starts as zeros. */
struct strings {
	struct fastcopy_needle *at;
	size_t count;
	size_t bytes;
};

/* files.c */
void add_string(struct strings *strings, const void *bytes, size_t len);
void drop_duplicates(struct strings *list);
struct strings read_list(const char *path);
struct strings read_payloads(const char *path);

/* generate.c. Their words are the labels of the Public Suffix List. */
struct strings public_suffixes(void);
struct strings generate_sites(void);
struct strings generate_trackers(void);
struct strings generate_http(void);
struct strings generate_tls(void);
struct strings generate_dns(void);
struct strings generate_random(void);

#endif /* _FCPY_PEERS_SETS_INPUTS_H */
