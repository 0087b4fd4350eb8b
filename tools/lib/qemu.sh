# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154
# Start QEMU. In the folder named by work, it reads initramfs and writes console
# (the kernel's log) and out.tar.

KERNEL_ARGUMENTS='panic=-1 oops=panic kunit.enable=1 kunit.autorun=1'
# The timer check fails on a busy host, and the crypto tests slow a stock kernel's boot.
KERNEL_ARGUMENTS+=' no_timer_check cryptomgr.notests'
# QEMU's serial port interrupts for every byte. Where its handler is a thread, as
# under PREEMPT_RT, the kernel would take a long write for a stuck line.
KERNEL_ARGUMENTS+=' noirqdebug'

has_kvm()
{
	[[ $arch == "$HOST_ARCH" && -w /dev/kvm ]] &&
		{ [[ $arch == arm64 ]] || grep -qwE 'vmx|svm' /proc/cpuinfo; }
}

# Print QEMU's command, one word a line.
qemu_command()
{
	local output=file,path=/dev/stdout,append=on port=virtserialport,nr=1 board console disk best

	[[ -z $interactive ]] || output=stdio,signal=off port=virtconsole
	if [[ $arch == x86_64 ]]; then
		console=ttyS0 disk=virtio-blk-pci best=max
		board=(-machine pc -serial chardev:output -serial chardev:files)
	else
		# The architected pointer authentication is very slow to emulate.
		console=ttyAMA0 disk=virtio-blk-device best=max,pauth-impdef=on
		board=(-machine 'virt,gic-version=max' -device virtio-serial-device
			-device "$port,chardev=output" -device 'virtserialport,nr=2,chardev=files')
	fi
	printf '%s\n' "qemu-system-${arch/arm64/aarch64}" -nodefaults -no-user-config -display none \
		-no-reboot -smp 2 -m "${VM_MEMORY:-1024}" -kernel "$image" -initrd "$work/initramfs" \
		-append "console=$console $KERNEL_ARGUMENTS ${VM_APPEND:-}" \
		-serial "file:$work/console" -chardev "$output,id=output" \
		-chardev "file,path=$work/out.tar,id=files" "${board[@]}"
	[[ -z ${VM_DISK:-} ]] ||
		printf '%s\n' -drive "if=none,id=disk,format=raw,file=$VM_DISK" -device "$disk,drive=disk"
	# A named model is always emulated: KVM would run instructions that it lacks.
	if [[ ${cpu:-host} == host ]] && has_kvm; then
		printf '%s\n' -accel kvm -cpu host
	else
		printf '%s\n' -accel tcg -cpu "${cpu:-$best}"
	fi
}

# Returns 124 if the guest ran out of time.
run_qemu()
{
	local qemu

	mapfile -t qemu < <(qemu_command)
	if [[ $interactive ]]; then
		"${qemu[@]}"
		return
	fi
	# QEMU reopens its output, which only a pipe is sure to allow.
	timeout --foreground -k 5 "$timeout" "${qemu[@]}" </dev/null 2>"$work/errors" | cat
}
