#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Our dkms.conf files under the DKMS of a Debian release, as kernels come and go.
# The kernels are made up, and their make only touches files.
# matrix: bookworm
# matrix: trixie
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh
. "$TOP/tests/lib/scratch-root.sh"

dkms()
{
	in_root "/$suite/usr/sbin/dkms" "$@"
}

# add_kernel RELEASE [MODULE OPTION...]: those options make that further module.
add_kernel()
{
	local dir=$ROOT/lib/modules/$1/build

	fake_kernel "$dir" 0x060c00 CONFIG_MODULES=y "${@:3}"
	# shellcheck disable=SC2016 # make expands it
	echo 'all: ; cd $(M) && cp /empty.o fastcopy.ko && cp /empty.o fastcopy_sample.ko' \
		"${2:+&& cp /empty.o $2.ko}" '&& touch Module.symvers' >"$dir/Makefile"
	echo 'clean:' >>"$dir/Makefile"
}

# modules RELEASE
modules()
{
	find "$ROOT/lib/modules/$1" -name '*.ko' -printf '%P\n' | LC_ALL=C sort | xargs
}

suite=$1
root_create bookworm "$DKMS_PACKAGES"
apt_unpack "$suite" "$HOST_ARCH" "$ROOT/$suite" dkms
gcc -c -x c -o "$ROOT/empty.o" /dev/null
make -s install DESTDIR="$ROOT"
cp -r "$ROOT/usr/src/fastcopy/samples" "$ROOT/usr/src/fastcopy_sample-1.0"
ours=$(readlink "$ROOT/usr/src/fastcopy" | tr - /)

# As on RHEL, this links the modules that it is told of into a compatible kernel.
install -D /dev/stdin "$ROOT/usr/sbin/weak-modules" <<-'END'
	#!/bin/sh
	mkdir -p /lib/modules/6.12.2/weak-updates
	case $* in *--add-modules*) xargs ln -sft /lib/modules/6.12.2/weak-updates ;; esac
END
echo 'ID=rhel' >"$ROOT/etc/os-release"
add_kernel 6.12.1 ts_fastcopy CONFIG_TEXTSEARCH=y
add_kernel 6.12.2 ts_fastcopy CONFIG_TEXTSEARCH=y
add_kernel 6.12.3
dkms install "$ours" -k 6.12.1
dkms install fastcopy_sample/1.0 -k 6.12.1
dkms autoinstall -k 6.12.2
expect_equal "a new kernel gets modules of its own" "$(modules 6.12.2)" \
	"$(echo extra/{fastcopy,fastcopy_sample,ts_fastcopy}.ko)"
ls "$ROOT"/var/lib/dkms/fastcopy/kernel-6.12.2-*/module/Module.symvers
dkms remove fastcopy_sample/1.0 --all

# A kernel's own package makes such links too, before DKMS runs.
add_kernel 6.12.4 ts_fastcopy CONFIG_TEXTSEARCH=y
mkdir "$ROOT/lib/modules/6.12.4/weak-updates"
ln -s /lib/modules/6.12.1/extra/{,ts_}fastcopy.ko "$ROOT/lib/modules/6.12.4/weak-updates"
dkms autoinstall -k 6.12.4
ls "$ROOT"/var/lib/dkms/fastcopy/kernel-6.12.4-*/module/Module.symvers

dkms install "$ours" -k 6.12.3
expect_equal "a kernel without textsearch" "$(modules 6.12.3)" extra/fastcopy.ko

add_kernel 6.12.5 fastcopy_bpf CONFIG_{DEBUG_INFO_BTF_MODULES,BPF_JIT,NET}=y
add_kernel 5.15.1 '' CONFIG_{DEBUG_INFO_BTF_MODULES,BPF_JIT,NET}=y
dkms install "$ours" -k 6.12.5
dkms install "$ours" -k 5.15.1
expect_equal "one with module BTF" "$(modules 6.12.5)" "$(echo extra/fastcopy{,_bpf}.ko)"
expect_equal "one that is too old for kfuncs" "$(modules 5.15.1)" extra/fastcopy.ko

# dpkg removes a kernel's headers before its image, whose hook calls DKMS.
for release in 6.12.1 6.12.3 6.12.5; do
	rm -r "$ROOT/lib/modules/$release/build"
	dkms remove "$ours" -k "$release"
	expect_equal "removal from $release, with no headers" "$(modules "$release")" ''
done

rules=$ROOT/etc/iptables/rules.v4
install -D /dev/stdin "$rules" <<<'-A INPUT -m string --algo fastcopy --string x'
modules_copy "$TOP" "$ROOT/checkout"
expect_match "make uninstall tells of saved rules" \
	"$(in_root make -C /checkout uninstall 2>&1)" 'rules.v4 now says --algo kmp'
expect_equal "and leaves nothing" "$(cd "$ROOT" && find usr var -name '*fastcopy' -o -name 'netfilter-*')" ''
