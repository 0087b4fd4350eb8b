# SPDX-License-Identifier: GPL-2.0-only
# Turns a trace into input for llvm-mca. Reads the program's disassembly, then
# QEMU's log of the blocks that it translated and executed.
#
# Each distinct iteration becomes two regions: a lead-in, and the same lead-in
# followed by some iterations. The difference in their cycles is free of the
# cost of filling and draining the pipeline. For each pair of marked runs, the
# file "uses" gets the number of the second region, and of its iterations.

BEGIN {
	LEAD_IN = 400	# instructions; more than any of the cores has in flight
	LEAST = 800	# instructions, so that one cycle is under 1%
	run = 0
}

# llvm-mca follows no branch and charges 100 cycles for a call, so targets are
# dropped, and a call becomes what it does: set the link register and branch.
function for_mca(text) {
	sub(/[ \t]*\/\/.*/, "", text)
	sub(/0x[0-9a-f]+ <.*>/, ".", text)
	sub(/^bl\t/, "adr x30, .\nb ", text)
	sub(/^blr\t/, "adr x30, .\nbr ", text)
	sub(/^ret$/, "br x30", text)
	return text
}

function address(text) {
	gsub(/^(0x)?0*|:$/, "", text)
	return text
}

function print_region(from, size, repeats,    i, at) {
	print "# LLVM-MCA-BEGIN"
	for (i = -LEAD_IN; i < repeats * size; i++) {
		at = twice[from + (i % size + size) % size]
		if (!(at in converted))
			converted[at] = for_mca(code[at])
		print converted[at]
	}
	print "# LLVM-MCA-END"
	regions++
}

# Two iterations ran what one did and, from where they part, one iteration more.
function emit(    from, size, repeats) {
	size = steps[1] - steps[0]
	for (from = 0; from < steps[0] && once[from] == twice[from]; from++)
		;
	repeats = int((LEAST + size - 1) / size)
	if (!(path in region)) {
		print_region(from, size, 0)
		print_region(from, size, repeats)
		region[path] = regions
	}
	print region[path], repeats >uses
}

function mark() {
	inside = !inside
	if (inside) {
		steps[run] = 0
		path = ""
		return
	}
	if (run)
		emit()
	run = !run
}

function execute(block,    i, at) {
	for (i = 0; i < block_size[block]; i++) {
		at = block_step[block, i]
		if (at in marks)
			mark()
		else if (inside && run)
			twice[steps[1]++] = at
		else if (inside)
			once[steps[0]++] = at
	}
	path = path " " block
}

# "  4005d0:  <tab>add<tab>x4, x1, x2"
NR == FNR {
	if ($1 ~ /^[0-9a-f]+:$/) {
		code[address($1)] = substr($0, index($0, "\t") + 1)
		if ($2 == "hint" && $3 == "#0x7f")
			marks[address($1)]
	}
	next
}

# "Trace 0: 0x7f2c00 [00000000/00000000004005d0/00000001/00000201] name"
$1 == "Trace" {
	if (!($4 in block_of)) {
		split($4, fields, "/")
		block_of[$4] = address(fields[2])
	}
	block = block_of[$4]
	if (inside || block in has_mark)
		execute(block)
	next
}

# "IN: name", and then "0x004005d0:  8b020024  add x4, x1, x2" for each step
$1 == "IN:" {
	block = ""
}

$1 ~ /^0x[0-9a-f]+:$/ {
	if (block == "") {
		block = address($1)
		block_size[block] = 0
	}
	block_step[block, block_size[block]++] = address($1)
	if (address($1) in marks)
		has_mark[block]
}
