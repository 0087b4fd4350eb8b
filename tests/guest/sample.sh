# SPDX-License-Identifier: GPL-2.0-only
# The sample module does its job. It is already loaded, with match=disk.

device=/dev/fastcopy_sample

# send HEX...: in one write.
send()
{
	echo "$@" | xxd -r -p >/tmp/log
	dd if=/tmp/log of=$device bs=1M status=none
}

# Short reads, so that the queue moves.
receive()
{
	dd if=$device bs=3 status=none | xxd -p | tr -d '\n'
}

disk=6469736b net=6e6574

send 000000000000004b 0005 ${disk}30 0000000000000050 0003 $net 000000000000004a 0005 31$disk
expect_equal "filters and packs" "$(receive)" "960105${disk}30010531$disk"

expect_failure "refuses an entry cut short" 'No data' send 00000000000000ff 0004 $disk 00
# The test of an upgrade leaves this file: the sample of 1.0.0 takes any time.
[ -e /old-sample ] || expect_failure "and a time out of range" 'out of range|not representable' \
	send 8000000000000000 0004 $disk
send 000000000000004c 0004 $disk
expect_equal "and loses nothing by it" "$(receive)" "0404$disk"

long=$(head -c 40000 /dev/urandom | xxd -p | tr -d '\n')$disk
send 000000000000004c 9c44 "$long"
expect_failure "refuses what does not fit" 'No space' send 000000000000004c 9c44 "$long"
[ "$(dd if=$device bs=4001 status=none | xxd -p | tr -d '\n')" = "00c4b802$long" ] ||
	fail "a long entry came back changed"
