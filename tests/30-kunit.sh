#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The KUnit suites. Arguments: KERNEL FLAVOR ARCH [CPU]
#
# test: 6.12 test x86_64
# ci: 6.12 test arm64
# ci: 6.12 debug x86_64
#
# matrix: 6.1 test x86_64
# matrix: 6.1 test arm64
# matrix: 6.12 test x86_64
# matrix: 6.12 test arm64
# matrix: 6.12 debug x86_64
# matrix: 6.12 debug arm64
# matrix: latest clang x86_64
# matrix: latest clang arm64
# matrix: 6.12 test um
#
# SSE2 alone, AVX without AVX2, and AVX2; with ERMS and without:
# matrix: 6.12 test x86_64 qemu64
# matrix: 6.12 test x86_64 qemu64,+erms
# matrix: 6.12 test x86_64 SandyBridge
# matrix: 6.12 test x86_64 Haswell,-erms
# matrix: 6.12 test x86_64 Haswell
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"
# shellcheck source=tests/lib/kunit.sh
. "$TOP/tests/lib/kunit.sh"
# shellcheck source=tests/lib/uml.sh
. "$TOP/tests/lib/uml.sh"
choose_guest "$@"
[[ $3 != um ]] || need_uml

# Under emulation no race is run, so nocache calls would be ordinary ones.
pins='copy_nocache=128 list_nocache=128 fill_nocache=128'
run_kunit "${GUEST[@]}" \
	"insmod fastcopy.ko $pins && insmod fastcopy_kunit.ko && rmmod fastcopy_kunit fastcopy"
