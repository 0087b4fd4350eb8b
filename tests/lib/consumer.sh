# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2034
# Sourced, in place of test.sh, by tests that build modules against fastcopy.
. "$(dirname "${BASH_SOURCE[0]}")/test.sh"
. "$TOP/tools/lib/modules.sh"

KERNEL_ROUTINE='\b(__asan_)?(mem(cpy|move|set|cmp|chr|chr_inv)|bcmp)\b'

# use_kernel KERNEL FLAVOR ARCH: build fastcopy for it in fastcopy_dir, where
# tools/vm does, and set kdir, and GUEST to boot it.
use_kernel()
{
	kernel=$1 flavor=$2 arch=$3 fragment=''
	choose_guest "$@"
	kdir=$(tools/lib/kernel-path built "$kernel" "$arch" "$flavor")
	fastcopy_dir=$(modules_folder)/fastcopy
	locked "$(modules_folder)" modules_build "$TOP" "$fastcopy_dir" modules
}

# consumer_make DIR ARGUMENT...: build the module in DIR, in place.
consumer_make()
{
	modules_make "$1" FASTCOPY_DIR="$fastcopy_dir" "${@:2}" 2>&1
}

# imports OBJECT: the symbols that it needs, on one line.
imports()
{
	readelf -Ws "$1" | awk '$7 == "UND" && $8 { print $8 }' | LC_ALL=C sort -u | xargs
}
