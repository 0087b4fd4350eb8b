# SPDX-License-Identifier: GPL-2.0-only
# FORTIFY stops an overflow through fastcopy at run time, and only an overflow.

# call NAME LENGTH: print what the kernel had to say. An oops kills the writer.
call()
{
	dmesg -c >/dev/null
	sh -c "echo $2 >/sys/kernel/debug/overflow/$1" 2>/dev/null || echo "the call failed"
	dmesg
}

echo 0 >/proc/sys/kernel/panic_on_oops
insmod fastcopy.ko
insmod overflow.ko

expect_no_match "a field may be filled" "$(call field 16)" 'failed|detected'
uname -r | grep -q '^5\.10\.' ||
	expect_match "a write past a field is reported" "$(call field 17)" \
		'fastcopy_memcpy: detected field-spanning write \(size 17\)'

for name in dropin_memcpy direct_memcpy source_memcpy direct_memmove direct_memset \
	direct_memcmp direct_memchr_inv; do
	routine=${name#*_}
	expect_no_match "$name of the whole object" "$(call $name 32)" 'failed|detected'
	expect_match "$name of one byte more" "$(call $name 33)" \
		"$routine: detected buffer overflow: 33 byte|detected buffer overflow in .*$routine"
done

# bounds NAME MOST TOO_MANY...
bounds()
{
	local name="$1" count
	expect_no_match "$name of $2" "$(call "$name" "$2")" 'failed|detected'
	shift 2
	for count; do
		expect_match "$name of $count" "$(call "$name" "$count")" 'detected buffer overflow'
	done
}

# The long counts wrap to a few bytes, if they are multiplied without a check.
bounds rows_up 8 9 $(((1 << 62) + 1))
bounds array 8 9 $(((1 << 62) + 1))
bounds list 2 3 $((1 << 61))
# Only a kernel that knows sizes at run time, from 6.2, can tell where a flip ends.
if uname -r | grep -qE '^(5\.|6\.1\.)'; then
	bounds rows_down 8
	bounds flip 32
else
	bounds rows_down 8 9 $(((1 << 62) + 1))
	bounds flip 32 33
fi
