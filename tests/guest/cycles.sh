# SPDX-License-Identifier: GPL-2.0-only
# Load and unload 200 times, while another process keeps opening the files.

while :; do
	cat "$DEBUGFS/info" "$PARAMETERS/copy_warm" >/dev/null 2>&1 || true
	usleep 20000
done &
reader=$!

for _ in $(seq 200); do
	insmod fastcopy.ko
	# An open file holds the module for a moment.
	until rmmod fastcopy 2>/dev/null; do
		usleep 1000
	done
done
kill "$reader"
[ ! -e "$DEBUGFS" ] || fail "rmmod left $DEBUGFS"
ok "200 cycles"
