# SPDX-License-Identifier: GPL-2.0-only
# The program that tools/bench-model traces; static, so that its addresses hold.

$(O)/native/model.o: extra-flags := -Ibench -DFC_BENCH_NATIVE

$(O)/fastcopy-model: $(O)/fastcopy.o $(bench-engine) $(O)/native/model.o
	@$(CC) $(CFLAGS) $(LDFLAGS) -static -o $@ $^
