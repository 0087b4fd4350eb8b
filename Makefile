# SPDX-License-Identifier: GPL-2.0-only
# The project's commands; "make help" lists them. Kbuild describes the modules.

# Kbuild heeds these only on the command line.
given := $(foreach name,O MO CC,$(if $(findstring command,$(origin $(name))),$(name)))

# The user's text reaches a recipe through the environment, as "$$NAME", so that
# neither make nor the shell takes any of it for a command.
texts := BENCH DESTDIR FUZZ_SECONDS KDIR KERNEL_SRC MO NATIVE_DIR NEEDLES O PAYLOADS PEERS RETURNS SAMPLES TESTS
$(foreach name,$(texts),$(if $(value $(name)),$(eval override export $(name) := $$(value $(name)))))

NATIVE_DIR ?= build/native
export NATIVE_DIR
NATIVE = $(MAKE) -f native/Makefile
MAKEFLAGS += --no-print-directory

commands := run native bench bench-kernel bench-model bench-peers bench-traces plots test kunit \
	test-matrix fuzz-options fuzz-search fuzz-set fuzz-wire lint deb install uninstall clean help
.PHONY: modules modules_install $(commands)
# Another make would expand that text if it came as an argument. Only Kbuild needs any.
$(commands): MAKEOVERRIDES =

modules: ## Build the modules for KDIR (the default); takes O, MO, ARCH, CROSS_COMPILE, LLVM
modules_install: ## Copy them to /lib/modules, without DKMS; takes the same, and DESTDIR
modules modules_install:
	+@MAKE='$(MAKE)' tools/lib/kbuild $@ $(given)

run: ## Load the module in QEMU, then print this CPU's speed-ups, on one screen
	@MAKEFLAGS= tools/run

native: ## Build libfastcopy.a and fastcopy-bench in NATIVE_DIR; takes RETURNS=plain|safe-ret
	@tools/lib/check-folder "$$NATIVE_DIR"
	@tools/setup build
	+@$(NATIVE) lib bench-program

bench: native ## Run the native benchmark; takes BENCH='filter=... count=... time_ms=...'
	@set -f && "$$NATIVE_DIR/fastcopy-bench" $$BENCH

bench-kernel: ## Time whole workloads in User-Mode Linux; takes BENCH='filter=... count=...'
	@tools/lib/check-folder "$$PWD/build"
	@set -f && MAKEFLAGS= bench/workloads/run $$BENCH

bench-model: ## Model the benchmark on three arm64 cores; takes BENCH='filter=...'
	@tools/lib/check-folder build
	@set -f && tools/bench-model $$BENCH

bench-peers: ## Measure against other libraries; takes PEERS=go|memchr|pmem|hyperscan, NEEDLES, PAYLOADS
	@tools/lib/check-folder "$$PWD/build"
	+@set -f && bench/peers/run $$PEERS

bench-traces: native ## Replay the recorded workloads; takes BENCH
	@set -f && for trace in $(wildcard traces/*.trace.xz); do \
		printf '\n== %s\n' $$(basename $$trace .trace.xz) && xz -dc $$trace | \
		"$$NATIVE_DIR/fastcopy-bench" --replay - $$BENCH || exit; \
	done

plots: native ## Draw speed-up against size in build/plots; from SAMPLES=FILE, or a new run
	@tools/lib/check-folder build
	+@bench/plots/draw build/plots "$$SAMPLES"

test: ## Run the KUnit, native and end-to-end tests; TESTS='PATTERN...' picks some
	@set -f && tests/run $$TESTS

kunit: ## Run only the KUnit suites, in QEMU
	@tests/run --verbose '^kunit'

test-matrix: ## Test on every supported kernel and on a range of CPU models
	@set -f && tests/run --matrix $$TESTS

fuzz-options: ## Fuzz the parser of benchmark options; takes FUZZ_SECONDS
fuzz-search: ## Fuzz patterns, streams and substring search; takes FUZZ_SECONDS
fuzz-set: ## Fuzz sets and their streams; takes FUZZ_SECONDS
fuzz-wire: ## Fuzz the varint decoder and the record reader; takes FUZZ_SECONDS
$(filter fuzz-%,$(commands)):
	@case $$FUZZ_SECONDS in *[!0-9]*) \
		printf 'fastcopy: FUZZ_SECONDS=%s is not a whole number\n' "$$FUZZ_SECONDS" >&2; exit 2;; esac
	@tools/lib/check-folder build
	@tools/setup build fuzz
	+@$(NATIVE) NATIVE_DIR=build/fuzz CC=clang-19 $@

lint: ## Run checkpatch, sparse, kernel-doc and shellcheck
	@tools/lib/check-folder "$$PWD/build"
	@tools/lint

deb: ## Build the package fastcopy-dkms in build/deb
	@tools/lib/check-folder build
	@tools/install deb

install: ## Install through DKMS, for every kernel that has its headers; or under DESTDIR
	@tools/install install

uninstall: ## Undo make install
	@tools/install uninstall

clean: ## Remove what was built here; the cache of kernels stays
	rm -rf build .fastcopy
	find . \( -name '*.o' -o -name '*.ko' -o -name '*.mod' -o -name '*.mod.c' -o \
		-name '.*.cmd' -o -name '.*.o.d' -o -name Module.symvers -o \
		-name modules.order \) -type f -delete

help: ## Print this list
	@awk -F ':.*## ' '/^[a-z_-]+:.*## / { printf "make %-15s %s\n", $$1, $$2 }' Makefile
	@echo
	@echo 'Build options: LEVEL=v2|v3|v4 (x86-64), FASTCOPY_BENCH=n, FASTCOPY_TRACE=y'
