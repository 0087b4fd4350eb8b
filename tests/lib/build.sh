# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2034
# For tests that build modules themselves, or look into them.

. "$TOP/tools/lib/modules.sh"

KERNEL_ROUTINE='\b(__asan_)?(mem(cpy|move|set|cmp|chr|chr_inv)|bcmp)\b'

# use_kernel KERNEL FLAVOR ARCH [prepared [FRAGMENT]]: build fastcopy for it in
# fastcopy_dir, where tools/vm does, and set kdir, and GUEST to boot it.
use_kernel()
{
	local tree=${4:-built} target=modules

	kernel=$1 flavor=$2 arch=$3
	choose_guest "$1" "$2" "$3"
	kdir=$(tools/lib/kernel-path "$tree" "$kernel" "$arch" "$flavor" "${5:-}")
	fastcopy_dir=$(modules_folder)/fastcopy
	# A tree that is only prepared has no symbols to link against.
	[[ $tree == built ]] || target=fastcopy.o
	locked "$(modules_folder)" modules_build "$TOP" "$fastcopy_dir" "$target"
}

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

# fake_kernel DIR VERSION_CODE LINE...: a tree with those lines for its configuration,
# whose make prints what it is given.
fake_kernel()
{
	mkdir -p "$1/include/config" "$1/include/generated/uapi/linux"
	printf '%s\n' "${@:3}" >"$1/include/config/auto.conf"
	printf '#define %s\n' "LINUX_VERSION_CODE $(($2))" \
		'KERNEL_VERSION(a, b, c) (((a) << 16) + ((b) << 8) + (c))' \
		>"$1/include/generated/uapi/linux/version.h"
	cat >"$1/Makefile" <<-'END'
		modules modules_install: ; @echo "$@ in $(CURDIR)$(MO:%= MO=%) O=$(O) LLVM=$(LLVM)" \
			"V=$(V) to=$(INSTALL_MOD_PATH)$(MODLIB) $(filter -j%,$(MAKEFLAGS))"
	END
}

# text_size ARCH FILE...: bytes of code, less what is freed after loading.
text_size()
{
	"$(cross_prefix "$1")size" -A "${@:2}" | awk '$1 ~ /^\.text/ { n += $2 } END { print n }'
}
