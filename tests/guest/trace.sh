# SPDX-License-Identifier: GPL-2.0-only
# Each call is one event with the right fields. Leaves the trace in /out.

tracing=/sys/kernel/tracing
mount -t tracefs tracefs $tracing
insmod fastcopy.ko
echo 1 >$tracing/events/fastcopy/enable
insmod caller.ko
cp $tracing/trace /out
expect_equal "the events" "$(grep -o 'fastcopy_call: .*' /out/trace)" "$(grep -v '^#' expected)"

# A preemption can make any one try warm.
: >$tracing/trace
for try in $(seq 50); do
	echo "$try" >/sys/module/caller/parameters/call
done
expect_match "a call that opens the first section is cold" "$(cat $tracing/trace)" \
	'memchr len=32768 .* gate=cold'
expect_no_match "and the call after it is not" "$(cat $tracing/trace)" 'memset .* gate=(cold|off)'
