# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Debian's kernel sources, unpacked once and never built in.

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
