# SPDX-License-Identifier: GPL-2.0-only
# The benchmark yields the CPU. This kernel never preempts, so a run that did not
# would keep the reader, on the same CPU, waiting for minutes: a soft lockup.

insmod fastcopy.ko
start_long_run
taskset -p 1 "$RUNNER" >/dev/null
for _ in 1 2 3; do
	taskset 1 cat "$DEBUGFS/info" >/dev/null
done
kill "$RUNNER"
! wait "$RUNNER" || fail "the run ended before the reader had its turns"
ok "a run shares its CPU"
rmmod fastcopy
