//! Gets the table ready in the background, a level at a time, from the cache or else by solving it.

use std::sync::{Once, OnceLock};
use std::thread;

use super::level::{Level, Numbering, Share};
use super::{MOST_MARBLES, circles, retrograde};
use crate::search::memory::MEGABYTE;
use crate::search::{Budget, Cache};

/// The whole table, with what it takes to solve its last level.
const MEGABYTES: usize = 140;
/// The levels up to this one take a third of a second, and a megabyte.
const MARBLES_IN_A_MOMENT: usize = 9;
/// It is part of each file's name, and must change whenever what a level holds does.
const VERSION: u32 = 1;

/// By their number of marbles. All the searches of a run share them.
static LEVELS: [OnceLock<Level>; MOST_MARBLES + 1] = [const { OnceLock::new() }; MOST_MARBLES + 1];
static BEGUN: Once = Once::new();

/// The levels that are ready so far. A budget with no cache gets none, since its search must go the
/// same way on every run.
pub(super) fn ready_levels(budget: &Budget) -> Vec<&'static Level> {
    let Some(cache) = budget.cache() else {
        return Vec::new();
    };
    BEGUN.call_once(|| {
        let cache = cache.clone();
        let bytes = budget.megabytes(MEGABYTES) * MEGABYTE;
        // If the system refuses a thread, searches do without the table.
        let _ = thread::Builder::new().spawn(move || prepare(&cache, bytes));
    });
    LEVELS.iter().map_while(OnceLock::get).collect()
}

/// The levels that take only a moment. They are solved here and now if need be, so they are the same
/// on every run.
pub(super) fn small_levels() -> Vec<&'static Level> {
    let mut levels = Vec::new();
    for slot in &LEVELS[..=MARBLES_IN_A_MOMENT] {
        if slot.get().is_none()
            && let Some(level) = solve_next(&levels)
        {
            // The background may have solved it meanwhile, to the same result.
            let _ = slot.set(level);
        }
        let Some(level) = slot.get() else { break };
        levels.push(level);
    }
    levels
}

fn prepare(cache: &Cache, mut bytes_left: usize) -> Option<()> {
    let mut lower = Vec::new();
    for (marbles, slot) in LEVELS.iter().enumerate() {
        let numbering = Numbering::new(marbles);
        if numbering.count * retrograde::BYTES_FOR_A_POSITION > bytes_left {
            break;
        }
        bytes_left -= numbering.count * size_of::<[Share; 2]>();

        let name = format!("oware-v{VERSION}-{marbles}");
        if let Some(shares) = cache
            .load(&name, [numbering.count])
            .and_then(|mut parts| parts.pop())
        {
            lower.push(slot.get_or_init(|| Level { numbering, shares }));
        } else {
            let level = solve_next(&lower)?;
            let level = slot.get_or_init(|| level);
            cache.keep(&name, &[&level.shares]);
            lower.push(level);
        }
    }
    Some(())
}

fn solve_next(lower: &[&Level]) -> Option<Level> {
    let mut level = retrograde::solve(lower)?;
    circles::tighten(&mut level, lower);
    Some(level)
}
