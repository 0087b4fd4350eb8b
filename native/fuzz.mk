# SPDX-License-Identifier: GPL-2.0-only
# The libFuzzer target for varints and records. CC must be Clang.

FUZZ_SECONDS ?= 600

$(O)/wire/fuzzer: fuzz/wire.c kunit/wire_model.c module/varint.c FORCE | $(shims)
	@mkdir -p $(@D)/corpus
	@$(CC) $(filter-out -MMD -MP,$(cppflags)) -Ikunit $(cflags) \
		-fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		-o $@ $(filter %.c,$^)

.PHONY: fuzz-wire
fuzz-wire: $(O)/wire/fuzzer
	@cd $(<D) && ./fuzzer -max_total_time=$(FUZZ_SECONDS) -max_len=256 \
		-use_value_profile=1 corpus
