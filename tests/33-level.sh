#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# A level build loads on a CPU of that level, and names what a lesser one lacks.
# These builds also leave out the benchmark. Arguments: LEVEL CPU [MISSING]
#
# ci: v3 max
# ci: v3 SandyBridge AVX2
#
# matrix: v2 qemu64 SSE4.2
# matrix: v2 Nehalem
# matrix: v3 SandyBridge AVX2
# matrix: v3 Haswell,-movbe MOVBE
# matrix: v3 Haswell
# matrix: v4 max AVX-512F
. "$(dirname "$0")/lib/test.sh"

export LEVEL=$1 FASTCOPY_BENCH=n
# The kernel gives the guest's shell the variables on its command line.
VM_APPEND="LEVEL=$1 MISSING=${3:-}" guest level --arch x86_64 --flavor stock --cpu "$2" \
	--module tests/modules
summary "${3:+refused for want of }${3:-loads}"
