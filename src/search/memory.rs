//! Memory for large tables, which the system may refuse.

use bytemuck::Zeroable;

pub(crate) const MEGABYTE: usize = 1 << 20;
/// The megabytes that a table must leave for the rest of the program.
const HEADROOM: usize = 16;
/// The same, for a table that was not sized by `obtainable`.
const LEAST_LEFT_OVER: usize = 4;
const LEAST_TO_PLAY: usize = 32;

/// So many megabytes, or as many of them as the system would grant just now.
///
/// A search asks this before it sizes its tables. Some of them are vectors that grow, and those abort
/// the program if they are refused, as does any small allocation once a table has taken all there is.
pub(crate) fn obtainable(wanted: usize) -> usize {
    let mut megabytes = wanted;
    while megabytes > 0 && !would_grant(megabytes.saturating_add(HEADROOM)) {
        megabytes = megabytes / 8 * 7;
    }
    megabytes
}

/// Whether there is room for the app's threads and its smallest searches, which cannot be refused
/// without ending it.
pub(crate) fn has_room_to_play() -> bool {
    would_grant(LEAST_TO_PLAY)
}

fn would_grant(megabytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    // Without `black_box`, the optimiser may take it that unused memory is always granted.
    std::hint::black_box(&mut trial)
        .try_reserve_exact(megabytes.saturating_mul(MEGABYTE))
        .is_ok()
}

/// A table of zeros, unless the system refuses it. Only the pages that are written take memory.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Option<Vec<T>> {
    let table = bytemuck::allocation::try_zeroed_vec(len).ok()?;
    // If it has taken all there is, the next small allocation would abort the program.
    would_grant(LEAST_LEFT_OVER).then_some(table)
}

/// A table that is read at random spends much of its time on finding its pages, unless they are huge.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "no safe call asks for huge pages")]
pub(crate) fn prefer_huge_pages<T>(table: &mut [T]) {
    const HUGE_PAGE: usize = 2 * MEGABYTE;
    let start = table.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let len = size_of_val(table).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if len > 0 {
        // SAFETY: the range lies within `table`, and this advice never changes what memory holds.
        let _ = unsafe {
            rustix::mm::madvise(
                start.add(skipped).cast(),
                len,
                rustix::mm::Advice::LinuxHugepage,
            )
        };
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn prefer_huge_pages<T>(_: &mut [T]) {}

/// Starts to fetch a value into the cache, and does not wait. Fetches started together take the time of one.
#[inline]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code, reason = "no safe call prefetches")]
    // SAFETY: it only hints at an address, and every x86-64 has the instruction.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_larger_than_any_machine_is_refused() {
        assert_eq!(zeroed::<u8>(usize::MAX / 4), None);
    }

    #[test]
    fn a_wish_larger_than_any_machine_is_cut_down() {
        const PETABYTE: usize = 1 << 30;
        assert!((1..PETABYTE).contains(&obtainable(usize::MAX)));
    }

    #[test]
    fn a_small_wish_is_granted_whole() {
        assert_eq!(obtainable(1), 1);
    }
}
