/* SPDX-License-Identifier: GPL-2.0-only */
/* The host names that DNS queries, TLS ClientHellos and HTTP requests ask for. */
#ifndef _PROTOCOLS_H
#define _PROTOCOLS_H

#include "blocklist.h"

enum verdict {
	VERDICT_UNPARSED,	/* of another protocol, or its name is not in this packet */
	VERDICT_PASS,
	VERDICT_BLOCK,
};

/* Parses a payload, whatever its port, and looks up its names. */
enum verdict judge_request(const struct blocklist *list, const u8 *payload, size_t len);

/* Whether a payload, as the later part of a ClientHello, has a listed server name */
bool has_listed_server_name(const struct blocklist *list, const u8 *payload, size_t len);

/* Whether a payload that starts with these bytes could be a DNS query */
#define DNS_PEEK_BYTES	8
bool may_be_dns_query(const u8 start[DNS_PEEK_BYTES]);

#endif /* _PROTOCOLS_H */
