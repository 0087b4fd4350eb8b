/* SPDX-License-Identifier: GPL-2.0-only */
/* The generic back end asks nothing of the architecture. */
