// SPDX-License-Identifier: GPL-2.0-only
/* Median, spread, significance and geometric mean. */
#include "stats.h"

/* Up to this many samples a side, the U test uses the exact distribution. */
#define EXACT_MAX	12

/* Fraction bits of a logarithm */
#define LOG_BITS	28

void fcpy_sort(u64 *samples, unsigned int n)
{
	for (unsigned int i = 1; i < n; i++) {
		u64 sample = samples[i];
		unsigned int j;

		for (j = i; j && samples[j - 1] > sample; j--)
			samples[j] = samples[j - 1];
		samples[j] = sample;
	}
}

/* Interpolates between neighbours, as R and NumPy do by default. */
static u64 quartile(const u64 *sorted, unsigned int n, unsigned int which)
{
	unsigned int i = (n - 1) * which / 4, part = (n - 1) * which % 4;

	if (!part)
		return sorted[i];
	return sorted[i] + (sorted[i + 1] - sorted[i]) * part / 4;
}

u64 fcpy_median(const u64 *sorted, unsigned int n)
{
	return quartile(sorted, n, 2);
}

unsigned int fcpy_spread(const u64 *sorted, unsigned int n)
{
	u64 range = quartile(sorted, n, 3) - quartile(sorted, n, 1);
	u64 median = fcpy_median(sorted, n);

	return min_t(u64, (range * 50 + median / 2) / median, ~0U);
}

/*
 * The number of orderings with U = k is the coefficient of q^k in the product
 * of (1 - q^(nb + i)) / (1 - q^i) for i from 1 to na.
 */
static bool rare_exact(unsigned int u, unsigned int na, unsigned int nb)
{
	int ways[EXACT_MAX * EXACT_MAX / 2 + 2] = { 1 };
	u64 tail = 0, total = 1;

	for (unsigned int i = 1; i <= na; i++) {
		for (unsigned int k = u; k >= nb + i; k--)
			ways[k] -= ways[k - nb - i];
		for (unsigned int k = i; k <= u; k++)
			ways[k] += ways[k - i];
		total = total * (nb + i) / i;
	}
	for (unsigned int k = 0; k <= u; k++)
		tail += ways[k];
	return 2 * tail * 20 < total;
}

/* The normal approximation, corrected for continuity: z^2 > 1.96^2. */
static bool rare_approximate(u64 u, u64 na, u64 nb)
{
	u64 pairs = na * nb, twice_off;

	if (2 * u + 1 >= pairs)
		return false;
	twice_off = pairs - 2 * u - 1;
	return 3 * twice_off * twice_off * 10000 > 38415 * pairs * (na + nb + 1);
}

bool fcpy_differ(const u64 *a, unsigned int na, const u64 *b, unsigned int nb)
{
	unsigned int twice_u = 0, u;

	for (unsigned int i = 0; i < na; i++) {
		for (unsigned int j = 0; j < nb; j++)
			twice_u += (a[i] > b[j]) + (a[i] >= b[j]);
	}
	/* A tie counts half and the variance ignores it: that errs towards "~". */
	u = (min(twice_u, 2 * na * nb - twice_u) + 1) / 2;

	if (na <= EXACT_MAX && nb <= EXACT_MAX)
		return rare_exact(u, na, nb);
	return rare_approximate(u, na, nb);
}

u64 fcpy_ratio(u64 dividend, u64 divisor)
{
	return (dividend * FCPY_RATIO_ONE + divisor / 2) / divisor;
}

/* Each squaring of the mantissa yields one more bit. */
static s64 fixed_log2(u64 x)
{
	int zeros = __builtin_clzll(x);
	u64 mantissa = x << zeros >> 32;
	s64 log = 63 - zeros;

	for (int i = 0; i < LOG_BITS; i++) {
		u64 square = mantissa * mantissa;
		int carry = square >> 63;

		log = 2 * log + carry;
		mantissa = square >> (31 + carry);
	}
	return log;
}

void fcpy_geomean_add(struct fcpy_geomean *mean, u64 dividend, u64 divisor)
{
	mean->log_sum += fixed_log2(dividend) - fixed_log2(divisor);
	mean->n++;
}

u64 fcpy_geomean_ratio(const struct fcpy_geomean *mean)
{
	s64 log = mean->log_sum / mean->n + fixed_log2(2 * FCPY_RATIO_ONE);
	u64 twice = 0;

	for (u64 bit = 1ULL << 62; bit; bit >>= 1) {
		if (fixed_log2(twice | bit) <= log)
			twice |= bit;
	}
	return (twice + 1) / 2;
}
