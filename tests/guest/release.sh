# SPDX-License-Identifier: GPL-2.0-only
# The parameters and files of releases 1.0.0 to 1.2.0. Their --calibrate wrote the
# options files.

options=$(sed -n 's/^options fastcopy //p' options-1.2.conf)
# shellcheck disable=SC2086 # one word an option
insmod fastcopy.ko $options
for option in $options; do
	case ${option%=*} in
	copy_short | fill_short | nocache_needs_section)
		expect_match "${option%=*} is ignored" "$(dmesg)" "unknown parameter .${option%=*}. ignored"
		;;
	*) expect_equal "${option%=*} of 1.2.0" "$(info "${option%=*}")" "${option#*=}" ;;
	esac
done
rmmod fastcopy

options=$(sed -n 's/^options fastcopy //p' options-1.1.conf)
# shellcheck disable=SC2086 # one word an option
insmod fastcopy.ko measure=0 $options
for option in $options; do
	expect_equal "${option%=*} of 1.1.0" "$(info "${option%=*}")" "${option#*=}"
done
for key in backend measured cliff_aliased cliff_aliased_far cliff_close \
	cliff_near cliff_skewed; do
	expect_match "$key" "$(info $key)" .
done
rmmod fastcopy

options=$(cut -d' ' -f3- options.conf)
# shellcheck disable=SC2086 # one word an option
insmod fastcopy.ko tier=sse2 $options
for option in $options; do
	name=${option%=*}
	expect_equal "$name" "$(info "$name") $(cat "$PARAMETERS/$name") $(stat -c %a "$PARAMETERS/$name")" \
		"${option#*=} ${option#*=} 644"
done
expect_equal tier "$(info tier) $(cat "$PARAMETERS/tier")" 'sse2 sse2'
for key in version cpu emulated level; do
	expect_match "$key" "$(info $key)" .
done
cp "$DEBUGFS/cases" pointers.ko /out

# As a tool that collects all of debugfs reads them.
new_log >/dev/null
cat "$DEBUGFS/results" >/tmp/results &
cat "$DEBUGFS/samples" >/tmp/samples
wait
expect_equal "later readers get the same run" \
	"$(cat "$DEBUGFS/results" "$DEBUGFS/samples")" "$(cat /tmp/results /tmp/samples)"
expect_equal "which is logged once, with its cost" "$(new_log | grep -c 'quick set for cat.* [0-9]* ms')" 1
expect_match "its samples take 1 ms" "$(cat /tmp/results)" 'time_ms=1$'
[ "$(grep -c ^Benchmark /tmp/samples)" -le 500 ] || fail "the first run has over 500 samples"
rmmod fastcopy

insmod fastcopy.ko 'bench="filter=Memmove/8 count=1 time_ms=1"'
expect_equal bench "$(rows)" Memmove/8
run 'filter=Memmove/9 count=1'
expect_equal run "$(rows)" Memmove/9
rmmod fastcopy
