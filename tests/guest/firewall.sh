# SPDX-License-Identifier: GPL-2.0-only
# Saved rules with --algo fastcopy load, with or without ts_fastcopy.ko.

PLUGIN=/usr/share/netfilter-persistent/plugins.d/14-fastcopy

# loaded COMMAND: the policy of INPUT, then the algorithm of each of its rules.
loaded()
{
	"$1" -S INPUT | sed -E 's/^-P INPUT //; s/.*" --algo ([a-z]*).*/\1/' | xargs
}

# start WHAT ALGORITHM: as at boot. Sets output.
start()
{
	echo '*filter
:INPUT ACCEPT [0:0]
COMMIT' | tee /tmp/open | iptables-restore
	ip6tables-restore </tmp/open
	output=$(netfilter-persistent start 2>&1) || fail "$1: $output"
	expect_equal "$1" "$(loaded iptables)" "DROP $2 $2 $2 $2 $2"
	expect_equal "$1, for IPv6" "$(loaded ip6tables)" "DROP $2 $2 $2 $2 $2"
}

mkdir -p /etc/iptables
cat >/tmp/rules <<'END'
# Not a rule: " --algo fastcopy
*filter
:INPUT DROP [0:0]
-A INPUT -m string --string "/etc/passwd" --algo fastcopy --icase -j DROP
-A INPUT -m string --string "a \" --algo fastcopy b"	--algo=fastcopy -j DROP
-A INPUT -m string --algo "fastcopy" --string 'x -m string --string y --algo fastcopy
-A INPUT -m comment --comment --algo=fastcopy -m string --string z "--algo" "fastcopy"
-A INPUT -m string --string --algo=fastcopy --icase "--alg=fastcopy"-j DROP
COMMIT
END
cp /tmp/rules /etc/iptables/rules.v4
cp /tmp/rules /etc/iptables/shared
ln -s shared /etc/iptables/rules.v6

start "without the module" kmp
expect_match "it is logged" "$output" 'fastcopy: .*rules.v4 is loaded with --algo kmp'
expect_match "a rule's text stays" "$(iptables -S INPUT)" '" --algo fastcopy b"'
expect_match "and a comment" "$(iptables -S INPUT)" 'comment "?--algo=fastcopy'
expect_match "and a string that looks like the option" "$(iptables -S INPUT)" 'string "--algo=fastcopy"'
expect_equal "and so do the files" "$(cat /etc/iptables/rules.v?)" "$(cat /tmp/rules /tmp/rules)"

$PLUGIN start 2>/dev/null
$PLUGIN save
expect_no_match "an interrupted start is cleared up" "$(cat /proc/mounts)" /etc/iptables

iptables -P INPUT ACCEPT
mount -t tmpfs -o ro tmpfs /run
! netfilter-persistent start >/dev/null 2>&1 || fail "the copy was mounted"
expect_equal "where no copy can be mounted" "$(loaded iptables)" "DROP kmp kmp kmp kmp kmp"

cp /etc/default/netfilter-persistent /tmp/settings
echo IPTABLES_RESTORE_NOFLUSH=yes >>/etc/default/netfilter-persistent
iptables -F
iptables -N OTHER
ip6tables -N OTHER
netfilter-persistent start >/dev/null 2>&1 || true
expect_equal "there NOFLUSH loads the rules" "$(loaded iptables)" "DROP kmp kmp kmp kmp kmp"
expect_match "and keeps those of other programs" "$(iptables -S)" OTHER
expect_no_match "for its own family only" "$(ip6tables -S)" OTHER
cp /tmp/settings /etc/default/netfilter-persistent

printf '*filter\n-A INPUT --no-such-option\nCOMMIT\n' >>/etc/iptables/rules.v4
iptables -F
netfilter-persistent start >/dev/null 2>&1 || true
expect_equal "TEST_RULESET loads no part of a bad file" "$(loaded iptables)" DROP
cp /tmp/rules /etc/iptables/rules.v4
cp /tmp/settings /etc/default/netfilter-persistent
umount /run

cp fastcopy.ko ts_fastcopy.ko "/lib/modules/$(uname -r)"
depmod
start "with the module" fastcopy
expect_no_match "nothing is logged" "$output" kmp

# A rule that the removal cannot reach
mkfifo /tmp/ready
unshare -n sh -c 'iptables -A INPUT -m string --string x --algo fastcopy; echo >/tmp/ready; exec sleep 600' &
read -r _ </tmp/ready
expect_failure "removal stops for a rule in another namespace" 'still in use.*namespace' $PLUGIN remove
expect_equal "and leaves the files" "$(cat /etc/iptables/rules.v4)" "$(cat /tmp/rules)"
kill $!

start "before the removal" fastcopy
iptables -I INPUT 2 -c 7 700 -m comment --comment 'a "b" --algo fastcopy' -j ACCEPT
iptables -t raw -A OUTPUT -c 5 500 -m string --hex-string '|0d 0a|' --algo fastcopy --to 99
iptables-legacy -A INPUT -m comment --comment first
iptables-legacy -A INPUT -c 3 300 -m string --string x --algo fastcopy -j DROP
live()
{
	for command in iptables ip6tables iptables-legacy; do
		$command-save -c 2>/dev/null | grep -v '^#'
	done
}
expected=$(live | sed -E 's/" --algo fastcopy( [-]|$)/" --algo kmp\1/g')
echo mine >/etc/iptables/rules.v4.fastcopy
ln -s /tmp/absent /etc/iptables/rules.v6.fastcopy
chmod 640 /etc/iptables/rules.v4

$PLUGIN remove
expect_equal "live rules change in place, and keep their counters" "$(live)" "$expected"
[ ! -d /sys/module/ts_fastcopy ] || fail "a new rule could still name fastcopy"
expect_equal "a file with the backup's name stays" "$(cat /etc/iptables/rules.v4.fastcopy)" mine
[ ! -e /tmp/absent ] || fail "the backup was written through a link"
expect_equal "the old files are kept" "$(cat /etc/iptables/rules.v?.fastcopy.1)" "$(cat /tmp/rules /tmp/rules)"
expect_equal "a file keeps its mode" "$(stat -c %a /etc/iptables/rules.v4)" 640
expect_equal "a link stays one" "$(readlink /etc/iptables/rules.v6)" shared

rm "${PLUGIN%/*}"/*-fastcopy "/lib/modules/$(uname -r)/ts_fastcopy.ko"
iptables -D INPUT 2
iptables-save >/tmp/saved
start "after fastcopy's removal" kmp
cp /tmp/saved /etc/iptables/rules.v4
start "with rules that were saved after it" kmp
