#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# A run of fixed-width fields costs one bounds check, and one access a field.
# shellcheck source=tests/lib/test.sh
. "$(dirname "$0")/lib/test.sh"

# The kernel's options that bear on this: both make the compiler more careful.
flags=(-O2 -fno-strict-aliasing -fno-strict-overflow -mgeneral-regs-only
	-fno-stack-protector -Wall -Werror -Iinclude)
fields='1 2 2 4 4 8 8'

# Rewrite instructions as "branch", "load BYTES" and "store BYTES".
classify_x86_64()
{
	sed -En -e '/^(nop|cs|data16|jmp)/d; s/^j.*/branch/p' \
		-e 's/QWORD PTR/@8/; s/DWORD PTR/@4/; s/WORD PTR/@2/; s/BYTE PTR/@1/' \
		-e 's/^[^,]*@(.).*/store \1/p; s/.*@(.).*/load \1/p'
}

classify_arm64()
{
	sed -En -e 's/^(b\.|[ct]bn?z).*/branch/p; s/^ldu?r/load/; s/^stu?r/store/' \
		-e 's/^(load|store)b.*/\1 1/p; s/^(load|store)h.*/\1 2/p' \
		-e 's/^(load|store)\sw.*/\1 4/p; s/^(load|store)\sx.*/\1 8/p' \
		-e 's/^ldp.*/load 16/p; s/^stp.*/store 16/p'
}

# steps FUNCTION KIND: a line for each instruction of that kind.
steps()
{
	local syntax=()

	[[ $arch != x86_64 ]] || syntax=(-M intel)
	"${prefix}objdump" --disassemble="$1" --no-show-raw-insn "${syntax[@]}" "$SCRATCH/runs.o" |
		cut -sf2- | "classify_$arch" | sed -n "s/^$2//p"
}

branches()
{
	steps "$1" branch | wc -l
}

# check COMPILER...
check()
{
	local name kind

	"$@" "${flags[@]}" -c tests/encoding/runs.c -o "$SCRATCH/runs.o"
	for name in write_run read_run; do
		expect_equal "$*: checks in $name" "$(branches "$name")" 1
		for kind in load store; do
			expect_equal "$*: ${kind}s in $name" \
				"$(steps "$name" "$kind" | sort | xargs)" "$fields"
		done
	done
	# The second is on the way out after a failure, to keep the first error.
	expect_equal "$*: checks through a pointer" "$(branches write_run_by_pointer)" 2
	(($(branches write_each_checked) >= 7)) || fail "$*: the control's checks went unseen"
}

for arch in x86_64 arm64; do
	tools/setup "gcc-$arch"
	prefix=$(cross_prefix "$arch")
	check "${prefix}gcc"
	if command -v "clang-$LLVM_VERSION" >/dev/null; then
		check "clang-$LLVM_VERSION" "--target=${arch/arm64/aarch64}-linux-gnu"
	fi
done
