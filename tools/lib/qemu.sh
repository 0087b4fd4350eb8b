# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2154
# Start QEMU. In the folder named by work, it reads initramfs and writes console
# (the kernel's log) and out.tar. Functions named qemu_* print one argument a line.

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

# A named model is always emulated: KVM would run instructions that it lacks.
qemu_cpu()
{
	if [[ ${cpu:-host} == host ]] && has_kvm; then
		printf '%s\n' -accel kvm -cpu host
	elif [[ $arch == arm64 ]]; then
		# The architected pointer authentication is very slow to emulate.
		printf '%s\n' -accel tcg -cpu "${cpu:-max,pauth-impdef=on}"
	else
		printf '%s\n' -accel tcg -cpu "${cpu:-max}"
	fi
}

qemu_board_x86_64()
{
	printf '%s\n' -machine pc -serial chardev:output -serial chardev:files
	[[ -z ${VM_DISK:-} ]] || printf '%s\n' -device virtio-blk-pci,drive=disk
}

qemu_board_arm64()
{
	local output=virtserialport,nr=1

	[[ -z $interactive ]] || output=virtconsole
	printf '%s\n' -machine virt,gic-version=max -device virtio-serial-device \
		-device "$output,chardev=output" -device virtserialport,nr=2,chardev=files
	[[ -z ${VM_DISK:-} ]] || printf '%s\n' -device virtio-blk-device,drive=disk
}

qemu_arguments()
{
	local console=ttyS0 output=file,path=/dev/stdout,append=on

	[[ $arch == x86_64 ]] || console=ttyAMA0
	[[ -z $interactive ]] || output=stdio,signal=off
	printf '%s\n' -nodefaults -no-user-config -display none -no-reboot -smp 2 \
		-m "${VM_MEMORY:-1024}" -kernel "$image" -initrd "$work/initramfs" \
		-append "console=$console $KERNEL_ARGUMENTS ${VM_APPEND:-}" \
		-serial "file:$work/console" -chardev "$output,id=output" \
		-chardev "file,path=$work/out.tar,id=files"
	[[ -z ${VM_DISK:-} ]] || printf '%s\n' -drive "if=none,id=disk,format=raw,file=$VM_DISK"
	qemu_cpu
	"qemu_board_$arch"
}

# Returns 124 if the guest ran out of time.
run_qemu()
{
	local qemu=qemu-system-${arch/arm64/aarch64} arguments

	mapfile -t arguments < <(qemu_arguments)
	if [[ $interactive ]]; then
		"$qemu" "${arguments[@]}"
		return
	fi
	# QEMU reopens its output, which only a pipe is sure to allow.
	timeout --foreground -k 5 "$timeout" "$qemu" "${arguments[@]}" </dev/null \
		2>"$work/errors" | cat
}
