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
	gcc -O2 -Wall -Werror -o "$work/uml-prepare" "$TOP/tools/lib/uml-prepare.c"
	"$work/uml-prepare" || die "User-Mode Linux needs ptrace, which this host does not allow"
}

# Returns 124 if the guest ran out of time. Its ports must be pipes or terminals.
run_uml()
{
	local input=null limit=$timeout status=0

	cp "$image" "$work/linux"
	"$work/uml-prepare" "$work/linux" || return
	[[ -z $interactive ]] || input=fd:0 limit=0
	# A panic ends with abort().
	ulimit -c 0
	{
		timeout --foreground -k 5 "$limit" "$work/linux" "mem=${VM_MEMORY:-512}M" \
			"initrd=$work/initramfs" "uml_dir=$work" ${VM_DISK:+"ubda=$VM_DISK"} \
			con=null ssl=null "ssl1=$input,fd:3" ssl2=null,fd:4 console=stderr \
			"$KERNEL_ARGUMENTS ${VM_APPEND:-}" 4>&1 >"$work/console" 2>&1 |
			cat >"$work/out.tar"
	} 3>&1 | cat || status=$?
	((status != 124)) || return 124
	grep -aq 'tools/vm: started' "$work/console" || { cp "$work/console" "$work/errors" && return 1; }
}
