#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The scripts on other hosts than this: their apt sources, packages and DKMS.
. "$(dirname "$0")/lib/test.sh"
. "$TOP/tools/lib/apt.sh"

# archive NAME SUITE ORIGIN LABEL: add an empty one to the sources.
archive()
{
	local dir=$SCRATCH/$1/dists/$2 index=main/binary-all/Packages

	install -D /dev/stdin "$dir/$index" <<<$'Package: none\nVersion: 1\nArchitecture: all'
	printf '%s\n' "Origin: $3" "Label: $4" "Suite: $2" "Date: $(date -Ru -d 2020-01-01)" \
		'Components: main' SHA256: " $(sha256sum <"$dir/$index" | cut -c-64) $(wc -c <"$dir/$index") $index" \
		>"$dir/Release"
	echo "deb [trusted=yes arch=all] file:$SCRATCH/$1 $2 main" >>"$SCRATCH/etc/sources.list"
}

mirrors()
{
	apt_sources bookworm | cut -d' ' -f3 | sed "s,file:$SCRATCH/,," | xargs
}

test_sources()
{
	local -x APT_CONFIG=$SCRATCH/apt.conf
	local CACHE=$SCRATCH/cache DEBIAN_MIRROR=''

	mkdir -p "$SCRATCH"/{etc/{apt.conf,preferences,sources.list}.d,state/lists}
	echo "Dir::Etc \"$SCRATCH/etc\"; Dir::State \"$SCRATCH/state\"; Dir::Cache \"$SCRATCH/state\";" \
		"APT::Sandbox::User \"$(id -un)\";" >"$APT_CONFIG"
	archive browser stable 'A Browser, Inc.' Browser
	archive containers bookworm Containers Containers
	expect_failure "no source is Debian's" 'set DEBIAN_MIRROR' apt_sources bookworm

	archive security bookworm-security Debian Debian-Security
	archive debian bookworm Debian Debian
	expect_equal "Debian's sources, before any apt update" "$(mirrors)" 'debian/ security/'
	apt-get -qq update
	expect_equal "and after one" "$(mirrors)" 'debian/ security/'
}

test_provided()
{
	local -x DPKG_ADMINDIR=$SCRATCH/dpkg XDG_CACHE_HOME=$SCRATCH/cache PATH=$SCRATCH/bin:$PATH
	local name

	for name in apt-get sudo; do
		install -D /dev/stdin "$SCRATCH/bin/$name" <<<$'#!/bin/sh\nexit 1'
	done
	mkdir "$DPKG_ADMINDIR"
	printf 'Package: %b\nStatus: install ok installed\nVersion: 1\nArchitecture: all\nMaintainer: -\nDescription: -\n\n' \
		cpio rsync kmod apt dpkg 'libelf1t64\nProvides: other, libelf1 (= 1)' >"$DPKG_ADMINDIR/status"
	expect_equal "a provided package is not installed again" "$(tools/setup vm 2>&1 || echo failed)" ''
	expect_failure "the stock kernels' compiler is asked for" 'installing .*gcc-12' \
		env -u PROGRESS_FD tools/setup "gcc-$HOST_ARCH"
}

# DKMS 3.1.7 makes the folder later, by a rename that fails if it is there.
touch "$SCRATCH/Module.symvers"
(cd "$SCRATCH" && "$TOP/tools/keep-symvers" 6.12/x86_64/module)
[[ ! -e $SCRATCH/6.12 ]] || fail "keep-symvers is in the way of DKMS"

[[ -e /etc/debian_version ]] || skip "not a host with apt and dpkg"
test_sources
test_provided
