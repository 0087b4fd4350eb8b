# SPDX-License-Identifier: GPL-2.0-only
# For fastcopy.mk: link a module against the fastcopy.ko of its kernel.

# A distribution's KERNELRELEASE need not be the name that its kernel goes by.
fastcopy-release := $(shell sed -n 's/.*UTS_RELEASE "\(.*\)"/\1/p' \
			$(objtree)/include/generated/utsrelease.h)

# A folder holds one build. Its vermagic says for which kernel.
fastcopy-vermagic := $(shell LC_ALL=C grep -aos 'vermagic=[[:print:]]*' $(fastcopy-dir)/fastcopy.ko)
fastcopy-have := $(strip $(patsubst vermagic=%,%,\
	$(filter vermagic=% modversions aarch64,$(fastcopy-vermagic))))
fastcopy-want := $(strip $(fastcopy-release) $(if $(CONFIG_MODVERSIONS),modversions) \
	$(if $(CONFIG_ARM64),aarch64))

ifeq ($(fastcopy-have),$(fastcopy-want))
fastcopy-symvers := $(wildcard $(fastcopy-dir)/Module.symvers)
else ifneq ($(wildcard $(fastcopy-dir)/dkms.conf),)
# DKMS keeps a link, kernel-RELEASE-MACHINE, for as long as the module is installed.
# One release may be the start of another, but no machine has a dash in its name.
fastcopy-dkms := /var/lib/dkms
fastcopy-links := $(fastcopy-dkms)/fastcopy/kernel-$(fastcopy-release)
fastcopy-symvers := $(firstword $(filter-out $(wildcard $(fastcopy-links)-*-*/module/*),\
	$(wildcard $(fastcopy-links)-*/module/Module.symvers)))
endif

ifeq ($(fastcopy-symvers),)
ifneq ($(filter /usr/src/fastcopy-%/dkms.conf,$(realpath $(fastcopy-dir)/dkms.conf)),)
fastcopy-remedy := sudo dkms install $(subst -,/,$(notdir $(realpath $(fastcopy-dir)))) \
	-k $(fastcopy-release)
else
fastcopy-remedy := $(strip make -C $(fastcopy-dir) KDIR=$(abspath $(objtree)) \
	$(if $(LLVM)$(CROSS_COMPILE),ARCH=$(ARCH)) $(addprefix LLVM=,$(LLVM)) \
	$(addprefix CROSS_COMPILE=,$(CROSS_COMPILE)))
endif
ifneq ($(fastcopy-have),$(fastcopy-want))
fastcopy-other := $(if $(fastcopy-have), (it is built for another: $(fastcopy-have)))
endif
$(error fastcopy is not built for Linux $(fastcopy-release)$(fastcopy-other); run \
	"$(fastcopy-remedy)", or set FASTCOPY_EMBED above the include)
endif

fastcopy-unlisted = $(filter-out $(KBUILD_EXTRA_SYMBOLS),$(fastcopy-symvers))
$(eval KBUILD_EXTRA_SYMBOLS += $(fastcopy-unlisted))

# That is lost if the command line sets the variable, or the Kbuild does so below.
%.symvers: private MODPOST += $(addprefix -i ,$(fastcopy-unlisted))
