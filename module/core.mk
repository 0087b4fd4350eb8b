# SPDX-License-Identifier: GPL-2.0-only
# What Kbuild and the native build share. Set fc-arch to x86 or arm64 first.

ifneq ($(LEVEL),)
ifneq ($(fc-arch),x86)
$(error LEVEL=$(LEVEL) is for x86-64 only; build for $(fc-arch) without LEVEL)
endif
ifneq ($(words $(LEVEL))$(filter-out v1 v2 v3 v4,$(LEVEL)),1)
$(error LEVEL=$(LEVEL) is unknown; use v2, v3 or v4, or leave it out)
endif
endif

# No -march: the parameters' setters run before the CPU has been checked.
fc-level := -DFC_LEVEL=$(or $(LEVEL:v%=%),1)

fc-c := $(addprefix module/,arrays.o count.o info.o order.o rune.o selftest.o \
	substring.o tuning.o twoway.o varint.o) arch/$(fc-arch)/cpu.o

# The routines in assembly, with their long paths
fc-asm := $(addprefix module/,compare.o copy.o search.o) \
	$(addprefix arch/$(fc-arch)/,compare.o copy.o count.o fill.o filter.o search.o swap.o)
fc-put-get := arch/$(fc-arch)/endian.o
