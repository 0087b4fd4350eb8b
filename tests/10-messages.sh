#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# A build or a tool that cannot go on says why, and what to do, in one line.
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh

old=$SCRATCH/old
fake_kernel "$old" 0x0509ff CONFIG_{X86_64,MODULES}=y
fake_kernel "$SCRATCH/monolithic" 0x050a00 CONFIG_ARM64=y
expect_message "no headers" 'no kernel headers.*install linux-headers' make KDIR="$SCRATCH/none"
expect_message "no modules" 'CONFIG_MODULES' make KDIR="$SCRATCH/monolithic"
expect_message "old kernel" '5\.10 or later' make KDIR="$old"
# DKMS and others go straight to Kbuild.
expect_failure "old kernel, in C" '5\.10 or later' \
	gcc -fsyntax-only -I"$old/include/generated/uapi" arch/compat.h

x86=$(tools/lib/kernel-path built 6.12 x86_64 stock)
arm64=$(tools/lib/kernel-path built 6.12 arm64 stock)
for level in v5 3 'v2 v3'; do
	expect_message "LEVEL=$level" 'unknown; use v2, v3 or v4' \
		make -s KDIR="$x86" LEVEL="$level"
done
expect_message "LEVEL on arm64" 'x86-64 only' make -s KDIR="$arm64" LEVEL=v3
expect_message "native LEVEL=v5" 'unknown' make native ARCH=x86_64 LEVEL=v5 NATIVE_DIR="$SCRATCH"
expect_message "native LEVEL on arm64" 'x86-64 only' \
	make native ARCH=arm64 LEVEL=v3 NATIVE_DIR="$SCRATCH"

expect_message "vm --arch" "'riscv'.*x86_64 arm64" tools/vm --arch riscv true
expect_message "vm --kernel" "'5.15'.*6.1 6.12 latest" tools/vm --kernel 5.15 true
expect_message "vm --flavor" "'fast'.*test debug clang stock" tools/vm --flavor fast true
expect_message "vm latest stock" 'newer compiler' tools/vm --kernel latest --flavor stock true
expect_message "vm --config" 'cannot read' tools/vm --config "$SCRATCH/none" true
expect_message "vm --module" 'no Kbuild' tools/vm --module "$SCRATCH/none" true
expect_message "vm, two commands" 'one argument' tools/vm echo hello
expect_message "setup" "unknown group 'none'" tools/setup none
expect_message "tests/run" 'no test matches' tests/run '^none$'
