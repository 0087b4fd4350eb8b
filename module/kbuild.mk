# SPDX-License-Identifier: GPL-2.0-only
# The core under Kbuild. Set fcpy-top to the top of the source first.

# KMSAN must see every access, and cannot be told of those that assembly makes.
fcpy-arch := $(if $(CONFIG_X86_64),x86,$(if $(CONFIG_ARM64),arm64))
fcpy-arch := $(or $(if $(CONFIG_KMSAN)$(CONFIG_CPU_BIG_ENDIAN),,$(fcpy-arch)),generic)

include $(fcpy-top)/module/core.mk

# The cursor walks the kernel's containers, so user space has none.
fcpy-core += $(call fcpy-objects,module/iter)

# Kernels before 5.18 are C89. So are the public headers, but not the core.
fcpy-dialect := $(if $(filter -std=gnu89,$(KBUILD_CFLAGS)),-std=gnu11)
fcpy-core-flags += $(fcpy-dialect)

fcpy-offsets := $(obj)/.fastcopy/offsets
fcpy-core-flags += -I$(obj)/.fastcopy
targets += .fastcopy/offsets.s
clean-files += .fastcopy/offsets.inc

$(fcpy-offsets).s: private ccflags-y := $(fcpy-core-flags)
$(fcpy-offsets).s: $(fcpy-top)/arch/offsets.c FORCE
	@mkdir -p $(@D)
	$(call if_changed_dep,cc_s_c)

filechk_fcpy_offsets = $(fcpy-offsets-filter) $<
$(fcpy-offsets).inc: $(fcpy-offsets).s FORCE
	$(call filechk,fcpy_offsets)

# The suites need the KUnit of 6.1, and a back end's kind of machine.
fcpy-has-kunit := $(and $(CONFIG_KUNIT),$(CONFIG_X86_64)$(CONFIG_ARM64),\
	$(if $(filter 5.% 6.0,$(VERSION).$(PATCHLEVEL)),,y))

# Every module that embeds the core carries these, so they are built for size. On
# 32-bit CPUs that would turn shifts into calls of the compiler's helpers.
fcpy-run-once := $(if $(CONFIG_64BIT),$(filter module/plan/% %/cpu.o,$(fcpy-core)))

# $(eval $(call fcpy-tune,OBJECTS)): as in the kernel's lib/, they get no ftrace site.
define fcpy-tune
$(1): | $(if $(filter generic,$(fcpy-arch)),,$(fcpy-offsets).inc)
$(1): private KBUILD_CFLAGS := $$(filter-out $$(CC_FLAGS_FTRACE),$$(KBUILD_CFLAGS))
$(1): private KBUILD_AFLAGS += $(fcpy-asflags)
$(filter $(addprefix %/,$(fcpy-run-once)),$(1)): private KBUILD_CFLAGS += -Os
endef
$(eval $(call fcpy-tune,$(addprefix $(obj)/,$(fcpy-core))))

# $(eval $(call fcpy-copy,FOLDER,FLAGS)): rules that compile any source file of
# fastcopy into that folder of the module, for a copy of the core of its own.
define fcpy-copy
$(call fcpy-tune,$(addprefix $(obj)/$(1)/,$(fcpy-core)))
$(obj)/$(1)/%.o: private KBUILD_CPPFLAGS += $(2)
$(obj)/$(1)/%.o: $(fcpy-top)/%.c FORCE
	@mkdir -p $$(@D)
	$$(call if_changed_rule,cc_o_c)
$(obj)/$(1)/%.o: $(fcpy-top)/%.S FORCE
	@mkdir -p $$(@D)
	$$(call if_changed_rule,as_o_S)
endef
