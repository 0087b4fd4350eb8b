# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2034,SC2154
# One way in to every kernel, built or stock. Functions here describe the kernel
# by the variables arch, kernel, flavor and fragment.

. "$TOP/tools/lib/apt.sh"
. "$TOP/tools/lib/kernel-debian.sh"
. "$TOP/tools/lib/kernel-build.sh"

KERNELS=(5.10 6.1 6.12 latest)

# kernel_check_choice ARCH...: the architectures that the caller can work with.
kernel_check_choice()
{
	one_of architecture "$arch" "$@"
	one_of kernel "$kernel" "${KERNELS[@]}"
	one_of flavor "$flavor" test debug clang stock
	[[ $kernel-$flavor != latest-stock ]] ||
		die "the latest stock headers need a newer compiler than Debian 12's; use --flavor test"
	[[ $kernel != 5.10 || $flavor == stock ]] || die "Linux 5.10 needs --flavor stock"
	[[ $arch != um || $HOST_ARCH == x86_64 ]] || die "User-Mode Linux needs an x86-64 host"
	[[ $arch != um || $kernel-$flavor == 6.12-test ]] ||
		die "--arch um needs --kernel 6.12 and --flavor test"
	[[ $fragment ]] || return 0
	[[ $flavor != stock ]] || die "a stock kernel cannot be reconfigured; use --flavor test"
	[[ -f $fragment && -r $fragment ]] || die "cannot read the config fragment '$fragment'"
}

# The architecture of the kernel's code, and of the programs that run on it.
kernel_machine()
{
	echo "${arch/#um/x86_64}"
}

# kernel_get built|prepared: fetch or build it, with its tools, then set kdir and image.
kernel_get()
{
	local groups=(build vm "gcc-$(kernel_machine)") root=$CACHE/kernel/$kernel-$arch-debian

	[[ $flavor == stock ]] && groups+=(btf) || groups+=(kernel)
	[[ $flavor != clang ]] || groups+=(clang)
	"$TOP/tools/setup" "${groups[@]}"

	if [[ $flavor == stock ]]; then
		cached "$root" stock_fill
		kdir=$root/build
		image=$(echo "$root"/boot/vmlinuz-*)
	else
		kdir=$(kernel_build "$1")
		image=$kdir/${KERNEL_IMAGE[$arch]:-}
	fi
}
