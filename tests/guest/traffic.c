// SPDX-License-Identifier: GPL-2.0-only
/*
 * traffic ADDRESS TEXT SIZE [STOP]
 *
 * Sends datagrams of SIZE bytes from the network namespace "client" to ADDRESS in "server",
 * one with TEXT at each offset. With STOP, it starts again until that file exists.
 * Prints how many it sent and how many arrived.
 */
#define _GNU_SOURCE
#include <err.h>
#include <fcntl.h>
#include <sched.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <arpa/inet.h>

#define SIZE_MAX_UDP	65507
#define PIECE		1000

union address {
	struct sockaddr any;
	struct sockaddr_in v4;
	struct sockaddr_in6 v6;
};

static int socket_in(const char *namespace, int family)
{
	if (setns(open(namespace, O_RDONLY), CLONE_NEWNET))
		err(1, "%s", namespace);
	return socket(family, SOCK_DGRAM, 0);
}

/* In several writes, which leaves the packet in fragments. An empty datagram follows it. */
static bool arrives(int client, int server, const char *datagram, size_t size)
{
	ssize_t got;

	for (size_t at = 0, len; at < size; at += len) {
		len = size - at < PIECE ? size - at : PIECE;
		if (send(client, datagram + at, len, at + len < size ? MSG_MORE : 0) < 0)
			err(1, "send");
	}
	if (send(client, "", 0, 0) < 0)
		err(1, "send");
	got = recv(server, NULL, 0, MSG_TRUNC);
	if (got < 0 || (got && recv(server, NULL, 0, MSG_TRUNC)))
		errx(1, "an empty datagram was lost");
	return got;
}

int main(int argc, char **argv)
{
	union address to = { .v4 = { .sin_family = AF_INET, .sin_port = htons(9) } };
	const struct timeval patience = { .tv_sec = 30 };
	static char datagram[SIZE_MAX_UDP];
	size_t len, size, sent = 0, arrived = 0;
	cpu_set_t cpus = {};
	int client, server;

	if (argc < 4)
		errx(2, "usage: traffic ADDRESS TEXT SIZE [STOP]");
	len = strlen(argv[2]);
	size = atoi(argv[3]);
	if (inet_pton(AF_INET, argv[1], &to.v4.sin_addr) != 1) {
		to.v6.sin6_family = AF_INET6;
		inet_pton(AF_INET6, argv[1], &to.v6.sin6_addr);
	}

	/* From one CPU, packets arrive in order. */
	CPU_SET(0, &cpus);
	server = socket_in("/run/netns/server", to.any.sa_family);
	client = socket_in("/run/netns/client", to.any.sa_family);
	if (sched_setaffinity(0, sizeof(cpus), &cpus) ||
	    setsockopt(server, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof(patience)) ||
	    bind(server, &to.any, sizeof(to)) || connect(client, &to.any, sizeof(to)))
		err(1, "%s", argv[1]);

	do {
		for (size_t at = 0; at + len <= size; at++, sent++) {
			memset(datagram, '.', size);
			memcpy(datagram + at, argv[2], len);
			arrived += arrives(client, server, datagram, size);
		}
	} while (argc > 4 && access(argv[4], F_OK));
	printf("%zu sent, %zu arrived\n", sent, arrived);
	return 0;
}
