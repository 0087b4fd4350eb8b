# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash disable=SC2034
# Paths, messages and facts about the host that every script needs.

shopt -s inherit_errexit

TOP=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
# A service, as at first boot, may have no HOME. The user database still knows it.
export HOME=${HOME:-$(unset HOME && echo ~)}
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/fastcopy
PROGRAM=${0##*/}
LLVM_VERSION=19
export PATH=$PATH:/usr/sbin:/sbin
HOST_ARCH=$(uname -m | sed s/aarch64/arm64/)

say()
{
	echo "$PROGRAM: $*" >&2
}

# News of a slow step. The test runner hides the rest, but shows this.
progress()
{
	say "$@" 2>&"${PROGRESS_FD:-2}"
}

die()
{
	say "$@"
	exit 2
}

# one_of WHAT VALUE CHOICE...
one_of()
{
	local what=$1 value=$2 choice
	shift 2
	for choice; do
		[[ $value != "$choice" ]] || return 0
	done
	die "unknown $what '$value'; choose one of: $*"
}

# plain_path PATH: make and Kbuild paste paths into rules and commands unquoted.
plain_path()
{
	[[ $1 != *[[:space:]\'\"\`\$\\:\;\&\|\<\>\(\)\#%]* ]] ||
		die "make cannot build with a space or a special character in the path '$1'"
}

# A short digest of standard input, for cache keys.
digest()
{
	sha256sum | cut -c1-12
}

# locked PATH COMMAND...: run COMMAND while no one else works on PATH.
locked()
{
	local path=$1
	shift
	mkdir -p "${path%/*}"
	(
		if ! flock -n 9; then
			say "waiting for another process to finish ${path##*/}"
			flock 9
		fi
		"$@"
	) 9>"$path.lock"
}

debian_arch()
{
	echo "${1/x86_64/amd64}"
}

# The prefix of the GNU tools for an architecture; empty for the host's own.
cross_prefix()
{
	[[ $1 == "$HOST_ARCH" ]] || echo "${1/arm64/aarch64}-linux-gnu-"
}
