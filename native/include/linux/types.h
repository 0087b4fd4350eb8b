/* SPDX-License-Identifier: GPL-2.0-only */
/* The C library's own headers need the real one. */
#include_next <linux/types.h>

#ifndef __ASSEMBLER__
#include <fastcopy/types.h>
#endif
