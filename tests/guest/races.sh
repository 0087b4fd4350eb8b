# SPDX-License-Identifier: GPL-2.0-only
# rmmod against readers and runs, readers against writers, and a killed run.

insmod fastcopy.ko
run 'filter=Memmove/64 count=2'

for file in info cases results samples; do
	exec 3<"$DEBUGFS/$file"
	expect_failure "rmmod with $file open" 'unload' rmmod fastcopy
	expect_match "  which can still be read" "$(cat <&3)" 'Memmove|tier'
	exec 3<&-
done

start_long_run
expect_failure "rmmod during a run" 'unload' rmmod fastcopy
expect_equal "the last results, during a run" "$(rows)" Memmove/64
kill -9 "$RUNNER"
! wait "$RUNNER" || fail "the killed run succeeded"
expect_equal "the last results, after a killed run" "$(rows)" Memmove/64

# A reader that has begun gets all of one run, whatever replaces it.
before=$(cat "$DEBUGFS/samples")
exec 3<"$DEBUGFS/samples"
start=$(dd bs=2 count=1 status=none <&3)
run 'filter=Memmove/32 count=2'
expect_equal "a reader keeps its run" "$start$(cat <&3)" "$before"
exec 3<&-

# writer SIZE
writer()
{
	for _ in $(seq 15); do
		echo "filter=Memmove/$1 count=2" 2>&1 >"$DEBUGFS/run" | grep -v busy || true
		# Not so low that code is patched: QEMU may miss that on a CPU that is running it.
		echo $((1024 + $1)) >"$PARAMETERS/copy_warm"
	done
}

reader()
{
	for _ in $(seq 15); do
		rows | grep -vxE 'Memmove/(32|512)' || true
		cat "$DEBUGFS/samples" "$DEBUGFS/info" >/dev/null
	done
}

expect_equal "readers and writers at once" "$({
	writer 32 &
	writer 512 &
	reader &
	reader &
	wait
} 2>&1)" ''
rmmod fastcopy

# With nothing run yet, each reader wants to start the quick set.
insmod fastcopy.ko
cat "$DEBUGFS/results" >/dev/null &
killed=$!
cat "$DEBUGFS/results" >/tmp/first &
usleep 100000
kill -9 "$killed" || true
cat "$DEBUGFS/results" >/tmp/second
wait
expect_match "first readers at once" "$(cat /tmp/first)" '^geomean'
expect_equal "  share one run" "$(cat /tmp/second)" "$(cat /tmp/first)"
rmmod fastcopy
