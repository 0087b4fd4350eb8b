# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Debian's own kernel images, modules and headers, unpacked in the cache.
# Functions here describe the kernel by the variables arch and kernel.
# shellcheck disable=SC2154

stock_fill()
{
	local root=$1 suite=bookworm meta headers common kbuild

	[[ $kernel != 5.10 ]] || suite=bullseye
	# A suite's own kernel has no version in its name.
	meta=linux-headers-$(debian_arch "$arch")
	[[ $kernel != 6.12 ]] || meta=${meta/headers/headers-$kernel}
	headers=$(apt_depends "$suite" "$arch" "$meta" '^linux-headers-')
	common=$(apt_depends "$suite" "$arch" "$headers" '-common$')
	kbuild=$(apt_depends "$suite" "$arch" "$headers" '^linux-kbuild-')
	apt_unpack "$suite" "$arch" "$root" "$headers" "$common" "${headers/headers/image}"
	# These are the programs that run during a build, so they are the host's.
	apt_unpack "$suite" "$HOST_ARCH" "$root" "$kbuild"

	# The headers expect to be installed in /usr/src.
	sed -i "s|/usr/src/|${root%.part}/usr/src/|" "$root/usr/src/$headers/Makefile"
	# They may also name a compiler that is older than the host's Debian.
	[[ $suite == bookworm ]] || sed -i 's/gcc-[0-9]*$/gcc/' "$root/usr/src/$headers/.kernelvariables"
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
