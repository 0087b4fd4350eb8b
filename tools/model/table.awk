# SPDX-License-Identifier: GPL-2.0-only
# Reads "core group case side cycles", and prints a table for each group: the
# kernel's cycles and fastcopy's speed-ups, with the cores side by side.

BEGIN {
	nr_modes = split("warm cold off", modes)
}

!($1 in core_seen) {
	core_seen[$1]
	cores[++nr_cores] = $1
}

!($3 in group_of) {
	group_of[$3] = $2
	cases[++nr_cases] = $3
}

{
	cycles[$1, $3, $4] = $5
}

function heading(group,    c) {
	printf "\n%-26s", ""
	for (c = 1; c <= nr_cores; c++)
		printf "%28s", cores[c]
	printf "\n%-26s", group
	for (c = 1; c <= nr_cores; c++)
		printf "%10s%6s%6s%6s", "kernel", modes[1], modes[2], modes[3]
	printf "\n"
	rows = 0
}

function speed_up(value) {
	printf(value < 99 ? "%6.2f" : "%6.0f", value)
}

function row(name,    c, m, ratio) {
	printf "%-26s", name
	for (c = 1; c <= nr_cores; c++) {
		printf "%10.1f", cycles[cores[c], name, "kernel"]
		for (m = 1; m <= nr_modes; m++) {
			ratio = cycles[cores[c], name, "kernel"] / cycles[cores[c], name, modes[m]]
			speed_up(ratio)
			logs[c, m] = (rows ? logs[c, m] : 0) + log(ratio)
			if (!rows || ratio < least[c, m])
				least[c, m] = ratio
		}
	}
	printf "\n"
	rows++
}

function summary(name,    c, m) {
	printf "%-26s", name
	for (c = 1; c <= nr_cores; c++) {
		printf "%10s", ""
		for (m = 1; m <= nr_modes; m++)
			speed_up(name == "worst" ? least[c, m] : exp(logs[c, m] / rows))
	}
	printf "\n"
}

END {
	print "Modelled by llvm-mca, not measured: no caches, and no mispredicted branches."
	print "The kernel's cycles for an iteration, then fastcopy's speed-up in each state."
	for (i = 1; i <= nr_cases; i++) {
		if (group_of[cases[i]] != group_of[cases[i - 1]])
			heading(group_of[cases[i]])
		row(cases[i])
		if (group_of[cases[i]] != group_of[cases[i + 1]]) {
			summary("geomean")
			summary("worst")
		}
	}
}
