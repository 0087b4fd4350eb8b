#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# fastcopy-bench: unit tests, every case's answer, the command line and saved samples.
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"

out=build/test-native/$HOST_ARCH
bench=$out/fastcopy-bench
# Written by version 1.0.0. Every later one must read it.
saved=tests/bench/samples-1.0.txt

tools/setup build
make -s -j"$(nproc)" -f native/Makefile NATIVE_DIR="$out" RETURNS=plain CFLAGS=-Werror \
	bench-program bench-test
"$out/fastcopy-bench-test" | tee "$SCRATCH/units"
cases=$("$bench" --list)

# Every case runs: all but 16M and 64M, which differ from 4M only in taking seconds.
table=$("$bench" --samples "$SCRATCH/run" count=1 \
	'filter=*K,*/?M,*0,*1,*2,*3,*4,*5,*6,*7,*8,*9,*mixed,*cached,arrays,records')
expect_match "columns" "$table" '^case +kernel ns +glibc ns +delta +warm ns +delta +cold ns +delta +off ns'
expect_match "noise row" "$table" '^Noise/256 '
expect_equal "every case ran" \
	"$(sed -n 's/^Benchmark\([^\t]*\).*/\1/p' "$SCRATCH/run" | sort -u | xargs)" \
	"$(grep -v '/[0-9][0-9]M$' <<<"$cases" | sort | xargs)"
expect_match "its samples read back" "$("$bench" --compare "$SCRATCH/run" "$SCRATCH/run")" \
	'^memmove +1\.00x +1\.00x'

for name in Memmove/4096 MemmoveUnalignedDst/0 MemmoveUnalignedSrc/16 BytesCompare/2048 \
	Equal/64M Index{,Byte,BytePortable,Rune,RuneASCII,Easy}/{10,64M} Count{,Easy,Single}/4K \
	{,LittleEndian}PutUint{16,32,64} {Read,Write}{Slice1000Int32s,Ints} ReadStruct PutUvarint{32,64}; do
	grep -qx "$name" <<<"$cases" || fail "Go's case $name is missing"
done

# A case without memory stops no other.
table=$(ulimit -v 60000 && "$bench" count=1 filter=Equal/64M,Equal/32)
expect_match "no memory for a case" "$table" '^Equal/64M +skipped: cannot allocate'
expect_match "the others run" "$table" '^Equal/32 +[0-9]'

# The command line
cp "$saved" "$SCRATCH/kept"
expect_failure "no such case" 'filter "Nope" matches no case' \
	"$bench" --samples "$SCRATCH/kept" filter=Nope
cmp "$saved" "$SCRATCH/kept"
"$bench" --samples "$SCRATCH/kept" filter=Equal/1 count=1 >/dev/null
expect_no_match "a run replaces the file" "$(cat "$SCRATCH/kept")" 'Memmove/8'

expect_failure "bad count" 'count=0 is out of range' "$bench" count=0
expect_failure "bad flag" 'try --help' "$bench" --fast
expect_failure "one file" 'two files' "$bench" --compare "$saved"
expect_failure "no folder" 'cannot write /no/file' "$bench" --samples /no/file
expect_failure "full disk" 'cannot write /dev/full' "$bench" --samples /dev/full filter=Equal/1 count=1

# compare_with COMMAND...: the saved file against what the command makes of it.
compare_with()
{
	"$@" <"$saved" >"$SCRATCH/new"
	"$bench" --compare "$saved" "$SCRATCH/new"
}

scaled()
{
	awk -v factor="$1" '/^Benchmark/ { $3 *= factor } 1'
}

with_bom()
{
	printf '\xef\xbb\xbf'
	cat
}

go_verbose()
{
	cat <<-END
	=== RUN   TestMove
	--- PASS: TestMove (0.00s)
	BenchmarkMemmove
	BenchmarkMemmove/8
	    Move_test.go:12: took 1 9 ns/op
	        impl: none
	        BenchmarkMemmove/8 1 9 ns/op
	BenchmarkMemmove/8-2   	    1000	       250 ns/op
	--- BENCH: BenchmarkMemmove/8-2
	    move_test.go:12: hello
		... [output truncated]
	?   	example.org/none	[no test files]
	END
}

clean=$(compare_with cat)
expect_match "the format of 1.0" "$clean" '^Memmove/8 +13\.5 +±2% +13\.5 +±2% +~ +0\.59$'
expect_equal "a report for each impl" "$(awk '/^new:/ { print $2 }' <<<"$clean" | xargs)" \
	'kernel glibc unaligned warm cold off'
expect_match "a loss" "$(compare_with scaled 4)" '^PutUint32 .* 0\.25x!'
expect_match "a gain" "$(compare_with scaled 0.25)" '^Memmove/8 .* 4\.00x '

expect_equal "CRLF" "$(compare_with sed 's/$/\r/')" "$clean"
expect_equal "CR" "$(compare_with tr '\n' '\r')" "$clean"
expect_equal "blank lines and comments" "$(compare_with sed 's/.*/\n # note\n  & /')" "$clean"
expect_equal "trailing comments" "$(compare_with sed '/^Bench/s/$/ # note/')" "$clean"
expect_equal "no last newline" "$(compare_with head -c -1)" "$clean"
expect_equal "byte-order mark" "$(compare_with with_bom)" "$clean"
expect_equal "UTF-16" "$(compare_with iconv -t UTF-16)" "$clean"

expect_equal "UTF-16, big-endian, and more than ASCII" \
	"$(compare_with sh -c '{ echo "\0357\0273\0277# \0360\0237\0220\0247"; cat; } | iconv -f UTF-8 -t UTF-16BE')" "$clean"
expect_equal "UTF-16 files, joined" \
	"$(compare_with sh -c 'sed "s/^impl/\xef\xbb\xbf&/" | iconv -f UTF-8 -t UTF-16')" "$clean"
expect_equal "a title" "$(compare_with sed '1i Benchmark results\nBenchmarks of today')" "$clean"

expect_match "go test -v, with logs" "$(compare_with go_verbose)" '^Memmove/8 .* 250 +±0% '
expect_match "Go's own output" "$(compare_with printf '%s\n' 'goos: linux' \
	'BenchmarkMemmove/8-16  1000  250 ns/op  0 B/op' PASS 'ok  runtime  1s')" '^Memmove/8 .* 250 '

# refused WHAT REGEX LINE
refused()
{
	printf '# note\r\n\r\nBenchmarkGood 1 2 ns/op\r\n%s\r\n' "$3" >"$SCRATCH/bad"
	expect_failure "$1" "$SCRATCH/bad:4: .*$2" "$bench" --compare "$saved" "$SCRATCH/bad"
}

refused "a damaged name" 'must start with "Benchmark' 'enchmarkA 1 2 ns/op'
refused "a line split by other output" 'must start with "Benchmark' '  1000  2.5 ns/op'
refused "a coloured impl" 'in front of "impl:"' $'\e[1mimpl: warm'
refused "only a count" 'no time in ns/op' 'BenchmarkA 1'
refused "cut short" 'not a value and a unit' 'BenchmarkA 1 2 ns/op 35'
refused "no count" 'count of iterations' 'BenchmarkA 2.5 ns/op'
refused "no time" 'no time in ns/op' 'BenchmarkA 1 2 ms/op'
refused "decimal comma" '"2,5" is not a number' 'BenchmarkA 1 2,5 ns/op'
refused "not a number" '"nan" is not a number' 'BenchmarkA 1 nan ns/op'
refused "too slow" 'above the limit' 'BenchmarkA 1 1e13 ns/op'
refused "long name" '1 to 63 characters' "Benchmark$(printf '%064d' 0) 1 2 ns/op"
refused "long line" 'longer than 4096 bytes' "$(printf '%04097d' 0)"

expect_failure "too many samples" 'new:1001: more than 1000 samples' \
	compare_with seq -f 'BenchmarkA 1 %g ns/op' 1001
expect_failure "too many cases" 'new:10001: more than 10000 cases' \
	compare_with seq -f 'BenchmarkA%g 1 1 ns/op' 10001
expect_failure "too many impls" 'new:202: more than 100 values of impl' \
	compare_with seq -f $'impl: i%g\nBenchmarkA 1 1 ns/op' 10000
expect_failure "nothing in common" 'no case in common' compare_with echo 'BenchmarkA 1 2 ns/op'
expect_failure "empty" 'holds no samples' compare_with true
expect_failure "binary" ':1: a zero byte' compare_with head -c 1 /dev/zero
expect_failure "no file" 'cannot read /no/file: No such' "$bench" --compare /no/file "$saved"
expect_failure "a folder" 'cannot read tests: Is a dir' "$bench" --compare tests "$saved"

# What calibration measures varies; that the library takes the line, all of it, does not.
# On any CPU, it starts from a plan that has the tests before rep movsb patched out.
no_cliffs=$("$bench" --info | sed -n 's/^\(cliff_.*\):.*/\1=never/p' | xargs)
options=$(FASTCOPY_OPTIONS="copy_string=1 copy_warm_over_string=never $no_cliffs" "$bench" --calibrate)
ok "the races patch no code while they keep to one CPU"
expect_equal "one saved file gives one plan: every field is in it" \
	"$(FASTCOPY_OPTIONS=$options "$bench" --info | sed '1,/^measured/d; s/: /=/' | xargs)" \
	"$(sed -n 's/^options fastcopy //p' <<<"$options")"
expect_equal "the library takes it" \
	"$(FASTCOPY_OPTIONS=$options "$bench" count=1 filter=Memmove/4096 2>&1 >/dev/null || echo no)" ''

summary "$(cat "$SCRATCH/units"); $(wc -l <<<"$cases") cases"
