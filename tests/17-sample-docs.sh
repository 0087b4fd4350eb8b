#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Every code block of the pages for consumers is a run of lines from samples/.
. "$(dirname "$0")/lib/test.sh"

awk -v dir="$SCRATCH" '
	/^```/ { block = /^```(c|make|ini)$/ ? dir "/" substr(FILENAME, 6) ":" FNR : ""; next }
	block { print >block }' docs/using.md docs/installing.md

samples=$(cat samples/*.[ch] samples/Kbuild samples/dkms.conf)
for block in "$SCRATCH"/*.md:*; do
	snippet=$(cat "$block")
	[[ $samples$'\n' == *$'\n'"$snippet"$'\n'* ]] || fail "docs/${block##*/} is not in samples/"
	ok "docs/${block##*/}"
done
