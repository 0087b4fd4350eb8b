// SPDX-License-Identifier: GPL-2.0-only
/* The sample's RAM disk, with the kernel's routines. */
#define RAMDISK_TRANSFER "ramdisk_transfer.h"
#include "samples/ramdisk/fastcopy_ramdisk.c"
