# SPDX-License-Identifier: GPL-2.0-only
# RETURNS: what a return executes in the code that stands for a kernel's. By default,
# what it executes in this machine's kernel.

srso-status := /sys/devices/system/cpu/vulnerabilities/spec_rstack_overflow

# "Vulnerable: Safe RET, no microcode" has the thunk too. Linux 6.5 wrote "safe RET".
host-returns := $(if $(shell grep -is 'safe ret' $(srso-status)),safe-ret,plain)
returns := $(or $(strip $(value RETURNS)),$(if $(filter x86,$(fcpy-arch)),$(host-returns),plain))

ifneq ($(words $(returns))$(filter-out plain safe-ret,$(returns)),1)
$(error RETURNS=$(returns) is unknown; use plain or safe-ret, or leave it out)
endif

ifeq ($(returns),safe-ret)
ifneq ($(fcpy-arch),x86)
$(error RETURNS=safe-ret is for x86-64 only; build for $(fcpy-arch) without RETURNS)
endif
returns-cppflags := -DCONFIG_MITIGATION_SRSO
returns-cflags := -mfunction-return=thunk-extern
returns-objs := native/safe-ret.o
endif
