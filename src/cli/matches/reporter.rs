//! Takes each game of a match as it ends: counts it, writes it, and shows how the match stands.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::mem::{Discriminant, discriminant};
use std::time::{Duration, Instant};

use super::OutFile;
use crate::cli::Console;
use crate::engines::Cause;
use crate::line::Audience;
use crate::matches::{Played, Standing};
use crate::text::matches::{forfeit, progress};

/// The bar is drawn no more often than this.
const INTERVAL: Duration = Duration::from_millis(100);
/// What the terminal may write after the bar.
const CTRL_C: &str = "^C";

pub(super) struct Reporter {
    games: u32,
    out_file: Option<OutFile>,
    console: Console,
    standing: Standing,
    /// The kinds of forfeit whose last lines have been shown: A's, and B's.
    explained: [HashSet<Discriminant<Cause>>; 2],
    /// The bar that is on the terminal: how wide it is, and when it was drawn.
    bar: Option<(usize, Instant)>,
}

impl Reporter {
    pub fn new(games: u32, out_file: Option<OutFile>, console: Console) -> Self {
        Self {
            games,
            out_file,
            console,
            standing: Standing::default(),
            explained: Default::default(),
            bar: None,
        }
    }

    pub fn take(&mut self, played: &Played) -> io::Result<()> {
        self.standing.count(played);
        if let Some((side, failure)) = played.forfeit() {
            let is_new = self.explained[side as usize].insert(discriminant(&failure.cause));
            self.rub_out_bar();
            self.console
                .warn(forfeit(played.fixture.number, side, failure, is_new));
        }
        if self
            .bar
            .is_none_or(|(_, drawn_at)| drawn_at.elapsed() >= INTERVAL)
        {
            self.show_progress();
        }
        match &mut self.out_file {
            Some(file) => file.write(played),
            None => Ok(()),
        }
    }

    /// A screen reader would read the bar out again and again.
    pub fn show_progress(&mut self) {
        if !io::stderr().is_terminal() || self.console.audience == Some(Audience::Ear) {
            return;
        }
        let mut bar = progress(self.standing.score, self.games);
        // A line that wraps cannot be drawn over.
        if let Ok((columns @ 1.., _)) = crossterm::terminal::size() {
            bar.truncate(usize::from(columns).saturating_sub(CTRL_C.len() + 1));
        }
        let _ = write!(io::stderr(), "\r{bar}");
        self.bar = Some((bar.len(), Instant::now()));
    }

    fn rub_out_bar(&mut self) {
        if let Some((width, _)) = self.bar.take() {
            let width = width + CTRL_C.len();
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }

    pub fn finish(mut self) -> Standing {
        self.rub_out_bar();
        self.standing
    }
}
