# SPDX-License-Identifier: GPL-2.0-only
# The modules of tests/cursor, which check themselves.

insmod fastcopy.ko
insmod example.ko
ok "the example of docs/cursor.md"
if [ -e device_pages.ko ]; then
	insmod device_pages.ko
	ok "the cursor stops at a device's pages"
fi
