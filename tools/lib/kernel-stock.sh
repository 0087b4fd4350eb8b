# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Debian's own kernel images, modules and headers, unpacked in the cache.
# Functions here describe the kernel by the variables arch and kernel.
# shellcheck disable=SC2154

stock_fill()
{
	local root=$1 meta headers common kbuild

	meta=linux-headers-$kernel-$(debian_arch "$arch")
	headers=$(apt_depends bookworm "$arch" "${meta/-6.1-/-}" '^linux-headers-')
	common=$(apt_depends bookworm "$arch" "$headers" '-common$')
	kbuild=$(apt_depends bookworm "$arch" "$headers" '^linux-kbuild-')
	apt_unpack bookworm "$arch" "$root" "$headers" "$common" "${headers/headers/image}"
	# These are the programs that run during a build, so they are the host's.
	apt_unpack bookworm "$HOST_ARCH" "$root" "$kbuild"

	# The headers expect to be installed in /usr/src.
	sed -i "s|/usr/src/|${root%.part}/usr/src/|" "$root/usr/src/$headers/Makefile"
	# Without it a module's build skips BTF, and so needs no pahole.
	rm -f "$root/usr/src/$headers/vmlinux"
	ln -s "usr/src/$headers" "$root/build"
	[[ -e $root/lib ]] || ln -s usr/lib "$root/lib"
	depmod -b "$root" "${headers#linux-headers-}"
}

# Print the path of a root that has boot/, lib/modules/ and build/.
kernel_stock()
{
	local root=$CACHE/kernel/$kernel-$arch-stock

	cached "$root" stock_fill
	echo "$root"
}
