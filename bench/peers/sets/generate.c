// SPDX-License-Identifier: GPL-2.0-only
/*
 * Lists and packets that are as hard for a filter as published ones. Names made of
 * random syllables are not: real ones share their words with each other and with the
 * traffic, have every length from three bytes up, and are in many of the packets.
 */
#include <ctype.h>

#include "inputs.h"

#define SUFFIX_LIST	"/usr/share/publicsuffix/public_suffix_list.dat"

#define NAME_ROOM	256
#define PACKET_ROOM	1460
#define PACKETS		500

/* Both the lists and the traffic draw on this many sites, the first of them most often. */
#define SITES		4000

#define PICK(words, seed)	((words)[fcpy_random(seed) % ARRAY_SIZE(words)])

static const char *const services[] = {
	"www", "api", "cdn", "static", "img", "m", "login", "update", "mail", "video", "client",
	"content", "accounts", "download", "connect", "app", "edge", "media", "config", "service",
};

static const char *const trackers[] = {
	"ad", "ads", "analytics", "track", "tracking", "stats", "metrics", "pixel", "events", "log",
	"api", "cdn", "static", "sdk", "mobile", "data", "sync", "collect", "www", "app",
};

/* Each with a dot in front, as one would search for it */
struct strings public_suffixes(void)
{
	struct strings lines = read_list(SUFFIX_LIST), list = {};
	char name[NAME_ROOM];

	for (size_t i = 0; i < lines.count; i++) {
		const char *rule = lines.at[i].bytes;

		if (*rule != '/' && lines.at[i].len < NAME_ROOM - 1)
			add_string(&list, name, sprintf(name, ".%s", rule + strspn(rule, "*!.")));
	}
	return list;
}

/* The first label of some suffix: mostly a town, a trade or a company */
static const char *label(u64 *seed)
{
	static struct strings labels;

	if (!labels.count) {
		struct strings suffixes = public_suffixes();

		for (size_t i = 0; i < suffixes.count; i++) {
			const char *first = (const char *)suffixes.at[i].bytes + 1;
			size_t len = strspn(first, "abcdefghijklmnopqrstuvwxyz0123456789-");

			if (len && len <= 20 && isascii(first[len]))
				add_string(&labels, first, len);
		}
		drop_duplicates(&labels);
	}
	return labels.at[fcpy_random(seed) % labels.count].bytes;
}

static int write_site(char *p, u64 number)
{
	static const char *const ends[] = {
		"com", "com", "com", "com", "com", "com", "com", "com", "net", "net", "net", "org",
		"io", "tv", "me", "co", "cn", "de", "ru", "co.uk", "com.br", "info", "cloud", "mobi",
	};
	const char *first = label(&number), *second = fcpy_random(&number) % 4 ? "" : label(&number);

	return sprintf(p, "%s%s.%s", first, second, PICK(ends, &number));
}

static int write_host(char *p, const char *service, u64 *seed)
{
	size_t popular = 1 + fcpy_random(seed) % SITES;
	int len = sprintf(p, "%s", service);

	if (!(fcpy_random(seed) % 4))
		len += sprintf(p + len, "-%s", label(seed));
	if (!(fcpy_random(seed) % 4))
		len += sprintf(p + len, "%u", (u8)fcpy_random(seed));
	p[len++] = '.';
	return len + write_site(p + len, fcpy_random(seed) % popular);
}

/* As a classifier of traffic has them: whole sites, and a few parts of names */
struct strings generate_sites(void)
{
	struct strings list = {};
	char name[NAME_ROOM];
	u64 seed = 1;

	for (size_t i = 0; i < SITES / 4; i++) {
		add_string(&list, name, write_site(name, i));
		if (i % 16 == 0)
			add_string(&list, name, sprintf(name, ".%s.", label(&seed)));
	}
	return list;
}

/* As a blocklist has them: a few hosts of each of many sites */
struct strings generate_trackers(void)
{
	struct strings list = {};
	char name[NAME_ROOM];
	u64 seed = 2;

	for (size_t i = 0; i < 6000; i++)
		add_string(&list, name, write_host(name, PICK(trackers, &seed), &seed));
	for (size_t i = 0; i < 500; i++)
		add_string(&list, name, write_site(name, SITES - i));
	return list;
}

static struct strings generate(size_t (*write)(u8 *p, char *host, u64 *seed))
{
	struct strings packets = {};
	u8 packet[PACKET_ROOM];
	char host[NAME_ROOM];
	u64 seed = 3;

	for (size_t i = 0; i < PACKETS; i++) {
		write_host(host, PICK(services, &seed), &seed);
		add_string(&packets, packet, write(packet, host, &seed));
	}
	return packets;
}

static size_t write_request(u8 *p, char *host, u64 *seed)
{
	static const char *const agents[] = {
		"Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0",
		"Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/126.0 Safari/537.36",
		"Dalvik/2.1.0 (Linux; U; Android 13)", "okhttp/4.9.2",
	};
	static const char *const headers[] = {
		"Accept: text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8",
		"Accept-Language: en-US,en;q=0.5", "Accept-Encoding: gzip, deflate",
		"Connection: keep-alive", "Cache-Control: no-cache",
		"Content-Type: application/x-www-form-urlencoded", "Upgrade-Insecure-Requests: 1",
	};
	static const char *const types[] = { "", ".html", ".js", ".png", ".jpg", ".php", ".json" };
	char *text = (char *)p;
	int len = sprintf(text, "GET ");

	for (int depth = fcpy_random(seed) % 4; depth >= 0; depth--)
		len += sprintf(text + len, "/%s", label(seed));
	len += sprintf(text + len, "%s HTTP/1.1\r\nHost: %s\r\n", PICK(types, seed), host);
	len += sprintf(text + len, "User-Agent: %s\r\n", PICK(agents, seed));
	for (size_t i = 0; i < ARRAY_SIZE(headers); i++) {
		if (fcpy_random(seed) % 3)
			len += sprintf(text + len, "%s\r\n", headers[i]);
	}
	if (fcpy_random(seed) % 2)
		len += sprintf(text + len, "Referer: http://%s/\r\n", host);
	return len + sprintf(text + len, "\r\n");
}

static void write_noise(struct fastcopy_writer *w, size_t n, u64 *seed)
{
	while (n--)
		fastcopy_write_u8(w, fcpy_random(seed));
}

/* What a search sees of a ClientHello; the lengths of its parts are not filled in. */
static size_t write_hello(u8 *p, char *host, u64 *seed)
{
	static const char start[] = "\x16\3\1\2\0\1\0\1\xfc\3\3", protocols[] = "\0\x0c\2h2\x08http/1.1";
	struct fastcopy_writer w;

	fastcopy_writer_init(&w, p, PACKET_ROOM);
	fastcopy_write_bytes(&w, start, sizeof(start) - 1);
	write_noise(&w, 65, seed);
	for (int suites = 8 + fcpy_random(seed) % 32; suites; suites--)
		fastcopy_write_be16(&w, (suites % 3 ? 0xc000 : 0) + fcpy_random(seed) % 64);
	fastcopy_write_be32(&w, strlen(host) + 5);
	fastcopy_write_be16(&w, strlen(host));
	fastcopy_write_bytes(&w, host, strlen(host));
	fastcopy_write_bytes(&w, protocols, sizeof(protocols) - 1);
	for (int fields = 24 + fcpy_random(seed) % 24; fields; fields--)
		fastcopy_write_be16(&w, fcpy_random(seed) & 0x051f);
	write_noise(&w, 32, seed);

	/* Half of all clients pad it with zeros. */
	if (fcpy_random(seed) % 2)
		fastcopy_writer_align(&w, 512);
	return fastcopy_writer_offset(&w);
}

static size_t write_query(u8 *p, char *host, u64 *seed)
{
	struct fastcopy_writer w;

	fastcopy_writer_init(&w, p, PACKET_ROOM);
	write_noise(&w, 2, seed);
	fastcopy_write_bytes(&w, "\1\0\0\1\0\0\0\0\0\0", 10);
	for (char *part = strtok(host, "."); part; part = strtok(NULL, ".")) {
		fastcopy_write_u8(&w, strlen(part));
		fastcopy_write_bytes(&w, part, strlen(part));
	}
	fastcopy_write_bytes(&w, "\0\0\1\0\1", 5);
	return fastcopy_writer_offset(&w);
}

/* Most traffic is encrypted. */
static size_t write_random(u8 *p, char *host, u64 *seed)
{
	struct fastcopy_writer w;

	fastcopy_writer_init(&w, p, PACKET_ROOM);
	write_noise(&w, PACKET_ROOM, seed);
	return PACKET_ROOM;
}

struct strings generate_http(void)
{
	return generate(write_request);
}

struct strings generate_tls(void)
{
	return generate(write_hello);
}

struct strings generate_dns(void)
{
	return generate(write_query);
}

struct strings generate_random(void)
{
	return generate(write_random);
}
