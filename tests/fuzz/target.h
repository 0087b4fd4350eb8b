/* SPDX-License-Identifier: GPL-2.0-only */
/* What libFuzzer calls. */
#ifndef _FCPY_FUZZ_TARGET_H
#define _FCPY_FUZZ_TARGET_H

#include <fastcopy/types.h>

int LLVMFuzzerTestOneInput(const u8 *data, size_t size);

#endif /* _FCPY_FUZZ_TARGET_H */
