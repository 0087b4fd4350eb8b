# SPDX-License-Identifier: GPL-2.0-only
# kmemleak finds nothing. It reports only what two scans agree on, and nothing
# younger than five seconds.

sleep 6
echo scan >/sys/kernel/debug/kmemleak
echo scan >/sys/kernel/debug/kmemleak
expect_equal "leaks" "$(cat /sys/kernel/debug/kmemleak)" ''
