#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# "make run" on a bare Debian 13, as a user with sudo.
# matrix:
. "$(dirname "$0")/lib/test.sh"
. tests/lib/build.sh
. "$TOP/tests/lib/scratch-root.sh"

((EUID == 0)) || skip "only root can make a root in which sudo works"
root_create trixie apt,make,passwd,sudo
cp /etc/hosts /etc/resolv.conf "$ROOT/etc"
in_root useradd --create-home user
echo 'user ALL=(ALL) NOPASSWD: ALL' >"$ROOT/etc/sudoers.d/user"
modules_copy "$TOP" "$ROOT/home/user/fastcopy"
in_root chown -R user: /home/user

in_root runuser -l user -c 'make -C fastcopy run' | tee "$SCRATCH/output"
expect_match "the module's results" "$(<"$SCRATCH/output")" 'results: [1-9][0-9]* cases run'
expect_match "this CPU's" "$(<"$SCRATCH/output")" '^ *memmove.*[0-9]x'
expect_equal "a second run would install nothing" \
	"$(in_root runuser -l user -c "fastcopy/tools/setup btf build vm gcc-$HOST_ARCH qemu-$HOST_ARCH" 2>&1)" ''
