# SPDX-License-Identifier: GPL-2.0-only
# tier=, bench= and the thresholds, on x86-64.

expect_refusal "unknown tier" 'turbo.*gpr sse2 avx2 avx512' fastcopy.ko tier=turbo
expect_refusal "the other architecture's tier" 'neon.*valid' fastcopy.ko tier=neon
expect_refusal "empty tier" 'valid' fastcopy.ko tier=
expect_refusal "bad bench=" colour fastcopy.ko bench=colour=red
expect_refusal "malformed threshold" copy_warm fastcopy.ko copy_warm=-1
expect_refusal "threshold past 64 bits" copy_cold fastcopy.ko copy_cold=18446744073709551616

for tier in gpr sse2; do
	insmod fastcopy.ko tier=$tier
	expect_equal "tier=$tier" "$(info tier)" $tier
	rmmod fastcopy
done

insmod fastcopy.ko copy_warm=0 search_cold=1
expect_equal "0 and 1 are raised at load" "$(info copy_warm) $(info search_cold)" '128 128'
expect_failure "a bad write" 'Invalid argument' sh -c "echo x >$PARAMETERS/copy_warm"
expect_equal "  changes nothing" "$(cat "$PARAMETERS/copy_warm")" 128

for change in '0:1 128' '1:1 128' 18446744073709551615:never; do
	set_thresholds "${change%:*}" '*'
	expect_equal "thresholds of ${change%:*}" \
		"$(grep -E '_(warm|cold|string):' "$DEBUGFS/info" | cut -d' ' -f2 | sort -u | xargs)" \
		"${change#*:}"
	insmod pointers.ko
	insmod lengths.ko
	rmmod pointers lengths
	ok "  leave results exact"
done
rmmod fastcopy

# Every field can be pinned, under its name in info, and the log gives the plan.
pins=$(insmod fastcopy.ko && sed '1,/^measured/d; s/: .*/=4321/; s/_short=.*/_short=flat/' "$DEBUGFS/info")
rmmod fastcopy
new_log >/dev/null
# shellcheck disable=SC2086 # one word a field
insmod fastcopy.ko $pins
expect_equal "every field is pinned" "$(sed '1,/^measured/d; s/: /=/' "$DEBUGFS/info")" "$pins"
expect_equal "and logged" "$(new_log | sed -n 's/^fastcopy: plan: *//p')" "$(echo "$pins" | xargs)"
rmmod fastcopy
