#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Whatever worked against releases 1.0.0 to 1.2.0 still does, but for the upgrade steps
# of debian/changelog. The names here and the files in tests/release are theirs:
# add to them, but never change one.
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

release=tests/release
bench=build/native/fastcopy-bench

# expect_all WHAT TEXT <LINES: the text has each of them.
expect_all()
{
	expect_equal "$1 that are gone" "$(grep -vxFf <(echo "$2") | xargs)" ''
}

# The sets of one and three needles timed fastcopy_find() against itself.
cases()
{
	awk 'NF == 1; { for (i = 2; i <= NF; i++) print $1 "/" $i }' "$release"/cases* |
		grep -v '^Set/needles[13]/'
}

# has_flags PROGRAM FLAG...
has_flags()
{
	printf -- '--%s\n' "${@:2}" | expect_all "flags of $1" "$("$1" --help | grep -oe '--[a-z-]*')"
}

# The module
use_kernel 6.12 stock x86_64
# With the same checksums, a module that was built against the release still loads.
# That of fastcopy_copy_rect() changed with its signed pitches.
grep -hv ' fastcopy_copy_rect$' "$release"/exports* |
	expect_all exports "$(awk '{ print $1, $2 }' "$fastcopy_dir/Module.symvers")"

VM_FILES=$(echo "$release"/options*.conf) VM_OUT=$SCRATCH guest release "${GUEST[@]}" --module tests/modules
cases | grep -vE '^(Find|Stream|Textsearch|Set)' | expect_all "the module's cases" "$(<"$SCRATCH/cases")"
cut -d' ' -f2 "$release"/exports* |
	expect_all "calls in pointers.ko" "$(imports "$SCRATCH/pointers.ko" | tr ' ' '\n')"

# unreleased_imports CALL: what a module that makes the call needs, and no release exports.
unreleased_imports()
{
	local dir=$SCRATCH/cursor

	mkdir -p "$dir"
	cat >"$dir/Kbuild" <<-'END'
		obj-m := cursor.o
		include $(FASTCOPY_DIR)/fastcopy.mk
	END
	cat >"$dir/cursor.c" <<-END
		#include <fastcopy/iter.h>
		void start(struct fastcopy_iter *iter);
		void start(struct fastcopy_iter *iter) { $1; }
	END
	consumer_make "$dir" cursor.o >&2 || fail "$1 does not compile"
	imports "$dir/cursor.o" | tr ' ' '\n' | sed -n /fastcopy/p | sort |
		comm -23 - <(cut -d' ' -f2 "$release"/exports* | sort -u)
}

# Cursors are set up in line, and the module of 1.2.0 would misread a container that it lacks.
for container in bvec pages; do
	needs=$(unreleased_imports "fastcopy_iter_init_$container(iter, NULL, 0, 0)")
	expect_match "a cursor over $container does not load beside a released module" "$needs" fastcopy
done
needs=$(unreleased_imports 'fastcopy_iter_init_kvec(iter, NULL, 0)')
expect_equal "one over kvec does" "$needs" ''

# The headers
{
	printf '#include <fastcopy/%s.h>\n' copy endian fastcopy list pattern record search set types varint
	echo 'struct fastcopy_reader reader; struct fastcopy_writer writer;'
	echo 'struct fastcopy_stream stream; struct fastcopy_set_stream set_stream;'
	echo 'struct fastcopy_copy copy; struct fastcopy_needle needle; struct fastcopy_match match;'
	echo 'char nocache[FASTCOPY_NOCACHE];'
	echo 'char most[FASTCOPY_VARINT_MAX], flag[FASTCOPY_IGNORE_CASE], version[FASTCOPY_VERSION];'
	echo 'const void *const names[] = {'
	printf 'fastcopy_%s,\n' {reader,writer}_{init,need,finish} reader_left read_span \
		init stream_init reader_{skip,align} writer_{reserve,align,offset} \
		{reader,writer}_fail read_field write_field_{u8,{le,be}{16,32},uvarint} \
		stream_pending set_stream_init {read,write}_{u8,{le,be}{16,32,64},bytes,uvarint,varint}
	sed '/ fastcopy_iter_/d; s/.* //; s/$/,/' "$release"/exports*
	echo '};'
} | gcc -Iinclude -fsyntax-only -x c -
ok "the headers and their names"

# The native program
filter=noise,memmove,overlap,alias,mixed,large,memcpy,memset,memset_large,memcmp
filter+=,memcmp_mixed,equal,memchr,memchr_inv,index,count,memmem,hostile,early,arrays
filter+=,arrays_sizes,puts,put_calls,varints,varints_mixed,records,find,pieces,dense,uncached
filter+=,even,lists,lists_mixed,lists_long,lists_uncached,lists_few,rects,nocache,nocache_zero
filter+=,nocache_misuse,mismatch,textsearch,sets
build_native fastcopy-bench
cases | expect_all "the program's cases" "$("$bench" --list)"
expect_failure "its groups" 'filter "none"' "$bench" "filter=$filter,none"
expect_match "samples" "$("$bench" --compare tests/bench/samples-1.0.txt{,})" '^Memmove/8 +13\.5 '
expect_match "a trace" "$("$bench" --replay "$release/trace" count=1 time_ms=1)" '^These 18 calls'
expect_match "samples of 1.1.0" "$("$bench" --compare "$release"/samples-1.1.txt{,})" \
	'^Find/english/needle40/200 +[0-9]'
expect_match "samples of 1.2.0" "$("$bench" --compare "$release"/samples-1.2.txt{,})" \
	'^List32/L1/64 +[0-9]'
for file in "$release"/options*.conf; do
	FASTCOPY_OPTIONS=$(<"$file") "$bench" --list >/dev/null
done
for name in FASTCOPY_{OPTIONS,TIER,FPU}; do
	expect_failure "$name" 'none' env "$name=none" "$bench" --list
done

# make's targets and variables. A variable is heeded if a bad value is refused by name.
printf '%s\n' modules{,_install} run native bench{,-kernel,-model,-peers,-traces} plots test{,-matrix} kunit \
	fuzz-{options,search,set,wire} lint deb {,un}install clean help |
	expect_all "make targets" "$(make help | awk '{ print $2 }')"
for use in modules:{KDIR,LEVEL,FASTCOPY_BENCH,FASTCOPY_TRACE} native:NATIVE_DIR bench{,-model}:BENCH \
	bench-peers:PEERS test{,-matrix}:TESTS fuzz-wire:FUZZ_SECONDS; do
	expect_failure "make $use" '/dev/null/none' \
		locked "$TOP/build/native" make -s KDIR="$kdir" "${use%:*}" "${use#*:}=/dev/null/none"
done
make -nf native/Makefile NATIVE_DIR="$SCRATCH/native" tests >/dev/null

# The scripts
for path in .ci/run tests/run tools/{gain,kunit-total,lint,setup,test-avx512,vm} traces/record; do
	[[ -x $path ]] || fail "$path is gone"
done
has_flags tools/vm arch kernel flavor config cpu module
has_flags tests/run ci matrix list fail-fast verbose
has_flags "$bench" samples compare replay calibrate list brief info
