// SPDX-License-Identifier: GPL-2.0-only

package bytes_test

// Go's benchmarks of package bytes share one buffer, and never write most of it.
// Linux then backs it all with one page of zeros, and a 64M case runs from the
// cache. Write it first, as fastcopy's benchmark does its buffers.
func init() {
	bmbuf = make([]byte, 128<<20)
	for i := 0; i < len(bmbuf); i += 4096 {
		bmbuf[i] = 0
	}
}
