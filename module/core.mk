# SPDX-License-Identifier: GPL-2.0-only
# The core, for each of its users. Set fcpy-top to the top of the source, and
# fcpy-arch to the back end: natively by hand, under Kbuild through kbuild.mk.

fcpy-level ?= $(LEVEL)
ifneq ($(fcpy-level),)
ifneq ($(fcpy-arch),x86)
$(error LEVEL=$(LEVEL) is for x86-64 only; build for $(fcpy-arch) without LEVEL)
endif
ifneq ($(words $(LEVEL))$(filter-out v1 v2 v3 v4,$(LEVEL)),1)
$(error LEVEL=$(LEVEL) is unknown; use v2, v3 or v4, or leave it out)
endif
endif

# $(call fcpy-objects,FOLDER...): an object for each source file, from the top.
fcpy-objects = $(sort $(patsubst $(fcpy-top)/%,%.o,$(basename \
	$(wildcard $(foreach dir,$(1),$(fcpy-top)/$(dir)/*.[cS])))))

fcpy-core-dirs := arch/$(fcpy-arch) module/plan module/routines
fcpy-core := $(call fcpy-objects,$(fcpy-core-dirs) module/routines/*)

-include $(fcpy-top)/arch/$(fcpy-arch)/flags.mk

# Makes offsets.inc, for the assembly, out of the compiled arch/offsets.c.
fcpy-offsets-filter := sed -n 's/.*"\(.define FCPY_.*\)".*/\1/p'

# No -march: the parameters' setters run before the CPU has been checked.
fcpy-core-flags := $(addprefix -I$(fcpy-top)/,include arch $(fcpy-core-dirs)) \
	-DFCPY_LEVEL=$(or $(fcpy-level:v%=%),1)
