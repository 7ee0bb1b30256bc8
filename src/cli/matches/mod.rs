//! The `match` command.

mod out_file;
mod reporter;
mod watch;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::thread;

use serde_json::json;

use out_file::OutFile;
use reporter::Reporter;

use super::args::{Cli, Match};
use super::setup::Purpose;
use super::{Console, Failure, usage};
use crate::game::{Game, Mancala, Seat};
use crate::matches::{self, Entrant, Fixtures, Side, Standing, Table};
use crate::runtime;
use crate::search::Budget;
use crate::text::matches::{Heading, summary};
use crate::text::notice;

pub(super) fn run(request: &Match, cli: &Cli, console: Console) -> Result<(), Failure> {
    // A short seed is easy to type again.
    let spare_seed = super::random_seed() % 1_000_000;
    let start = request
        .setup
        .game(Seat::Person, spare_seed, Purpose::Play)?;
    if start.is_over() {
        return Err(usage("the start", notice::ALREADY_OVER));
    }
    let mut fixtures = Fixtures::new(&start, request.opening).take(request.games as usize);
    let mut tables = seat_tables(request)?;
    let out_file = match &request.out {
        Some(path) => Some(OutFile::create(path, request.games)?),
        None => None,
    };
    let mut reporter = Reporter::new(request.games, out_file, console);

    let mut written = Ok(());
    if is_watched(request, console)
        && let (Some(table), Some(fixture)) = (tables.pop(), fixtures.next())
    {
        if let Some(played) = watch::watch(table, fixture, cli, console)? {
            written = reporter.take(&played);
        }
    } else {
        let budget = Budget::unlimited().cancelled_by(runtime::flag_set_by_quit()?);
        reporter.show_progress();
        written = matches::play(tables, fixtures, &budget, |played| reporter.take(&played));
    }

    // The score so far is worth having even if the file could not be finished.
    let standing = reporter.finish();
    if request.json {
        console.print(&json(&start, &standing))?;
    } else {
        let heading = Heading {
            entrants: [&request.a, &request.b],
            board: start.variant(),
            games: request.games,
            seed: start.terms.seed,
        };
        console.print(&summary(&heading, &standing))?;
    }
    Ok(written?)
}

fn is_watched(request: &Match, console: Console) -> bool {
    let is_full_screen =
        console.audience.is_none() && io::stdin().is_terminal() && io::stdout().is_terminal();
    request.games == 1 && !request.json && is_full_screen
}

/// One for each core, since at each only one player thinks at a time.
fn seat_tables(request: &Match) -> Result<Vec<Table>, Failure> {
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let threads = request.threads.map_or(cores, |threads| threads.min(cores));
    let seat = |side: Side, entrant: &Entrant| {
        let contestant = entrant.sit_down(request.movetime);
        contestant.map_err(|cause| Failure::Usage(format!("{side} {cause}")))
    };
    let mut tables = Vec::new();
    for _ in 0..threads.get().min(request.games as usize) {
        tables.push([seat(Side::A, &request.a)?, seat(Side::B, &request.b)?]);
    }
    Ok(tables)
}

fn json(start: &Game<Mancala>, standing: &Standing) -> String {
    let score = standing.score;
    let rounded = |points: f64| (points * 10.0).round() / 10.0;
    let object = json!({
        "board": start.variant().id(),
        "seed": start.terms.seed,
        "games": score.games(),
        "wins": score.wins,
        "draws": score.draws,
        "losses": score.losses,
        "forfeits": standing.forfeits,
        "elo": score.elo().map(rounded),
        "elo_error": score.elo_error().map(rounded),
    });
    object.to_string()
}
