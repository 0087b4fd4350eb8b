# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Unpack Debian packages of any architecture without installing them. apt runs
# on a private sources list and state, so the host's own are left alone.

DEBIAN_KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg

# apt_mirror LABEL [OPTION]...: where the host gets that archive of Debian's. A
# suite's name does not tell: other vendors call theirs "stable" or "bookworm" too.
apt_mirror()
{
	# shellcheck disable=SC2016 # apt expands it
	apt-get "${@:2}" indextargets --format '$(REPO_URI)' 'Origin: Debian' "Label: $1" |
		awk '!/^cdrom:/ && !found++'
}

apt_sources()
{
	local suite=$1 main security lists=()

	main=${DEBIAN_MIRROR:-$(apt_mirror Debian)}
	# A source's origin is in its lists, which a container's image often lacks.
	if [[ -z $main ]]; then
		lists=(-o Dir::State::Lists="$CACHE/apt/host" -o Dir::Cache="$CACHE/apt/host")
		mkdir -p "$CACHE/apt/host/partial"
		locked "$CACHE/apt/host" apt-get -qq "${lists[@]}" -o APT::Sandbox::User="$(id -un)" \
			update >&2 || true
		main=$(apt_mirror Debian "${lists[@]}")
	fi
	[[ $main ]] || die "guest kernels come from Debian: set DEBIAN_MIRROR to a mirror's URL"
	echo "deb [signed-by=$DEBIAN_KEYRING] $main $suite main"
	[[ $suite == bookworm ]] || return 0
	security=$(apt_mirror Debian-Security "${lists[@]}")
	echo "deb [signed-by=$DEBIAN_KEYRING] ${security:-${main%/}-security} $suite-security main"
}

# apt_private TOOL SUITE ARCH ARGUMENT...
apt_private()
{
	local tool=$1 state=$CACHE/apt/$2-$3 arch
	arch=$(debian_arch "$3")
	shift 3
	"$tool" -qq -o Dir::Etc::SourceList="$state/sources.list" \
		-o Dir::Etc::SourceParts=- -o Dir::Etc::PreferencesParts="$state/none" \
		-o Dir::State="$state" -o Dir::State::Status=/dev/null \
		-o Dir::Cache="$state" -o APT::Architecture="$arch" \
		-o APT::Architectures="$arch" -o APT::Sandbox::User="$(id -un)" \
		-o Acquire::Languages=none -o Acquire::Retries=3 "$@"
}

# Mirrors drop old versions, so lists older than an hour are fetched again.
apt_refresh()
{
	local suite=$1 arch=$2 state=$CACHE/apt/$1-$2

	[[ -z $(find "$state/updated" -mmin -60 2>/dev/null) ]] || return 0
	[[ -e $DEBIAN_KEYRING ]] ||
		die "guest kernels come from Debian: install apt and debian-archive-keyring"
	mkdir -p "$state/lists/partial" "$state/none"
	apt_sources "$suite" >"$state/sources.list"
	apt_private apt-get "$suite" "$arch" update --error-on=any >&2
	touch "$state/updated"
}

# apt_run TOOL SUITE ARCH ARGUMENT...: apt-get or apt-cache, on fresh lists.
apt_run()
{
	locked "$CACHE/apt/$2-$3" apt_refresh "$2" "$3"
	apt_private "$@"
}

# apt_depends SUITE ARCH PACKAGE PATTERN: its dependencies that match PATTERN.
apt_depends()
{
	apt_run apt-cache "$1" "$2" depends "$3" |
		awk -v pattern="$4" '/Depends:/ && $2 ~ pattern { print $2; exit }' | grep . ||
		die "Debian $1 has no usable $3 for $2"
}

# apt_unpack SUITE ARCH DIR PACKAGE...: also lists the versions in DIR/versions.
apt_unpack()
{
	local suite=$1 arch=$2 dir=$3 deb
	shift 3
	progress "downloading $* ($arch)"
	mkdir -p "$dir/debs"
	(cd "$dir/debs" && apt_run apt-get "$suite" "$arch" download "$@" >&2)
	for deb in "$dir"/debs/*.deb; do
		dpkg-deb -x "$deb" "$dir"
		dpkg-deb -W "$deb" >>"$dir/versions"
	done
	rm -r "$dir/debs"
}

# cached DIR FILL ARGUMENT...: have "FILL SCRATCH ARGUMENT..." make DIR, once.
# An interrupted run leaves no DIR, so the next one starts afresh.
cached()
{
	[[ -d $1 ]] || locked "$1" cache_fill "$@"
}

cache_fill()
{
	local dir=$1 fill=$2
	shift 2
	[[ ! -d $dir ]] || return 0
	rm -rf "$dir.part"
	mkdir -p "$dir.part"
	"$fill" "$dir.part" "$@"
	mv "$dir.part" "$dir"
}
