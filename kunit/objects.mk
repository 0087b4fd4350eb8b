# SPDX-License-Identifier: GPL-2.0-only
# The suites that run both in a kernel and in the native runner.

fc-suites := $(addprefix kunit/,calls.o harness.o inputs.o tally.o)
fc-suites += $(addprefix kunit/,copy.o fill.o compare.o search.o count.o substring.o \
	rune.o endian.o paths.o steps.o varint.o record.o wire_model.o)
