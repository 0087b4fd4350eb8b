# SPDX-License-Identifier: GPL-2.0-only
# fastcopy-test, static so that it also runs under qemu-user and in a guest.

include kunit/objects.mk

native-suites := huge.o registers.o guarded-$(fc-arch).o watchpoints.o \
	$(if $(filter x86,$(fc-arch)),models-x86.o)
test-objs := $(addprefix $(O)/hooks/,$(fc-suites) \
	$(addprefix native/tests/,$(native-suites) host.o main.o runner.o))

$(test-objs): extra-flags := -Ikunit
$(addprefix $(O)/hooks/native/tests/,registers.o runner.o): extra-flags += $(kernel-cflags)

.PHONY: tests
tests: $(O)/fastcopy-test

$(O)/fastcopy-test: $(test-objs) $(O)/hooks/libfastcopy.a
	@$(CC) $(CFLAGS) -static -o $@ $^
