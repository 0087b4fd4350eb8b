/* SPDX-License-Identifier: GPL-2.0-only */
/* What the kernel's string routines in assembly need of its headers. */
#define SHIM_NO_PADDING
#include <linux/linkage.h>

#include "alternatives.h"

#undef SYM_FUNC_START_LOCAL
#define SYM_FUNC_START_LOCAL(name)		SYM_FUNC_START(name)
#define SYM_FUNC_ALIAS_WEAK(alias, name)	SYM_FUNC_ALIAS(alias, name)
#define SYM_FUNC_ALIAS_MEMFUNC(alias, name)	SYM_FUNC_ALIAS(alias, name)

#define __stringify_text(...)	#__VA_ARGS__
#define __stringify(...)	__stringify_text(__VA_ARGS__)

/* Each file starts a cache line, so the linker has no say in its speed. */
	.section .noinstr.text, "ax"
	.p2align 6
	.text
	.p2align 6

#ifdef __aarch64__
#define L1_CACHE_SHIFT	6
#define CPU_LE(...)	__VA_ARGS__
#define CPU_BE(...)
#else
#define X86_FEATURE_ERMS	FCPY_BASELINE_ERMS
#define X86_FEATURE_FSRM	FCPY_BASELINE_FSRM
#define X86_FEATURE_FSRS	FCPY_BASELINE_FSRS

/* As the kernel leaves it after boot: the last that applies, padded to the longest. */
.macro ALTERNATIVE_2 old, new1, feature1, new2, feature2
	.pushsection .discard, "e"
.Lold\@:
	\old
.Lnew1\@:
	\new1
.Lnew2\@:
	\new2
.Lend\@:
	.popsection
.Lsite\@:
	.if FCPY_BASELINE_FEATURES & \feature2
	\new2
	.elseif FCPY_BASELINE_FEATURES & \feature1
	\new1
	.else
	\old
	.endif
	pad_to .Lsite\@, .Lnew1\@-.Lold\@
	pad_to .Lsite\@, .Lnew2\@-.Lnew1\@
	pad_to .Lsite\@, .Lend\@-.Lnew2\@
.endm

/* A true comparison is -1. */
.macro pad_to site, length
.Lhere\@:
	.nops -((\length) > .Lhere\@ - \site) * ((\length) - (.Lhere\@ - \site))
.endm

.macro ALTERNATIVE old, new, feature
	ALTERNATIVE_2 "\old", "\new", \feature, "", 0
.endm
#endif
