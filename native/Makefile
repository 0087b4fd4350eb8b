# SPDX-License-Identifier: GPL-2.0-only
# The module's routines as an ordinary library. Run from the top folder.

NATIVE_DIR ?= build/native
O := $(NATIVE_DIR)

ifeq ($(origin CC),default)
CC := $(CROSS_COMPILE)gcc
endif
ifeq ($(origin AR),default)
AR := $(CROSS_COMPILE)ar
endif

machine := $(or $(ARCH),$(shell uname -m))
fcpy-arch := $(if $(filter x86 x86_64,$(machine)),x86,$(if $(filter arm64 aarch64,$(machine)),arm64))
fcpy-arch := $(or $(fcpy-arch),generic)
fcpy-top := .
include module/core.mk
include native/returns.mk

# The kernel headers that the module includes, each of which is all of shim.h.
shim-headers := $(addprefix linux/,cache.h compiler.h irqflags.h \
	kconfig.h kernel.h minmax.h preempt.h printk.h rcupdate.h sched.h string.h \
	ktime.h mm.h percpu.h slab.h stringify.h thread_info.h unaligned.h) \
	$(addprefix asm/,barrier.h cpufeature.h cputype.h fpu/api.h neon.h processor.h simd.h sysreg.h)
shims := $(addprefix $(O)/include/,$(shim-headers))
offsets := $(O)/include/offsets.inc

cppflags := $(fcpy-core-flags) -Imodule -Inative -Inative/include \
	-Inative/include/$(fcpy-arch) $(if $(filter arm64,$(fcpy-arch)),-DCONFIG_ARM64) \
	-I$(O)/include -D_GNU_SOURCE $(returns-cppflags) -MMD -MP
ifeq ($(fcpy-arch),x86)
cppflags += -DCONFIG_JUMP_LABEL
shim-objs := native/jump_label.o
endif
# Elsewhere assume a CPU that needs alignment, which no other test has.
ifneq ($(filter x86 arm64,$(fcpy-arch))$(filter generic,$(machine)),)
cppflags += -DCONFIG_HAVE_EFFICIENT_UNALIGNED_ACCESS
endif
cflags := -std=gnu11 -O2 -g -Wall -Wextra -Wno-unused-parameter -Wno-sign-compare \
	-Wmissing-prototypes -fPIE -fno-strict-aliasing -fno-strict-overflow \
	-fno-delete-null-pointer-checks -fno-stack-protector

# As in the kernel, compiled code keeps off the vector registers.
kernel-cflags-x86 := -mgeneral-regs-only -mno-red-zone -falign-functions=16 \
	-falign-jumps=1 -falign-loops=1
kernel-cflags-arm64 := -mgeneral-regs-only -ffixed-x18 -mno-outline-atomics
kernel-cflags := $(kernel-cflags-$(fcpy-arch)) $(returns-cflags)

lib-objs := $(fcpy-core) module/settings.o native/setup.o native/$(fcpy-arch).o $(shim-objs) \
	$(returns-objs)

.PHONY: lib FORCE
lib: $(O)/libfastcopy.a

# One object, so that a program gets the constructor along with any routine.
%/libfastcopy.a: %/fastcopy.o
	@rm -f $@
	@$(AR) rcs $@ $<

$(O)/fastcopy.o: $(addprefix $(O)/,$(lib-objs))
	@$(CC) -r -nostdlib -o $@ $^

# The same with the test hooks, for the tests
$(O)/hooks/fastcopy.o: $(addprefix $(O)/hooks/,$(lib-objs) kunit/observer.o)
	@$(CC) -r -nostdlib -o $@ $^

lib-cflags := $(kernel-cflags) $(fcpy-stock-cflags)
$(addprefix $(O)/,$(lib-objs)): extra-flags := $(lib-cflags)
$(addprefix $(O)/hooks/,$(lib-objs) kunit/observer.o): extra-flags := $(lib-cflags)

define compile
@mkdir -p $(@D)
@$(CC) $(cppflags) $(1) $(extra-flags) $(CFLAGS) -c -o $@ $<
endef

$(O)/hooks/%.o: %.c $(O)/flags | $(shims)
	$(call compile,$(cflags) -DFCPY_TEST_HOOKS)
$(O)/hooks/%.o: %.S $(O)/flags | $(offsets)
	$(call compile,-g -D__ASSEMBLY__ -DFCPY_TEST_HOOKS $(fcpy-asflags) -Xassembler --noexecstack)
$(O)/%.o: %.c $(O)/flags | $(shims)
	$(call compile,$(cflags))
$(O)/%.o: %.S $(O)/flags | $(offsets)
	$(call compile,-g -D__ASSEMBLY__ $(fcpy-asflags) -Xassembler --noexecstack)

$(O)/offsets.s: arch/offsets.c $(O)/flags | $(shims)
	@$(CC) $(cppflags) $(cflags) -S -o $@ $<
$(offsets): $(O)/offsets.s
	@$(fcpy-offsets-filter) $< >$@

$(shims):
	@mkdir -p $(@D)
	@echo '#include <shim.h>' >$@

# Changes when the compiler or its flags do, LEVEL and RETURNS included.
flags := $(CC) $(cppflags) $(cflags) $(lib-cflags) $(fcpy-asflags) $(CFLAGS)
$(O)/flags: FORCE
	@mkdir -p $(@D)
	@echo '$(flags)' | cmp -s - $@ || echo '$(flags)' >$@

include bench/native/programs.mk
include tests/native/programs.mk
include tests/fuzz/programs.mk

.SECONDARY:
-include $(shell find $(O) -name '*.d' 2>/dev/null)
