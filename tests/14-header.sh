#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The header serves a strict C or C++ program, with or without a u64 of its own.
. "$(dirname "$0")/lib/test.sh"

tools/setup build c++
build_native libfastcopy.a
version=$(sed -nE 's/^#define FCPY_VERSION\s*"(\w+)\.(\w+)\.(\w+)"/\1<<16|\2<<8|\3/p' arch/config.h)

for compiler in gcc 'g++ -xc++'; do
	for types in -UOWN_TYPES -DOWN_TYPES; do
		$compiler $types -DEXPECTED_VERSION=$((version)) -O2 -Wall -Wextra -Wcast-qual -Werror \
			-Iinclude -o "$SCRATCH/header" tests/consumer/header.c -Lbuild/native -lfastcopy
		"$SCRATCH/header"
		ok "$compiler $types"
	done
done
