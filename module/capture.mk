# SPDX-License-Identifier: GPL-2.0-only
# For the drop-in. On x86-64 GCC writes many copies and fills as rep movs or rep
# stos, which has no name to redirect. Have it write calls, as it does elsewhere.

ifeq ($(CONFIG_X86_64)$(CONFIG_CC_IS_GCC),yy)

# What is known to be at most 32 bytes stays in line. As a call it gains nothing,
# and makes a leaf function save registers even on the paths that do not copy.
fastcopy-capture := $(foreach kind,memcpy memset,-m$(kind)-strategy=loop:32:align,libcall:-1:align)

# Such code may not make a call. Should this miss some noinstr code, tools/dropin
# still leaves the object with the kernel's routines, which are safe there.
fastcopy-forbids-calls = $(shell grep -lsE \
	'\<(noinstr|__cpuidle|(masked_)?user_((read|write)_)?access_begin|scoped_user_\w+)\>' $<)

$(obj)/%.o: private c_flags += \
	$(if $(or $(fastcopy-exempt),$(fastcopy-forbids-calls)),,$(fastcopy-capture))

endif
