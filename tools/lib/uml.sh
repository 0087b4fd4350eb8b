# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154
# Start User-Mode Linux, with the files in the folder named by work that qemu.sh has.

# In MiB. More would push the modules out of the first 2 GiB; see kernel_toolchain.
UML_MEMORY_MAX=768

# Refuse what cannot work, before the kernel is built.
uml_check()
{
	[[ -z $cpu ]] || die "--arch um runs on this CPU, and takes no --cpu"
	((${VM_MEMORY:-0} <= UML_MEMORY_MAX)) ||
		die "--arch um takes a VM_MEMORY of at most $UML_MEMORY_MAX"
	"$TOP/tools/setup" build
	gcc -O2 -Wall -Werror -o "$work/uml-prepare" "$TOP/tools/lib/uml-prepare.c"
	"$work/uml-prepare" || die "User-Mode Linux needs ptrace, which this host does not allow"
}

# uml_boot SECONDS CHANNEL: the ports write to descriptors 3 and 4, which may not be files.
uml_boot()
{
	local memory=/dev/shm free

	# The guest's memory is a file. On a disk, writeback disturbs timings, but a
	# container's /dev/shm is often small, or may not hold code.
	free=$(findmnt -nbo AVAIL -O nonoexec "$memory") || free=0
	((${free##*$'\n'} >= 2 << 30)) || memory=$work
	# A panic ends with abort().
	ulimit -c 0
	TMPDIR=$memory timeout --foreground -k 5 "$1" "$work/linux" \
		"mem=${VM_MEMORY:-512}M" "initrd=$work/initramfs" "uml_dir=$work" \
		${VM_DISK:+"ubda=$VM_DISK"} con=null ssl0=null,fd:1 "ssl1=$2" ssl2=fd:4 \
		"console=ttyS0 console=tty0 $KERNEL_ARGUMENTS ${VM_APPEND:-}" \
		>"$work/console" 2>&1
}

# Returns 124 if the guest ran out of time.
run_uml()
{
	local options=("$timeout" fd:3) status=0

	[[ -z $interactive ]] || options=(0 "fd:0,fd:3")
	cp "$image" "$work/linux"
	"$work/uml-prepare" "$work/linux" || return
	# The shell's own word on an abort() adds nothing to the kernel's.
	{ (uml_boot "${options[@]}") 4>&1 2>/dev/null | cat >"$work/out.tar"; } 3>&1 |
		cat || status=$?
	((status != 124)) || return 124
	# Once the guest has started, its log tells how it ended.
	! grep -aq 'tools/vm: started' "$work/console" || return 0
	tail -n 30 "$work/console" >"$work/errors"
	return 1
}
