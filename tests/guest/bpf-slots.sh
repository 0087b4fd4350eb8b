# SPDX-License-Identifier: GPL-2.0-only
# Files of needles, and what the kfuncs return. It follows bpf-router.sh, and it goes
# last, as it locks the kernel down.

LOAD=/sys/module/fastcopy_bpf/parameters/load
ENOENT=-2 EINVAL=-22

# load CONTENTS [icase]: into slot 1
load()
{
	printf %b "$1" >/tmp/list
	echo "1 ${2:-} /tmp/list" >$LOAD
}

le32()
{
	printf %08x $(($1 & 0xffffffff)) | sed -E 's/(..)(..)(..)(..)/\\x\4\\x\3\\x\2\\x\1/'
}

# call HOOK SLOT FROM TO TEXT: prints the result and the match. TEXT is at offset 16.
call()
{
	printf %b "$(le32 "$2")$(le32 "$3")$(le32 "$4")$(le32 0)$5" >/tmp/in
	bpftool prog run pinned "/sys/fs/bpf/probe/call_$1" data_in /tmp/in data_out /tmp/out >/dev/null
	od -An -td4 -N16 /tmp/out | xargs
}

# finds WHAT TEXT VALUE: slot 1 has exactly that needle.
finds()
{
	local end
	end=$((16 + $(printf %b "$2" | wc -c)))
	expect_equal "$1" "$(call xdp 1 16 $end "$2")" "1 16 $end $3"
}

# refused_command WHAT REGEX COMMAND
refused_command()
{
	local before
	before=$(cat /proc/fastcopy_bpf)
	new_log >/dev/null
	! echo "$3" 2>/dev/null >$LOAD || fail "$1: it was loaded"
	expect_match "$1" "$(new_log)" "$2"
	[ "$(cat /proc/fastcopy_bpf)" = "$before" ] || fail "$1: a slot has changed"
}

# refused LINE REGEX
refused()
{
	printf 'good\r\n\r\n%s\r\n' "$1" >/tmp/bad
	refused_command "the line $1" "/tmp/bad: line 3: .*$2" '1 /tmp/bad'
}

echo first >/tmp/list
expect_refusal "a bad second load=" '/none: cannot open it: -(ENOENT|2)$' \
	fastcopy_bpf.ko 'load="0 /tmp/list"' 'load="1 /none"'
expect_refusal "a missing file is not an unknown parameter" '/none. invalid for parameter' \
	fastcopy_bpf.ko 'load="1 /none"'
insmod fastcopy_bpf.ko 'load="0 /tmp/list"' 'load="63 /tmp/list"'
bpftool prog loadall probe.o /sys/fs/bpf/probe
expect_failure "tc cannot make up an XDP context" 'bpf_fastcopy_find_xdp is not allowed' \
	bpftool prog load forged.o /sys/fs/bpf/forged

load 'needle\ndle\nhay'
for hook in xdp tc; do
	expect_equal "$hook: a match" "$(call $hook 1 16 26 ..needle..)" '1 18 24 1'
	expect_equal "$hook: one that fills the range" "$(call $hook 1 18 24 ..needle..)" '1 18 24 1'
	expect_equal "$hook: the range starts inside it" "$(call $hook 1 19 26 ..needle..)" '1 21 24 2'
	expect_equal "$hook: or ends there" "$(call $hook 1 0 23 ..needle..)" '0 0 23 0'
	expect_equal "$hook: an empty range" "$(call $hook 1 26 26 ..needle..)" '0 26 26 0'
	expect_equal "$hook: another case" "$(call $hook 1 16 22 NEEDLE)" '0 16 22 0'
	expect_equal "$hook: the last slot" "$(call $hook 63 0 21 first)" '1 16 21 1'
	for range in '16 27' '27 27' '20 19' '0 -1' '-1 -1'; do
		# shellcheck disable=SC2086 # two words
		expect_equal "$hook: bytes $range" "$(call $hook 1 $range ..needle..)" "$EINVAL $range 0"
	done
	for slot in 2 64 -1; do
		expect_equal "$hook: slot $slot" "$(call $hook $slot 0 22 needle)" "$ENOENT 0 22 0"
	done
	expect_equal "$hook: NULL for the match" "$(call $hook 99 0 22 needle)" "$EINVAL 0 22 0"
done

load '\0357\0273\0277bom\r\n# note\r\n \t\r\n  two  words \t\rcr # note\na#b\nlast' icase
finds "a byte-order mark" BOM 1
finds "blanks, and CRLF" 'Two  Words' 4
finds "CR, and a comment after a needle" cr 5
finds "a # in a word" 'a#b' 6
finds "no last newline" last 7

cat >/tmp/syntax <<'END'
GET /|0d 0a|x|00Ff|
C:\\a\|b\"
" # of rows "
"cmd.exe" 7 # note
tab	0xfffffffe
"Error 404"	010
\#hash
say "hi" 2x
cmd.exe	8
END
echo 1 /tmp/syntax >$LOAD
finds "bytes in hexadecimal" 'GET /\r\nx\0000\0377' 1
finds "escapes" 'C:\\a|b"' 2
finds "quotes" ' # of rows ' 3
finds "a value, of the first of two equal needles" cmd.exe 7
finds "a value after a tab" tab -2
finds "a value with a leading zero" 'Error 404' 10
finds "an escaped #" '#hash' 7
finds "quotes inside a needle" 'say "hi" 2x' 8

for line in 'a|0d' 'a|0|' 'a|0 d|' 'a|zz|' '||ads.example^'; do
	refused "$line" 'pairs of hex digits'
done
refused 'GET\r\n' 'write a backslash'
refused "end\\" 'write a backslash'
refused '"open' 'closing quote is missing'
refused '""' 'needle is empty'
refused '0.0.0.0 ads.example' 'hosts file'
refused 'Error 404' 'in quotes'
refused 'evil 0x10 # note' 'in quotes'
for line in '"a" b' '"a" -1' '"a" 1 2' "$(printf 'a\tb')"; do
	refused "$line" 'only a number'
done
refused '"a" 4294967296' 'value is not from'
printf '\377\376a\0' >/tmp/bad
refused_command UTF-16 'line 1: .*save it as UTF-8' '1 /tmp/bad'
yes a | head -n 1048577 >/tmp/bad
refused_command "too many needles" 'line 1048577: a slot holds at most' '1 /tmp/bad'
printf %01048577d 0 >/tmp/bad
refused_command "too long a line" 'line 1: it is longer than 1 MiB' '1 /tmp/bad'
truncate -s 257M /tmp/bad
refused_command "too large a file" 'larger than 256 MiB' '1 /tmp/bad'
mkfifo /tmp/fifo
for file in /tmp /tmp/fifo /dev/null; do
	refused_command "$file" 'not a regular file' "1 $file"
done
refused_command "a file of /proc, which is not empty" 'not as long as its size' '1 /proc/version'
exec 3>/tmp/bad
refused_command "a file that is being written" 'open for writing' '1 /tmp/bad'
exec 3>&-
for command in 1 /tmp/list '64 /tmp/list' '-1 /tmp/list' ''; do
	refused_command "the command \"$command\"" 'slot from 0 to 63' "$command"
done

# A shell that outlives SIGINT, as an interactive one does. The signal comes once the
# kernel has read the file for it.
names 300000 >/tmp/long
for signal in TERM INT; do
	# shellcheck disable=SC2016 # the inner shell expands them
	sh -c 'trap : INT
		{ until grep -Eq "^rchar: [0-9]{7}" /proc/$$/io; do :; done; kill -$1 $$; } &
		echo 1 /tmp/long >$2' sh $signal $LOAD 2>/dev/null || true
	expect_match "SIG$signal ends a load" "$(new_log)" '/tmp/long: '
done
finds "after all that, the slot is as it was" cmd.exe 7

# In UTF-8 this name ends in 0xa0, which the kernel's isspace() takes for a blank.
name=/tmp/$(printf 'citt\303\240')
echo whole >"$name"
echo 1 "$name" >$LOAD
finds "a file whose name ends in an accent" whole 1

# Now, since lockdown closes debugfs
if grep -q kmemleak=on /proc/cmdline; then
	# shellcheck disable=SC1091
	. ./leaks.sh
fi

mount -t securityfs securityfs /sys/kernel/security
echo integrity >/sys/kernel/security/lockdown
load ''
expect_equal "an empty file, under lockdown" "$(call xdp 1 0 23 cmd.exe)" '0 0 23 0'
names 1000 >'/tmp/my list'
(cd /tmp && printf '2 my list\r\n' >$LOAD)
expect_match "the slots" "$(xargs </proc/fastcopy_bpf)" \
	' 1 0 [0-9]{2} exact /tmp/list 2 1000 [0-9]{5,6} exact /tmp/my list 63 1 '
