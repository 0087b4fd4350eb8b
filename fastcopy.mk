# SPDX-License-Identifier: GPL-2.0-only
#
# Build a module against fastcopy. In its Kbuild:
#
#	FASTCOPY_DROPIN := y		optional: redirect memcpy() and its kin
#	FASTCOPY_DROPIN_foo.o := n	optional: but not in this object
#	include $(FASTCOPY_DIR)/fastcopy.mk
#
# FASTCOPY_DIR is a checkout in which "make" has run, or /usr/src/fastcopy.

fastcopy-dir := $(abspath $(dir $(lastword $(MAKEFILE_LIST))))

# "make clean" reads a Kbuild too, with no configuration, and must always work.
ifdef CONFIG_MODULES

# A distribution's KERNELRELEASE need not be the name that its kernel goes by.
fastcopy-release := $(shell sed -n 's/.*UTS_RELEASE "\(.*\)"/\1/p' \
			$(objtree)/include/generated/utsrelease.h)

ifneq ($(wildcard $(fastcopy-dir)/dkms.conf),)

# An installation. DKMS keeps this link for as long as the module is installed.
fastcopy-symvers := $(firstword $(wildcard \
	/var/lib/dkms/fastcopy/kernel-$(fastcopy-release)-*/module/Module.symvers))
fastcopy-remedy := sudo dkms install $(subst -,/,$(notdir $(realpath $(fastcopy-dir)))) \
	-k $(fastcopy-release)

else

# A checkout holds one build. Its vermagic says for which kernel.
fastcopy-vermagic := $(shell LC_ALL=C grep -aos 'vermagic=[[:print:]]*' $(fastcopy-dir)/fastcopy.ko)
fastcopy-have := $(strip $(patsubst vermagic=%,%,\
	$(filter vermagic=% modversions aarch64,$(fastcopy-vermagic))))
fastcopy-want := $(strip $(fastcopy-release) $(if $(CONFIG_MODVERSIONS),modversions) \
	$(if $(CONFIG_ARM64),aarch64))

ifeq ($(fastcopy-have),$(fastcopy-want))
fastcopy-symvers := $(wildcard $(fastcopy-dir)/Module.symvers)
else ifneq ($(fastcopy-have),)
fastcopy-other := $(space)(it is built for another: $(fastcopy-have))
endif
fastcopy-remedy := $(strip make -C $(fastcopy-dir) KDIR=$(abspath $(objtree)) \
	$(if $(LLVM)$(CROSS_COMPILE),ARCH=$(ARCH)) $(addprefix LLVM=,$(LLVM)) \
	$(addprefix CROSS_COMPILE=,$(CROSS_COMPILE)))

endif

ifeq ($(fastcopy-symvers),)
$(error fastcopy is not built for Linux $(fastcopy-release)$(fastcopy-other); run "$(fastcopy-remedy)")
endif

# Not ccflags-y, which the rest of the Kbuild may assign anew.
KBUILD_CPPFLAGS += -I$(fastcopy-dir)/include

# "override" would silence the Kbuild's later assignments, so use it only if needed.
fastcopy-extra-symbols := $(filter-out $(KBUILD_EXTRA_SYMBOLS),$(fastcopy-symvers))
ifeq ($(origin KBUILD_EXTRA_SYMBOLS),command line)
override KBUILD_EXTRA_SYMBOLS += $(fastcopy-extra-symbols)
else
KBUILD_EXTRA_SYMBOLS += $(fastcopy-extra-symbols)
endif

ifeq ($(strip $(FASTCOPY_DROPIN)),y)

# The calls are renamed in each object after it is compiled. Only then are the
# compiler's own calls there, and inlining, FORTIFY and warnings stay as they were.
# That takes machine code, not the bitcode of link-time optimisation.
KBUILD_CFLAGS := $(filter-out $(CC_FLAGS_LTO),$(KBUILD_CFLAGS))

# fastcopy reports to KASAN, which an object that is exempt from it must not do.
fastcopy-exempt = $(filter n%,$(FASTCOPY_DROPIN_$(target-stem).o) \
	$(if $(CONFIG_KASAN),$(KASAN_SANITIZE_$(target-stem).o)$(KASAN_SANITIZE)))

$(obj)/%.o: private cmd_cc_o_c += $(if $(fastcopy-exempt),,; \
	$(BASH) $(fastcopy-dir)/tools/dropin "$(READELF)" "$(OBJCOPY)" $@)

else ifneq ($(filter-out n,$(FASTCOPY_DROPIN)),)
$(error FASTCOPY_DROPIN is "$(FASTCOPY_DROPIN)"; it must be y or n)
endif

endif # CONFIG_MODULES
