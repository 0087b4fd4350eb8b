# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154
# Make the guest's root filesystem, which it gets as an initramfs.

. "$TOP/tools/lib/modules.sh"

busybox_fill()
{
	apt_unpack bookworm "$(kernel_machine)" "$1" busybox-static
}

# guest_add_stock_modules ROOT NAME...: with what they depend on, for modprobe.
guest_add_stock_modules()
{
	local root=$1 stock=${kdir%/build} release into files file
	shift

	release=$(ls "$stock/lib/modules")
	into=$root/lib/modules/$release
	mkdir -p "$into"
	files=$(modprobe -C /dev/null -d "$stock" -S "$release" --show-depends -a "$@" |
		awk '$1 == "insmod" { print $2 }' | sort -u)
	for file in $files; do
		xz -dcf "$file" >"$into/$(basename "$file" .xz)"
	done
	cp "$stock/lib/modules/$release"/modules.{order,builtin,builtin.modinfo} "$into"
	depmod -b "$root" "$release"
}

# guest_add_files DIR FILE...: a C file arrives as a static program.
guest_add_files()
{
	local dir=$1 file
	shift
	for file; do
		if [[ $file == *.c ]]; then
			"$(cross_prefix "$(kernel_machine)")gcc" -O2 -Wall -Werror -static -s \
				-o "$dir/$(basename "$file" .c)" "$file"
		else
			cp -rL "$file" "$dir"
		fi
	done
}

# guest_make COMMAND [MODULE_DIR]...: get the kernel, and write initramfs in the
# folder named by work. If interactive is set, a shell takes the command's place.
guest_make()
{
	local root=$work/root busybox drivers=() words

	kernel_get built
	busybox=$CACHE/busybox/$(kernel_machine)
	cached "$busybox" busybox_fill
	mkdir -p "$root"/{bin,dev,etc,mnt,out,proc,root,sbin,sys,tmp,tracing,usr/bin,usr/sbin}
	cp "$busybox/bin/busybox" "$root/bin"
	cp "$TOP/tools/lib/guest-init" "$root/init"

	# A stock kernel reaches QEMU's devices through modules.
	[[ $flavor != stock || $arch == x86_64 ]] || drivers+=(virtio_mmio virtio_console)
	[[ $flavor != stock || -z ${VM_DISK:-} ]] || drivers+=(virtio_pci virtio_blk)
	echo "${drivers[*]}" >"$root/etc/drivers"
	read -rd '' -a words <<<"${drivers[*]} ${VM_STOCK_MODULES:-}" || true
	((${#words[@]} == 0)) || guest_add_stock_modules "$root" "${words[@]}"

	read -rd '' -a words <<<"${VM_FILES:-}" || true
	guest_add_files "$root/root" "${words[@]}"
	[[ -z ${VM_ROOT:-} ]] || rsync -aK "$VM_ROOT/" "$root/"
	locked "$(modules_folder)" modules_install "$root/root" "${@:2}"
	[[ ${interactive:-} ]] || printf '%s\n' "$1" >"$root/command"
	(cd "$root" && find . | cpio --quiet -o -H newc -R 0:0) >"$work/initramfs"
}
