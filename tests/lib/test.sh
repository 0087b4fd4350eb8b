# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Sourced by every test. The test then runs in the top folder, stops at the first
# command that fails, and has an empty folder, SCRATCH, that is removed after it.
set -euo pipefail
# shellcheck source=tools/lib/common.sh
. "$(dirname "${BASH_SOURCE[0]}")/../../tools/lib/common.sh"
# shellcheck source=tests/lib/assert.sh
. "$TOP/tests/lib/assert.sh"

cd "$TOP"
SCRATCH=$(mktemp -d -t fastcopy-test.XXXXXX)
trap 'rm -rf "$SCRATCH"' EXIT

# A test chooses its own build options, whatever make was given.
unset MAKEFLAGS MAKELEVEL ARCH CROSS_COMPILE LLVM KDIR NATIVE_DIR
unset LEVEL FASTCOPY_BENCH FASTCOPY_TRACE FASTCOPY_DROPIN
export VM_STRICT=y VM_TIMEOUT=${VM_TIMEOUT:-1800}

summary()
{
	echo "summary: $*"
}

skip()
{
	summary "$@"
	exit 77
}

# guest SCRIPT OPTION...: run tests/guest/SCRIPT.sh in tools/vm, with assert.sh.
guest()
{
	local script=$1
	shift
	VM_FILES="tests/lib/assert.sh tests/guest/$script.sh ${VM_FILES:-}" \
		tools/vm "$@" "set -eu; . ./assert.sh; . ./$script.sh"
}
