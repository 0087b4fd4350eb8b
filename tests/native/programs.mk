# SPDX-License-Identifier: GPL-2.0-only
# fastcopy-test, static so that it also runs under qemu-user and in a guest.

long-bytes := $(shell echo __SIZEOF_LONG__ | $(CC) -E -P -)
native-suites := $(if $(filter 8,$(long-bytes)),huge.o) allocations.o changing.o watchpoints.o \
	$(if $(filter generic,$(fcpy-arch)),,registers.o guarded-$(fcpy-arch).o) \
	$(if $(filter x86,$(fcpy-arch)),cpus-x86.o fences-x86.o planner-x86.o returns-x86.o)
test-objs := $(addprefix $(O)/hooks/,$(filter-out %/observer.o,$(call fcpy-objects,kunit)) \
	$(addprefix tests/native/,$(native-suites) host.o runner.o))

$(test-objs): extra-flags := -Ikunit
$(addprefix $(O)/hooks/tests/native/,fences-x86.o registers.o returns-x86.o runner.o): \
	extra-flags += $(kernel-cflags)

$(O)/hooks/kunit/direct.o: extra-flags += $(kernel-cflags)

# The code at call sites is the user's compiler's work. CLANG is the command for another.
$(O)/hooks/direct-clang.o: kunit/direct.c $(O)/hooks/kunit/direct.o
	@$(CLANG) $(filter-out -MMD -MP,$(cppflags)) $(cflags) -mgeneral-regs-only $(CFLAGS) -c -o $@ $<

.PHONY: tests
tests: $(O)/fastcopy-test

$(O)/fastcopy-test: $(test-objs) $(O)/hooks/libfastcopy.a
$(O)/fastcopy-test-clang: $(patsubst %/kunit/direct.o,%/direct-clang.o,$(test-objs)) \
	$(O)/hooks/libfastcopy.a
$(O)/fastcopy-test $(O)/fastcopy-test-clang:
	@$(CC) $(CFLAGS) -static -pthread -Wl,--wrap=malloc,--wrap=calloc,--wrap=free -o $@ $^
