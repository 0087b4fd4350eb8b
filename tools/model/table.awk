# SPDX-License-Identifier: GPL-2.0-only
# Reads "core group case side cycles", a core at a time and each case's kernel first.
# Prints a table for each group: the kernel's cycles and fastcopy's speed-ups, with
# the cores side by side.

function speed_up(ratio) {
	return sprintf(ratio < 99 ? "%6.2f" : "%6.0f", ratio)
}

function summarize(group,    c, key, mean, worst) {
	for (c = 1; c <= nr_columns; c++) {
		key = group SUBSEP columns[c]
		mean = mean (key in logs ? speed_up(exp(logs[key] / rows[key])) : sprintf("%10s", ""))
		worst = worst (key in logs ? speed_up(least[key]) : sprintf("%10s", ""))
	}
	printf "%-26s%s\n%-26s%s\n", "geomean", mean, "worst", worst
}

!seen[$1, $4]++ {
	columns[++nr_columns] = $1 SUBSEP $4
	cores = cores ($4 == "kernel" ? sprintf("%28s", $1) : "")
	sides = sides sprintf($4 == "kernel" ? "%10s" : "%6s", $4)
}

!($3 in row) {
	cases[++nr_cases] = $3
	groups[nr_cases] = $2
}

$4 == "kernel" {
	kernel = $5
	row[$3] = row[$3] sprintf("%10.1f", kernel)
	next
}

{
	ratio = kernel / $5
	row[$3] = row[$3] speed_up(ratio)
	logs[$2, $1, $4] += log(ratio)
	if (!rows[$2, $1, $4]++ || ratio < least[$2, $1, $4])
		least[$2, $1, $4] = ratio
}

END {
	print "Modelled by llvm-mca, not measured: no caches, and no mispredicted branches."
	print "The kernel's cycles for an iteration, then fastcopy's speed-up in each state."
	for (i = 1; i <= nr_cases; i++) {
		if (groups[i] != groups[i - 1])
			printf "\n%-26s%s\n%-26s%s\n", "", cores, groups[i], sides
		printf "%-26s%s\n", cases[i], row[cases[i]]
		if (groups[i] != groups[i + 1])
			summarize(groups[i])
	}
}
