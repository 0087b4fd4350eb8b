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
	expect_equal "$1" "$(loaded iptables)" "DROP $2 $2 $2"
	expect_equal "$1, for IPv6" "$(loaded ip6tables)" "DROP $2 $2 $2"
}

mkdir -p /etc/iptables
cat >/tmp/rules <<'END'
# Not a rule: " --algo fastcopy
*filter
:INPUT DROP [0:0]
-A INPUT -m string --string "/etc/passwd" --algo fastcopy --icase -j DROP
-A INPUT -m string --string "a \" --algo fastcopy b"	--algo=fastcopy -j DROP
-A INPUT -m string --algo "fastcopy" --string 'x -m string --string y --algo fastcopy
COMMIT
END
cp /tmp/rules /etc/iptables/rules.v4
cp /tmp/rules /etc/iptables/shared
ln -s shared /etc/iptables/rules.v6

start "without the module" kmp
expect_match "it is logged" "$output" 'fastcopy: .*rules.v4 is loaded with --algo kmp'
expect_match "a rule's text stays" "$(iptables -S INPUT)" '" --algo fastcopy b"'
expect_equal "and so do the files" "$(cat /etc/iptables/rules.v?)" "$(cat /tmp/rules /tmp/rules)"

$PLUGIN start 2>/dev/null
$PLUGIN save
expect_no_match "an interrupted start is cleared up" "$(cat /proc/mounts)" /etc/iptables

iptables -P INPUT ACCEPT
mount -t tmpfs -o ro tmpfs /run
! netfilter-persistent start >/dev/null 2>&1 || fail "the copy was mounted"
expect_equal "where no copy can be mounted" "$(loaded iptables)" "DROP kmp kmp kmp"
umount /run

cp fastcopy.ko ts_fastcopy.ko "/lib/modules/$(uname -r)"
depmod
start "with the module" fastcopy
expect_no_match "nothing is logged" "$output" kmp

$PLUGIN remove
rm "${PLUGIN%/*}"/*-fastcopy
start "after fastcopy's removal" kmp
expect_equal "the old file is kept" "$(cat /etc/iptables/rules.v4.fastcopy)" "$(cat /tmp/rules)"
expect_equal "a link stays one" "$(readlink /etc/iptables/rules.v6)" shared
