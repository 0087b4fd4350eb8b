# SPDX-License-Identifier: GPL-2.0-only
# The blocklist of samples/net: its file, and the packets that it drops.

insmod fastcopy.ko
ip link set lo up

# refused_list WHAT REGEX CONTENTS
refused_list()
{
	printf %b "$3" >/tmp/list
	expect_refusal "$1" "$2" fastcopy_drop.ko list=/tmp/list
}

# A kernel without CONFIG_SYMBOLIC_ERRNAME prints the number.
expect_refusal "no such list" 'cannot read list="/none".*(ENOENT|-2)' fastcopy_drop.ko list=/none
refused_list "two names on a line" 'line 3 of the list: write one name' 'a.com\r\n\r\nb.com c.com\r\n'
refused_list "an empty label" 'line 2 of the list: a label is empty' '# note\na..com'
refused_list "a long label" 'line 1 of .* longer than 63' "$(printf %064d 0).com"
refused_list "only comments" 'has 0 names' '# note\n\n'
refused_list "UTF-16" 'save it as UTF-8' '\0377\0376a\0000'

printf '\357\273\277# Hosts\r\n\r\n  Example.COM. # all of it\r\nads.test\rads.test.org\nexample.com' >/tmp/list
insmod fastcopy_drop.ko list=/tmp/list text=/etc/motd
for text in example.com 'Host: www.EXAMPLE.com:80' 'see example.com.' 'notexample.com, example.com' \
	ads.test.org /etc/motd; do
	expect_equal "it drops \"$text\"" "$(./datagram "${text%m*}" "${text#"${text%m*}"}")" 0
done
for text in notexample.com.au notexample.com example.com.au example.community ads.test.or; do
	expect_equal "it passes \"$text\"" "$(./datagram "$text")" ${#text}
done
expect_equal "hits by name" "$(xargs </sys/kernel/debug/fastcopy_drop/hits)" '4 Example.COM 1 ads.test.org'
rmmod fastcopy_drop

for rule in '##.banner' '#@#.banner' '#?#div:has(.ad)'; do
	refused_list "example.com$rule" 'line 2 of .* blocks no host' "ads.test\nexample.com$rule"
done
refused_list "an exception" 'line 1 of .* write one name' '@@||example.com^'
refused_list "a rule with a condition" 'line 1 of .* only \|\|NAME\^' "||example.com^\$third-party"
refused_list "a real address" 'line 1 of .* real address' '192.0.2.1 nas.example'
refused_list "a bad name in a hosts file" 'line 1 of .* label is empty' '0.0.0.0 a.test b..test'

long_name()
{
	printf "%0$(($1 - 5))d.test" 0
}

cat >/tmp/list <<END
[Adblock Plus 2.0]
! Title: all the forms
127.0.0.1	localhost localhost.localdomain
255.255.255.255 broadcasthost
::1 ip6-localhost ip6-loopback
fe80::1%lo0 localhost
0.0.0.0 0.0.0.0
0.0.0.0 ads.example # a note
127.0.0.1 one.test	two.test
:: three.test## a note
*.star.test
||bars.test^
note.test#a note
$(long_name 45)
$(long_name 48)
$(long_name 50)
END
insmod fastcopy_drop.ko list=/tmp/list
for name in ads.example one.test two.test three.test www.star.test bars.test note.test; do
	expect_equal "the list has $name" "$(./datagram "see $name")" 0
done
for name in localhost localhost.localdomain broadcasthost ip6-loopback 0.0.0.0 127.0.0.1; do
	expect_equal "and not $name" "$(./datagram $name)" ${#name}
done

# Packets are written in hexadecimal from here on.
hex()
{
	printf %b "$1" | od -An -v -tx1 | tr -d ' \n'
}

# sized DIGITS HEX: with its length in front
sized()
{
	printf "%0$1x%s" $((${#2} / 2)) "$2"
}

# labels NAME
labels()
{
	for label in $(echo "$1" | tr . ' '); do
		sized 2 "$(hex "$label")"
	done
}

# query NAME
query()
{
	echo "123401000001000000000000$(labels "$1")0000010001"
}

# server_name NAME
server_name()
{
	echo "0000$(sized 4 "$(sized 4 "00$(sized 4 "$(hex "$1")")")")"
}

# hello EXTENSIONS
hello()
{
	echo "160301$(sized 4 "01$(sized 6 "0303$(printf %064d 0)00000213010100$(sized 4 "$1")")")"
}

# sent HEX: the bytes that arrive of it, whole and then in two fragments
sent()
{
	local start
	start=$(echo "$1" | cut -c-6)
	echo "$(./datagram --hex "$1") $(./datagram --hex "$start" "${1#"$start"}")"
}

# drops|passes WHAT HEX
drops()
{
	expect_equal "it drops $1" "$(sent "$2")" '0 0'
}

passes()
{
	expect_equal "it passes $1" "$(sent "$2")" "$((${#2} / 2)) $((${#2} / 2))"
}

for name in ads.example ADS.eXample www.ads.example; do
	drops "a query for $name" "$(query $name)"
	drops "a ClientHello for $name" "$(hello "$(server_name $name)")"
	drops "a request to $name" "$(hex "GET / HTTP/1.1\r\nhost:$name.:80\r\n\r\n")"
done
for name in bads.example ads.example.org ads.examples example; do
	passes "a query for $name" "$(query $name)"
	passes "a ClientHello for $name" "$(hello "$(server_name $name)")"
	passes "a request to $name" "$(hex "GET / HTTP/1.1\r\nHost: $name\r\n\r\n")"
done

drops "the second query of a TCP segment" "$(sized 4 "$(query a.org)")$(sized 4 "$(query ads.example)")"
drops "a second question, which points into the first" \
	"123401000002000000000000$(labels example)0000010001$(labels ads)c00c00010001"
passes "a name that points at itself" 123401000001000000000000c00c00010001
passes "a name of more than 255 bytes" "$(query "$(printf '%060d.' 1 2 3 4 5)")"

for next in 4469 5a5a; do
	drops "a server name before extension $next" "$(hello "$(server_name ads.example)${next}0000")"
done
for bytes in 45 48 50; do
	drops "a server name of $bytes bytes" "$(hello "$(server_name "$(long_name $bytes)")")"
done
key=0033$(sized 4 "$(printf %02400d 0)")
drops "the first segment of a ClientHello" "$(hello "$(server_name ads.example)4469000033$key" | cut -c-400)"
drops "the second" "$(hello "$key$(server_name ads.example)44690000" | cut -c2001-)"
passes "a listed name in another extension" \
	"$(hello "0010$(sized 4 "$(hex ' ads.example ')")$(server_name a.org)")"

passes "a listed Referer" \
	"$(hex 'GET /?u=http://ads.example/ HTTP/1.1\r\nReferer: http://ads.example/\r\nHost: a.org\r\n\r\n')"
passes "a listed name in a body" "$(hex 'POST / HTTP/1.1\nHost: a.org\n\nHost: ads.example\n')"
drops "a request through a proxy" "$(hex 'GET http://ads.example/ HTTP/1.1\r\nHost: a.org\r\n\r\n')"
drops "a tunnel through one" "$(hex 'CONNECT ads.example:443 HTTP/1.1\r\nHost: a.org\r\n\r\n')"
drops "the second request of a packet" \
	"$(hex 'GET / HTTP/1.1\r\nHost: a.org\r\n\r\nGET / HTTP/1.1\r\nHost: ads.example\r\n\r\n')"
drops "a request that is cut after the name" "$(hex 'GET / HTTP/1.1\r\nHost: ads.example')"

rmmod fastcopy_drop fastcopy
