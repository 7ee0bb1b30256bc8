//! Plays a match at several tables at once.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::{io, thread};

use super::{Contestant, Fixture, Played};
use crate::search::Budget;

/// A and B. Each table has its own, and plays one game at a time.
pub type Table = [Contestant; 2];

/// The tables wait once this many finished games have not been taken.
const WAITING_GAMES: usize = 64;

/// Plays the fixtures, and hands each game to `take` in their order. Once the budget is cancelled,
/// it hands over the games that were finished, and returns. An error from `take` ends it too.
pub fn play(
    tables: Vec<Table>,
    fixtures: impl Iterator<Item = Fixture> + Send,
    budget: &Budget,
    mut take: impl FnMut(Played) -> io::Result<()>,
) -> io::Result<()> {
    let fixtures = Mutex::new(fixtures);
    thread::scope(|scope| {
        let (sender, finished) = mpsc::sync_channel(WAITING_GAMES);
        for table in tables {
            let (fixtures, sender) = (&fixtures, sender.clone());
            thread::Builder::new().spawn_scoped(scope, move || {
                play_at(table, fixtures, budget.clone(), &sender)
            })?;
        }
        drop(sender);

        let mut early = BTreeMap::new();
        let mut next_number = 1;
        for played in finished {
            early.insert(played.fixture.number, played);
            while let Some(played) = early.remove(&next_number) {
                take(played)?;
                next_number += 1;
            }
        }
        early.into_values().try_for_each(take)
    })
}

fn play_at(
    mut table: Table,
    fixtures: &Mutex<impl Iterator<Item = Fixture>>,
    mut budget: Budget,
    finished: &SyncSender<Played>,
) {
    let next_fixture = || {
        fixtures
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .next()
    };
    while budget.check().is_ok()
        && let Some(fixture) = next_fixture()
        && let Some(played) = Played::play(fixture, &mut table, &mut budget)
    {
        if finished.send(played).is_err() {
            return;
        }
    }
}
