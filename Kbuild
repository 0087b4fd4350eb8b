# SPDX-License-Identifier: GPL-2.0-only
# The modules. Makefile has the project's commands.

fcpy-top := $(src)
include $(src)/module/kbuild.mk

ifneq ($(filter-out y n,$(FASTCOPY_TRACE)),)
$(error FASTCOPY_TRACE is "$(FASTCOPY_TRACE)"; it must be y or n)
endif
fcpy-trace := $(filter y,$(FASTCOPY_TRACE))
ifeq ($(fcpy-trace)-$(CONFIG_MODULES)-$(CONFIG_EVENT_TRACING),y-y-)
$(error FASTCOPY_TRACE=y needs a kernel with CONFIG_EVENT_TRACING)
endif
fcpy-wrapped := $(CONFIG_KASAN)$(CONFIG_KCSAN)$(fcpy-trace)

fcpy-flags := $(fcpy-core-flags) -I$(src)/module
fcpy-flags += $(if $(fcpy-wrapped),-DFCPY_WRAPPED) $(if $(fcpy-trace),-DFCPY_TRACE)
ccflags-y += $(fcpy-flags)
asflags-y += $(fcpy-flags)

obj-m += fastcopy.o
fastcopy-y := $(addprefix module/,main.o debugfs.o params.o settings.o exports.o) $(fcpy-core)
fastcopy-y += $(if $(fcpy-wrapped),module/wrappers.o) $(if $(fcpy-trace),module/trace.o)

obj-$(if $(CONFIG_TEXTSEARCH),m) += ts_fastcopy.o
ts_fastcopy-y := module/textsearch.o

# debian/fastcopy-dkms.dkms has the same conditions.
ifeq ($(CONFIG_DEBUG_INFO_BTF_MODULES)$(CONFIG_BPF_JIT)$(CONFIG_NET)$(filter 5,$(VERSION)),yyy)
obj-m += fastcopy_bpf.o
fastcopy_bpf-y := $(call fcpy-objects,module/bpf)
else
PHONY += fcpy-no-bpf
$(obj)/module/main.o: | fcpy-no-bpf
fcpy-no-bpf:
	@$(kecho) '  SKIP    fastcopy_bpf.ko, which needs Linux 6.0 or later with' \
		'CONFIG_DEBUG_INFO_BTF_MODULES, CONFIG_BPF_JIT and CONFIG_NET'
endif

# The suites have a copy of the core that they may watch and retune.
fcpy-hooked := -DFCPY_TEST_HOOKS -DFCPY_WRAPPED
obj-$(if $(fcpy-has-kunit),m) += fastcopy_kunit.o
fastcopy_kunit-y := $(call fcpy-objects,kunit kunit/kernel) $(addprefix kunit/core/,$(fcpy-core))
$(obj)/kunit/%.o: private KBUILD_CPPFLAGS += $(fcpy-hooked)
$(eval $(call fcpy-copy,kunit/core))

# The benchmark is of no use without debugfs, through which it reports, and it
# divides 64-bit numbers.
ifneq ($(filter-out y n,$(FASTCOPY_BENCH)),)
$(error FASTCOPY_BENCH=$(FASTCOPY_BENCH) is unknown; use y or n)
endif
ifeq ($(CONFIG_DEBUG_FS)$(CONFIG_64BIT)$(filter n,$(FASTCOPY_BENCH)),yy)
ccflags-y += -DFCPY_BENCH
fastcopy-y += $(call fcpy-objects,bench/engine bench/cases bench/kernel)
endif

# Under MO=, the folder with the modules serves other modules as their FASTCOPY_DIR.
ifneq ($(realpath $(obj)),$(realpath $(src)))
always-y += fastcopy.mk
filechk_fastcopy_mk = printf '%s\n' 'fastcopy-built := $(abspath $(obj))' \
	'include $(abspath $(src))/fastcopy.mk'

$(obj)/fastcopy.mk: FORCE
	$(call filechk,fastcopy_mk)
endif
