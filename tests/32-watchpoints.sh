#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The native watchpoint suite for arm64, in a guest: qemu-user has no watchpoints.
# The stock kernel has the perf events that set them.
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"
# shellcheck source=tools/lib/native-tests.sh
. "$TOP/tools/lib/native-tests.sh"

program=$(native_tests arm64)
VM_FILES=$program tools/vm --arch arm64 --flavor stock \
	"./fastcopy-test -s 1 'warm/fastcopy_watchpoints/.*/(maximal|vector)'" | tee "$SCRATCH/log"
summary "$(tail -n 1 "$SCRATCH/log")"
