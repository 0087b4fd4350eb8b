#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Install through DKMS in a scratch root, build the sample there with no checkout,
# boot it, and remove everything. Arguments: deb|make|upgrade KERNEL [NEWER]
# matrix: deb 6.1 6.12
# matrix: make 6.12
# matrix: upgrade 6.12
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh
. "$TOP/tests/lib/scratch-root.sh"

# A clone of the working tree as it is now, committed or not.
clone()
{
	modules_copy "$TOP" "$SCRATCH/origin"
	git -C "$SCRATCH/origin" init -q
	git -C "$SCRATCH/origin" add -A
	git -C "$SCRATCH/origin" -c user.name=test -c user.email=test commit -q --allow-empty -m test
	git clone -q "file://$SCRATCH/origin" "$ROOT/checkout"
}

install_deb()
{
	make -C "$ROOT/checkout" deb
	lintian --allow-root --display-info --fail-on error,warning,info \
		"$ROOT"/checkout/build/deb/*.changes
	in_root sh -c 'dpkg -i /checkout/build/deb/fastcopy-dkms_*.deb'
	expect_failure "make uninstall leaves the package alone" 'apt remove fastcopy-dkms' \
		in_root make -C /checkout uninstall
}

install_sample()
{
	[[ -e $ROOT/usr/src/fastcopy_sample-1.0 ]] ||
		in_root cp -r /usr/src/fastcopy/samples /usr/src/fastcopy_sample-1.0
	in_root dkms install fastcopy_sample/1.0 -k "$release"
}

# From release 1.0.0 with its sample, which must load as it is, and then build again.
install_upgrade()
{
	mkdir "$ROOT/old"
	git archive "$RELEASE_1_0" | tar -x -C "$ROOT/old"
	make -C "$ROOT/old" deb
	in_root dpkg -i /old/build/deb/fastcopy-dkms_1.0.0_all.deb
	install_sample
	install_deb
	expect_no_match "the old version is gone" "$(in_root sh -c 'dkms status; ls /usr/src')" '1\.0\.0'
	install -D /dev/null "$SCRATCH/overlay/old-sample"
	boot "$kernel"
	in_root dkms remove fastcopy_sample/1.0 --all
}

# with_dkms SUITE COMMAND...: with that Debian release's DKMS, and a kernel too old.
with_dkms()
{
	local status=0

	[[ -d $ROOT/$1 ]] || apt_unpack "$1" "$HOST_ARCH" "$ROOT/$1" dkms
	mkdir -p "$ROOT/lib/modules/$TOO_OLD/build/include"
	touch "$ROOT/lib/modules/$TOO_OLD/build/Makefile"
	in_root env PATH="/$1/usr/sbin:/usr/sbin:/usr/bin" "${@:2}" || status=$?
	rm -r "$ROOT/lib/modules/$TOO_OLD"
	return "$status"
}

install_make()
{
	mkdir "$ROOT/usr/src/fastcopy"
	expect_failure "make install overwrites nothing of the user's" 'move it away' \
		in_root make -C /checkout install
	rmdir "$ROOT/usr/src/fastcopy"

	# Debian 11's DKMS has another status for an excluded kernel.
	mv "$ROOT/lib/modules/$release" "$SCRATCH"
	expect_failure "no kernel is new enough" 'needs the headers of Linux 5.10' \
		with_dkms bullseye make -C /checkout install
	mv "$SCRATCH/$release" "$ROOT/lib/modules"
	with_dkms bookworm make -C /checkout install
}

# boot KERNEL
boot()
{
	mkdir -p "$SCRATCH/overlay"
	rsync -a --no-links --info=nonreg0 "$ROOT/lib/modules/" "$SCRATCH/overlay/installed"
	VM_ROOT=$SCRATCH/overlay guest 'installed sample' --kernel "$1" --flavor stock
}

# What a removal could leave, but for the indexes of depmod and the key of DKMS.
files()
{
	(cd "$ROOT" && find etc usr var/lib/dkms ! -path 'usr/src/linux-*' ! -name 'mok.*' \
		! -path 'usr/lib/linux-kbuild-*' ! -path 'usr/lib/modules/*/modules.*' \
		! -regex 'usr/lib/modules\(/[^/]*\(/build\|/source\)?\)?' | sort)
}

RELEASE_1_0=595c606 TOO_OLD=5.4.0-old
method=$1 kernel=$2 release=$(release_of "$2")
[[ $method != upgrade ]] || git cat-file -e "$RELEASE_1_0" || skip "this checkout has no history"
root_create bookworm "$DKMS_PACKAGES"
root_add_kernel "$2"
files >"$SCRATCH/before"

clone
"install_$method"
rm -rf "$ROOT/checkout"
expect_match "it is signed" "$(in_root modinfo -k "$release" -F signer fastcopy)" DKMS
in_root modinfo -k "$release" ts_fastcopy fastcopy_bpf

install_sample
boot "$2"
if [[ $method == make ]]; then
	with_dkms bookworm dkms autoinstall -k "$TOO_OLD"
	with_dkms trixie dkms autoinstall -k "$TOO_OLD"
fi
if [[ ${3:-} ]]; then
	root_add_kernel "$3"
	boot "$3"
fi
in_root dkms remove fastcopy_sample/1.0 --all

# The message's own command must put it right.
sample_make=(in_root make -s -C "/lib/modules/$release/build" M=/usr/src/fastcopy_sample-1.0)
in_root dkms uninstall "$(in_root readlink /usr/src/fastcopy | tr - /)" -k "$release"
! message=$("${sample_make[@]}" 2>&1) || fail "the sample builds without fastcopy"
expect_match "a kernel without fastcopy is named" "$message" "not built for Linux ${release/+/.};"
"${sample_make[@]}" FASTCOPY_EMBED=fastcopy_sample
expect_equal "but the package has all that embedding takes" \
	"$(modinfo -F depends "$ROOT/usr/src/fastcopy_sample-1.0/fastcopy_sample.ko")" ''
in_root sh -c "$(sed -n 's/.*run "sudo \(.*\)".*/\1/p' <<<"$message")"
"${sample_make[@]}"
rm -r "$ROOT/usr/src/fastcopy_sample-1.0"

rules=$ROOT/etc/iptables/rules.v4
install -D /dev/stdin "$rules" <<<'-A INPUT -m string --algo fastcopy --string x'
ls -L "$ROOT"/usr/share/netfilter-persistent/plugins.d/{14,26}-fastcopy
if [[ $method == make ]]; then
	clone
	in_root make -C /checkout uninstall
else
	in_root dpkg --remove fastcopy-dkms
fi
expect_match "saved rules outlive fastcopy" "$(<"$rules")" 'algo kmp'
rm -r "${rules%/*}"
files | diff "$SCRATCH/before" - || fail "removal leaves those"
expect_no_match "depmod has forgotten it" "$(cat "$ROOT"/lib/modules/*/modules.dep)" fastcopy
