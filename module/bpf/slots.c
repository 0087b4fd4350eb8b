// SPDX-License-Identifier: GPL-2.0-only
/*
 * The numbered slots: loading them, and listing them. Loading goes through a module
 * parameter, which unlike debugfs works under lockdown, and which modprobe can set at boot.
 */

#define pr_fmt(fmt) KBUILD_MODNAME ": " fmt

#include <linux/ctype.h>
#include <linux/module.h>
#include <linux/nospec.h>
#include <linux/rcupdate.h>
#include <linux/sched/signal.h>
#include <linux/seq_file.h>
#include <linux/slab.h>
#include <linux/string.h>
#include <fastcopy/bpf.h>

#include "slots.h"

/* The kernel's lock on this module's parameters keeps writers apart. */
static struct fcpy_list __rcu *slots[BPF_FASTCOPY_SLOTS];

const struct fcpy_list *fcpy_slot(u32 number)
{
	if (number >= BPF_FASTCOPY_SLOTS)
		return NULL;
	return rcu_dereference(slots[array_index_nospec(number, BPF_FASTCOPY_SLOTS)]);
}

/*
 * An interactive shell survives Ctrl-C, and its "echo" is the writer. Other signals
 * that it handles, such as SIGCHLD or SIGWINCH, must not fail a load.
 */
static bool is_interrupted(void)
{
	return fatal_signal_pending(current) ||
	       sigismember(&current->signal->shared_pending.signal, SIGINT);
}

/* The new list is complete before any packet sees it, and the old lasts until none does. */
static int load_slot(u32 number, const char *path, unsigned int flags)
{
	struct fcpy_list *list = fcpy_list_read(path, flags);

	if (IS_ERR(list))
		return PTR_ERR(list);
	if (is_interrupted()) {
		pr_err("%s: interrupted; slot %u is as it was\n", path, number);
		fcpy_list_free(list);
		/* After -EINTR, a shell may write again. */
		return -ECANCELED;
	}
	list = rcu_replace_pointer(slots[number], list, true);
	if (list)
		synchronize_rcu();
	fcpy_list_free(list);
	return 0;
}

/* "SLOT [icase] FILE". The file's name is the rest of the line, so it may hold blanks. */
static int run_command(char *command)
{
	const char *slot = strsep(&command, " \t");
	unsigned int flags = 0;
	u32 number;

	if (!command || kstrtou32(slot, 10, &number) || number >= BPF_FASTCOPY_SLOTS) {
		pr_err("load takes \"SLOT FILE\" or \"SLOT icase FILE\", with a slot from 0 to %d\n",
		       BPF_FASTCOPY_SLOTS - 1);
		return -EINVAL;
	}
	command = skip_spaces(command);
	if (str_has_prefix(command, "icase ") || str_has_prefix(command, "icase\t")) {
		flags = FASTCOPY_IGNORE_CASE;
		command = skip_spaces(command + strlen("icase"));
	}
	return load_slot(number, command, flags);
}

/* Not strim(), which also takes 0xa0 for a blank. That byte ends many letters in UTF-8. */
static char *trim(char *text)
{
	size_t len = strlen(text);

	while (len && isascii(text[len - 1]) && isspace(text[len - 1]))
		text[--len] = '\0';
	return skip_spaces(text);
}

static int load_set(const char *text, const struct kernel_param *param)
{
	char *command = kstrdup(text, GFP_KERNEL);
	int err = command ? run_command(trim(command)) : -ENOMEM;

	kfree(command);
	/* While the module loads, the kernel and modprobe report -ENOENT as an unknown parameter. */
	if (err == -ENOENT && THIS_MODULE->state == MODULE_STATE_COMING)
		return -EINVAL;
	return err;
}

/* The kernel calls this when the module goes or fails to load, once nothing can use it. */
static void load_free(void *unused)
{
	for (u32 number = 0; number < BPF_FASTCOPY_SLOTS; number++)
		fcpy_list_free(rcu_access_pointer(slots[number]));
}

static const struct kernel_param_ops load_ops = {
	.set	= load_set,
	.free	= load_free,
};
module_param_cb(load, &load_ops, NULL, 0200);
MODULE_PARM_DESC(load, "\"SLOT [icase] FILE\": replace a slot's needles with those in the file");

int fcpy_slots_show(struct seq_file *seq, void *unused)
{
	seq_printf(seq, "%-4s %8s %10s %-5s %s\n", "slot", "needles", "bytes", "case", "file");
	rcu_read_lock();
	for (u32 number = 0; number < BPF_FASTCOPY_SLOTS; number++) {
		const struct fcpy_list *list = fcpy_slot(number);

		if (list)
			seq_printf(seq, "%-4u %8u %10zu %-5s %s\n", number, list->count,
				   fcpy_list_bytes(list), list->flags ? "icase" : "exact", list->path);
	}
	rcu_read_unlock();
	return 0;
}
