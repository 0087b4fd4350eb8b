# SPDX-License-Identifier: GPL-2.0-only
# The libFuzzer targets. CC must be Clang.

FUZZ_SECONDS ?= 600

# Never both: the suites and the benchmark each have a host.h.
above = $(if $(filter options,$*),bench/engine,kunit)

$(O)/wire/fuzzer: tests/fuzz/wire.c kunit/wire_reference.c module/routines/varint.c
fuzz-wire: max-len := 256

$(O)/options/fuzzer: tests/fuzz/options.c $(addprefix bench/engine/,filter.c options.c walk.c)
fuzz-options: max-len := 600

$(O)/search/fuzzer: tests/fuzz/search.c kunit/pattern_reference.c tests/native/host.c \
	$(wildcard $(lib-objs:.o=.[cS]))
fuzz-search: max-len := 2048

$(O)/set/fuzzer: tests/fuzz/set.c kunit/set_reference.c tests/native/host.c \
	$(wildcard $(lib-objs:.o=.[cS]))
fuzz-set: max-len := 1024

$(O)/%/fuzzer: FORCE | $(offsets)
	@mkdir -p $(@D)/corpus
	@$(CC) $(filter-out -MMD -MP,$(cppflags)) -I$(above) $(cflags) \
		-fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -Wa,--noexecstack \
		-o $@ $(filter %.c %.S,$^)

.PHONY: fuzz-options fuzz-search fuzz-set fuzz-wire
fuzz-options fuzz-search fuzz-set fuzz-wire: fuzz-%: $(O)/%/fuzzer
	@cd $(<D) && ./fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=$(max-len) \
		-use_value_profile=1 corpus
