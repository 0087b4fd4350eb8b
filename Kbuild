# SPDX-License-Identifier: GPL-2.0-only

fc-arch := $(if $(CONFIG_X86_64),x86,$(if $(CONFIG_ARM64),arm64))
ifeq ($(fc-arch),)
# "make clean" reads no configuration.
ifneq ($(CONFIG_MODULES),)
$(error fastcopy supports only x86-64 and arm64; point KDIR at such a kernel)
endif
fc-arch := $(SRCARCH)
endif

include $(src)/module/objects.mk
include $(src)/bench/objects.mk

ifneq ($(filter-out y n,$(FASTCOPY_TRACE)),)
$(error FASTCOPY_TRACE is "$(FASTCOPY_TRACE)"; it must be y or n)
endif
fc-trace := $(filter y,$(FASTCOPY_TRACE))
ifeq ($(fc-trace)-$(CONFIG_MODULES)-$(CONFIG_EVENT_TRACING),y-y-)
$(error FASTCOPY_TRACE=y needs a kernel with CONFIG_EVENT_TRACING)
endif

# KMSAN and tag-based KASAN must see every access, so they get no assembly.
fc-portable := $(CONFIG_KMSAN)$(CONFIG_KASAN_SW_TAGS)$(CONFIG_KASAN_HW_TAGS)
fc-wrapped := $(fc-portable)$(CONFIG_KASAN)$(CONFIG_KCSAN)$(fc-trace)

fc-flags := -I$(src)/include -I$(src)/module -I$(src)/arch/$(fc-arch) $(fc-level)
fc-flags += $(if $(fc-portable),-DFC_PORTABLE) $(if $(fc-wrapped),-DFC_WRAPPED)
fc-flags += $(if $(fc-trace),-DFC_TRACE)
fc-flags += $(if $(CONFIG_KUNIT),-DFC_TEST_HOOKS)
ccflags-y += $(fc-flags)
asflags-y += $(fc-flags)

obj-m += fastcopy.o
fastcopy-y := module/main.o module/debugfs.o module/params.o module/exports.o $(fc-c)
fastcopy-y += $(if $(fc-portable),module/portable.o,$(fc-asm))
fastcopy-y += $(if $(fc-wrapped),module/wrappers.o,$(fc-put-get))
fastcopy-y += $(if $(fc-trace),module/trace.o)
fastcopy-y += $(if $(CONFIG_KUNIT),module/hooks.o)

include $(src)/kunit/objects.mk
obj-$(if $(CONFIG_KUNIT),m) += fastcopy_kunit.o
fastcopy_kunit-y := kunit/host.o $(fc-suites) kunit/actors.o kunit/context.o

# The benchmark is of no use without debugfs, through which it reports.
ifneq ($(filter-out y n,$(FASTCOPY_BENCH)),)
$(error FASTCOPY_BENCH=$(FASTCOPY_BENCH) is unknown; use y or n)
endif
ifeq ($(CONFIG_DEBUG_FS)$(filter n,$(FASTCOPY_BENCH)),y)
ccflags-y += -DFC_BENCH
fastcopy-y += module/bench_files.o module/bench_host.o $(fc-bench)
endif
