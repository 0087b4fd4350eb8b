#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# fastcopy.mk, given a fastcopy that is not built for the kernel, or a Kbuild that
# sets its variables late or wrongly.
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

# expect_refusal WHAT REGEX ARGUMENT...: the build stops, with that one message.
expect_refusal()
{
	expect_message "$1" "$2" consumer_make "$sample" "${@:3}" modules
}

# expect_links WHAT ARGUMENT...
expect_links()
{
	consumer_make "$sample" FASTCOPY_DROPIN=y "${@:2}" modules
	expect_equal "$1" "$(modinfo -F depends "$sample/mine.ko")" fastcopy
}

# kbuild ABOVE BELOW: write the Kbuild, with those lines around the include.
kbuild()
{
	# shellcheck disable=SC2016 # make expands it
	printf '%s\n' 'obj-m := mine.o' 'mine-y := sub/a.o' "$1" \
		'include $(FASTCOPY_DIR)/fastcopy.mk' "$2" >"$sample/Kbuild"
}

# expect_dropin WHAT yes|no ABOVE BELOW
expect_dropin()
{
	local redirected=no

	kbuild "$3" "$4"
	consumer_make "$sample" sub/a.o
	[[ $(imports "$sample/sub/a.o") != *fastcopy_memmove* ]] || redirected=yes
	expect_equal "drop-in: $1" $redirected "$2"
}

sample=$SCRATCH/sample checkout=$SCRATCH/checkout
mkdir -p "$sample/sub" "$checkout"
kbuild '' ''
cat >"$sample/sub/a.c" <<-END
	#include <linux/module.h>
	#include <linux/string.h>
	typeof(memmove) *move = memmove;
	MODULE_DESCRIPTION("Test of fastcopy.mk");
	MODULE_LICENSE("GPL");
END
cp -r fastcopy.mk arch include module tools "$checkout"

use_kernel 6.12 test arm64
other_architecture=$fastcopy_dir
use_kernel 6.12 stock x86_64
other_release=$fastcopy_dir
use_kernel 6.12 test x86_64
remedy="run \"make -C $kdir M=/"

expect_refusal "not built" "not built for Linux 6\.12[^ ]*; $remedy" FASTCOPY_DIR="$checkout"
expect_refusal "built for another release" "built for another: 6\.12.*amd64.*; $remedy" \
	FASTCOPY_DIR="$other_release"
expect_refusal "built for another architecture" "built for another: .*aarch64\); $remedy" \
	FASTCOPY_DIR="$other_architecture"

touch "$SCRATCH/other.symvers"
expect_links "KBUILD_EXTRA_SYMBOLS on the command line" KBUILD_EXTRA_SYMBOLS="$SCRATCH/other.symvers"

# As in Yocto: the staged source, and the symbols from elsewhere.
make -s install DESTDIR="$SCRATCH/stage"
staged=$SCRATCH/stage/usr/src/fastcopy symvers=$SCRATCH/fastcopy.symvers
cp "$fastcopy_dir/Module.symvers" "$symvers"
expect_links "the symbols are given" FASTCOPY_DIR="$staged" KBUILD_EXTRA_SYMBOLS="$symvers"
expect_links "and fastcopy is built too" KBUILD_EXTRA_SYMBOLS="$symvers"
kbuild '' "KBUILD_EXTRA_SYMBOLS := $symvers"
expect_links "they are given below the include" FASTCOPY_DIR="$staged"
kbuild '' ''
expect_refusal "only others are given" "$remedy" \
	FASTCOPY_DIR="$checkout" KBUILD_EXTRA_SYMBOLS="$SCRATCH/other.symvers"

touch "$checkout/dkms.conf"
expect_refusal "an unpacked package" "$remedy" FASTCOPY_DIR="$checkout"
release=$(modinfo -F vermagic "$fastcopy_dir/fastcopy.ko" | cut -d' ' -f1)
links=$SCRATCH/dkms/fastcopy/kernel-$release
install -D "$fastcopy_dir/Module.symvers" "$links-64k-x86_64/module/Module.symvers"
expect_refusal "installed only for a release with a longer name" "$remedy" \
	FASTCOPY_DIR="$checkout" fastcopy-dkms="$SCRATCH/dkms"
mv "$links-64k-x86_64" "$links-x86_64"
expect_links "installed for this one" FASTCOPY_DIR="$checkout" fastcopy-dkms="$SCRATCH/dkms"
cp "$fastcopy_dir"/{fastcopy.ko,Module.symvers} "$checkout"
expect_links "an unpacked package, built in place" FASTCOPY_DIR="$checkout"

kbuild '' "KBUILD_EXTRA_SYMBOLS := $SCRATCH/other.symvers"
expect_links "KBUILD_EXTRA_SYMBOLS below the include"

expect_dropin "off by default" no '' ''
expect_dropin "FASTCOPY_DROPIN below the include" yes '' 'FASTCOPY_DROPIN := y'
expect_dropin "for one object" yes '' 'FASTCOPY_DROPIN_sub/a.o := y'
expect_dropin "but for one object" no 'FASTCOPY_DROPIN := y' 'FASTCOPY_DROPIN_sub/a.o := n'
# Linux 6.1 reads the first name, and 6.12 the second. With "m" Kbuild instruments nothing.
for name in a.o sub/a.o; do
	expect_dropin "KASAN_SANITIZE_$name" no 'FASTCOPY_DROPIN := y' \
		"CONFIG_KASAN := m"$'\n'"KASAN_SANITIZE_$name := n"
done

# What the Makefile of Linux 5.13 to 6.0 exports under CONFIG_CFI_CLANG
old_cfi='CC_FLAGS_LTO := -flto=thin -fsanitize=cfi -fsanitize-cfi-cross-dso'
kbuild 'FASTCOPY_DROPIN := y' "$old_cfi"
expect_refusal "CFI that needs link-time optimisation" 'CFI checks out of sub/a.o'
expect_dropin "an exempt object keeps that CFI" no "FASTCOPY_DROPIN := y"$'\n'"$old_cfi" \
	'FASTCOPY_DROPIN_sub/a.o := n'

while IFS='|' read -r above below message; do
	kbuild "$above" "$below"
	expect_refusal "$above$below" "$message" -j1
done <<-'END'
	FASTCOPY_DROPIN := yes||"yes"; it must be y or n
	|FASTCOPY_DROPIN := Y|"Y"; it must be y or n
	FASTCOPY_DROPIN_sub/a.o := N||sub/a.o is "N"; it must be y or n
	FASTCOPY_DROPIN_a.o := n||DROPIN_a.o names no source
	FASTCOPY_DROPIN_sub/a.c := n||DROPIN_sub/a.c names no source
	|FASTCOPY_EMBED := mine|FASTCOPY_EMBED above the line
	FASTCOPY_EMBED := y||obj-m has no y.o
	FASTCOPY_EMBED := mine|mine-y :=|needs mine.c, or the module's objects
	FASTCOPY_EMBED := a|obj-m += sub/a.o|write sub/a, as obj-m does
	FASTCOPY_EMBED := mine|mine-m += sub/a.o|below the lines that set mine-m
END

rm "$checkout"/{fastcopy.ko,Module.symvers}
consumer_make "$sample" FASTCOPY_DIR="$checkout" clean
expect_equal "make clean needs no built fastcopy" "$(find "$sample" -name '*.*o')" ''
