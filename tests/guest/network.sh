# SPDX-License-Identifier: GPL-2.0-only
# Rules with --algo fastcopy count what those with kmp do. Offsets start at the IP
# header, so the payload is at 28.

# counters ALGORITHM: of its rules, in order.
counters()
{
	iptables -nvxL INPUT | awk -v name="$1" '$0 ~ "ALGO name " name { print $1 }' | xargs
}

cp fastcopy.ko ts_fastcopy.ko "/lib/modules/$(uname -r)"
depmod
ip link set lo up

for algo in fastcopy kmp bm; do
	for options in '' --icase '--from 29' '--to 37' '--to 36' '--icase --from 500 --to 2000'; do
		# shellcheck disable=SC2086 # several words
		iptables -A INPUT -m string --algo $algo --string /etc/motd $options
	done
done
expect_equal "a rule loads the modules" "$(ls /sys/module/fastcopy/holders)" ts_fastcopy
expect_failure "and keeps them" 'unavailable|in use' rmmod ts_fastcopy

filler=$(yes 'etc/motd /etc/mot' | head -c 990)
{
	./datagram /etc/motd
	./datagram /ETC/motd
	./datagram "$filler"
	./datagram "$filler/etc/motd$filler"
	./datagram "$filler$filler/Etc/Motd"
} >/dev/null
expect_equal "whole packets" "$(counters fastcopy)" "2 4 1 1 0 1"
expect_equal "as kmp counts them" "$(counters kmp)" "$(counters fastcopy)"

iptables -Z
{
	./datagram /etc /motd
	./datagram "$filler/" "etc/motd$filler"
	./datagram "$filler/ETC/MOT" D
} >/dev/null
expect_equal "a needle in two fragments" "$(counters fastcopy)" "2 3 1 1 0 2"
expect_equal "as kmp counts them" "$(counters kmp)" "$(counters fastcopy)"
expect_equal "bm shows that they are fragments" "$(counters bm)" "0 0 0 0 0 0"
iptables -F

insmod fragments.ko || fail "$(dmesg | tail -3)"
expect_match "packets and scatterlists" "$(dmesg)" 'fragments: .* [0-9]{3} with a match'

expect_refusal "the sample needs a text or a list" 'give list=FILE, text=TEXT' fastcopy_drop.ko
insmod fastcopy_drop.ko text=/etc/motd
expect_equal "the sample lets a packet pass" "$(./datagram /etc /mot)" 8
expect_equal "and drops one that matches" "$(./datagram /etc /MOTD)" 0

# Both the tunnel's packets and those inside are reassembled, which nests the frag lists.
modprobe ipip
ip link set lo mtu 576
ip link set tunl0 up
ip address add 127.0.0.2/32 dev tunl0
for conf in /proc/sys/net/ipv4/conf/*; do
	echo 1 >"$conf/accept_local"
	echo 1 >"$conf/route_localnet"
done
expect_equal "a packet arrives through a tunnel" "$(./datagram --ipip "$(printf %02800d 0)")" 2800
expect_equal "but not with the text in a nested list" \
	"$(./datagram --ipip "$(printf '%01442d/etc/motd%01349d' 0 0)")" 0
ip link set lo mtu 65536
rmmod fastcopy_drop

# The kernel frees rules in the background.
until rmmod ts_fastcopy 2>/dev/null; do
	usleep 50000
done
rmmod fragments fastcopy
