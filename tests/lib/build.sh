# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# For tests that look at a build without booting it.

. "$TOP/tools/lib/modules.sh"

# build_for KERNEL FLAVOR ARCH DESTINATION [DIR]...: build as tools/vm does, and
# put the .ko files in DESTINATION. Prints the folder that has fastcopy's objects.
build_for()
{
	local kernel=$1 flavor=$2 arch=$3 destination=$4 kdir
	shift 4
	kdir=$(tools/lib/kernel-path built "$kernel" "$arch" "$flavor")
	mkdir -p "$destination"
	locked "$(modules_folder)" modules_install "$destination" "$@"
	echo "$(modules_folder)/fastcopy"
}

# text_size ARCH FILE...: bytes of code, less what is freed after loading.
text_size()
{
	"$(cross_prefix "$1")size" -A "${@:2}" | awk '$1 ~ /^\.text/ { n += $2 } END { print n }'
}
