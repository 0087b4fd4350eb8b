// SPDX-License-Identifier: GPL-2.0-only
/* The parser of a run's options, and filters. */
#include "check.h"

static struct fcpy_options options;
static struct fcpy_error error;

static int parse(const char *text)
{
	return fcpy_options_parse(&options, text, strlen(text), &error);
}

static void good_text(void)
{
	CHECK_EQ(parse("filter=Memmove/* count=10 time_ms=5"), 0);
	CHECK(!strcmp(options.filter, "Memmove/*"));
	CHECK_EQ(options.count, 10);
	CHECK_EQ(options.time_ms, 5);

	CHECK_EQ(parse("  time_ms=1000 \t count=0100\r\nfilter=a=b\r\n"), 0);
	CHECK(!strcmp(options.filter, "a=b"));
	CHECK_EQ(options.count, 100);
	CHECK_EQ(options.time_ms, 1000);

	CHECK_EQ(parse("\n"), 0);
	CHECK(!options.filter[0] && !options.count && !options.time_ms);
}

static void bad_text(void)
{
	static const struct { const char *text; int err; const char *message; } bad[] = {
		{ "colour=red", -EINVAL, "unknown key \"colour\"" },
		{ "coun=1", -EINVAL, "unknown key \"coun\"" },
		{ "=1", -EINVAL, "unknown key \"\"" },
		{ "count", -EINVAL, "\"count\" has no value" },
		{ "filter=", -EINVAL, "\"filter=\" has no value" },
		{ "count=ten", -EINVAL, "count=ten is not a whole number" },
		{ "count=-1", -EINVAL, "count=-1 is not a whole number" },
		{ "time_ms=1.5", -EINVAL, "time_ms=1.5 is not a whole number" },
		{ "count=1 count=2", -EINVAL, "count is given twice" },
		{ "filter=a filter=b", -EINVAL, "filter is given twice" },
		{ "filter=\033[m", -EINVAL, "byte 0x1b at offset 7" },
		{ "filter=\xc3\xa9", -EINVAL, "byte 0xc3 at offset 7" },
		{ "count=0", -ERANGE, "count=0 is out of range: use 1 to 100" },
		{ "count=101", -ERANGE, "use 1 to 100" },
		{ "time_ms=1001", -ERANGE, "use 1 to 1000" },
		{ "count=4294967297", -ERANGE, "out of range" },
		{ "count=18446744073709551617", -ERANGE, "out of range" },
	};

	for (size_t i = 0; i < ARRAY_SIZE(bad); i++) {
		CHECK_EQ(parse(bad[i].text), bad[i].err);
		CHECK_HAS(error.text, bad[i].message);
	}
	CHECK_EQ(fcpy_options_parse(&options, "count=1\0x", 9, &error), -EINVAL);
}

static void long_text(void)
{
	char text[FCPY_OPTIONS_MAX + 1] = "filter=";

	memset(text + 7, 'x', sizeof(text) - 7);
	CHECK_EQ(fcpy_options_parse(&options, text, FCPY_OPTIONS_MAX, &error), 0);
	CHECK_EQ(strlen(options.filter), FCPY_OPTIONS_MAX - 7);
	CHECK_EQ(fcpy_options_parse(&options, text, sizeof(text), &error), -E2BIG);
	CHECK_HAS(error.text, "the limit is 512");
}

static struct fcpy_filter filter;

static int init(const char *text)
{
	return fcpy_filter_init(&filter, text, fcpy_groups, &error);
}

static unsigned int selected(const char *text)
{
	unsigned int n = 0;

	if (init(text))
		return 0;
	fcpy_for_each_case(c, fcpy_groups)
		n += fcpy_filter_selects(&filter, &c);
	return n;
}

static void filters(void)
{
	CHECK_EQ(selected("Memmove/8"), 1);
	CHECK_EQ(selected("Memmove/*"), 25);
	CHECK_EQ(selected("Memmove/?"), 10);
	CHECK_EQ(selected("Memmove*"), 75);
	CHECK_EQ(selected("memmove"), 75);
	CHECK_EQ(selected("*mo*Un**/1?8*"), 2);
	CHECK_EQ(selected("Memmove/8,Equal/64M,Memmove/8"), 2);
	CHECK_EQ(selected("*"), selected(""));
	/* Read more freely, these would select more. */
	CHECK_EQ(selected("memset"), 32);
	CHECK_EQ(selected("Mem*/4096"), 3);
}

static void free_filters(void)
{
	static const struct { const char *typed, *meant; } pairs[] = {
		{ "IndexByte", "IndexByte/*" },
		{ "Index", "Index/*" },
		{ "indexbyte", "IndexByte/*" },
		{ "Overlap/up1", "Overlap/up1/*" },
		{ "Alias/4K", "Alias/4K/*" },
		{ "Memchr", "memchr" },
		{ "Memmove/4K", "Memmove/4096" },
		{ "IndexByte/4096", "IndexByte/4K" },
		{ "large/1024k", "Large/1M" },
		{ "memchr/4K", "IndexByte/4K" },
		{ "BenchmarkEqual/4K", "Equal/4K" },
		{ "memchr|memcmp", "memchr,memcmp" },
		{ "Memchr,memset", "memchr,memset" },
	};
	struct fcpy_filter meant;

	for (size_t i = 0; i < ARRAY_SIZE(pairs); i++) {
		unsigned int wrong = 0;

		CHECK_EQ(fcpy_filter_init(&meant, pairs[i].meant, fcpy_groups, &error), 0);
		CHECK_EQ(init(pairs[i].typed), 0);
		fcpy_for_each_case(c, fcpy_groups)
			wrong += fcpy_filter_selects(&filter, &c) != fcpy_filter_selects(&meant, &c);
		check_equal(wrong, 0, __FILE__, __LINE__, pairs[i].typed);
	}
}

static void bad_filters(void)
{
	char many[2 * FCPY_OPTIONS_MAX] = "*";

	CHECK_EQ(init("Memmove/8,Eqal*,large"), -ENOENT);
	CHECK_HAS(error.text, "filter \"Eqal*\" matches no case; the nearest are equal, Equal, ");
	CHECK_EQ(init("IndxByte"), -ENOENT);
	CHECK_HAS(error.text, "the nearest are IndexByte, ");
	CHECK_EQ(init("Memmove/4097"), -ENOENT);
	CHECK_HAS(error.text, "the nearest are Memmove/4096, ");
	CHECK_EQ(init("Memmove/8,"), -ENOENT);

	for (size_t i = 0; i < ARRAY_SIZE(filter.readings); i++)
		strcat(many, ",*");
	CHECK_EQ(init(many + 2), 0);
	CHECK_EQ(init(many), -E2BIG);
}

void test_options(void)
{
	good_text();
	bad_text();
	long_text();
	filters();
	free_filters();
	bad_filters();
}
