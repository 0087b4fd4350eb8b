# SPDX-License-Identifier: GPL-2.0-only
include native/Makefile

$(O)/workload-speedup: $(addprefix $(O)/bench/,workloads/speedup.o engine/stats.o native/lines.o \
	native/saved.o) $(addprefix $(O)/,$(returns-objs))
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm
