// SPDX-License-Identifier: GPL-2.0-only
/* The sample's RAM disk, as it is. */
#include "samples/ramdisk/fastcopy_ramdisk.c"
