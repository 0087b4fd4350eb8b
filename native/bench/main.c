// SPDX-License-Identifier: GPL-2.0-only
/* fastcopy-bench: the command line. */
#include <err.h>
#include <getopt.h>
#include <stdlib.h>

#include "measure.h"

#define EXIT_USAGE	2

static const char usage[] =
	"usage: fastcopy-bench [--samples FILE] [filter=PATTERN,...] [count=N] [time_ms=N]\n"
	"       fastcopy-bench --list\n"
	"\n"
	"  filter=          cases or groups to run; * and ? are wildcards (default: all)\n"
	"  count=           samples of each case, 1 to " __stringify(FC_COUNT_MAX) " (default: 10)\n"
	"  time_ms=         length of a sample, 1 to " __stringify(FC_TIME_MS_MAX) " (default: 1)\n"
	"  --samples FILE   also save the samples, in Go's benchmark format\n"
	"  --list           print the names of the cases\n";

static void parse_words(struct fc_options *options, char *const *words)
{
	struct fc_error error;
	size_t len;
	char *text;
	FILE *joined = open_memstream(&text, &len);

	if (!joined)
		err(EXIT_FAILURE, "cannot read the options");
	for (; *words; words++)
		fprintf(joined, "%s%s", *words, words[1] ? " " : "");
	fclose(joined);
	if (fc_options_parse(options, text, len, &error))
		errx(EXIT_USAGE, "%s", error.text);
	free(text);
}

static void close_output(FILE *file, const char *name)
{
	if (ferror(file) | fclose(file))
		err(EXIT_FAILURE, "cannot write %s", name);
}

static void measure(char *const *words, const char *samples_path)
{
	struct fc_results *results;
	struct fc_options options;
	struct fc_error error;
	FILE *samples;

	parse_words(&options, words);
	if (fc_measure(&options, &results, &error))
		errx(EXIT_FAILURE, "%s", error.text);
	fc_print_table(stdout, results);
	if (samples_path) {
		samples = fopen(samples_path, "w");
		if (!samples)
			err(EXIT_FAILURE, "cannot write %s", samples_path);
		fc_print_samples(samples, results);
		close_output(samples, samples_path);
	}
	fc_host_free(results);
}

int main(int argc, char **argv)
{
	static const struct option flags[] = {
		{ "help", no_argument, NULL, 'h' },
		{ "list", no_argument, NULL, 'l' },
		{ "samples", required_argument, NULL, 's' },
		{}
	};
	const char *samples = NULL;
	int flag, command = 0;

	while ((flag = getopt_long(argc, argv, "h", flags, NULL)) != -1) {
		if (flag == '?')
			errx(EXIT_USAGE, "try --help");
		if (flag == 's')
			samples = optarg;
		else
			command = flag;
	}

	switch (command) {
	case 'h':
		fputs(usage, stdout);
		break;
	case 'l':
		fc_for_each_case(c, fc_groups)
			puts(c.name);
		break;
	default:
		measure(argv + optind, samples);
	}
	close_output(stdout, "the output");
	return EXIT_SUCCESS;
}
