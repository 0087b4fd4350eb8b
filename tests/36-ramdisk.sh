#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The sample RAM disk keeps what is written, with and without non-temporal stores, and
# the example of the cursor works as typed.
# ci: 6.12 stock x86_64
# matrix: 5.10 stock x86_64
# matrix: 5.10 stock arm64
# matrix: 6.1 stock x86_64
# matrix: 6.1 stock arm64
# matrix: 6.12 stock x86_64
# matrix: 6.12 stock arm64
# matrix: latest clang x86_64
# matrix: latest clang arm64
. "$(dirname "$0")/lib/test.sh"
choose_guest "$@"

cp -r tests/cursor "$SCRATCH"
awk '/^```/ { code = /^```c$/; next } code' docs/cursor.md >"$SCRATCH/cursor/from_docs.h"
VM_MEMORY=272 VM_FILES=tests/guest/zeroout.c guest 'ramdisk cursor' "${GUEST[@]}" \
	--module samples/ramdisk --module "$SCRATCH/cursor"
