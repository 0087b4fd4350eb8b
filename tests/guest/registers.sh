# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=dash
# A process keeps its vector registers across each family's vector path.

# Under emulation no race is run, so a nocache copy would be an ordinary one.
insmod fastcopy.ko copy_nocache=4096
set_thresholds 0 '*'
set_thresholds never '*_string*'
insmod sections.ko
expect_equal "vector registers survive" "$(./registers)" "10 families"
rmmod sections fastcopy
