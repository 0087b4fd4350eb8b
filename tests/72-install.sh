#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Install through DKMS in a scratch root, build the sample there with no checkout,
# boot it, and remove everything. Arguments: deb|make KERNEL [UPGRADE]
# matrix: deb 6.1 6.12
# matrix: make 6.12
# shellcheck source=tests/lib/consumer.sh
. "$(dirname "$0")/lib/consumer.sh"
# shellcheck source=tests/lib/scratch-root.sh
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

remove_deb()
{
	in_root dpkg --remove fastcopy-dkms
}

install_make()
{
	mkdir "$ROOT/usr/src/fastcopy"
	expect_failure "make install overwrites nothing of the user's" 'move it away' \
		in_root make -C /checkout install
	rmdir "$ROOT/usr/src/fastcopy"
	in_root make -C /checkout install
}

remove_make()
{
	clone
	in_root make -C /checkout uninstall
	rm -rf "$ROOT/checkout"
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

method=$1 release=$(release_of "$2")
root_create
root_add_kernel "$2"
files >"$SCRATCH/before"

clone
"install_$method"
rm -rf "$ROOT/checkout"
expect_match "it is signed" "$(in_root modinfo -k "$release" -F signer fastcopy)" DKMS

in_root cp -r /usr/src/fastcopy/samples /usr/src/fastcopy_sample-1.0
in_root dkms install fastcopy_sample/1.0 -k "$release"
boot "$2"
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
in_root sh -c "$(sed -n 's/.*run "sudo \(.*\)".*/\1/p' <<<"$message")"
"${sample_make[@]}"
rm -r "$ROOT/usr/src/fastcopy_sample-1.0"

"remove_$method"
files | diff "$SCRATCH/before" - || fail "removal leaves those"
expect_no_match "depmod has forgotten it" "$(cat "$ROOT"/lib/modules/*/modules.dep)" fastcopy
