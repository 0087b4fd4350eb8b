#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The examples of the API in docs/ compile without a warning, and work.
# For powerpc, a size_t has 32 bits. Argument: ARCH
#
# test: host
# ci: powerpc
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"

out=build/native prefix='' emulator=()
if [[ $1 == host ]]; then
	# shellcheck disable=SC2119 # no further programs
	build_native
else
	out=build/test-native/examples-$1 prefix=$(cross_prefix "$1") emulator=(qemu-ppc)
	tools/setup "gcc-$1" qemu-user
	make -s -f native/Makefile NATIVE_DIR="$out" ARCH="$1" CROSS_COMPILE="$prefix" lib
fi
awk '/^```/ { code = /c$/; next } code' docs/{api,lists,sets}.md >"$SCRATCH/examples.h"
"${prefix}gcc" -O2 -Wall -Wextra -Werror -static -Iinclude -I"$SCRATCH" -o "$SCRATCH/examples" \
	tests/encoding/examples.c "$out/libfastcopy.a"
"${emulator[@]}" "$SCRATCH/examples"
ok "lists, sets, arrays, varints and records"
