# SPDX-License-Identifier: GPL-2.0-only
# The project's commands; "make help" lists them. Kbuild describes the modules.

KDIR ?= /lib/modules/$(shell uname -r)/build
NATIVE_DIR ?= build/native

MAKEFLAGS += --no-print-directory
KBUILD = $(MAKE) -C $(KDIR) M=$(CURDIR)
NATIVE = $(MAKE) -f native/Makefile NATIVE_DIR=$(NATIVE_DIR)

.PHONY: modules run native bench test kunit test-matrix lint deb install uninstall clean help

modules: ## Build the modules for KDIR (the default); takes ARCH, CROSS_COMPILE, LLVM
	@tools/lib/check-headers '$(KDIR)' '$(ARCH)'
	$(KBUILD) modules

run: ## Load the module in QEMU and print its results, then this CPU's
	@tools/vm --flavor stock 'insmod fastcopy.ko && cd /sys/kernel/debug/fastcopy && \
		cat info && echo && cat results && rmmod fastcopy'
	@echo
	@$(MAKE) bench

native: ## Build libfastcopy.a and fastcopy-bench in NATIVE_DIR
	@tools/setup build
	+@$(NATIVE) lib bench-program

bench: ## Run the native benchmark; takes BENCH='filter=... count=... time_ms=...'
	@tools/setup build
	+@$(NATIVE) bench

.PHONY: bench-model
bench-model: ## Model the benchmark on three arm64 cores; takes BENCH='filter=...'
	@set -f && tools/bench-model $(BENCH)

.PHONY: bench-peers bench-traces plots
bench-peers: ## Measure against Go and Rust's memchr crate; PEERS=go|memchr picks one
	+@NATIVE_DIR=$(NATIVE_DIR) bench/peers/run $(PEERS)

bench-traces: native ## Replay the recorded btrfs and network workloads; takes BENCH
	@set -f && for name in btrfs network; do \
		printf '\n== %s\n' $$name && xz -dc traces/$$name.trace.xz | \
		$(NATIVE_DIR)/fastcopy-bench --replay - $(BENCH) || exit; \
	done

plots: ## Draw speed-up against size in build/plots; from SAMPLES=FILE, or a new run
	+@NATIVE_DIR=$(NATIVE_DIR) bench/plots/draw build/plots '$(SAMPLES)'

test: ## Run the KUnit, native and end-to-end tests; TESTS='PATTERN...' picks some
	@set -f && tests/run $(TESTS)

kunit: ## Run only the KUnit suites, in QEMU
	@tests/run --verbose '^kunit'

test-matrix: ## Test on every supported kernel and on a range of CPU models
	@set -f && tests/run --matrix $(TESTS)

.PHONY: fuzz-options fuzz-wire
fuzz-options: ## Fuzz the parser of benchmark options; takes FUZZ_SECONDS
fuzz-wire: ## Fuzz the varint decoder and the record reader; takes FUZZ_SECONDS
fuzz-options fuzz-wire:
	@tools/setup build fuzz
	+@$(NATIVE) NATIVE_DIR=build/fuzz CC=clang-19 $@

lint: ## Run checkpatch, sparse, kernel-doc and shellcheck
	@tools/lint

deb: ## Build the package fastcopy-dkms in build/deb
	@tools/install deb

install: ## Install through DKMS, for every kernel that has its headers
	@tools/install install

uninstall: ## Undo make install
	@tools/install uninstall

clean: ## Remove what was built here; the cache of kernels stays
	rm -rf build
	find . \( -name '*.o' -o -name '*.ko' -o -name '*.mod' -o -name '*.mod.c' -o \
		-name '.*.cmd' -o -name '.*.o.d' -o -name Module.symvers -o \
		-name modules.order \) -type f -delete

help: ## Print this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile
	@echo
	@echo 'Build options: LEVEL=v2|v3|v4 (x86-64), FASTCOPY_BENCH=n, FASTCOPY_TRACE=y'
