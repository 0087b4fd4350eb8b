#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The module as a user meets it: the results table, a consumer that calls every
# export, and a process's vector registers. Arguments: KERNEL FLAVOR ARCH [CPU]
#
# test: 6.12 test x86_64
# test: 6.12 test arm64
# test: 6.12 stock x86_64
# test: 6.12 stock arm64
#
# matrix: 6.1 test x86_64
# matrix: 6.1 test arm64
# matrix: 6.12 test x86_64
# matrix: 6.12 test arm64
# matrix: 6.12 debug x86_64
# matrix: 6.12 debug arm64
# matrix: latest clang x86_64
# matrix: latest clang arm64
# matrix: 6.1 stock x86_64
# matrix: 6.1 stock arm64
# matrix: 6.12 stock x86_64
# matrix: 6.12 stock arm64
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"
choose_guest "$@"

# Only a kernel with KUnit gets the hooks that show which path ran, and only the
# stock ones can be locked down.
if [[ $2 == stock ]]; then
	scripts='results consumer lockdown'
else
	scripts='results consumer registers'
	export VM_FILES=tests/guest/registers.c
fi
VM_OUT=$SCRATCH guest "$scripts" "${GUEST[@]}" --module tests/modules

expect_equal "pointers.ko calls every export" \
	"$("$(cross_prefix "$3")nm" -u "$SCRATCH/pointers.ko" | grep -o '\bfastcopy_.*' | sort)" \
	"$("$(cross_prefix "$3")nm" "$SCRATCH/fastcopy.ko" | sed -n 's/.* __ksymtab_fastcopy_/fastcopy_/p' | sort)"
summary "$(cat "$SCRATCH/summary")"
