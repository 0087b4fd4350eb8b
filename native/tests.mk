# SPDX-License-Identifier: GPL-2.0-only
# fastcopy-test, static so that it also runs under qemu-user and in a guest.

include kunit/objects.mk

test-objs := $(addprefix $(O)/hooks/,$(fc-suites) \
	$(addprefix native/tests/,host.o main.o runner.o))

$(test-objs): extra-flags := -Ikunit -Inative/tests/include

.PHONY: tests
tests: $(O)/fastcopy-test

$(O)/fastcopy-test: $(test-objs) $(O)/hooks/libfastcopy.a
	@$(CC) $(CFLAGS) -static -o $@ $^
