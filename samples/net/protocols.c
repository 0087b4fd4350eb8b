// SPDX-License-Identifier: GPL-2.0-only
/*
 * The host names that DNS queries, TLS ClientHellos and HTTP requests ask for.
 *
 * Lengths go from the wire straight to fastcopy's reader. After one that is too long
 * every read gives zero and no bytes are left, so each parser checks only at its end.
 */

#include "protocols.h"

#define DNS_RESPONSE_AND_OPCODE	0xf800
#define DNS_POINTER		0xc0
#define DNS_CLASS_IN		1
#define MDNS_UNICAST_REPLY	0x8000

#define TLS_HANDSHAKE		22
#define TLS_MAJOR_VERSION	3
#define TLS_CLIENT_HELLO	1
#define TLS_RANDOM_BYTES	32
#define TLS_SERVER_NAME		0
#define TLS_HOST_NAME		0

static bool reader_ok(const struct fastcopy_reader *r)
{
	return fastcopy_reader_finish(r) >= 0;
}

/* A message may go on in the next packet, and what is in this one may be enough. */
static void read_partial_field(struct fastcopy_reader *r, struct fastcopy_reader *field, size_t n)
{
	fastcopy_read_field(r, field, min(n, fastcopy_reader_left(r)));
}

/* Reads a header up to its number of questions. That is 0 unless it is a query's. */
static unsigned int read_dns_questions(struct fastcopy_reader *r)
{
	u16 flags, questions;

	fastcopy_reader_skip(r, 2);	/* ID */
	flags = fastcopy_read_be16(r);
	questions = fastcopy_read_be16(r);
	return flags & DNS_RESPONSE_AND_OPCODE || questions > U8_MAX ? 0 : questions;
}

bool may_be_dns_query(const u8 start[DNS_PEEK_BYTES])
{
	struct fastcopy_reader udp, tcp;

	fastcopy_reader_init(&udp, start, DNS_PEEK_BYTES);
	fastcopy_reader_init(&tcp, start + 2, DNS_PEEK_BYTES - 2);
	return read_dns_questions(&udp) || read_dns_questions(&tcp);
}

/*
 * Writes the name at @r with a dot after each label. It may end in a pointer to more
 * labels, elsewhere in the message. Returns whether it is well formed.
 */
static bool read_dns_name(struct fastcopy_reader *r, const u8 *message, size_t len,
			  struct fastcopy_writer *name)
{
	struct fastcopy_reader elsewhere;

	/* More steps than a name has bytes: its pointers form a loop. */
	for (int steps = 0; steps < HOST_NAME_BYTES; steps++) {
		u8 size = fastcopy_read_u8(r);

		if (size >= DNS_POINTER) {
			size_t offset = (size - DNS_POINTER) << 8 | fastcopy_read_u8(r);

			r = &elsewhere;
			fastcopy_reader_init(r, message, len);
			fastcopy_reader_skip(r, offset);
		} else if (size && size <= LABEL_BYTES) {
			const u8 *label = fastcopy_read_span(r, size);

			if (!label)
				return false;
			fastcopy_write_bytes(name, label, size);
			fastcopy_write_u8(name, '.');
		} else {
			return !size && reader_ok(r) && fastcopy_writer_finish(name) > 0;
		}
	}
	return false;
}

static enum verdict judge_dns(const struct blocklist *list, const u8 *message, size_t len)
{
	struct fastcopy_reader r;
	unsigned int questions;
	bool internet = true;

	fastcopy_reader_init(&r, message, len);
	questions = read_dns_questions(&r);
	fastcopy_reader_skip(&r, 6);	/* the numbers of other records */
	for (unsigned int i = 0; i < questions; i++) {
		u8 dotted[HOST_NAME_BYTES + 1];
		struct fastcopy_writer name;

		fastcopy_writer_init(&name, dotted, sizeof(dotted));
		if (!read_dns_name(&r, message, len, &name))
			return VERDICT_UNPARSED;
		if (blocklist_find(list, dotted, fastcopy_writer_offset(&name)))
			return VERDICT_BLOCK;
		fastcopy_reader_skip(&r, 2);	/* type */
		/* DNS has no magic number. This keeps other protocols from passing for it. */
		internet &= (fastcopy_read_be16(&r) & ~MDNS_UNICAST_REPLY) == DNS_CLASS_IN;
	}
	return questions && internet ? VERDICT_PASS : VERDICT_UNPARSED;
}

/* Over TCP each query follows its length, and a segment may hold several. */
static enum verdict judge_dns_stream(const struct blocklist *list, const u8 *payload, size_t len)
{
	struct fastcopy_reader r;
	enum verdict verdict;

	fastcopy_reader_init(&r, payload, len);
	do {
		size_t size = fastcopy_read_be16(&r);

		size = min(size, fastcopy_reader_left(&r));
		verdict = judge_dns(list, fastcopy_read_span(&r, size), size);
	} while (verdict == VERDICT_PASS && fastcopy_reader_left(&r));
	return verdict;
}

/* @r is the body of a server_name extension. It is a list, but one name is the rule. */
static enum verdict judge_server_name(const struct blocklist *list, struct fastcopy_reader *r)
{
	struct fastcopy_reader names;
	const u8 *name;
	size_t len;
	u8 type;

	fastcopy_read_field(r, &names, fastcopy_read_be16(r));
	type = fastcopy_read_u8(&names);
	len = fastcopy_read_be16(&names);
	name = fastcopy_read_span(&names, len);
	if (!name || type != TLS_HOST_NAME)
		return VERDICT_UNPARSED;
	if (blocklist_find(list, name, len))
		return VERDICT_BLOCK;
	return fastcopy_reader_left(&names) ? VERDICT_UNPARSED : VERDICT_PASS;
}

static enum verdict judge_tls(const struct blocklist *list, const u8 *payload, size_t len)
{
	struct fastcopy_reader r, hello, extensions, extension;

	fastcopy_reader_init(&r, payload, len);
	if (fastcopy_read_u8(&r) != TLS_HANDSHAKE || fastcopy_read_u8(&r) != TLS_MAJOR_VERSION)
		return VERDICT_UNPARSED;
	fastcopy_reader_skip(&r, 1);	/* minor version */
	read_partial_field(&r, &hello, fastcopy_read_be16(&r));
	if (fastcopy_read_u8(&hello) != TLS_CLIENT_HELLO)
		return VERDICT_UNPARSED;

	fastcopy_reader_skip(&hello, 3 + 2 + TLS_RANDOM_BYTES);		/* length, version, random */
	fastcopy_reader_skip(&hello, fastcopy_read_u8(&hello));		/* session ID */
	fastcopy_reader_skip(&hello, fastcopy_read_be16(&hello));	/* cipher suites */
	fastcopy_reader_skip(&hello, fastcopy_read_u8(&hello));		/* compression methods */
	read_partial_field(&hello, &extensions, fastcopy_read_be16(&hello));
	while (fastcopy_reader_left(&extensions)) {
		u16 type = fastcopy_read_be16(&extensions);

		fastcopy_read_field(&extensions, &extension, fastcopy_read_be16(&extensions));
		if (type == TLS_SERVER_NAME)
			return judge_server_name(list, &extension);
	}
	return VERDICT_UNPARSED;
}

/*
 * A ClientHello with a post-quantum key takes two segments, and the second cannot be
 * parsed from its start. But the extension is easy to know by its three nested lengths.
 */
bool has_listed_server_name(const struct blocklist *list, const u8 *payload, size_t len)
{
	for (size_t at = 0; at < len; at++) {
		struct fastcopy_reader r;
		size_t body, names, size;
		const u8 *name;

		fastcopy_reader_init(&r, payload + at, len - at);
		if (fastcopy_read_be16(&r) != TLS_SERVER_NAME)
			continue;
		body = fastcopy_read_be16(&r);
		names = fastcopy_read_be16(&r);
		if (body != names + 2 || fastcopy_read_u8(&r) != TLS_HOST_NAME)
			continue;
		size = fastcopy_read_be16(&r);
		name = fastcopy_read_span(&r, size);
		if (name && names == size + 3 && size <= HOST_NAME_BYTES + 1 &&
		    blocklist_find(list, name, size))
			return true;
	}
	return false;
}

/* Takes a line, and gives it without its LF or CRLF. Returns NULL if it does not end here. */
static const u8 *read_line(struct fastcopy_reader *r, size_t *len)
{
	const u8 *line = fastcopy_read_span(r, 0);
	const u8 *end = line ? fastcopy_memchr(line, '\n', fastcopy_reader_left(r)) : NULL;

	if (!end)
		return NULL;
	fastcopy_reader_skip(r, end + 1 - line);
	*len = end - line - (end > line && end[-1] == '\r');
	return line;
}

/* Of "METHOD TARGET HTTP/1.x", the target. Returns NULL for any other line. */
static const u8 *request_target(const u8 *line, size_t len, size_t *target_len)
{
	const size_t version = strlen(" HTTP/1.x");
	const u8 *blank;

	if (len < version || !fastcopy_equal(line + len - version, " HTTP/1.", version - 1))
		return NULL;
	len -= version;
	blank = fastcopy_memchr(line, ' ', len);
	if (!blank)
		return NULL;
	*target_len = line + len - (blank + 1);
	return blank + 1;
}

/* A request to a proxy names its host in the target: "http://HOST/PATH" or "HOST:PORT". */
static bool target_is_listed(const struct blocklist *list, const u8 *target, size_t len)
{
	const u8 *end = target + len, *slash = fastcopy_memchr(target, '/', len);

	if (slash && slash > target && end - slash > 1 && slash[-1] == ':' && slash[1] == '/')
		target = slash + 2;
	for (len = 0; target + len < end && !strchr("/?#", target[len]);)
		len++;
	return blocklist_find(list, target, len);
}

/* A packet may hold several requests. It passes only if each has its Host line in it. */
static enum verdict judge_http(const struct blocklist *list, const u8 *payload, size_t len)
{
	const size_t label = strlen("Host:");
	bool in_headers = false, has_host = false;
	size_t line_len, target_len;
	struct fastcopy_reader r;
	const u8 *line, *target;

	fastcopy_reader_init(&r, payload, len);
	while ((line = read_line(&r, &line_len))) {
		if (in_headers) {
			if (line_len >= label && !strncasecmp((const char *)line, "Host:", label)) {
				if (blocklist_find(list, line + label, line_len - label))
					return VERDICT_BLOCK;
				has_host = true;
			}
			in_headers = line_len;
			continue;
		}
		target = request_target(line, line_len, &target_len);
		if (target) {
			if (target_is_listed(list, target, target_len))
				return VERDICT_BLOCK;
			in_headers = true;
			has_host = false;
		} else if (!has_host) {
			break;
		}
	}
	return has_host ? VERDICT_PASS : VERDICT_UNPARSED;
}

enum verdict judge_request(const struct blocklist *list, const u8 *payload, size_t len)
{
	return judge_tls(list, payload, len) ?: judge_dns(list, payload, len) ?:
	       judge_dns_stream(list, payload, len) ?: judge_http(list, payload, len);
}
