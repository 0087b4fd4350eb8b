# SPDX-License-Identifier: GPL-2.0-only
# The sample RAM disk. Under emulation no race is run, so nocache calls must be pinned.

disk=/dev/fastcopy_ram
seq 400000 | head -c 2097152 >/tmp/data

for options in '' 'copy_nocache=1024 list_nocache=1024 fill_nocache=1024'; do
	# shellcheck disable=SC2086 # one word an option
	insmod fastcopy.ko $options
	expect_refusal "a disk of no size" 'size_mib=0' fastcopy_ramdisk.ko size_mib=0
	insmod fastcopy_ramdisk.ko size_mib=4
	for block in 512 4096 1048576; do
		blocks=$((block < 4096 ? 64 : 2097152 / block))
		dd if=/tmp/data of=$disk bs=$block count=$blocks seek=1 oflag=direct status=none
		dd if=$disk of=/tmp/back bs=$block count=$blocks skip=1 iflag=direct status=none
		expect_equal "blocks of $block" "$(md5sum </tmp/back)" \
			"$(head -c $((block * blocks)) /tmp/data | md5sum)"
	done
	./zeroout $disk 1049088 2096128
	dd if=$disk of=/tmp/back bs=1M skip=1 count=2 iflag=direct status=none
	expect_equal "zeroing leaves the sectors around it" "$(tr -d '\0' </tmp/back | md5sum)" \
		"$({ head -c 512 /tmp/data; tail -c 512 /tmp/data; } | md5sum)"

	dd if=/tmp/data of=$disk bs=1M seek=1 oflag=direct status=none
	blkdiscard -o 1049088 -l 2096128 $disk
	dd if=$disk of=/tmp/discarded bs=1M skip=1 count=2 iflag=direct status=none
	expect_equal "a discard acts as zeroing" "$(md5sum </tmp/discarded)" "$(md5sum </tmp/back)"
	rmmod fastcopy_ramdisk fastcopy
done

insmod fastcopy.ko
total=$(awk '/^MemTotal:/ { print int($2 / 1024) }' /proc/meminfo)
for size in $((total - 2)) 4294967295; do
	expect_failure "a disk of $size MiB" 'annot allocate|ut of memory' insmod fastcopy_ramdisk.ko size_mib=$size
done
spare=$(dmesg | sed -n 's/.*more than the \([0-9]*\) MiB.*/\1/p' | tail -n 1)
insmod fastcopy_ramdisk.ko size_mib=$((spare - 2))
expect_no_match "nor does the largest call the OOM killer" "$(dmesg)" oom-killer
rmmod fastcopy_ramdisk fastcopy
