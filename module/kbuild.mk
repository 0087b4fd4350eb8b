# SPDX-License-Identifier: GPL-2.0-only
# The core under Kbuild. Set fcpy-top to the top of the source first.

# KMSAN must see every access, and cannot be told of those that assembly makes.
fcpy-arch := $(if $(CONFIG_KMSAN),,$(if $(CONFIG_X86_64),x86,$(if $(CONFIG_ARM64),arm64)))
fcpy-arch := $(or $(fcpy-arch),generic)

include $(fcpy-top)/module/core.mk

# $(eval $(call fcpy-copy,FOLDER,FLAGS)): rules that compile any source file of
# fastcopy into that folder of the module, for a copy of the core of its own.
define fcpy-copy
$(obj)/$(1)/%.o: private KBUILD_CPPFLAGS += $(2)
$(obj)/$(1)/%.o: $(fcpy-top)/%.c FORCE
	@mkdir -p $$(@D)
	$$(call if_changed_rule,cc_o_c)
$(obj)/$(1)/%.o: $(fcpy-top)/%.S FORCE
	@mkdir -p $$(@D)
	$$(call if_changed_rule,as_o_S)
endef
