# SPDX-License-Identifier: GPL-2.0-only
# The XDP and tc sample on a router, between the namespaces "client" and "server".
# docs-N.sh is the Nth block of commands in docs/bpf.md.
# shellcheck disable=SC1091

LOAD=/sys/module/fastcopy_bpf/parameters/load
SERVER4=10.0.1.2 SERVER6=fd00:1::2

# BusyBox would run its own, whatever the PATH says.
ip()
{
	/usr/sbin/ip "$@"
}

tc()
{
	/usr/sbin/tc "$@"
}

# connect NAMESPACE NUMBER: to the router's ethNUMBER
connect()
{
	ip netns add "$1"
	ip link add "eth$2" mtu 9000 type veth peer wire mtu 9000 netns "$1"
	ip address add "10.0.$2.1/24" dev "eth$2"
	ip address add "fd00:$2::1/64" dev "eth$2" nodad
	ip link set "eth$2" up
	ip -netns "$1" -batch - <<-END
		address add 10.0.$2.2/24 dev wire
		address add fd00:$2::2/64 dev wire nodad
		link set wire up
		route add default via 10.0.$2.1
		route add ::/0 via fd00:$2::1
	END
}

# hits VALUE
hits()
{
	bpftool map dump name hits | tr -d ' \n' | sed -n "s/.*\"key\":$1,\"value\":\([0-9]*\).*/\1/p"
}

# The kernel frees programs and maps in the background.
wait_for_programs()
{
	until [ "$(cat /sys/module/fastcopy_bpf/refcnt)" = 0 ] && [ -z "$(bpftool map show name hits 2>/dev/null)" ]; do
		usleep 50000
	done
}

start_traffic()
{
	rm -f /tmp/stop
	./traffic $SERVER4 /etc/passwd 100 /tmp/stop >/tmp/traffic &
	TRAFFIC=$!
}

stop_traffic()
{
	touch /tmp/stop
	wait $TRAFFIC
}

# check_sample HOOK
check_sample()
{
	for server in $SERVER4 $SERVER6; do
		expect_equal "$1 forwards to $server" "$(./traffic "$server" /etc/passw 12)" '3 sent, 3 arrived'
		expect_equal "$1 drops to $server" "$(./traffic "$server" /ETC/passwd 12)" '2 sent, 0 arrived'
	done
	./traffic $SERVER4 "$(printf '\r\nUser-Agent: sqlmap')" 20 >/dev/null
	expect_equal "$1 counts by value" "$(hits 2) $(hits 500)" '4 1'
	expect_equal "$1 finds a needle at every offset" "$(./traffic $SERVER6 /etc/passwd 8900)" \
		'8890 sent, 0 arrived'
	expect_equal "and counts each" "$(hits 2)" 8894
	expect_equal "$1 forwards such frames without one" \
		"$(./traffic $SERVER6 "$(printf %08899d 0)" 8900)" '2 sent, 2 arrived'

	# The needle is in both lists, with another value in each.
	names 2000 >/tmp/long
	echo /etc/passwd >>/tmp/long
	start_traffic
	for _ in $(seq 20); do
		echo 0 /tmp/long >$LOAD
		echo 0 icase /etc/signatures >$LOAD
	done
	stop_traffic
	expect_match "$1 misses none while the set is replaced: $(cat /tmp/traffic)" "$(cat /tmp/traffic)" ', 0 arrived'
	expect_match "and both sets were searched" "$(hits 2001)" '^[1-9]'
	expect_failure "a program keeps the module" 'unavailable|in use' rmmod fastcopy_bpf
}

# in_fragments HOOK: with a program that drops exactly such frames
in_fragments()
{
	expect_equal "long frames reach $1 in fragments" \
		"$(./traffic $SERVER6 "$(printf %08899d 0)" 8900)" '2 sent, 0 arrived'
}

mkdir -p /run /var /etc/modprobe.d "/lib/modules/$(uname -r)"
ln -s /run /var/run
mount -t bpf bpf /sys/fs/bpf
cp fastcopy.ko fastcopy_bpf.ko "/lib/modules/$(uname -r)"
depmod
# It is a module only in a stock kernel.
[ ! -e "/lib/modules/$(uname -r)/veth.ko" ] || modprobe veth
echo 0 >/proc/sys/net/ipv6/conf/default/accept_dad
connect client 0
connect server 1
echo 1 | tee /proc/sys/net/ipv4/ip_forward >/proc/sys/net/ipv6/conf/all/forwarding

. ./docs-2.sh
check_sample XDP
expect_match "the docs show hits and slots" "$(. ./docs-3.sh | xargs)" 'key: 500, value: 1 .* 0 2 [0-9]+ icase /etc/signatures$'

. ./docs-4.sh
until [ "$(bpftool map show name hits | grep -c hash)" = 1 ]; do
	usleep 50000
done
check_sample tc

# Removing the last qdisc and filter patches the kernel's receive path, and QEMU may
# leave a CPU that is running it with the temporary int3. These two match nothing.
tc qdisc add dev lo clsact
tc filter add dev lo ingress bpf bytecode '1,6 0 0 0'
start_traffic
until [ "$(hits 2)" != "${before:=$(hits 2)}" ]; do
	usleep 50000
done
. ./docs-5.sh
until rmmod fastcopy_bpf 2>/dev/null; do
	usleep 1000
done
stop_traffic
expect_match "unloading under traffic" "$(cat /tmp/traffic)" ', [1-9][0-9]* arrived'

. ./docs-6.sh
modprobe fastcopy_bpf
expect_match "modprobe fills a slot" "$(cat /proc/fastcopy_bpf)" '^0 .* icase /etc/signatures'
ip link set dev eth0 xdpgeneric obj drop.o sec xdp.frags
expect_equal "generic XDP" "$(./traffic $SERVER4 /etc/passwd 12)" '2 sent, 0 arrived'
ip link set dev eth0 xdpgeneric off

ip link set dev eth0 xdp obj probe.o sec xdp.frags
in_fragments XDP
ip link set dev eth0 xdp off
tc qdisc add dev eth0 clsact
tc filter add dev eth0 ingress bpf direct-action obj probe.o sec classifier
in_fragments tc
tc qdisc del dev eth0 clsact

wait_for_programs
rmmod fastcopy_bpf
