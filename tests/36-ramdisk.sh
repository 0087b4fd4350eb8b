#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The sample RAM disk keeps what is written, with and without non-temporal stores.
# ci: 6.12 stock x86_64
# matrix: 6.12 stock arm64
# matrix: latest clang x86_64
. "$(dirname "$0")/lib/test.sh"
choose_guest "$@"

VM_FILES=tests/guest/zeroout.c guest ramdisk "${GUEST[@]}" --module samples/ramdisk
