#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The examples in docs/api.md compile without a warning, and work.
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"

# shellcheck disable=SC2119 # no further programs
build_native
awk '/^```/ { code = /c$/; next } code' docs/api.md >"$SCRATCH/examples.h"
gcc -O2 -Wall -Wextra -Werror -Iinclude -I"$SCRATCH" -o "$SCRATCH/examples" \
	tests/encoding/examples.c build/native/libfastcopy.a
"$SCRATCH/examples"
ok "lists, sets, arrays, varints and records"
