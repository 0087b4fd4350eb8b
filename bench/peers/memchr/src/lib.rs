// SPDX-License-Identifier: GPL-2.0-only
//! The memchr crate's substring search, for C. Pointers and lengths must make valid slices.

use memchr::memmem::{self, Finder};
use std::{ptr, slice::from_raw_parts};

unsafe fn at(s: *const u8, found: Option<usize>) -> *const u8 {
    found.map_or(ptr::null(), |i| s.add(i))
}

#[no_mangle]
pub unsafe extern "C" fn crate_find(s: *const u8, n: usize, needle: *const u8, m: usize) -> *const u8 {
    at(s, memmem::find(from_raw_parts(s, n), from_raw_parts(needle, m)))
}

/// Prepares the needle once, and searches `times` times.
#[no_mangle]
pub unsafe extern "C" fn crate_find_prepared(
    s: *const u8,
    n: usize,
    needle: *const u8,
    m: usize,
    times: u64,
) -> *const u8 {
    let finder = Finder::new(from_raw_parts(needle, m));
    let mut found = ptr::null();

    for _ in 0..times {
        // Volatile, so that the compiler neither hoists nor drops a search.
        let s = ptr::read_volatile(&s);
        ptr::write_volatile(&mut found, at(s, finder.find(from_raw_parts(s, n))));
    }
    found
}
