# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154
# Fill the guest's root filesystem, which it gets as an initramfs.

busybox_fill()
{
	apt_unpack bookworm "$(kernel_machine)" "$1" busybox-static
}

# The stock kernel's modules that the guest needs to reach QEMU's devices.
guest_drivers()
{
	[[ $flavor == stock ]] || return 0
	[[ $arch == x86_64 ]] || echo virtio_mmio virtio_console
	[[ -z ${VM_DISK:-} ]] || echo virtio_pci virtio_blk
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

# guest_fill ROOT: everything but the modules under test and the command.
guest_fill()
{
	local root=$1 busybox words

	busybox=$CACHE/busybox/$(kernel_machine)
	cached "$busybox" busybox_fill
	mkdir -p "$root"/{bin,dev,etc,mnt,out,proc,root,sbin,sys,tmp,tracing,usr/bin,usr/sbin}
	cp "$busybox/bin/busybox" "$root/bin"
	cp "$TOP/tools/lib/guest-init" "$root/init"
	guest_drivers >"$root/etc/drivers"

	read -rd '' -a words <<<"$(guest_drivers) ${VM_STOCK_MODULES:-}" || true
	((${#words[@]} == 0)) || guest_add_stock_modules "$root" "${words[@]}"
	read -rd '' -a words <<<"${VM_FILES:-}" || true
	guest_add_files "$root/root" "${words[@]}"
	[[ -z ${VM_ROOT:-} ]] || rsync -aK "$VM_ROOT/" "$root/"
}

# guest_pack ROOT FILE
guest_pack()
{
	(cd "$1" && find . | cpio --quiet -o -H newc -R 0:0) >"$2"
}
