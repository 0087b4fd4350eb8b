// SPDX-License-Identifier: GPL-2.0-only
/* What insmod does for the module, the environment does for the library. */

#define pr_fmt(fmt) "fastcopy: " fmt

#include <sched.h>
#include <shim.h>

#include "fpu.h"
#include "settings.h"

static struct task_struct task;
struct shim_context shim_context = { .task = &task };

static cpu_set_t allowed_cpus;

/* Where the host refuses these calls, the races only get noisier. */
void migrate_disable(void)
{
	cpu_set_t here;

	shim_context.migration_disabled = true;
	CPU_ZERO(&here);
	CPU_SET(sched_getcpu(), &here);
	if (!sched_getaffinity(0, sizeof(allowed_cpus), &allowed_cpus))
		sched_setaffinity(0, sizeof(here), &here);
}

void migrate_enable(void)
{
	shim_context.migration_disabled = false;
	sched_setaffinity(0, sizeof(allowed_cpus), &allowed_cpus);
}

/* Unset and empty are the same. */
static const char *setting(const char *name)
{
	const char *value = getenv(name);

	return value && *value ? value : NULL;
}

static int set_fpu_mode(const char *name)
{
	for (enum fcpy_gate mode = 0; mode < FCPY_NR_GATES; mode++) {
		if (!strcmp(name, fcpy_gate_names[mode])) {
			fcpy_set_gate(mode);
			return 0;
		}
	}
	pr_err("FASTCOPY_FPU=%s is unknown; use warm, cold or off\n", name);
	return -EINVAL;
}

static int set_field(const char *name, const char *value)
{
	int field = fcpy_field_find(name);

	if (field < 0) {
		/* As the kernel does, so that a line from another release works */
		pr_err("FASTCOPY_OPTIONS: unknown parameter \"%s\" ignored\n", name);
		return 0;
	}
	return fcpy_field_parse(field, value);
}

static int set_measuring(const char *value)
{
	fcpy_measuring = !strspn(value, "0nN");
	if (strspn(value, "01nNyY"))
		return 0;
	pr_err("measure=%s is unknown; use 0 or 1\n", value);
	return -EINVAL;
}

/* @text holds module parameters, perhaps as lines for modprobe.d. */
static int parse_options(char *text, const char **tier)
{
	char *line, *word, *value;
	int err = 0;

	while (!err && (line = strsep(&text, "\n"))) {
		line = strsep(&line, "#");
		while (!err && (word = strsep(&line, " \t\r"))) {
			if (!*word || !strcmp(word, "options") || !strcmp(word, "fastcopy"))
				continue;
			value = word;
			strsep(&value, "=");
			if (!value) {
				pr_err("FASTCOPY_OPTIONS: \"%s\" is not name=value\n", word);
				err = -EINVAL;
			} else if (!strcmp(word, "tier")) {
				*tier = value;
			} else if (!strcmp(word, "measure")) {
				err = set_measuring(value);
			} else {
				err = set_field(word, value);
			}
		}
	}
	return err;
}

/* Ahead of the program's own constructors, which may call the routines */
static void __attribute__((__constructor__(101))) setup(void)
{
	char *options = strdup(setting("FASTCOPY_OPTIONS") ?: "");
	const char *tier = NULL;

	shim_cpu_init();
	fcpy_set_gate(FCPY_GATE_WARM);
	if (!options || parse_options(options, &tier) ||
	    fcpy_start(setting("FASTCOPY_TIER") ?: tier) ||
	    set_fpu_mode(setting("FASTCOPY_FPU") ?: "warm"))
		exit(EXIT_FAILURE);
	free(options);
}
