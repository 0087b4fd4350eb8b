# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=dash
# The guest's half of bench/workloads/run: race.sh OUT IMAGE COUNT ROW...
#
# Adds COUNT samples of each side of each row to OUT/samples, and leaves profiles
# beside it. IMAGE is an empty btrfs. The working folder has fastcopy's modules,
# those of the driver, and the drop-in builds btrfs.ko and brd.ko.
set -eu

out=$1 image=$2 count=$3
shift 3
driver=/sys/kernel/debug/fastcopy_workloads
PROFILED_ROUNDS=3

# load MODULE SIDE PARAMETER...
load()
{
	local module="$1" side="$2"
	shift 2
	if [ "$side" = fastcopy ]; then
		insmod "./$module.ko" "$@"
	else
		modprobe "$module" "$@"
	fi
}

# drive WORKLOAD TARGET: a profile is read while its modules are still there to be named.
drive()
{
	echo "$*" >$driver/run
	[ -z "$profile" ] || cat $driver/profile >>"$profile"
}

round_btrfs()
{
	load btrfs "$1"
	mount -t btrfs /dev/ram0 /mnt
	drive files /mnt
	umount /mnt
	rmmod btrfs
}

round_blocks()
{
	load brd "$1" rd_nr=1 rd_size=16384
	drive blocks /dev/ram0
	rmmod brd
}

round_string()
{
	load "ts_$1" "$1"
	drive packets "$1"
	rmmod "ts_$1"
}

round_blocklist()
{
	if [ "$1" = fastcopy ]; then
		insmod ./blocklist_set.ko
		drive names set
		rmmod blocklist_set
	else
		modprobe "ts_$1"
		drive names "$1"
		rmmod "ts_$1"
	fi
}

# drive_build NAME SIDE PARAMETERS WORKLOAD...: with that side's build of the module NAME.
drive_build()
{
	local module="$1_kernel" parameters="$3"

	case $2 in
	fastcopy) module=$1_fastcopy ;;
	flush*) parameters="$parameters flushcache=1" ;;
	esac
	# As in flush+2, which prefetches two packets ahead
	case $2 in
	*+*) parameters="$parameters ahead=${2#*+}" ;;
	esac
	shift 3
	# shellcheck disable=SC2086 # one word a parameter
	insmod "./$module.ko" $parameters
	drive "$@"
	rmmod "$module"
}

round_ramdisk()
{
	drive_build ramdisk "$1" size_mib=256 disk write
}

round_zeroing()
{
	drive_build ramdisk "$1" size_mib=256 disk zero
}

round_readback()
{
	drive_build ramdisk "$1" size_mib=256 disk readback
}

round_ring()
{
	drive_build ring "$1" '' capture ring
}

# play ROUND SIDE: all is loaded afresh, so that no side keeps a lucky address or plan.
play()
{
	insmod ./fastcopy.ko
	"$1" "$2"
	rmmod fastcopy
}

# race ROUND SIDE...: forwards and backwards in turn, so that a drift favours no side.
race()
{
	local round="$1" order side reversed sample
	shift
	order=$* profile=''
	for _ in $(seq "$count"); do
		reversed=''
		for side in $order; do
			play "$round" "$side"
			read -r sample <$driver/run
			printf 'impl: %s\nBenchmarkWorkload/%s\t%s\n' "$side" "$row" "$sample" \
				>>"$out/samples"
			reversed="$side $reversed"
		done
		order=$reversed
	done

	echo 1 >$driver/profiling
	for side; do
		profile=$out/$row-$side.profile
		for _ in $(seq $PROFILED_ROUNDS); do
			play "$round" "$side"
		done
	done
	echo 0 >$driver/profiling
}

race_btrfs()
{
	modprobe -a xxhash_generic btrfs
	rmmod btrfs
	# The disk takes memory only where it is written, and the image's start is all it needs.
	modprobe brd rd_nr=1 rd_size=4194304
	dd if="$image" of=/dev/ram0 bs=1M count=65 conv=fsync status=none
	race round_btrfs "$@"
	rmmod brd
}

for module in brd btrfs; do
	if [ -e /sys/module/$module ]; then
		echo "race.sh: $module is in use; it must be a module, and not loaded" >&2
		exit 2
	fi
done
insmod ./fastcopy_workloads.ko
modprobe xt_string
for row; do
	case $row in
	btrfs) race_btrfs kernel fastcopy ;;
	control) race_btrfs kernel again ;;
	blocks) race round_blocks kernel fastcopy ;;
	string) race round_string kmp bm fastcopy ;;
	blocklist) race round_blocklist kmp bm fastcopy ;;
	ramdisk | readback) race "round_$row" kernel flush fastcopy ;;
	zeroing) race round_zeroing kernel fastcopy ;;
	ring) race round_ring kernel kernel+2 flush flush+2 fastcopy ;;
	esac
done
rmmod fastcopy_workloads
