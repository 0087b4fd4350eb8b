# SPDX-License-Identifier: GPL-2.0-only
#
# Build a module with fastcopy. In its Kbuild:
#
#	FASTCOPY_DIR ?= /usr/src/fastcopy
#	FASTCOPY_EMBED := mine		optional: compile fastcopy into mine.ko
#	FASTCOPY_DROPIN := y		optional: redirect memcpy() and its kin
#	FASTCOPY_DROPIN_foo.o := n	optional: but not in this object
#	include $(FASTCOPY_DIR)/fastcopy.mk
#
# FASTCOPY_DIR may also be a copy of the source in which "make" has run, or the
# folder that it was given as MO=. To embed, any copy will do.
#
# The Kbuild may go on below the include. So whatever depends on its variables is
# attached to the targets, and expanded only when they are built.

fastcopy-dir := $(abspath $(dir $(lastword $(MAKEFILE_LIST))))

# "make clean" reads a Kbuild too, with no configuration, and must always work.
ifdef CONFIG_MODULES

# Not ccflags-y, which the rest of the Kbuild may assign anew.
KBUILD_CPPFLAGS += -I$(fastcopy-dir)/include

fastcopy-embedders := $(strip $(FASTCOPY_EMBED))
include $(fastcopy-dir)/module/$(if $(fastcopy-embedders),embed,depend).mk

# The objects that this Kbuild has a FASTCOPY_DROPIN_ line for
fastcopy-switched = $(foreach name,$(filter FASTCOPY_DROPIN_%,$(.VARIABLES)),\
	$(if $(filter file override,$(origin $(name))),$(name:FASTCOPY_DROPIN_%=%)))

# A switch that is mistyped or misplaced must not pass for one that is off.
define fastcopy-check
$(if $(filter-out y n,$(FASTCOPY_DROPIN))$(word 2,$(FASTCOPY_DROPIN)),\
	$(error FASTCOPY_DROPIN is "$(FASTCOPY_DROPIN)"; it must be y or n))
$(if $(filter-out y n%,$(FASTCOPY_DROPIN_$(target-stem).o)),\
	$(error FASTCOPY_DROPIN_$(target-stem).o is "$(FASTCOPY_DROPIN_$(target-stem).o)"; \
		it must be y or n))
$(if $(filter-out $(fastcopy-embedders),$(FASTCOPY_EMBED)),\
	$(error set FASTCOPY_EMBED above the line that includes fastcopy.mk))
$(foreach name,$(fastcopy-switched),\
	$(if $(and $(filter %.o,$(name)),$(or $(filter $(name) $(obj)/$(name),$(real-obj-m)),\
		$(wildcard $(src)/$(name:.o=.[cS])))),,\
	$(error FASTCOPY_DROPIN_$(name) names no source file's object; \
		write it as the module's list does)))
$(fastcopy-check-embedders)
endef

# fastcopy reports to the sanitizers, which an object that is exempt must not do.
# Older kernels know an object by its name alone, newer ones by its path.
fastcopy-unsanitized = $(foreach tool,KASAN KCSAN,$(if $(CONFIG_$(tool)),\
	$(foreach name,$(target-stem) $(notdir $(target-stem)),\
		$($(tool)_SANITIZE_$(name).o)$($(tool)_SANITIZE))))

fastcopy-switches = $(FASTCOPY_DROPIN) $(FASTCOPY_DROPIN_$(target-stem).o)
fastcopy-exempt = $(or $(if $(filter y,$(fastcopy-switches)),,off),\
	$(filter n%,$(fastcopy-switches) $(fastcopy-unsanitized)))

# The calls are renamed in each object after it is compiled. Only then are the
# compiler's own calls there, and inlining, FORTIFY and warnings stay as they were.
# What it wrote in line, such as GCC's rep movsq, is often faster than any call.
# Renaming takes machine code, not the bitcode of link-time optimisation.
$(obj)/%.o: private ccflags-remove-y += $(if $(fastcopy-exempt),,$(CC_FLAGS_LTO))
$(obj)/%.o: private cmd_cc_o_c += $(strip $(fastcopy-check))$(if $(fastcopy-exempt),,; \
	$(BASH) $(fastcopy-dir)/tools/dropin "$(READELF)" "$(OBJCOPY)" $@$(fastcopy-check-cfi))

# From Linux 5.13 to 6.0, Clang's CFI is a part of that optimisation.
fastcopy-check-cfi = $(if $(filter -fsanitize=cfi,$(CC_FLAGS_LTO)),$(error the drop-in would \
	take this kernel's CFI checks out of $(target-stem).o; before Linux 6.1, turn it off \
	and call fastcopy's routines by name))

endif # CONFIG_MODULES
