//! The places on the path that marbles follow, and sets of them.

/// The length of the longest path: two rows of nine holes, and two end zones.
pub(super) const MAX_WAYPOINTS: usize = 20;

/// A place on the path. Every board runs: a row, Player 1's end zone, a row, Player 2's end zone.
/// The Cross's path passes its centre twice, so that one hole is two waypoints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waypoint(pub(super) u8);

impl Waypoint {
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The waypoint that follows this one. After the last comes the first.
    pub(super) fn next_on_path_of(self, length: u8) -> Self {
        let next = self.0 + 1;
        if next == length { Self(0) } else { Self(next) }
    }
}

/// A set of waypoints. It is a bit for each, since the general solver sows millions of times.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waypoints(u32);

const _: () = assert!(MAX_WAYPOINTS <= u32::BITS as usize);

impl Waypoints {
    pub const NONE: Self = Self(0);

    pub fn insert(&mut self, waypoint: Waypoint) {
        self.0 |= 1 << waypoint.index();
    }

    pub fn contains(self, waypoint: Waypoint) -> bool {
        self.0 & (1 << waypoint.index()) != 0
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }
}

impl FromIterator<Waypoint> for Waypoints {
    fn from_iter<I: IntoIterator<Item = Waypoint>>(waypoints: I) -> Self {
        let mut set = Self::NONE;
        for waypoint in waypoints {
            set.insert(waypoint);
        }
        set
    }
}
