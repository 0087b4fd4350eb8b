#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# fastcopy-bench --replay: what it reads, what it refuses, and what it plays.
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"

build_native test-staging
build/native/test-staging
ok "the staged calls are the recorded ones"

trace=$SCRATCH/trace
good='memmove 100 33 8 25 0 100 cold'

replay()
{
	build/native/fastcopy-bench --replay "$@" count=1
}

# The part of the report that does not depend on timing.
profile()
{
	replay "$@" | sed -n '/^calls:/,/^total/p' | tr -s ' '
}

clean=$(profile tests/trace/expected)
expect_match "a routine's profile" "$clean" '^memset 2 50.0 50.0 50.0 100.0 100.0 50.0 0.0 50.0$'
expect_match "the total's" "$clean" '^total 18 11.1 38.9 83.3 94.4 94.4 5.6 0.0 94.4$'
expect_equal "a row for each routine, and the total" \
	"$(replay tests/trace/expected --samples "$SCRATCH/samples" | grep -c '^Replay/.*±.*±')" 13
expect_match "the samples" "$(<"$SCRATCH/samples")" '^BenchmarkReplay/total'
expect_match "the verdict" "$(replay - <<<"$good")" '^These 1 calls take [0-9.]+ us.*returns: (plain|safe-ret)'

# loop SIDE: the instructions of that side's timing loop.
loop()
{
	objdump -dr --no-show-raw-insn --disassemble="$1_loop" build/native/bench/native/replay_loops.o
}

for side in kernel direct exported; do
	expect_no_match "the $side loop has no indirect branch" "$(loop $side)" '(jmp|call) +\*|\sbl?r\s'
done
expect_match "the exported loop calls" "$(loop exported)" 'R_.*fastcopy_memcpy'
(($(loop direct | wc -l) > $(loop exported | wc -l))) || fail "the direct loop does no work in line"

# verdict SHARE SAMPLE_US SPEED_UP SCATTER: see tests/trace/verdict.c.
verdict()
{
	build/native/test-verdict tests/trace/expected "$@"
}

# withholds WHAT REASON ARGUMENT...
withholds()
{
	local report

	report=$(verdict "${@:3}")
	expect_no_match "$1: no figure" "$report" '[0-9]x|[0-9] us'
	expect_match "$1: why" "$report" "^These 18 calls get no verdict: .*$2"
}

locked "$TOP/build/native" make -s -f native/Makefile -f tests/trace/verdict.mk build/native/test-verdict
expect_match "long samples, idle machine" "$(verdict 1 5000 1.8 0)" '^1.80x as fast.* saving'
expect_match "direct calls apart" "$(verdict 1 25 1.8 0)" '^Rewritten as direct calls: 1.50x as fast'
expect_match "the returns are told" "$(verdict 1 25 1.8 0)" '^These 18 calls .*drop-in \(returns: made-up\)'
expect_match "short samples, busy machine" "$(verdict 0.3 25 1.8 0)" '^1.80x as fast'
expect_match "the spread is told" "$(verdict 1 25 1.8 0.01)" '^1.80x as fast \(±4%\)'
expect_match "a loss" "$(verdict 1 25 0.95 0)" '^0.95x as fast.* LOSING'
withholds "long samples, busy machine" 'shared the CPU' 0.5 5000 2 0
withholds "scattered samples" 'samples disagree' 1 25 2 0.1
withholds "a total above every routine" 'of its routines' 1 25 5.95 0
withholds "a total below every routine" 'of its routines' 1 25 0.5 0

# reads_same WHAT SED_SCRIPT
reads_same()
{
	sed -E "$2" tests/trace/expected >"$trace"
	expect_equal "$1" "$(profile "$trace")" "$clean"
}

context='   kworker/0:1 x-17  [001] d..1.   12.345678:'
reads_same "the compact form" 's/^fastcopy_call: //; s/[a-z0-9]+=//g'
reads_same "the kernel's columns" "s,^fast,$context &,"
reads_same "other events" "3i\\$context sched_wakeup: comm=sh pid=1"
reads_same "trace-cmd's heading" '1i\cpus=2'
reads_same "CRLF" 's/$/\r/'
reads_same "a byte-order mark" '1,2d; 3s/^/\xef\xbb\xbf/'
reads_same "blank lines, tabs and comments" 's/ /\t/g; s/$/ # note\n\n/'

# loses N LINE...: the report must say so in the paragraph of its verdict.
loses()
{
	printf '%s\n' "${@:2}" "$good" >"$trace"
	expect_match "$2" "$(replay "$trace" | awk -v RS= '/These 1 calls/')" "\b$1\b.*events"
}

loses 110682 '# entries-in-buffer/entries-written: 1250/111932   #P:2'
loses 110682 '# latency: 0 us, #1250/111932, CPU#0 | (M:preempt VP:0, KP:0, SP:0 HP:0 #P:2)'
loses 75 'CPU:1 [LOST 70 EVENTS]' 'CPU:0 [LOST 5 EVENTS]'
loses 71 'CPU:1 [70 EVENTS DROPPED]' 'CPU:1 [LOST EVENTS]'
expect_no_match "none lost" "$(replay - <<<$'# entries-in-buffer/entries-written: 1/1\n'"$good")" events

cp tests/trace/expected "$trace"
ln "$trace" "$SCRATCH/link"
expect_failure "--samples onto the trace" 'overwrite the trace' replay "$trace" --samples "$trace"
expect_failure "  by another name" 'overwrite the trace' replay "$trace" --samples "$SCRATCH/link"
expect_failure "  or as standard input" 'overwrite the trace' replay - --samples "$trace" <"$SCRATCH/link"
cmp tests/trace/expected "$trace"

printf '%s\n' 'memmove 60000000 0 0 60000000 0 60000000 warm' 'memset 1 0 0 0 0 1 warm' >"$trace"
(ulimit -v 100000 && expect_failure "no memory for a call" 'memory|allocate' replay "$trace")

# refuses LINE REGEX
refuses()
{
	printf '%s\n\n%s\n' "$good" "$1" >"$trace"
	expect_failure "refuses '$1'" "trace:3: $2" replay "$trace"
}

refuses 'strcpy 1 0 0 0 0 1 warm' "unknown routine 'strcpy'"
refuses 'memset 1 0 0 0 0 1 hot' "unknown gate 'hot'"
refuses "$context fastcopy_call: memset len=1 align=0" 'the line ends before its align2'
refuses 'memset align=1 len=0 0 0 0 1 warm' "expected a whole number for len, not 'align=1'"
refuses 'memset -1 0 0 0 0 1 warm' 'expected a whole number for len'
refuses 'memset 1.5 0 0 0 0 1 warm' 'expected a whole number for len'
refuses 'memset 1 64 0 0 0 1 warm' 'align 64 is past the limit of 63'
refuses 'memset 1 0 0 0 0 1 warm 2' "unexpected '2'"
refuses 'memcmp 4 0 0 0 0 5 warm' 'reach 5 is past len 4'
refuses 'memmem 9 0 0 0 5 5 warm' 'a match of 5 bytes at 5 is past len 9'
refuses 'memmove 64 0 0 -64 0 64 warm' 'distance -64 must be'
refuses 'memmove 64 0 0 4160 0 64 warm' 'distance 4160 must be'
refuses 'memmove 64 0 0 65 0 64 warm' 'distance 65 is not align - align2'
refuses 'memcpy 64 1 0 1 0 64 warm' 'memcpy of overlapping ranges'
refuses 'memset 67108865 0 0 0 0 0 warm' 'len 67108865 is past the limit of 67108864'
refuses 'memchr 18446744073709551615 0 0 0 0 67108864 warm' 'len .* is past the limit'
refuses 'memchr 18446744073709551616 0 0 0 0 1 warm' 'len .* is past the limit'
refuses 'count 1 0 0 0 67108865 1 warm' 'needle 67108865 is past the limit'
expect_failure "an empty trace" 'holds no calls' replay - <<<'# tracer: nop'
expect_failure "a missing one" 'cannot read .*No such file' replay "$SCRATCH/none"

expect_match "empty ranges and needles" \
	"$(printf '%s 0 0 0 0 0 off\n' {memmove,memcmp,memchr,memmem,count}' 0' | profile -)" '^total 5 '
expect_match "a million calls in 128 MiB" \
	"$(ulimit -v 131072 && profile <(yes "$good" | head -n 1000000))" '^total 1000000 '

for packed in traces/*.trace.xz; do
	expect_match "$packed replays" "$(xz -dc "$packed" | profile -)" '^total [0-9]{5}'
done
