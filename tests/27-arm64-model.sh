#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# The arm64 model finds the cores' known widths, and the gate's choice of path.
# ci:
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"

tools/bench-model filter=Noise/256,Memmove/4096 >"$SCRATCH/table"
expect_match 'the label' "$(head -1 "$SCRATCH/table")" '^Modelled .* not measured'

# holds WHAT CASE CONDITION: an awk condition on the figures in that case's row.
holds()
{
	awk -v name="$2" '
		$1 == name {
			falkor = $2; falkor_warm = $3
			n1 = $6; n1_warm = $7; n1_cold = $8; n1_off = $9
			v2_warm = $11
			held = '"$3"'
		}
		END { exit !held }' "$SCRATCH/table" ||
		fail "$1: $3 does not hold in: $(grep "^$2 " "$SCRATCH/table")"
	ok "$1"
}

holds 'the same code on both sides' Noise/256 'falkor_warm == 1 && n1_off == 1 && v2_warm == 1'
holds '16 bytes a cycle on Falkor' Memmove/4096 'falkor >= 256 && falkor < 264'
holds '8 bytes a cycle on N1' Memmove/4096 'n1 >= 512 && n1 < 528'
holds 'NEON on N1, only when warm' Memmove/4096 'n1_warm > 1.2 && n1_cold < 1.05 && n1_off < 1.05'
holds 'no loss' Memmove/4096 'n1_off >= 0.95 && falkor_warm >= 0.95 && v2_warm >= 0.95'

expect_failure 'an unknown argument' "unknown argument 'count=3'" tools/bench-model count=3
expect_failure 'only long cases' 'over the limit of 8192 bytes' tools/bench-model filter=Large/1M
