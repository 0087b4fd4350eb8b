#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# A libFuzzer target builds, and passes its first inputs. Argument: NAME
# ci: options
# ci: search
# ci: set
# ci: wire
. "$(dirname "$0")/lib/test.sh"

tools/setup build fuzz
log=$(make -s -f native/Makefile NATIVE_DIR="$SCRATCH" CC="clang-$LLVM_VERSION" \
	"$SCRATCH/$1/fuzzer" 2>&1) || fail "$log"
expect_no_match "no warnings" "$log" 'warning:'
log=$(cd "$SCRATCH" && "$1/fuzzer" -seed=1 -runs=5000 2>&1) || fail "$log"
expect_match "every input ran" "$log" '^Done 5000 runs'
