// SPDX-License-Identifier: GPL-2.0-only
/*
 * Sends itself one datagram over loopback, and prints how many bytes arrive. Each
 * argument is a write of its own, so the second starts a fragment of the packet.
 * With --hex, they are in hexadecimal.
 *
 * With --ipip, the one argument goes as a tunnel of MTU 1480 would send it: in fragments,
 * each inside an IPIP packet, which the link may fragment again.
 */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <err.h>
#include <netinet/ip.h>
#include <netinet/udp.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define FRAGMENT	1456
#define TEXT_MAX	8192

static unsigned short checksum(const struct iphdr *header)
{
	unsigned short words[sizeof(*header) / 2];
	unsigned int sum = 0;

	memcpy(words, header, sizeof(words));
	for (size_t i = 0; i < sizeof(*header) / 2; i++)
		sum += words[i];
	return ~(sum % 0xffff);
}

static void send_through_tunnel(const struct sockaddr_in *self, const char *text)
{
	struct {
		struct udphdr udp;
		char text[TEXT_MAX];
	} datagram = {};
	size_t size = sizeof(datagram.udp) + strnlen(text, TEXT_MAX);
	int fd = socket(AF_INET, SOCK_RAW, IPPROTO_IPIP);

	datagram.udp.source = self->sin_port;
	datagram.udp.dest = self->sin_port;
	datagram.udp.len = htons(size);
	memcpy(datagram.text, text, size - sizeof(datagram.udp));
	for (size_t at = 0, len; at < size; at += len) {
		struct {
			struct iphdr ip;
			char bytes[FRAGMENT];
		} inner = { .ip = { .version = 4, .ihl = 5, .ttl = 64, .protocol = IPPROTO_UDP } };

		len = size - at < FRAGMENT ? size - at : FRAGMENT;
		inner.ip.id = getpid();
		inner.ip.tot_len = htons(sizeof(inner.ip) + len);
		inner.ip.frag_off = htons(at / 8 | (at + len < size ? IP_MF : 0));
		inner.ip.saddr = self->sin_addr.s_addr;
		inner.ip.daddr = self->sin_addr.s_addr;
		inner.ip.check = checksum(&inner.ip);
		memcpy(inner.bytes, (char *)&datagram + at, len);
		if (sendto(fd, &inner, sizeof(inner.ip) + len, 0, (void *)self, sizeof(*self)) < 0)
			err(1, "tunnel");
	}
}

/* In place. Returns the number of bytes. */
static size_t from_hex(char *text)
{
	size_t len = strlen(text) / 2;

	for (size_t i = 0; i < len; i++)
		if (sscanf(text + 2 * i, "%2hhx", (unsigned char *)text + i) != 1)
			errx(1, "not hexadecimal");
	return len;
}

int main(int argc, char **argv)
{
	struct sockaddr_in self = {
		.sin_family = AF_INET,
		.sin_port = htons(9),
		.sin_addr.s_addr = htonl(INADDR_LOOPBACK),
	};
	int fd = socket(AF_INET, SOCK_DGRAM, 0);
	bool hex = argc > 1 && !strcmp(argv[1], "--hex");
	cpu_set_t cpus = {};

	/* From one CPU, packets arrive in order. */
	CPU_SET(0, &cpus);
	if (sched_setaffinity(0, sizeof(cpus), &cpus))
		err(1, "affinity");
	if (bind(fd, (void *)&self, sizeof(self)) || connect(fd, (void *)&self, sizeof(self)))
		err(1, "loopback");
	if (argc == 3 && !strcmp(argv[1], "--ipip")) {
		send_through_tunnel(&self, argv[2]);
		send_through_tunnel(&self, "");
	} else {
		for (int i = 1 + hex; i < argc; i++) {
			size_t len = hex ? from_hex(argv[i]) : strlen(argv[i]);

			if (send(fd, argv[i], len, i + 1 < argc ? MSG_MORE : 0) < 0)
				err(1, "send");
		}
		if (send(fd, "", 0, 0) < 0)
			err(1, "send");
	}
	/* If the datagram was dropped, the empty one after it is the first to arrive. */
	printf("%zd\n", recv(fd, NULL, 0, MSG_TRUNC));
	return 0;
}
