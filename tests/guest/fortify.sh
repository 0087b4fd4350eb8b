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
