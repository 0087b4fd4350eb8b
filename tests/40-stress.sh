#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Loading, unloading and the benchmark's files under abuse. The debug flavor adds
# failed allocations and a search for leaks. Arguments: KERNEL FLAVOR ARCH
#
# test: 6.12 test x86_64
#
# matrix: 6.12 debug x86_64
# matrix: 6.12 debug arm64
. "$(dirname "$0")/lib/test.sh"
choose_guest "$@"

if [[ $2 == debug ]]; then
	VM_APPEND=kmemleak=on guest 'cycles races failed-allocations leaks' "${GUEST[@]}"
else
	guest 'cycles races long-cases' "${GUEST[@]}"
fi
