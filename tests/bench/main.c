// SPDX-License-Identifier: GPL-2.0-only
/* The checks, and a host with a clock and faults under the tests' control. */
#include <stdlib.h>

#include "check.h"

struct fake_host host;
static unsigned int checks, failures;

void *fcpy_host_alloc(size_t size)
{
	if (host.alloc_limit && size > host.alloc_limit)
		return NULL;
	host.live++;
	return memset(malloc(size), 0xa5, size);
}

void fcpy_host_free(void *p)
{
	host.live -= !!p;
	free(p);
}

u64 fcpy_host_clock_ns(void)
{
	return host.now_ns += host.clock_ns;
}

int fcpy_host_yield(void)
{
	return ++host.yields >= host.interrupt_at && host.interrupt_at ? -EINTR : 0;
}

const char *printed(void (*print)(void *out, const struct fcpy_results *results),
		    const struct fcpy_results *results)
{
	static char text[8192];
	FILE *out = fmemopen(text, sizeof(text), "w");

	print(out, results);
	fclose(out);
	return text;
}

void check(bool passed, const char *file, int line, const char *what)
{
	checks++;
	if (passed)
		return;
	failures++;
	printf("%s:%d: FAILED: %s\n", file, line, what);
}

void check_equal(long long got, long long wanted, const char *file, int line,
		 const char *what)
{
	check(got == wanted, file, line, what);
	if (got != wanted)
		printf("  got %lld, wanted %lld\n", got, wanted);
}

void check_has(const char *text, const char *part, const char *file, int line)
{
	check(strstr(text, part), file, line, part);
	if (!strstr(text, part))
		printf("  is not in:\n%s\n", text);
}

int main(void)
{
	test_stats();
	test_options();
	test_engine();
	test_report();
	test_schedule();
	CHECK_EQ(host.live, 0);

	printf("%u checks, %u failed\n", checks, failures);
	return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
