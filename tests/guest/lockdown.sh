# SPDX-License-Identifier: GPL-2.0-only
# Under lockdown only read-only debugfs files open, so bench= starts the run.
# Lockdown cannot be lifted, and refuses unsigned modules: this script goes last.

insmod fastcopy.ko 'bench="filter=Memmove/64 count=2"'
mount -t securityfs securityfs /sys/kernel/security
echo integrity >/sys/kernel/security/lockdown

expect_failure "lockdown closes run" 'not permitted' run count=1
expect_match "info under lockdown" "$(info tier)" .
expect_equal "bench= under lockdown" "$(rows)" Memmove/64
rmmod fastcopy
