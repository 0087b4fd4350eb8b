/* SPDX-License-Identifier: GPL-2.0-only */
/* The tables of Teddy, the vector filter for few needles that Hyperscan introduced. */
#ifndef _FCPY_TEDDY_H
#define _FCPY_TEDDY_H

/* Bytes of each needle that it tests. With three, English passes too often. */
#define FCPY_TEDDY_BYTES	4

#ifndef __ASSEMBLER__
#include <linux/types.h>

/**
 * struct fcpy_teddy - which needles may have which bytes
 * @of: by the place of a byte; then 0 for its low four bits, 1 for its high four; then
 *	their value. Each bit stands for a group of needles, and is set if one of
 *	them has that value there.
 *
 * A table of 16 bytes is what one shuffle instruction looks up, for a whole vector.
 * A position passes if some bit survives the lookups of all its bytes.
 */
struct fcpy_teddy {
	u8 of[FCPY_TEDDY_BYTES][2][16];
};
#endif

#endif /* _FCPY_TEDDY_H */
