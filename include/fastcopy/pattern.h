/* SPDX-License-Identifier: GPL-2.0-only */
/* Prepared needles and streams. Include <fastcopy/fastcopy.h>, not this file. */
