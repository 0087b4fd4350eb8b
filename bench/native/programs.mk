# SPDX-License-Identifier: GPL-2.0-only
# fastcopy-bench, and the other programs on the benchmark's engine.

include bench/native/baseline.mk

bench-flags := -Ibench -Ibench/engine -Ibench/native -DFCPY_BENCH_NATIVE
bench-portable := $(addprefix $(O)/,$(call fcpy-objects,bench/engine bench/cases))
bench-engine := $(O)/fastcopy.o $(O)/baseline.o $(O)/baseline/textsearch.o $(bench-portable) \
	$(addprefix $(O)/bench/native/,host.o schedule.o)
bench-program := $(addprefix $(O)/,$(filter-out %/model.o,$(call fcpy-objects,bench/native)))
bench-tests := $(addprefix $(O)/,$(call fcpy-objects,tests/bench))

$(O)/bench/%.o $(O)/tests/bench/%.o $(O)/tests/trace/%.o: extra-flags := $(bench-flags)
# Without a PLT, a call of glibc costs no extra jump.
$(bench-portable): extra-flags := $(bench-flags) $(kernel-cflags) -fno-plt
# A replay's loop stands for a module's code, which has no jump tables under retpolines.
$(O)/bench/native/replay_loops.o: extra-flags := $(bench-flags) $(kernel-cflags) -fno-jump-tables
$(O)/bench/native/measure.o: $(baseline-build)

# The kernel's searchers, from Debian's source like the other baselines, and ours beside them
$(O)/baseline/textsearch.o: bench/native/baseline/textsearch.c module/textsearch.c \
		include/fastcopy/pattern.h $(baseline-deps)
	@mkdir -p $(@D)
	@cd $(baseline-source) && { \
		cat include/linux/ctype.h lib/ctype.c include/linux/textsearch.h && \
		sed -n '/^struct ts_linear_state/,/^EXPORT_SYMBOL/p' lib/textsearch.c && \
		sed '/^static struct ts_ops/,$$d; s/compute_prefix_tbl/bm_&/' lib/ts_bm.c && \
		sed '/^static struct ts_ops/,$$d' lib/ts_kmp.c && \
		sed '/^static struct ts_ops/,$$d' $(abspath module/textsearch.c); \
	} | sed '/^#include/d' >$(abspath $(@D))/searchers.c
	@$(baseline-cc) $(baseline-cflags) -I$(@D) -Iinclude $<

bench-programs := $(addprefix $(O)/,fastcopy-bench fastcopy-model peer-sets peer-substring \
	plot-speedups test-staging)
$(bench-programs): $(bench-engine)
$(bench-programs) $(O)/fastcopy-bench-test:
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(filter %.a,$^) $(link-flags) $(LDLIBS)

$(O)/fastcopy-bench: $(bench-program)
$(O)/peer-sets: $(addprefix $(O)/,$(call fcpy-objects,bench/peers/sets) bench/native/lines.o)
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

.PHONY: bench-program bench-test
bench-program: $(O)/fastcopy-bench
bench-test: $(O)/fastcopy-bench-test
