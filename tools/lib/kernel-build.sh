# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Small kernels built from tools/config. Functions here describe the kernel by
# the variables arch, kernel, flavor and fragment (a file name, or empty).
# shellcheck disable=SC2154

declare -A KERNEL_IMAGE=([x86_64]=arch/x86/boot/bzImage [arm64]=arch/arm64/boot/Image [um]=vmlinux)

# The make variables that choose the toolchain, one a line.
kernel_toolchain()
{
	echo "ARCH=${arch/x86_64/x86}"
	if [[ $arch == um ]]; then
		# Compile as for x86-64, with built-in copies and direct calls. Modules
		# must then lie in the first 2 GiB, above the guest's memory.
		printf '%s\n' 'KCFLAGS=-fbuiltin -mcmodel=small' START=0x1000000
	elif [[ $flavor == clang ]]; then
		echo "LLVM=-$LLVM_VERSION"
	else
		echo "CROSS_COMPILE=$(cross_prefix "$arch")"
	fi
}

# The options asked for, sorted; where two fragments differ the later one wins.
kernel_options()
{
	local name files=() names=(common "$kernel" "$arch" "$arch-$kernel" "$flavor"
		"$flavor-$kernel" "$arch-$flavor" "$arch-$flavor-$kernel")

	# That one never boots.
	[[ $arch != powerpc ]] || names=(powerpc)
	for name in "${names[@]}"; do
		[[ ! -e $TOP/tools/config/$name.config ]] ||
			files+=("$TOP/tools/config/$name.config")
	done
	sed -E 's/\r$//; s/^# (CONFIG_\w+) is not set$/\1=n/' "${files[@]}" ${fragment:+"$fragment"} |
		awk -F= '/^CONFIG_/ { line[$1] = $0 } END { for (o in line) print line[o] }' |
		LC_ALL=C sort
}

# Kconfig drops an option whose dependencies are unmet, and says nothing.
# Options that follow from one that the user's fragment turned off may go.
kernel_check_config()
{
	local dir=$1 option lost=()

	while read -r option; do
		if [[ $option == *=n ]]; then
			! grep -q "^${option%n}" "$dir/.config" || lost+=("$option")
		elif ! grep -qxF "$option" "$dir/.config"; then
			[[ $fragment ]] && ! grep -qF "$option" "$fragment" || lost+=("$option")
		fi
	done <"$dir/wanted.config"
	((${#lost[@]} == 0)) || die "Linux $kernel for $arch cannot have: ${lost[*]}"
}

# kernel_make SOURCE DIR TARGET...: quiet but for a progress line now and then.
kernel_make()
{
	local source=$1 dir=$2 toolchain
	shift 2
	mapfile -t toolchain < <(kernel_toolchain)
	env -i PATH="$PATH" make -C "$source" O="$dir" -j"$(nproc)" "${toolchain[@]}" \
		KCONFIG_ALLCONFIG="$dir/wanted.config" "$@" 2>&1 | tee -a "$dir/build.log" |
		kernel_progress "${dir##*/}" && return
	tail -n 30 "$dir/build.log" >&2
	die "the kernel build failed; see $dir/build.log"
}

kernel_progress()
{
	local count=0 step

	while read -r step _; do
		[[ $step != CC ]] || ((++count % 100)) || progress "$1: $count files compiled"
	done
}

# kernel_update SOURCE DIR STAGE KEY
kernel_update()
{
	local source=$1 dir=$2 stage=$3 key=$4 start=$SECONDS targets=(modules_prepare)

	! grep -qsx "$key" "$dir/$stage.key" || return 0
	[[ $stage == prepared ]] || targets=("${KERNEL_IMAGE[$arch]##*/}" modules)
	progress "making ${targets[*]} of Linux ${dir##*/}, once"
	mkdir -p "$dir"
	rm -f "$dir"/*.key "$dir/build.log"
	kernel_options >"$dir/wanted.config"
	kernel_make "$source" "$dir" allnoconfig
	kernel_check_config "$dir"
	kernel_make "$source" "$dir" "${targets[@]}"
	[[ $stage-$arch != built-um ]] ||
		kernel_make "$source" "$dir" INSTALL_MOD_PATH="$dir" modules_install
	echo "$key" >"$dir/$stage.key"
	progress "${dir##*/} took $((SECONDS - start)) s"
}

# kernel_build built|prepared: print the path of the build tree. A prepared one
# can compile modules, but has no image and no symbol versions.
kernel_build()
{
	local stage=$1 dir=$CACHE/kernel/$kernel-$arch-$flavor source key

	source=$(kernel_source "$kernel")
	key=$({ cat "$source/.debian-version"; kernel_options; } | digest)
	[[ -z $fragment ]] || dir+=-$key
	grep -qsx "$key" "$dir/built.key" "$dir/$stage.key" ||
		locked "$dir" kernel_update "$source" "$dir" "$stage" "$key"
	echo "$dir"
}
