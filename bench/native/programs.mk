# SPDX-License-Identifier: GPL-2.0-only
# fastcopy-bench, and the other programs on the benchmark's engine.

include bench/native/baseline.mk

bench-flags := -Ibench -Ibench/engine -Ibench/native -DFCPY_BENCH_NATIVE
bench-portable := $(addprefix $(O)/,$(call fcpy-objects,bench/engine bench/cases))
bench-engine := $(O)/fastcopy.o $(O)/baseline.o $(bench-portable) \
	$(addprefix $(O)/bench/native/,host.o print.o schedule.o)
bench-program := $(addprefix $(O)/,$(filter-out %/model.o,$(call fcpy-objects,bench/native)))
bench-tests := $(addprefix $(O)/,$(call fcpy-objects,tests/bench))

$(O)/bench/%.o $(O)/tests/bench/%.o $(O)/tests/trace/%.o: extra-flags := $(bench-flags)
# Without a PLT, a call of glibc costs no extra jump.
$(bench-portable): extra-flags := $(bench-flags) $(kernel-cflags) -fno-plt
$(O)/bench/native/measure.o: $(baseline-build)

bench-programs := $(addprefix $(O)/,fastcopy-bench fastcopy-model peer-substring plot-speedups \
	test-staging)
$(bench-programs): $(bench-engine)
$(bench-programs) $(O)/fastcopy-bench-test:
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(link-flags)

$(O)/fastcopy-bench: $(bench-program)
$(O)/peer-substring: $(O)/bench/peers/substring.o $(PEER_LIB)
$(O)/plot-speedups: $(addprefix $(O)/bench/,plots/speedups.o native/lines.o native/saved.o)

# What tools/bench-model traces; static, so that its addresses hold.
$(O)/fastcopy-model: $(O)/bench/native/model.o
$(O)/fastcopy-model: link-flags := -static

$(O)/test-staging: $(addprefix $(O)/,tests/trace/staging.o bench/native/replay_loops.o \
	bench/native/stage.o)
$(O)/test-staging: link-flags := -Wl,--wrap=fcpy_set_gate

# The unit tests bring a host of their own.
$(O)/fastcopy-bench-test: $(filter-out %/host.o,$(bench-engine)) \
	$(bench-tests)
$(O)/fastcopy-bench-test: link-flags := -lm

.PHONY: bench-program bench-test bench
bench-program: $(O)/fastcopy-bench
bench-test: $(O)/fastcopy-bench-test

bench: $(O)/fastcopy-bench
	@set -f && $< $(BENCH)
