//! Memory for large tables, which the system may refuse.

use bytemuck::Zeroable;

pub(crate) const MEGABYTE: usize = 1 << 20;
/// Left for everything that is not a table.
const HEADROOM: usize = 16;

/// So many megabytes, or as many of them as can be had just now.
pub(crate) fn obtainable(wanted: usize) -> usize {
    let can_have = |megabytes: &usize| {
        let bytes = megabytes.saturating_add(HEADROOM).saturating_mul(MEGABYTE);
        // Without `black_box`, the optimiser may take it that unused memory is always granted.
        std::hint::black_box(&mut Vec::<u8>::new())
            .try_reserve_exact(bytes)
            .is_ok()
    };
    let mut ever_less = std::iter::successors(Some(wanted), |it| (*it > 0).then(|| it / 8 * 7));
    ever_less.find(can_have).unwrap_or(0)
}

/// Only the pages that are written take memory.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Option<Vec<T>> {
    bytemuck::allocation::try_zeroed_vec(len).ok()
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
    fn more_than_any_machine_has_is_refused_or_cut_down() {
        assert_eq!(zeroed::<u8>(usize::MAX / 4), None);
        assert!((1..1 << 30).contains(&obtainable(usize::MAX)));
        assert_eq!(obtainable(1), 1);
    }
}
