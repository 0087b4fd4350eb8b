// SPDX-License-Identifier: GPL-2.0-only
/* fastcopy-bench: the command line. */
#include <err.h>
#include <getopt.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "brief.h"
#include "calibrate.h"
#include "compare.h"
#include "filter.h"
#include "measure.h"
#include "replay.h"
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

static void parse_words(struct fcpy_options *options, char *const *words)
{
	struct fcpy_error error;
	size_t len;
	char *text;
	FILE *joined = open_memstream(&text, &len);

	if (!joined)
		err(EXIT_FAILURE, "cannot read the options");
	for (; *words; words++)
		fprintf(joined, "%s%s", *words, words[1] ? " " : "");
	fclose(joined);
	if (fcpy_options_parse(options, text, len, &error))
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

/* Opened before the run, to fail early; what it holds stays until the end. */
static FILE *open_output(const char *path)
{
	FILE *file = fopen(path, "a");

	if (!file)
		err(EXIT_FAILURE, "cannot write %s", path);
	return file;
}

static void save(FILE *file, const char *path, typeof(fcpy_print_table) *print,
		 const struct fcpy_results *results)
{
	/* A pipe or a terminal has nothing to drop. */
	if (ftruncate(fileno(file), 0) && errno != EINVAL)
		err(EXIT_FAILURE, "cannot write %s", path);
	print(file, results);
	close_output(file, path);
}

static int measure(char *const *words, const char *samples_path, const char *trace,
		   struct fcpy_error *error)
{
	struct fcpy_results *results;
	struct fcpy_options options;
	struct fcpy_filter filter;
	FILE *samples;
	int failed;

	parse_words(&options, words);
	if (!trace && fcpy_filter_init(&filter, options.filter, fcpy_groups, error))
		errx(EXIT_USAGE, "%s; --list names them", error->text);
	if (trace && samples_path)
		spare_trace(trace, samples_path);
	samples = samples_path ? open_output(samples_path) : NULL;

	failed = trace ? fcpy_replay(trace, &options, &results, error) :
			 fcpy_measure(&options, false, &results, error);
	if (failed)
		return failed;
	if (samples)
		save(samples, samples_path, fcpy_print_samples, results);
	if (!trace)
		fcpy_print_table(stdout, results);
	fcpy_host_free(results);
	return 0;
}

static int brief(char *const *words, const char *path, struct fcpy_error *error)
{
	struct fcpy_results *results;
	struct fcpy_options options;
	FILE *report;
	int failed;

	parse_words(&options, words);
	report = open_output(path);
	failed = fcpy_measure(&options, true, &results, error);
	if (failed)
		return failed;
	save(report, path, fcpy_print_table, results);
	fcpy_print_brief(stdout, results);
	fcpy_host_free(results);
	return 0;
}

enum flag { MEASURE, BRIEF, CALIBRATE, COMPARE, HELP, INFO, LIST, REPLAY, SAMPLES };

struct command {
	enum flag flag;
	const char *samples;
	const char *file;	/* of --replay or --brief */
	char **words;
	int nr_words;
};

static struct command parse_command(int argc, char **argv)
{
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
	struct command command = { .flag = MEASURE };
	int flag;

	while ((flag = getopt_long(argc, argv, "", flags, NULL)) != -1) {
		if (flag == '?')
			errx(EXIT_USAGE, "try --help");
		if (flag == REPLAY || flag == BRIEF)
			command.file = optarg;
		if (flag == SAMPLES)
			command.samples = optarg;
		else if (command.flag == MEASURE)
			command.flag = flag;
		else
			errx(EXIT_USAGE, "give one command at a time; try --help");
	}
	command.words = argv + optind;
	command.nr_words = argc - optind;
	return command;
}

static void expect_words(const struct command *command, int n, const char *otherwise)
{
	if (command->nr_words != n || command->samples)
		errx(EXIT_USAGE, "%s; try --help", otherwise);
}

static int execute(const struct command *command, struct fcpy_error *error)
{
	char info[FCPY_INFO_MAX];

	switch (command->flag) {
	case BRIEF:
		expect_words(command, command->nr_words, "--brief saves no samples");
		return brief(command->words, command->file, error);
	case CALIBRATE:
		expect_words(command, 0, "--calibrate takes no arguments");
		fcpy_calibrate(stdout);
		return 0;
	case COMPARE:
		expect_words(command, 2, "--compare takes two files, and nothing else");
		return fcpy_compare_files(stdout, command->words[0], command->words[1], error);
	case HELP:
		fputs(usage, stdout);
		return 0;
	case INFO:
		expect_words(command, 0, "--info takes no arguments");
		fwrite(info, 1, fcpy_info(info, sizeof(info)), stdout);
		return 0;
	case LIST:
		expect_words(command, 0, "--list takes no arguments");
		fcpy_for_each_case(c, fcpy_groups)
			puts(c.name);
		return 0;
	default:
		return measure(command->words, command->samples, command->file, error);
	}
}

int main(int argc, char **argv)
{
	const struct command command = parse_command(argc, argv);
	struct fcpy_error error;

	if (execute(&command, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	close_output(stdout, "the output");
	return EXIT_SUCCESS;
}
