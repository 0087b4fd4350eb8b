# SPDX-License-Identifier: GPL-2.0-only
# The kernel's own string routines, from Debian's source, as $(O)/baseline.o.
# Each is named fcpy_kernel_*(). $(O)/include/baseline_build.h describes them.

baseline-asm-x86 := arch/x86/lib/memcpy_64 arch/x86/lib/memmove_64 arch/x86/lib/memset_64
baseline-asm-arm64 := $(addprefix arch/arm64/lib/,memchr memcmp memcpy memset)
baseline-asm := $(addprefix $(O)/baseline/,$(baseline-asm-$(fcpy-arch):=.o))
baseline-objs := $(baseline-asm) $(O)/baseline/lib/string.o \
	$(if $(filter x86,$(fcpy-arch)),$(O)/baseline/flushcache.o)
baseline-build := $(O)/include/baseline_build.h
baseline-source := $(O)/baseline/source

# What Kbuild gives lib/string.c that bears on its code. Only the alignment is ours.
baseline-cflags := -std=gnu11 -O2 -ffreestanding -funsigned-char -fno-strict-aliasing \
	-fno-strict-overflow -fno-delete-null-pointer-checks -fno-stack-protector \
	-fno-jump-tables $(kernel-cflags) -falign-functions=64
baseline-cc = $(CC) -g $(returns-cppflags) -Inative/include -include $(baseline-build) \
	-include bench/native/baseline/prelude.h -Xassembler --noexecstack -c -o $@
baseline-deps := $(baseline-build) $(wildcard bench/native/baseline/*.h bench/native/baseline/*.inc) $(O)/flags

# A cross build cannot ask the CPU, and takes the code as it is before patching.
ifeq ($(fcpy-arch)-$(shell uname -m),x86-x86_64)
baseline-features := $(O)/baseline/features
$(baseline-features): $(O)/bench/native/baseline/features.o $(O)/native/x86.o \
	$(addprefix $(O)/,$(returns-objs))
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^
endif

$(baseline-build): $(baseline-features) FORCE
	@mkdir -p $(@D) $(O)/baseline
	@source=$$(tools/lib/kernel-path source 6.12) && ln -sfn "$$source" $(baseline-source)
	@version=$$(awk '/^(VERSION|PATCHLEVEL|SUBLEVEL) =/ { printf "%s%s", dot, $$3; dot = "." }' \
		$(baseline-source)/Makefile) && features=$$($(or $(baseline-features),echo 0)) && \
		printf '#define FCPY_BASELINE_%s %s\n' VERSION "\"$$version\"" FEATURES "$$features" >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

$(O)/baseline/lib/string.o: $(baseline-deps)
	@mkdir -p $(@D)
	@sed -n '/^#ifndef __HAVE_ARCH_MEMCMP/,$$p' $(baseline-source)/lib/string.c >$(@:.o=.c)
	@$(baseline-cc) $(baseline-cflags) $(@:.o=.c)

# Nothing here needs persistence, so the rival is spared writing back its partial lines.
$(O)/baseline/flushcache.o: $(baseline-deps)
	@sed -n '/^void __memcpy_flushcache/,/^}/p' $(baseline-source)/arch/x86/lib/usercopy_64.c \
		>$(@:.o=.c)
	@$(baseline-cc) $(baseline-cflags) -include bench/native/baseline/flushcache.h $(@:.o=.c)

$(baseline-asm): $(O)/baseline/%.o: $(baseline-deps)
	@mkdir -p $(@D)
	@sed '/^#include/d' $(baseline-source)/$*.S >$(@:.o=.S)
	@$(baseline-cc) $(@:.o=.S)

$(O)/baseline.o: $(baseline-objs)
	@$(CC) -r -nostdlib -o $@.all $^
	@$(CROSS_COMPILE)objcopy --prefix-symbols=fcpy_kernel_ $@.all
	@$(CROSS_COMPILE)objcopy --redefine-sym fcpy_kernel___x86_return_thunk=__x86_return_thunk \
		$@.all $@
