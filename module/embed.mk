# SPDX-License-Identifier: GPL-2.0-only
# For fastcopy.mk: compile the core into the modules that FASTCOPY_EMBED names.
# Its objects go in the module's folder, under .fastcopy; the source is only read.

fcpy-top := $(fastcopy-dir)
# LEVEL is the module's own to use, and fastcopy_init() cannot refuse a CPU.
fcpy-level :=
include $(fcpy-top)/module/kbuild.mk

fcpy-wrapped := $(CONFIG_KASAN)$(CONFIG_KCSAN)
fcpy-flags := $(fcpy-core-flags) -I$(fcpy-top)/module $(if $(fcpy-wrapped),-DFCPY_WRAPPED)
fcpy-members := $(addprefix .fastcopy/,$(fcpy-core) module/embed.o \
	$(if $(fcpy-wrapped),module/wrappers.o))

$(eval $(call fcpy-copy,.fastcopy))
$(obj)/%.o: private KBUILD_CPPFLAGS += -D__FASTCOPY_EMBEDDED

# The module's flags and its drop-in are not meant for these.
$(obj)/.fastcopy/%.o: private ccflags-y := $(fcpy-flags)
$(obj)/.fastcopy/%.o: private asflags-y := $(fcpy-flags)
$(obj)/.fastcopy/%.o: private fastcopy-exempt := y
$(obj)/.fastcopy/%.o: private part-of-module := y

# From an archive the linker takes only what the module uses. Linux 5.10 would
# not link one whose name ends in .a.
fcpy-archive := .fastcopy/core.o
targets += $(fcpy-archive) $(fcpy-members)

quiet_cmd_fcpy_archive = AR [M]  $@
      cmd_fcpy_archive = rm -f $@; $(AR) cDPrsT $@ $(real-prereqs)

$(obj)/$(fcpy-archive): $(addprefix $(obj)/,$(fcpy-members)) FORCE
	$(call if_changed,fcpy_archive)

# It must follow the module's objects, and of a module's lists this is the last.
$(foreach name,$(fastcopy-embedders),$(eval $(name)-m += $(fcpy-archive)))

fastcopy-check-embedders = $(foreach name,$(fastcopy-embedders),\
	$(if $(filter $(name).o,$(notdir $(obj-m) $(obj-) $(obj-n))),,\
		$(error FASTCOPY_EMBED names $(name), but obj-m has no $(name).o))\
	$(if $(word 2,$($(name)-objs) $($(name)-y) $($(name)-m)),,\
		$(error FASTCOPY_EMBED needs $(name)'s objects listed: rename $(name).c to \
			main.c, and add "$(name)-y := main.o"))\
	$(if $(filter $(fcpy-archive),$(lastword $($(name)-m))),,\
		$(error include fastcopy.mk below the lines that set $(name)-m)))
