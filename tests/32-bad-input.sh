#!/bin/bash
# SPDX-License-Identifier: GPL-2.0-only
# Bad text for "run" and bad module parameters are refused, and nothing is lost.
. "$(dirname "$0")/lib/test.sh"

# Too little memory for the 64M cases.
VM_MEMORY=96 guest 'bad-run bad-parameters' --arch x86_64 --module tests/modules
