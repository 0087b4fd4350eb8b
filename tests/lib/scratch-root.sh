# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# A throwaway Debian in ROOT, in which to install things.

ROOT=$SCRATCH/root
# shellcheck disable=SC2034
DKMS_PACKAGES=dkms,gcc,make,libelf1,openssl,mawk,pahole,xz-utils

# root_fill DIR SUITE PACKAGE,...
root_fill()
{
	progress "making a root of Debian $2, once"
	apt_sources "$2" | mmdebstrap --quiet --variant=essential --skip=output/dev --include="$3" \
		--dpkgopt='path-exclude=/usr/share/man/*' \
		--dpkgopt='path-exclude=/usr/share/locale/*' "$2" "$1/root.tar" -
}

# root_create SUITE PACKAGE,...
root_create()
{
	local dir
	dir=$CACHE/scratch-root/$1-$(digest <<<"$2")

	tools/setup scratch-root
	cached "$dir" root_fill "$@"
	mkdir "$ROOT"
	tar -x -C "$ROOT" -f "$dir/root.tar"
	mkdir -p "$ROOT/dev"
}

# in_root COMMAND...: the mounts are private, and end with the command.
in_root()
{
	local user=()

	((EUID == 0)) || user=(--map-root-user)
	# shellcheck disable=SC2016 # the inner shell expands them
	env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin HOME=/root unshare "${user[@]}" --mount sh -ec \
		'mount --rbind /dev "$0/dev"; mount --rbind /proc "$0/proc"; exec chroot "$0" "$@"' \
		"$ROOT" "$@"
}

# stock_of KERNEL: where that stock kernel's packages are unpacked.
stock_of()
{
	dirname "$(tools/lib/kernel-path built "$1" "$HOST_ARCH" stock)"
}

release_of()
{
	ls "$(stock_of "$1")/lib/modules"
}

# root_add_kernel KERNEL: as its headers' package does, DKMS hook and all. They
# are those of the kernel that tools/vm boots, which a mirror may have dropped.
root_add_kernel()
{
	local release stock

	release=$(release_of "$1")
	stock=$(stock_of "$1")
	mkdir -p "$ROOT/lib/modules/$release"
	cp -a "$stock"/usr/src/linux-* "$ROOT/usr/src"
	cp -a "$stock"/usr/lib/linux-kbuild-* "$ROOT/usr/lib"
	cp -a "$stock/lib/modules/$release"/{build,source,modules.order,modules.builtin*} \
		"$ROOT/lib/modules/$release"
	sed -i "s|$stock||" "$ROOT/usr/src/linux-headers-$release/Makefile"
	in_root /etc/kernel/header_postinst.d/dkms "$release"
}
