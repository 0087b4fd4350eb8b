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

/// Replaces `old`, which may be null.
#[no_mangle]
pub unsafe extern "C" fn crate_prepare(
    old: Option<Box<Finder<'static>>>,
    needle: *const u8,
    m: usize,
) -> Box<Finder<'static>> {
    drop(old);
    Box::new(Finder::new(from_raw_parts(needle, m)).into_owned())
}

#[no_mangle]
pub unsafe extern "C" fn crate_find_prepared(finder: &Finder, s: *const u8, n: usize) -> *const u8 {
    at(s, finder.find(from_raw_parts(s, n)))
}
