//! Versions 1 and 2 gave a game no `id` and no `order`. Both are worked out from its entry, so they are
//! the same each time that the old file is read, in any window and before or after a migration.

use serde_json::Value;

use crate::game::GameId;

/// More than the games that an old list can hold, so that the day counts for more than the place.
const ORDERS_IN_A_DAY: i64 = 100_000;

pub fn id_of(entry: &Value) -> Option<GameId> {
    entry["id"].as_str()?.parse().ok()
}

/// The entry with an `id` and an `order`. `place` is where it stands in its list, from 0.
pub fn given_to(mut entry: Value, place: usize) -> Value {
    if !entry.is_object() {
        return entry;
    }
    if id_of(&entry).is_none() {
        entry["id"] = GameId::derived_from(&format!("{place} {entry}"))
            .to_string()
            .into();
    }
    if !entry["order"].is_i64() {
        entry["order"] = old_order(&entry, place).into();
    }
    entry
}

/// Sorts by day and then by place. It is smaller than the order of any game played since.
fn old_order(entry: &Value, place: usize) -> i64 {
    let date = entry["date"].as_str().unwrap_or_default();
    let day = crate::store::date(date).map_or(0, |date| date.to_julian_day());
    i64::from(day) * ORDERS_IN_A_DAY - place as i64
}
