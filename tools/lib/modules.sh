# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154
# Build fastcopy and other modules for the kernel in kdir. Kbuild writes beside
# the source, so each kernel gets its own copy of it, under build/vm.

. "$TOP/tools/lib/consumer.sh"
. "$TOP/tools/lib/kernel.sh"

# The build options set in the environment, one NAME=VALUE a line.
modules_options()
{
	local name

	for name in LEVEL FASTCOPY_BENCH FASTCOPY_TRACE FASTCOPY_DROPIN; do
		[[ -z ${!name:-} ]] || echo "$name=${!name}"
	done
}

# Print the folder for this kernel and these options.
modules_folder()
{
	local tree=${kdir%/build} options

	options=$(modules_options | tr -c 'A-Za-z0-9_\n' _ | sed 's/^/-/' | tr -d '\n')
	echo "$TOP/build/vm/${tree##*/}$options"
}

# Going by content leaves unchanged files their times, so builds are incremental.
# A submodule of fastcopy has a build folder too, which may be where the copy goes.
modules_copy()
{
	mkdir -p "$2"
	rsync -rpc --copy-links --delete --exclude=/build --exclude='.*' --exclude='*.o' \
		--exclude='*.ko' --exclude='*.mod' --exclude='*.mod.c' --exclude=Module.symvers \
		--exclude=modules.order --exclude=/kunit/core --exclude-from=<(
			find -L "$1/" -name build -prune -o -name fastcopy.mk -printf '/%P\n' |
				sed 's/fastcopy.mk$/build/'
		) "$1/" "$2/"
}

# modules_make DIR ARGUMENT...: Kbuild, free of any make that started us.
modules_make()
{
	local dir=$1 variables
	shift
	mapfile -t variables < <(kernel_toolchain && modules_options)
	# Another test may have installed pahole since this kernel was cached. The
	# kernel has no use for it, but Kbuild would warn that the version differs.
	! grep -qsx CONFIG_PAHOLE_VERSION=0 "$kdir/.config" || variables+=(PAHOLE=none)
	env -u MAKEFLAGS -u MAKELEVEL -u LLVM make -s -C "$kdir" M="$dir" -j"$(nproc)" \
		"${variables[@]}" "$@"
}

# modules_build SOURCE COPY ARGUMENT...
modules_build()
{
	modules_copy "$1" "$2"
	modules_compile "$@"
}

# modules_compile SOURCE COPY ARGUMENT...: with VM_STRICT set, a warning fails it.
modules_compile()
{
	local source=$1 copy=$2
	shift 2
	[[ -e $copy/.log ]] || say "building ${source##*/} for Linux $kernel $flavor on $arch"
	# An incremental build would not repeat an earlier build's warning.
	if [[ ${VM_STRICT:-} && -e $copy/.warned ]]; then
		find "$copy" \( -name '*.o' -o -name Module.symvers -o -name .warned \) -delete
	fi
	modules_make "$copy" "$@" 2>&1 </dev/null | tee "$copy/.log" >&2 ||
		die "${source##*/} does not build for Linux $kernel $flavor on $arch"
	if grep -qi 'warning:' "$copy/.log"; then
		touch "$copy/.warned"
		[[ -z ${VM_STRICT:-} ]] || die "${source##*/} builds with warnings"
	fi
}

# modules_collect COPY DESTINATION: from 6.2, modules.order names the .o files.
modules_collect()
{
	(cd "$1" && sed -E 's/\.k?o$/.ko/' modules.order | xargs -rd '\n' cp -t "$2")
}

# modules_install DESTINATION DIR...: the .ko files of fastcopy and of each DIR.
modules_install()
{
	local destination=$1 folder dir
	shift
	folder=$(modules_folder)
	modules_build "$TOP" "$folder/fastcopy" modules
	modules_collect "$folder/fastcopy" "$destination"
	for dir; do
		consumer_install "$dir" "$folder" "$destination"
	done
}
