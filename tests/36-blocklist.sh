#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The network sample on each kernel; "network" runs it on 6.12 for x86-64.
# Arguments: KERNEL FLAVOR ARCH
# matrix: 5.10 stock x86_64
# matrix: 5.10 stock arm64
# matrix: 6.1 stock x86_64
# matrix: 6.1 stock arm64
# matrix: 6.12 stock arm64
# matrix: latest clang x86_64
# matrix: latest clang arm64
. "$(dirname "$0")/lib/test.sh"
choose_guest "$@"

VM_FILES=tests/guest/datagram.c guest blocklist "${GUEST[@]}" --module samples/net
