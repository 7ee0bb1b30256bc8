//! The engine's thread that thinks.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use super::{clock, say};
use crate::formats::uci::{self, Go};
use crate::mancala::{Game, Hole, Thinker};
use crate::search::{Budget, Cache};

pub(super) enum Job {
    /// Another game begins, perhaps on another board.
    Forget,
    /// It ends with one `bestmove`, even if there is no game.
    Search {
        game: Option<Game>,
        go: Go,
        stop: Stop,
    },
}

/// The order to stop, which a search can look for and an idle thread can sleep on.
#[derive(Clone, Default)]
pub(super) struct Stop {
    flag: Arc<AtomicBool>,
    given: Arc<OnceLock<()>>,
}

impl Stop {
    pub fn give(&self) {
        self.flag.store(true, Ordering::Relaxed);
        self.given.get_or_init(|| ());
    }
}

pub(super) fn work(jobs: Receiver<Job>, cache: &Cache) {
    let mut thinker = None;
    for job in jobs {
        let Job::Search { game, go, stop } = job else {
            thinker = None;
            continue;
        };
        let choice = game
            .as_ref()
            .and_then(|game| Some((game, choose(&mut thinker, game, go, &stop, cache)?)));
        if go.is_infinite {
            stop.given.wait();
        }
        if say(&uci::best_move(choice)).is_err() {
            return;
        }
    }
}

/// `None` if the game is over.
fn choose(
    thinker: &mut Option<Thinker>,
    game: &Game,
    go: Go,
    stop: &Stop,
    cache: &Cache,
) -> Option<Hole> {
    let began = Instant::now();
    let time = clock::time_for_move(&go, game.position().to_move()?);
    let mut budget = Budget::time(time)
        .cancelled_by(stop.flag.clone())
        .with_cache(cache.clone());
    let thinker = thinker.get_or_insert_with(|| Thinker::new(game.position().board()));
    let thought = budget.lend(go.nodes.unwrap_or(u64::MAX), |budget| {
        thinker.think(
            game,
            go.depth.unwrap_or(u8::MAX),
            budget,
            |thought, budget| {
                if say(&uci::info(game, thought, budget.spent(), began.elapsed())).is_err() {
                    // Nobody is listening.
                    stop.give();
                }
            },
        )
    })?;
    thought.line.first().copied()
}
