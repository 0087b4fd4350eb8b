# SPDX-License-Identifier: GPL-2.0-only
# Read after native/Makefile: the replay, with made-up samples and clocks.

$(O)/test-verdict: $(O)/tests/trace/verdict.o $(bench-engine) \
		$(filter $(O)/bench/native/replay% %/lines.o %/stage.o %/trace.o,$(bench-program))
	@$(CC) $(CFLAGS) $(LDFLAGS) -Wl,--wrap=clock_gettime -o $@ $^
