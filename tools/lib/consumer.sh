# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Build a copy of someone's module, which must find around it what the original does.

# consumer_surround DIR COPY: link to DIR's neighbours from beside COPY, at each level
# up, for paths such as $(src)/../include.
consumer_surround()
{
	local dir=$1 copy=$2 own

	while [[ $dir ]]; do
		own=${copy##*/} dir=${dir%/*} copy=${copy%/*}
		find "$copy" -mindepth 1 -maxdepth 1 ! -name "$own" -exec rm -rf {} +
		# A folder may be closed to us.
		find "$dir/" -mindepth 1 -maxdepth 1 ! -name "$own" ! -name '*.o' ! -name '.*.o.*' \
			-exec ln -st "$copy" {} + 2>/dev/null || true
	done
}

# consumer_copy_neighbours ROOT COPY: Kbuild would write through those links, so the
# folders from which the module takes objects become copies too.
consumer_copy_neighbours()
{
	local file path link original

	while IFS=: read -r file path; do
		link=$(realpath -ms "${file%/*}/$path")
		[[ $link == "$1"/* && -L $link && -d $link ]] || continue
		original=$(readlink "$link")
		rm "$link"
		modules_copy "$original" "$link"
	done < <(grep -roP --include=Kbuild --include=Makefile --include='*.mk' \
		'(\.\./)+[\w.+-]+(?=/\S*\.[ocS]\b)' "$2")
}

# consumer_include_everywhere COPY: each Kbuild of a tree includes fastcopy.mk, unless
# it has done so itself.
consumer_include_everywhere()
{
	# shellcheck disable=SC2016 # for sed and make
	find "$1" -type f \( -name Kbuild -o -name Makefile \) -exec sed -i \
		'$a\\nifndef fastcopy-check\ninclude $(fastcopy-dir)/fastcopy.mk\nendif' {} +
}

# consumer_install DIR FOLDER DESTINATION: against the fastcopy that is built in FOLDER,
# whichever source DIR names. With VM_DROPIN set, as a drop-in that embeds nothing.
consumer_install()
(
	root=$2/module-$(digest <<<"$1")
	copy=$root${1//[^[:alnum:]\/._+-]/_}
	arguments=(FASTCOPY_DIR="$2/fastcopy" fastcopy-built="$2/fastcopy")

	# The links lead all over the machine, so they last no longer than the build.
	trap 'find "$root" -type l -delete' EXIT
	modules_copy "$1" "$copy"
	consumer_surround "$1" "$copy"
	consumer_copy_neighbours "$root" "$copy"
	if [[ ${VM_DROPIN:-} ]]; then
		consumer_include_everywhere "$copy"
		arguments+=(fastcopy-dir="$2/fastcopy" FASTCOPY_DROPIN=y FASTCOPY_EMBED=)
	fi
	modules_compile "$1" "$copy" "${arguments[@]}" modules
	modules_collect "$copy" "$3"
)
