#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The native watchpoint suite in a guest: qemu-user has no watchpoints, and some
# hosts do not grant them. The stock kernel has perf events. Argument: ARCH
#
# test: arm64
#
# matrix: x86_64
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"
# shellcheck source=tools/lib/native-tests.sh
. "$TOP/tools/lib/native-tests.sh"

program=$(native_tests "$1")
VM_FILES=$program tools/vm --arch "$1" --flavor stock \
	"./fastcopy-test -s 1 'warm/fastcopy_watchpoints/.*/(maximal|vector)'" | tee "$SCRATCH/log"
summary "$(tail -n 1 "$SCRATCH/log")"
