#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# bench/plots/draw takes the right points from a file of samples, and draws them.
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"

build_native plot-speedups

# sample IMPL NAME NS...
sample()
{
	local ns

	echo "impl: $1"
	for ns in "${@:3}"; do
		echo "Benchmark$2 100 $ns ns/op"
	done
}

{
	echo "cpu: a 'quoted' CPU"
	for name in Memmove/{0,8,4096} Equal/{6,4K} Index/10 ReadInts; do
		sample kernel "$name" 90 12 6
		sample warm "$name" 4
	done
	sample cold Equal/4K 24
} >"$SCRATCH/samples"

bench/plots/draw "$SCRATCH/out" "$SCRATCH/samples"
expect_equal "the points" "$(build/native/plot-speedups "$SCRATCH/samples" | tail -n +2)" "$(
	printf '%s 3.0000\n' 'Memmove warm '{8,4096} 'Equal warm '{6,4096} 'Index warm 10'
	echo 'Equal cold 4096 0.5000'
)"
expect_equal "the pictures" "$(cd "$SCRATCH/out" && LC_ALL=C grep -la '^.PNG' -- * | LC_ALL=C sort | xargs)" \
	'Equal.png Memmove.png overview.png'

sample warm Equal/6 4 >"$SCRATCH/alone"
expect_failure "samples without the kernel's" 'no case with a size for both' \
	bench/plots/draw "$SCRATCH/out" "$SCRATCH/alone"
expect_failure "a malformed line" 'standard input:1: ' bench/plots/draw "$SCRATCH/out" - <<<'BenchmarkA 1,2'
