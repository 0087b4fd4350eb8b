#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The module as a user meets it: the results table, a consumer that calls the
# exports, and a process's vector registers. Arguments: KERNEL FLAVOR ARCH [CPU]
#
# test: 6.12 test x86_64
# ci: 6.12 test arm64
# test: 6.12 stock x86_64
# ci: 6.12 stock arm64
#
# matrix: 6.1 test x86_64
# matrix: 6.1 test arm64
# matrix: 6.12 test x86_64
# matrix: 6.12 test arm64
# matrix: 6.12 debug x86_64
# matrix: 6.12 debug arm64
# matrix: latest clang x86_64
# matrix: latest clang arm64
# matrix: 5.10 stock x86_64
# matrix: 5.10 stock arm64
# matrix: 6.1 stock x86_64
# matrix: 6.1 stock arm64
# matrix: 6.12 stock x86_64
# matrix: 6.12 stock arm64
. "$(dirname "$0")/lib/test.sh"
choose_guest "$@"

# Only the stock kernels can be locked down.
scripts='results consumer registers'
[[ $2 != stock ]] || scripts+=' lockdown'
VM_FILES=tests/guest/registers.c VM_OUT=$SCRATCH guest "$scripts" "${GUEST[@]}" --module tests/modules

symbols=$("$(cross_prefix "$3")nm" "$SCRATCH/fastcopy.ko")
# Those that start with underscores are data, for the code at call sites.
exports=$(sed -n 's/.* __ksymtab_//p' <<<"$symbols" | grep -v ^__fastcopy_)
expect_equal "exports other than fastcopy_*" "$(grep -v ^fastcopy_ <<<"$exports")" ''
[[ $2 == stock ]] || expect_equal "the suites reach every export" \
	"$("$(cross_prefix "$3")nm" -u "$SCRATCH/fastcopy_kunit.ko" | grep -o '\bfastcopy_.*' | sort)" \
	"$(sort <<<"$exports")"
expect_no_match "no test hooks" "$symbols" observer
expect_no_match "nothing like a Fibre Channel name" "$symbols" ' fc_'
summary "$(cat "$SCRATCH/summary")"
