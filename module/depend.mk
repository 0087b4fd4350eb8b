# SPDX-License-Identifier: GPL-2.0-only
# For fastcopy.mk: link a module against the fastcopy.ko of its kernel.

# The folder of that fastcopy.ko, which under MO= is not the source's
fastcopy-built ?= $(fastcopy-dir)

# A distribution's KERNELRELEASE need not be the name that its kernel goes by.
fastcopy-release := $(shell sed -n 's/.*UTS_RELEASE "\(.*\)"/\1/p' \
			$(objtree)/include/generated/utsrelease.h)

# A folder holds one build. Its vermagic says for which kernel.
fastcopy-vermagic := $(shell LC_ALL=C grep -aos 'vermagic=[[:print:]]*' $(fastcopy-built)/fastcopy.ko)
fastcopy-have := $(strip $(patsubst vermagic=%,%,\
	$(filter vermagic=% modversions aarch64,$(fastcopy-vermagic))))
fastcopy-want := $(strip $(fastcopy-release) $(if $(CONFIG_MODVERSIONS),modversions) \
	$(if $(CONFIG_ARM64),aarch64))

ifeq ($(fastcopy-have),$(fastcopy-want))
fastcopy-symvers := $(wildcard $(fastcopy-built)/Module.symvers)
else ifneq ($(wildcard $(fastcopy-built)/dkms.conf),)
# DKMS keeps a link, kernel-RELEASE-MACHINE, for as long as the module is installed.
# One release may be the start of another, but no machine has a dash in its name.
fastcopy-dkms := /var/lib/dkms
fastcopy-links := $(fastcopy-dkms)/fastcopy/kernel-$(fastcopy-release)
fastcopy-symvers := $(firstword $(filter-out $(wildcard $(fastcopy-links)-*-*/module/*),\
	$(wildcard $(fastcopy-links)-*/module/Module.symvers)))
endif

ifneq ($(filter /usr/src/fastcopy-%/dkms.conf,$(realpath $(fastcopy-built)/dkms.conf)),)
fastcopy-remedy := sudo dkms install $(subst -,/,$(notdir $(realpath $(fastcopy-built)))) \
	-k $(fastcopy-release)
else
# Straight to Kbuild, as a staged source has no Makefile.
fastcopy-remedy := $(strip make -C $(abspath $(objtree)) M=$(fastcopy-dir) \
	$(addprefix MO=,$(filter-out $(fastcopy-dir),$(fastcopy-built))) \
	$(if $(LLVM)$(CROSS_COMPILE),ARCH=$(ARCH)) $(addprefix LLVM=,$(LLVM)) \
	$(addprefix CROSS_COMPILE=,$(CROSS_COMPILE)))
endif

ifneq ($(fastcopy-have),$(fastcopy-want))
fastcopy-other := $(if $(fastcopy-have), (it is built for another: $(fastcopy-have)))
endif

fastcopy-unbuilt = $(error fastcopy is not built for Linux $(fastcopy-release)$(fastcopy-other); \
	run "$(fastcopy-remedy)", add its Module.symvers to KBUILD_EXTRA_SYMBOLS, \
	or set FASTCOPY_EMBED above the include)

# A trace sees only calls, so a module that is built against one does no work in line.
ifneq ($(filter y,$(FASTCOPY_TRACE))$(shell grep -als 'traces=y' $(fastcopy-built)/fastcopy.ko),)
KBUILD_CPPFLAGS += -DFASTCOPY_NO_INLINE
endif

# A build system such as Yocto hands the symbols over itself. That may be below the
# include, or in another Kbuild, so nothing is decided until the modules are linked.
fastcopy-given = $(shell grep -lsw fastcopy_memmove $(KBUILD_EXTRA_SYMBOLS) /dev/null)

%.symvers: private MODPOST += $(if $(fastcopy-given),,-i $(or $(fastcopy-symvers),$(fastcopy-unbuilt)))
$(obj)/Module.symvers: $(fastcopy-symvers)
