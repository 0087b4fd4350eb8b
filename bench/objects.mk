# SPDX-License-Identifier: GPL-2.0-only
# The benchmark's engine and cases, for Kbuild and the native build alike.

fc-bench := $(addprefix bench/,baseline.o filter.o groups.o options.o results.o round.o \
	run.o samples.o stats.o table.o walk.o work.o)
fc-bench += $(addprefix bench/cases/,array.o compare.o copy.o early.o fill.o mixed.o \
	put.o record.o search.o substring.o varint.o)
