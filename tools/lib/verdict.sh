# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154
# Judge a run by the kernel's log, in the folder named by work.

# The first line of each kind of report that a kernel makes about itself.
KERNEL_FAULT='^(\[[^]]*\] *)*(watchdog: |rcu: )?(BUG:|WARNING:|INFO: (task|rcu|trying)|UBSAN:'
KERNEL_FAULT+='|Oops|kernel BUG|Kernel panic|Internal error|Unable to handle|CFI failure'
KERNEL_FAULT+='|general protection|Uhhuh|unexpected #|Missing ENDBR|kmemleak: .* new suspected)'

# The status of a run that the kernel spoiled; that of a command is its own.
KERNEL_FAILED=125

# While one emulated x86 CPU patches kernel code, QEMU may leave the other with its
# translation of the temporary int3. Before fastcopy is loaded, that cannot be our fault.
hit_stale_breakpoint()
{
	grep -aqs 'int3: 0000' "$work/console" &&
		! grep -aq 'Modules linked in:.* fastcopy' "$work/console"
}

# spoiled MESSAGE: give up, keeping the whole log.
spoiled()
{
	mkdir -p "$TOP/build/vm"
	cp "$work/console" "$TOP/build/vm/failed.log"
	say "$1; the kernel's log is in $TOP/build/vm/failed.log"
	exit "$KERNEL_FAILED"
}

# verdict MONITOR_STATUS: exit with the command's status, if the kernel is sound.
verdict()
{
	local monitor_status=$1 status fault

	if ((monitor_status != 0 && monitor_status != 124)); then
		[[ ! -e $work/errors ]] || cat "$work/errors" >&2
		die "$monitor failed with status $monitor_status"
	fi
	[[ -z ${VM_LOG:-} ]] || tr -d '\r' <"$work/console" >"$VM_LOG"
	tr -d '\r' <"$work/console" | sed '1,/tools\/vm: started/d' >"$work/log"
	status=$(sed -n 's/.*tools\/vm: exit status \([0-9]*\)$/\1/p' "$work/log")

	if fault=$(grep -anE "$KERNEL_FAULT" "$work/log" | grep -avE "${VM_EXPECT:-^$}"); then
		sed -n "${fault%%:*},+60p" "$work/log" >&2
		spoiled "the kernel reported a fault"
	elif [[ -z $status ]]; then
		tail -n 30 "$work/console" >&2
		((monitor_status != 124)) || spoiled "the guest hung: no end after $timeout s (VM_TIMEOUT)"
		spoiled "the guest stopped before the command ended"
	elif [[ ${VM_EXPECT:-} ]] && ! grep -aqE "$VM_EXPECT" "$work/log"; then
		spoiled "the kernel did not report '$VM_EXPECT'"
	elif ((status != 0)); then
		# The reason for a refused insmod or write is in the kernel's log.
		sed '/tools\/vm: exit status/,$d' "$work/log" | tail -n 15 >&2
	fi
	exit "$status"
}
