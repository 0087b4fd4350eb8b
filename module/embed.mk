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

# Each module as obj-m spells it, less its .o: "mine" may stand for src/mine.o.
fcpy-listed = $(obj-m) $(obj-) $(obj-n)
fcpy-modules := $(sort $(foreach name,$(fastcopy-embedders),\
	$(or $(basename $(filter $(name).o %/$(name).o,$(fcpy-listed))),$(name))))

# Kbuild compiles a module of one file straight to mine.o, which leaves no link for
# the archive to join. So mine.c becomes mine.own.o, unless the module has a list,
# which may still follow the include.
fcpy-own = $(if $(strip $($(1)-objs) $($(1)-y)),,$(if $(wildcard $(src)/$(1).c),$(1).own.o))

$(obj)/%.own.o: private target-stem = $(patsubst $(obj)/%,%,$(@:.own.o=))
$(obj)/%.own.o: private basetarget = $(notdir $(target-stem))

$(fcpy-modules:%=$(obj)/%.own.o): $(obj)/%.own.o: $(obj)/%.c FORCE
	$(call if_changed_rule,cc_o_c)
	$(call cmd,force_checksrc)

# Without that call a module works, so nothing else would tell that it is slow.
fcpy-check-init = $(NM) -u $(filter-out %$(fcpy-archive),$(filter %.o,$^)) | grep -qw fastcopy_init || \
	echo >&2 "warning: $(basename $(@F)) embeds fastcopy but never calls fastcopy_init()," \
		"so it will use no vectors; call it first in the module's init function"

# The archive must follow the module's objects, and of its lists mine-m is the last.
# The command that links has had two names.
define fcpy-embed
$(1)-m += $(if $(strip $($(1)-m)),,$$(call fcpy-own,$(1))) $(fcpy-archive)
$(obj)/$(1).o: private cmd_link_multi-m += ; $$(fcpy-check-init)
$(obj)/$(1).o: private cmd_ld_multi_m += ; $$(fcpy-check-init)
endef
$(foreach name,$(fcpy-modules),$(eval $(call fcpy-embed,$(name))))

# Linux 5.10 overlooks the objects of a module in a subfolder.
$(foreach name,$(fcpy-modules),$(if $(findstring /,$(name)),\
	$(eval $(obj)/$(name).o: $(addprefix $(obj)/,$($(name)-objs) $($(name)-y) $($(name)-m)))))

# By the time of a check, Kbuild may have put $(obj)/ before the names in obj-m.
fcpy-elsewhere = $(patsubst $(obj)/%.o,%,$(filter %/$(notdir $(1)).o,$(fcpy-listed)))

fastcopy-check-embedders = $(foreach name,$(fcpy-modules),\
	$(if $(filter $(name).o $(obj)/$(name).o,$(fcpy-listed)),,\
		$(if $(call fcpy-elsewhere,$(name)),\
			$(error FASTCOPY_EMBED names $(name); write $(call fcpy-elsewhere,$(name)), \
				as obj-m does),\
			$(error FASTCOPY_EMBED names $(name), but obj-m has no $(name).o)))\
	$(if $(word 2,$($(name)-objs) $($(name)-y) $($(name)-m)),,\
		$(error FASTCOPY_EMBED needs $(name).c, or the module's objects in $(name)-y))\
	$(if $(filter $(fcpy-archive),$(lastword $($(name)-m))),,\
		$(error include fastcopy.mk below the lines that set $(name)-m)))
