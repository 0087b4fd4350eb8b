#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The Makefile as people and build systems call it. What it starts is mostly
# replaced here, by programs that print their arguments.
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

tree=$SCRATCH/tree

# stand_in PATH...: it also starts a make, as most of the real ones do.
stand_in()
{
	local path

	for path; do
		install -D /dev/stdin "$tree/$path" <<-'END'
			#!/bin/sh
			cat >/dev/null
			make -sf native/Makefile lib 2>/dev/null
			printf '<%s>' "$@"
		END
	done
}

in_tree()
{
	(cd "$tree" && "$@" 2>&1 </dev/null)
}

# expect_text EXPECTED ARGUMENT...
expect_text()
{
	local output

	output=$(in_tree make "${@:2}") || true
	[[ ! -e $tree/ran ]] || fail "make ${*:2} ran a command in the text"
	[[ $output == *"$1"* ]] || fail "make ${*:2}: no '$1' in: $output"
	ok "make ${*:2}"
}

mkdir -p "$tree/native" "$tree/tools"
cp -r Makefile traces "$tree"
cp -r tools/{lib,run} "$tree/tools"
echo 'lib bench-program fuzz-wire: ; @:' >"$tree/native/Makefile"
ln -s /bin/true "$tree/tools/setup"
stand_in build/native/fastcopy-bench bench/{peers,workloads}/run bench/plots/draw tests/run tools/bench-model
trap 'chmod -R u+w "$SCRATCH"; rm -rf "$SCRATCH"' EXIT

# A user's text stays text.
# shellcheck disable=SC2016 # nothing may expand them
for text in 'a|b' "bob's" '`>ran`' '$(shell>ran)$(>ran)' '${shell	>ran}' '$HOME;>ran' '"*\#'; do
	expect_text "<build/plots><$text x>" plots SAMPLES="$text x"
	for target in bench{,-kernel,-model,-traces}:BENCH bench-peers:PEERS test{,-matrix}:TESTS; do
		expect_text "<${text/	/><}><x>" "${target%:*}" "${target#*:}=$text x"
	done
	for name in modules:{KDIR,KERNEL_SRC,O,MO} native:NATIVE_DIR fuzz-wire:FUZZ_SECONDS; do
		expect_text "$text" "${name%:*}" "${name#*:}=$text"
	done
done
BENCH='a|b' expect_text '<a|b>' bench

# What reaches Kbuild
gcc=$SCRATCH/gcc clang=$SCRATCH/clang source=$SCRATCH/source
fake_kernel "$gcc" 0x060c00 CONFIG_{X86_64,MODULES}=y
expect_equal "make -j2" "$(in_tree make -j2 KDIR="$gcc" V=1)" "modules in $gcc O= LLVM= V=1 to= -j2"

fake_kernel "$clang" 0x060c00 CONFIG_{X86_64,MODULES,CC_IS_CLANG}=y CONFIG_CLANG_VERSION=990107
stand_in bin/clang-99
PATH=$tree/bin:$PATH expect_text LLVM=-99 KDIR="$clang"
expect_text LLVM=1 KDIR="$clang"
expect_text LLVM=/opt/ KDIR="$clang" LLVM=/opt/
expect_text 'LLVM= ' KDIR="$clang" CC=clang

install -D "$gcc/Makefile" "$source/Makefile"
expect_text "modules in $source O=$gcc " KDIR="$source" O=../gcc
expect_text 'run make first' KDIR="$gcc" modules_install
touch "$tree/modules.order"
expect_text "modules_install in $source O=$gcc LLVM= V= to=/image" \
	KERNEL_SRC="$source" O="$gcc" MODLIB=/image modules_install
expect_text "to=$tree/stage" KDIR="$gcc" DESTDIR=stage modules_install

fake_kernel "$SCRATCH/6.13" 0x060d00 CONFIG_{X86_64,MODULES}=y
expect_text 'needs Linux 6.13' KDIR="$gcc" MO=out
expect_text "modules in $SCRATCH/6.13 MO=$tree/out " KDIR="$SCRATCH/6.13" MO=out
expect_text "nothing is built in $tree/out" KDIR="$SCRATCH/6.13" MO=out modules_install
mv "$tree/modules.order" "$tree/out"
expect_text "modules_install in $SCRATCH/6.13 MO=$tree/out " KDIR="$SCRATCH/6.13" MO=out modules_install

# As at first boot, with next to no environment
bare=(env -i PATH="$PATH" make)
in_tree "${bare[@]}" KDIR="$gcc"
in_tree "${bare[@]}" native
"${bare[@]}" install DESTDIR="$SCRATCH/bare"
# shellcheck disable=SC2016 # the inner shell expands it
expect_equal "without HOME, the cache is the user's own" \
	"$(env -i bash -uc '. tools/lib/common.sh && echo "$CACHE"')" \
	"$(getent passwd "$EUID" | cut -d: -f6)/.cache/fastcopy"

# As on NixOS, where only the PATH leads to bash
install -D /dev/stdin "$SCRATCH/nix/bash" <<-END
	#!/bin/sh
	echo "\${1##*/}" >>"$SCRATCH/nix/log"
	exec "$BASH" "\$@"
END
PATH=$SCRATCH/nix:$PATH in_tree make KDIR="$gcc"
PATH=$SCRATCH/nix:$PATH make install DESTDIR="$SCRATCH/bare"
expect_equal "bash comes from the PATH" "$(xargs <"$SCRATCH/nix/log")" 'kbuild check-folder install'

# Installing under DESTDIR
stage="$SCRATCH/bob's stage"
make install DESTDIR="$stage"
make install DESTDIR="$stage"
source=$stage/usr/src/fastcopy
ls "$source"/{dkms.conf,Kbuild,fastcopy.mk,include/fastcopy/fastcopy.h}
[[ ! -e $source/bench/native ]] || fail "the package has what only a checkout can build"
ls -L "$stage"/usr/share/netfilter-persistent/plugins.d/{14,26}-fastcopy
make uninstall DESTDIR="$stage"
expect_equal "make uninstall DESTDIR" "$(find "$stage" -mindepth 3)" ''

# Folders in which nothing can be built
cp -r "$tree" "$SCRATCH/a b"
for target in modules run lint; do
	expect_failure "make $target in a path with a space" "^fastcopy: .*space.*/a b" \
		make -C "$SCRATCH/a b" KDIR="$SCRATCH/gcc" "$target"
done

other=()
((EUID)) || other=(setpriv --reuid 65534)
chmod -R a+rX,a-w "$SCRATCH"
for target in modules native run deb fuzz-wire; do
	expect_match "make $target in a read-only tree" \
		"$(in_tree "${other[@]}" make KDIR="$SCRATCH/gcc" "$target" | head -n 1)" \
		'^fastcopy: cannot write to'
done
