/* SPDX-License-Identifier: GPL-2.0-only */
/* As much of KUnit as the suites need, in user space. */
#ifndef _SHIM_KUNIT_TEST_H
#define _SHIM_KUNIT_TEST_H

#include <shim.h>

#define KUNIT_PARAM_DESC_SIZE	128

struct kunit {
	const void *param_value;
};

struct kunit_case {
	void (*run_case)(struct kunit *test);
	const char *name;
	const void *(*generate_params)(const void *prev, char *desc);
};

struct kunit_suite {
	const char *name;
	int (*suite_init)(struct kunit_suite *suite);
	void (*suite_exit)(struct kunit_suite *suite);
	int (*init)(struct kunit *test);
	void (*exit)(struct kunit *test);
	struct kunit_case *test_cases;
};

#define KUNIT_CASE_PARAM(function, generate)	{ function, #function, generate }
#define KUNIT_CASE(function)			KUNIT_CASE_PARAM(function, NULL)

#define KUNIT_ARRAY_PARAM(name, array, describe)				\
	static const void *name##_gen_params(const void *prev, char *desc)	\
	{									\
		typeof(&(array)[0]) next = prev ? (typeof(next))prev + 1 : (array); \
		bool more = next < (array) + ARRAY_SIZE(array);			\
										\
		if (more)							\
			describe(next, desc);					\
		return more ? next : NULL;					\
	}

/* The linker collects what kunit_test_suite() registers. */
extern struct kunit_suite *__start_kunit_suites[], *__stop_kunit_suites[];

#define kunit_test_suite(suite)					\
	static struct kunit_suite *suite##_entry		\
	__attribute__((__used__, __section__("kunit_suites"))) = &(suite)

void kunit_skip(struct kunit *test, const char *format, ...)
	__attribute__((__noreturn__, __format__(printf, 2, 3)));

/* Ends the case, after a failed expectation too. */
void shim_kunit_fail(struct kunit *test, const char *where, const char *format, ...)
	__attribute__((__noreturn__, __format__(printf, 3, 4)));

#define KUNIT_FAIL(test, ...) \
	shim_kunit_fail(test, __FILE__ ":" __stringify(__LINE__), __VA_ARGS__)

#define KUNIT_ASSERT_TRUE_MSG(test, condition, ...) \
	((condition) ? (void)0 : KUNIT_FAIL(test, __VA_ARGS__))

#define SHIM_KUNIT_COMPARE(test, left, op, right) do {				\
	long long __left = (long long)(left), __right = (long long)(right);	\
										\
	KUNIT_ASSERT_TRUE_MSG(test, __left op __right, "%s is %lld; %s is %lld", \
			      #left, __left, #right, __right);			\
} while (0)

#define KUNIT_ASSERT_TRUE(test, condition) \
	KUNIT_ASSERT_TRUE_MSG(test, condition, "not true: %s", #condition)
#define KUNIT_ASSERT_EQ(test, left, right)	SHIM_KUNIT_COMPARE(test, left, ==, right)
#define KUNIT_EXPECT_TRUE			KUNIT_ASSERT_TRUE
#define KUNIT_EXPECT_EQ				KUNIT_ASSERT_EQ

#endif /* _SHIM_KUNIT_TEST_H */
