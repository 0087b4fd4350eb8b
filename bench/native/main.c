// SPDX-License-Identifier: GPL-2.0-only
/* fastcopy-bench: the command line. */
#include <argz.h>
#include <getopt.h>
#include <sys/stat.h>
#include <unistd.h>

#include "commands.h"
#include "settings.h"

#define EXIT_USAGE	2

static const char usage[] =
	"usage: fastcopy-bench [--samples FILE] [filter=PATTERN,...] [count=N] [time_ms=N]\n"
	"       fastcopy-bench --brief REPORT [filter=PATTERN,...] [count=N] [time_ms=N]\n"
	"       fastcopy-bench --replay TRACE [--samples FILE] [count=N] [time_ms=N]\n"
	"       fastcopy-bench --compare OLD NEW\n"
	"       fastcopy-bench --calibrate | --info | --list\n"
	"\n"
	"  filter=          cases or groups to run; * and ? are wildcards (default: all)\n"
	"  count=           samples of each case, 1 to " __stringify(FCPY_COUNT_MAX) " (default: 10)\n"
	"  time_ms=         length of a sample, 1 to " __stringify(FCPY_TIME_MS_MAX) "\n"
	"                   (default: 25 us, the fastest of many)\n"
	"  --samples FILE   also save the samples, in Go's benchmark format\n"
	"  --brief REPORT   a shorter run: print one screen, and save the tables in REPORT\n"
	"  --compare        compare two such files\n"
	"  --replay TRACE   time the calls that a FASTCOPY_TRACE=y build recorded; - is stdin\n"
	"  --calibrate      measure this CPU's thresholds, and print them for modprobe.d\n"
	"  --info           print the plan that was made for this CPU\n"
	"  --list           print the names of the cases\n";

enum flag { MEASURE, BRIEF, CALIBRATE, COMPARE, HELP, INFO, LIST, REPLAY, SAMPLES };

static const struct option flags[] = {
	{ "brief", required_argument, NULL, BRIEF },
	{ "calibrate", no_argument, NULL, CALIBRATE },
	{ "compare", no_argument, NULL, COMPARE },
	{ "help", no_argument, NULL, HELP },
	{ "info", no_argument, NULL, INFO },
	{ "list", no_argument, NULL, LIST },
	{ "replay", required_argument, NULL, REPLAY },
	{ "samples", required_argument, NULL, SAMPLES },
	{}
};

static void parse_words(struct fcpy_options *options, char *const *words)
{
	struct fcpy_error error;
	size_t len;
	char *text;

	if (argz_create(words, &text, &len))
		err(EXIT_FAILURE, "cannot read the options");
	argz_stringify(text, len, ' ');
	if (fcpy_options_parse(options, text, len ? len - 1 : 0, &error))
		errx(EXIT_USAGE, "%s", error.text);
	free(text);
}

static void close_output(FILE *file, const char *name)
{
	if (ferror(file) | fclose(file))
		err(EXIT_FAILURE, "cannot write %s", name);
}

/* Under any name: a link, or standard input. */
static void spare_trace(const char *trace, const char *path)
{
	struct stat in, out;

	if (!(strcmp(trace, "-") ? stat(trace, &in) : fstat(STDIN_FILENO, &in)) &&
	    !stat(path, &out) && S_ISREG(out.st_mode) &&
	    in.st_dev == out.st_dev && in.st_ino == out.st_ino)
		errx(EXIT_USAGE, "--samples %s would overwrite the trace; name another file", path);
}

/* @path, if any, receives the tables of a brief run, or the samples of another. */
static void measure(enum flag command, char *const *words, const char *trace, const char *path)
{
	struct fcpy_results *results;
	struct fcpy_options options;
	struct fcpy_filter filter;
	struct fcpy_error error;
	FILE *file;

	parse_words(&options, words);
	if (command == MEASURE && fcpy_filter_init(&filter, options.filter, fcpy_groups, &error))
		errx(EXIT_USAGE, "%s; --list names them", error.text);
	if (trace && path)
		spare_trace(trace, path);

	/* Opened before the run, to fail early; what it holds stays until the end. */
	file = path ? fopen(path, "a") : NULL;
	if (path && !file)
		err(EXIT_FAILURE, "cannot write %s", path);
	results = trace ? fcpy_replay(trace, &options) : fcpy_measure_cases(&options, command == BRIEF);
	if (file) {
		/* A pipe or a terminal has nothing to drop. */
		if (ftruncate(fileno(file), 0) && errno != EINVAL)
			err(EXIT_FAILURE, "cannot write %s", path);
		(command == BRIEF ? fcpy_print_table : fcpy_print_samples)(file, results);
		close_output(file, path);
	}
	if (command == BRIEF)
		fcpy_print_brief(results);
	else if (command == MEASURE)
		fcpy_print_table(stdout, results);
	fcpy_host_free(results);
}

static void expect(bool condition, const char *otherwise)
{
	if (!condition)
		errx(EXIT_USAGE, "%s; try --help", otherwise);
}

int main(int argc, char **argv)
{
	const char *samples = NULL, *file = NULL;
	enum flag command = MEASURE;
	char info[FCPY_INFO_MAX];
	int flag;

	while ((flag = getopt_long(argc, argv, "", flags, NULL)) != -1) {
		if (flag == '?')
			errx(EXIT_USAGE, "try --help");
		if (flag == SAMPLES) {
			samples = optarg;
			continue;
		}
		expect(command == MEASURE, "give one command at a time");
		command = flag;
		file = optarg;
	}
	argv += optind;
	argc -= optind;

	switch (command) {
	case BRIEF:
		expect(!samples, "--brief saves no samples");
		measure(command, argv, NULL, file);
		break;
	case CALIBRATE:
		expect(!argc && !samples, "--calibrate takes no arguments");
		fcpy_calibrate();
		break;
	case COMPARE:
		expect(argc == 2 && !samples, "--compare takes two files, and nothing else");
		fcpy_compare_files(argv);
		break;
	case HELP:
		fputs(usage, stdout);
		break;
	case INFO:
		expect(!argc && !samples, "--info takes no arguments");
		fwrite(info, 1, fcpy_info(info, sizeof(info)), stdout);
		break;
	case LIST:
		expect(!argc && !samples, "--list takes no arguments");
		fcpy_for_each_case(c, fcpy_groups)
			puts(c.name);
		break;
	default:
		measure(command, argv, file, samples);
	}
	close_output(stdout, "the output");
	return EXIT_SUCCESS;
}
