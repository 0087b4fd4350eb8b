# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154
# Debian's kernel packages, unpacked once in the cache and never built in.

source_fill()
{
	local dir=$1 suite=bookworm package=linux-source-$2

	[[ $2 != 5.10 ]] || suite=bullseye
	if [[ $2 == latest ]]; then
		suite=trixie-backports
		package=$(apt_depends "$suite" "$HOST_ARCH" linux-source '^linux-source-')
	fi
	apt_unpack "$suite" "$HOST_ARCH" "$dir/deb" "$package"
	progress "unpacking $package"
	xz -dc -T0 "$dir/deb/usr/src/$package.tar.xz" | tar -x -C "$dir" --strip-components=1
	mv "$dir/deb/versions" "$dir/.debian-version"
	rm -r "$dir/deb"
}

# kernel_source KERNEL: print the path of its source tree.
kernel_source()
{
	cached "$CACHE/source/$1" source_fill "$1"
	echo "$CACHE/source/$1"
}

# stock_fill ROOT: boot/, lib/modules/ and build/, for the variables arch and kernel.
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
	ln -s "usr/src/$headers" "$root/build"
	[[ -e $root/lib ]] || ln -s usr/lib "$root/lib"
	depmod -b "$root" "${headers#linux-headers-}"
}
