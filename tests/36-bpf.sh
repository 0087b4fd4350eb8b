#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# fastcopy_bpf.ko: its files, its kfuncs, and the commands of docs/bpf.md on a router.
# The debug flavor adds KASAN, lockdep and a search for leaks. Arguments: KERNEL FLAVOR ARCH
# ci: 6.12 stock x86_64
# matrix: 6.12 debug x86_64
# matrix: 6.1 stock x86_64
. "$(dirname "$0")/lib/test.sh"
choose_guest "$@"

if [[ $1 == 6.1 ]]; then
	guest bpf-without-btf "${GUEST[@]}"
	exit
fi
[[ $3 == "$HOST_ARCH" ]] || skip "the guest gets this machine's ip, tc and bpftool"

tools/setup bpf btf
mkdir "$SCRATCH/root"
awk -v dir="$SCRATCH/root" '
	/^```/ { block = /^```sh$/ ? dir "/docs-" ++blocks ".sh" : ""; next }
	block { print >block }' docs/bpf.md
(
	cd "$SCRATCH/root"
	# shellcheck disable=SC2016 # eval expands it
	compile=$(sed 's,/usr/src/fastcopy,"$TOP",g' docs-1.sh)
	eval "$compile -Wall -Werror"
	compile=${compile/samples\/xdp\/drop/tests/bpf/probe}
	eval "${compile/drop.o/probe.o}"
	eval "${compile/drop.o/forged.o} -DFORGED"
)
copy_programs /usr/sbin/{ip,tc,bpftool}

export VM_ROOT=$SCRATCH VM_FILES='tests/guest/traffic.c tests/guest/leaks.sh'
if [[ $2 == debug ]]; then
	VM_APPEND=kmemleak=on guest 'bpf-router bpf-slots' "${GUEST[@]}" --config tools/config/bpf.config
else
	VM_STOCK_MODULES='veth sch_ingress cls_bpf' guest 'bpf-router bpf-slots' "${GUEST[@]}"
fi
