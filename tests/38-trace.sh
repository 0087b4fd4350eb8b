#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# A FASTCOPY_TRACE=y build traces each call; the default build cannot.
# ci: 6.12 stock x86_64
# matrix: 6.12 stock arm64
# matrix: 6.1 stock x86_64
. "$(dirname "$0")/lib/test.sh"

choose_guest "$@"
FASTCOPY_TRACE=y VM_FILES=tests/trace/expected VM_OUT=$SCRATCH \
	guest trace "${GUEST[@]}" --module tests/trace
# shellcheck disable=SC2119 # no further programs
build_native
expect_match "its text replays" "$(build/native/fastcopy-bench --replay "$SCRATCH/trace" count=1)" \
	'^These 18 calls'

expect_equal "the default build has no trace of it" \
	"$(tools/vm "${GUEST[@]}" 'strings fastcopy.ko | grep -cE "fastcopy_call|fcpy_(trace|raw)"')" 0
