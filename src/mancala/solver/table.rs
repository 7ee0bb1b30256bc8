//! Remembers what has been proved about positions, in bounded memory.
//!
//! An entry holds enough of its key to tell it from every other, so a hit is never a guess.

/// What is known of a position's score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Bounds {
    pub lower: i8,
    pub upper: i8,
    /// The move to try first, from 0 to 14.
    pub best: u8,
}

impl Bounds {
    pub const NONE: Self = Self { lower: -i8::MAX, upper: i8::MAX, best: 15 };

    /// The bound that decides whether the score reaches `target`, if one does.
    #[inline]
    pub fn settles(self, target: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if lower >= target { Some(lower) } else { (upper < target).then_some(upper) }
    }

    /// With the result of a search for `target`: a lower bound if it got there, else an upper one.
    #[inline]
    pub fn with(self, score: i32, target: i32) -> Self {
        if score >= target {
            Self { lower: score as i8, ..self }
        } else {
            Self { upper: score as i8, ..self }
        }
    }

    /// For the player whose move led here, and who may or may not move `again`.
    #[inline]
    pub fn seen_by_sower(self, again: bool) -> Self {
        if again { self } else { Self { lower: -self.upper, upper: -self.lower, ..self } }
    }
}

pub(super) const KEY_BITS: u32 = 52;
/// The bits of a key that its bucket gives away, however small the table.
const INDEX_BITS: u32 = 14;
const CHECK_SHIFT: u32 = 64 - (KEY_BITS - INDEX_BITS);

/// From the top of each entry: the rest of its key, the work it took (6 bits), and its `Bounds`.
type Bucket = [u64; 4];

pub(super) struct Table {
    buckets: Vec<Bucket>,
    filled: usize,
    most_buckets: usize,
}

/// Scatters keys, and never gives two the same result.
fn scatter(key: u64) -> u64 {
    let product = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << KEY_BITS) - 1);
    product ^ (product >> 26)
}

impl Table {
    /// Starts small and doubles as it fills, so that a short search touches little memory.
    pub fn new(megabytes: usize) -> Self {
        let most_buckets = megabytes.saturating_mul(1 << 20) / size_of::<Bucket>();
        Self { buckets: vec![[0; 4]; 1 << INDEX_BITS], filled: 0, most_buckets }
    }

    fn locate(&self, key: u64) -> (usize, u64) {
        let hash = scatter(key);
        (hash as usize & (self.buckets.len() - 1), hash >> INDEX_BITS)
    }

    /// Starts the fetch of a key's bucket. Fetches started together take the time of one.
    #[inline]
    pub fn touch(&self, key: u64) {
        std::hint::black_box(self.buckets[self.locate(key).0][0]);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Bounds {
        let (index, check) = self.locate(key);
        match self.buckets[index].iter().find(|&&entry| entry >> CHECK_SHIFT == check && entry != 0)
        {
            Some(&entry) => Bounds {
                lower: entry as i8,
                upper: (entry >> 8) as i8,
                best: (entry >> 16) as u8 & 15,
            },
            None => Bounds::NONE,
        }
    }

    /// In a full bucket, this replaces the entry that took the fewest nodes to prove.
    #[inline]
    pub fn set(&mut self, key: u64, bounds: Bounds, nodes: u64) {
        let (index, check) = self.locate(key);
        let bucket = &mut self.buckets[index];
        let work = |entry: u64| entry >> 20 & 63;
        let own = bucket.iter().position(|&entry| entry >> CHECK_SHIFT == check);
        let slot =
            own.unwrap_or_else(|| (0..4).min_by_key(|&slot| work(bucket[slot])).unwrap_or(0));
        let earlier_work = own.map_or(0, |slot| work(bucket[slot]));
        self.filled += usize::from(bucket[slot] == 0);
        bucket[slot] = check << CHECK_SHIFT
            | earlier_work.max(u64::from((nodes | 1).ilog2() + 1).min(63)) << 20
            | u64::from(bounds.best) << 16
            | u64::from(bounds.upper as u8) << 8
            | u64::from(bounds.lower as u8);
        if self.filled > 2 * self.buckets.len() && 2 * self.buckets.len() <= self.most_buckets {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let half = self.buckets.len();
        if self.buckets.try_reserve_exact(half).is_err() {
            self.most_buckets = half;
            return;
        }
        let bit = CHECK_SHIFT + half.ilog2() - INDEX_BITS;
        for index in 0..half {
            let bucket = self.buckets[index];
            self.buckets[index] = bucket.map(|entry| if entry >> bit & 1 == 0 { entry } else { 0 });
            self.buckets.push(bucket.map(|entry| if entry >> bit & 1 == 1 { entry } else { 0 }));
        }
    }
}
