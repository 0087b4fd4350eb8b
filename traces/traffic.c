// SPDX-License-Identifier: GPL-2.0-only
/*
 * The network workload, for a guest: short connections over loopback, by turns
 * SCTP and kernel TLS, each echoing some requests of seeded sizes.
 */
#include <arpa/inet.h>
#include <err.h>
#include <linux/tls.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define CONNECTIONS	200
#define REQUESTS	32
#define MESSAGE_MAX	16384

static char message[MESSAGE_MAX];

static int check(int ret, const char *what)
{
	if (ret < 0)
		err(1, "%s", what);
	return ret;
}

/* There is no handshake: both ends have a key of zeros. */
static void start_tls(int fd)
{
	struct tls12_crypto_info_aes_gcm_128 key = {
		.info = { TLS_1_3_VERSION, TLS_CIPHER_AES_GCM_128 },
	};

	check(setsockopt(fd, SOL_TCP, TCP_ULP, "tls", sizeof("tls")), "TCP_ULP");
	check(setsockopt(fd, SOL_TLS, TLS_TX, &key, sizeof(key)), "TLS_TX");
	check(setsockopt(fd, SOL_TLS, TLS_RX, &key, sizeof(key)), "TLS_RX");
}

static void receive(int fd, int size)
{
	for (int n; size; size -= n) {
		n = check(read(fd, message, size), "read");
		if (!n)
			errx(1, "the connection closed early");
	}
}

static void transmit(int fd, int size)
{
	if (check(write(fd, message, size), "write") != size)
		errx(1, "short write");
}

/* Both ends draw the same sizes, spread evenly over the powers of two. */
static void converse(int fd, int protocol, int is_server)
{
	if (protocol == IPPROTO_TCP)
		start_tls(fd);
	for (int i = 0; i < REQUESTS; i++) {
		int limit = MESSAGE_MAX >> random() % 10, size = 1 + random() % limit;

		if (is_server)
			receive(fd, size);
		transmit(fd, size);
		if (!is_server)
			receive(fd, size);
	}
	/* The client closes first: TLS cannot start on a half-closed socket. */
	if (is_server && check(read(fd, message, 1), "read"))
		errx(1, "more data than was asked for");
	close(fd);
}

int main(void)
{
	static const int protocols[] = { IPPROTO_SCTP, IPPROTO_TCP };
	struct sockaddr_in in = { AF_INET, htons(7), { htonl(INADDR_LOOPBACK) } };
	struct sockaddr *address = (struct sockaddr *)&in;
	int listeners[2], is_server, status = 0;

	for (int i = 0; i < 2; i++) {
		listeners[i] = check(socket(AF_INET, SOCK_STREAM, protocols[i]), "socket");
		check(bind(listeners[i], address, sizeof(in)), "bind");
		check(listen(listeners[i], 8), "listen");
	}

	srandom(1);
	is_server = check(fork(), "fork");
	for (int i = 0; i < CONNECTIONS; i++) {
		int fd, protocol = protocols[i % 2];

		if (is_server) {
			fd = check(accept(listeners[i % 2], NULL, NULL), "accept");
		} else {
			fd = check(socket(AF_INET, SOCK_STREAM, protocol), "socket");
			check(connect(fd, address, sizeof(in)), "connect");
		}
		converse(fd, protocol, is_server);
	}
	if (is_server)
		wait(&status);
	return status != 0;
}
