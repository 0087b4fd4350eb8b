# SPDX-License-Identifier: GPL-2.0-only
# Small programs on the benchmark's engine, which scripts build when they need them.

tool-objs := $(addprefix $(O)/,peers/substring.o plots/speedups.o tests/trace/staging.o)
$(tool-objs): extra-flags := -Ibench -Inative/bench -DFC_BENCH_NATIVE

$(O)/peer-substring: $(O)/peers/substring.o $(PEER_LIB)
$(O)/plot-speedups: $(addprefix $(O)/,plots/speedups.o native/bench/lines.o native/bench/saved.o)
$(O)/test-staging: $(addprefix $(O)/,tests/trace/staging.o native/bench/replay_loops.o \
	native/bench/stage.o)
$(O)/test-staging: link-flags := -Wl,--wrap=fc_fpu_set_mode

$(O)/peer-substring $(O)/plot-speedups $(O)/test-staging: $(O)/fastcopy.o $(bench-engine)
	@$(CC) $(CFLAGS) $(LDFLAGS) $(link-flags) -o $@ $(filter %.o,$^) $(filter %.a,$^)
