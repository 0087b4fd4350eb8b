# SPDX-License-Identifier: GPL-2.0-only
# How the core is built for x86-64, in a module and natively alike.

# Skylake decodes a branch anew each time if it touches a 32-byte boundary. Not
# for C, where the padding could come between a patch site's label and its jump.
# GNU as has had these options since 2.34.
ifneq ($(CONFIG_CC_IS_CLANG)$(findstring clang,$(CC)),)
fcpy-asflags := -malign-branch-boundary=32 -malign-branch=fused,jcc
else
fcpy-asflags := -Wa,-malign-branch-boundary=32,-malign-branch=jcc+fused
endif

# What Debian's stock kernel adds to C, as far as user space can have it.
# tests/20-layout.sh holds the native build to this.
fcpy-stock-cflags := -fcf-protection=branch -fpatchable-function-entry=16,16 -fno-jump-tables \
	-fstack-protector-strong -ftrivial-auto-var-init=zero -mharden-sls=all
