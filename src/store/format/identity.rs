//! Versions 1 and 2 gave a game no `id` and no `order`. Both are worked out from its entry, so they are
//! the same each time that the old file is read, in any window and before or after a migration.

use std::collections::HashSet;

use serde_json::Value;

use crate::game::GameId;
use crate::store::{SavedGame, parse_date};

/// More than the games that an old list can hold, so that the day counts for more than the place.
const ORDERS_IN_A_DAY: i64 = 100_000;

pub fn id_of(entry: &Value) -> Option<GameId> {
    entry["id"].as_str()?.parse().ok()
}

/// Gives an `id` and an `order` to each game's entry that lacks them.
pub fn give_to_each(entries: &mut [Value]) {
    for (place, entry) in entries.iter_mut().enumerate() {
        if !entry.is_object() {
            continue;
        }
        if id_of(entry).is_none() {
            let id = GameId::derived_from(&format!("{place} {entry}"));
            entry["id"] = id.to_string().into();
        }
        if !entry["order"].is_i64() {
            entry["order"] = old_order(entry, place).into();
        }
    }
}

/// An entry that was copied in an editor has the id of its original, and needs one of its own.
pub fn tell_copies_apart(games: &mut [SavedGame]) {
    let mut ids = HashSet::new();
    for (place, saved) in games.iter_mut().enumerate() {
        let id = saved.game.id();
        let is_copy = !ids.insert(id.clone());
        if is_copy {
            let own_id = GameId::derived_from(&format!("{place} {id}"));
            saved.game.set_id(own_id);
        }
    }
}

/// Sorts by day and then by place. It is smaller than the order of any game played since.
fn old_order(entry: &Value, place: usize) -> i64 {
    let date = entry["date"].as_str().unwrap_or_default();
    let day = parse_date(date).map_or(0, |date| date.to_julian_day());
    i64::from(day) * ORDERS_IN_A_DAY - place as i64
}
