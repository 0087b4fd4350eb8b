/* SPDX-License-Identifier: GPL-2.0-only */
/* The numbered slots: loading them, and listing them. */
#ifndef _FCPY_BPF_SLOTS_H
#define _FCPY_BPF_SLOTS_H

#include "list.h"

struct seq_file;

/* Under rcu_read_lock(). Any number will do; NULL if no such slot has been loaded. */
const struct fcpy_list *fcpy_slot(u32 number);

int fcpy_slots_show(struct seq_file *seq, void *unused);

#endif /* _FCPY_BPF_SLOTS_H */
