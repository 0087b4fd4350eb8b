// SPDX-License-Identifier: GPL-2.0-only
/*
 * The exports of routines that are, or may be, in assembly. They stand in C
 * because MODVERSIONS and kCFI take a symbol's type from its prototype.
 */

#include <linux/export.h>
#include <linux/module.h>
#include <fastcopy/fastcopy.h>

EXPORT_SYMBOL_GPL(fastcopy_memmove);
EXPORT_SYMBOL_GPL(fastcopy_memcpy);
EXPORT_SYMBOL_GPL(fastcopy_memset);

EXPORT_SYMBOL_GPL(fastcopy_memcmp);
EXPORT_SYMBOL_GPL(fastcopy_equal);
EXPORT_SYMBOL_GPL(fastcopy_compare);

EXPORT_SYMBOL_GPL(fastcopy_memchr);
EXPORT_SYMBOL_GPL(fastcopy_memchr_inv);
EXPORT_SYMBOL_GPL(fastcopy_memmem);
EXPORT_SYMBOL_GPL(fastcopy_memrune);
EXPORT_SYMBOL_GPL(fastcopy_count_byte);
EXPORT_SYMBOL_GPL(fastcopy_count);

EXPORT_SYMBOL_GPL(fastcopy_put_le16);
EXPORT_SYMBOL_GPL(fastcopy_put_le32);
EXPORT_SYMBOL_GPL(fastcopy_put_le64);
EXPORT_SYMBOL_GPL(fastcopy_put_be16);
EXPORT_SYMBOL_GPL(fastcopy_put_be32);
EXPORT_SYMBOL_GPL(fastcopy_put_be64);
EXPORT_SYMBOL_GPL(fastcopy_get_le16);
EXPORT_SYMBOL_GPL(fastcopy_get_le32);
EXPORT_SYMBOL_GPL(fastcopy_get_le64);
EXPORT_SYMBOL_GPL(fastcopy_get_be16);
EXPORT_SYMBOL_GPL(fastcopy_get_be32);
EXPORT_SYMBOL_GPL(fastcopy_get_be64);

EXPORT_SYMBOL_GPL(fastcopy_put_le16_array);
EXPORT_SYMBOL_GPL(fastcopy_put_le32_array);
EXPORT_SYMBOL_GPL(fastcopy_put_le64_array);
EXPORT_SYMBOL_GPL(fastcopy_put_be16_array);
EXPORT_SYMBOL_GPL(fastcopy_put_be32_array);
EXPORT_SYMBOL_GPL(fastcopy_put_be64_array);
EXPORT_SYMBOL_GPL(fastcopy_get_le16_array);
EXPORT_SYMBOL_GPL(fastcopy_get_le32_array);
EXPORT_SYMBOL_GPL(fastcopy_get_le64_array);
EXPORT_SYMBOL_GPL(fastcopy_get_be16_array);
EXPORT_SYMBOL_GPL(fastcopy_get_be32_array);
EXPORT_SYMBOL_GPL(fastcopy_get_be64_array);
