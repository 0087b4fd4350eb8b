// SPDX-License-Identifier: GPL-2.0-only
/*
 * Sends itself one datagram over loopback, and prints how many bytes arrive. Each
 * argument is a write of its own, so the second starts a fragment of the packet.
 */
#include <arpa/inet.h>
#include <err.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
	struct sockaddr_in self = {
		.sin_family = AF_INET,
		.sin_port = htons(9),
		.sin_addr.s_addr = htonl(INADDR_LOOPBACK),
	};
	int fd = socket(AF_INET, SOCK_DGRAM, 0);
	struct pollfd arrival = { .fd = fd, .events = POLLIN };

	if (bind(fd, (void *)&self, sizeof(self)) || connect(fd, (void *)&self, sizeof(self)))
		err(1, "loopback");
	for (int i = 1; i < argc; i++)
		if (send(fd, argv[i], strlen(argv[i]), i + 1 < argc ? MSG_MORE : 0) < 0)
			err(1, "send");
	printf("%zd\n", poll(&arrival, 1, 2000) > 0 ? recv(fd, NULL, 0, MSG_TRUNC) : 0);
	return 0;
}
