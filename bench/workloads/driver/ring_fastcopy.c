// SPDX-License-Identifier: GPL-2.0-only
#define RING_FASTCOPY
#include "ring.h"
