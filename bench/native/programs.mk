# SPDX-License-Identifier: GPL-2.0-only
# fastcopy-bench. Other programs can link $(bench-engine) and the library.

include bench/objects.mk
include native/baseline.mk

bench-engine := $(addprefix $(O)/,$(fc-bench) baseline.o \
	$(addprefix native/bench/,host.o print.o core_probe.o schedule.o))
bench-program := $(addprefix $(O)/native/bench/,calibrate.o compare.o crossover.o lines.o \
	main.o measure.o replay.o replay_loops.o saved.o stage.o trace.o)

# Without a PLT, a call of glibc costs no extra jump.
$(addprefix $(O)/,$(fc-bench)): extra-flags := $(kernel-cflags) -DFC_BENCH_NATIVE -fno-plt
$(O)/native/bench/%.o: extra-flags := -Ibench -DFC_BENCH_NATIVE
$(O)/native/bench/measure.o: $(baseline-build)

$(O)/fastcopy-bench: $(O)/fastcopy.o $(bench-engine) $(bench-program)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

# The unit tests bring a host and a probe of their own.
bench-tests := $(patsubst %.c,$(O)/%.o,$(wildcard tests/bench/*.c))
$(bench-tests): extra-flags := -Ibench -Inative/bench -DFC_BENCH_NATIVE

$(O)/fastcopy-bench-test: $(O)/fastcopy.o $(filter-out %/host.o %/core_probe.o,$(bench-engine)) \
		$(O)/native/bench/crossover.o $(bench-tests)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

.PHONY: bench-program bench-test bench
bench-program: $(O)/fastcopy-bench
bench-test: $(O)/fastcopy-bench-test

bench: $(O)/fastcopy-bench
	@set -f && $< $(BENCH)
