// SPDX-License-Identifier: GPL-2.0-only
/* zeroout DISK OFFSET BYTES: has the disk's driver write zeros. */
#include <err.h>
#include <fcntl.h>
#include <linux/fs.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/ioctl.h>

int main(int argc, char **argv)
{
	uint64_t range[2];

	if (argc != 4)
		errx(2, "give DISK OFFSET BYTES");
	range[0] = strtoull(argv[2], NULL, 10);
	range[1] = strtoull(argv[3], NULL, 10);
	if (ioctl(open(argv[1], O_WRONLY), BLKZEROOUT, range))
		err(1, "%s", argv[1]);
	return 0;
}
