//! Turns the options of Pegs into a game.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{moves, option_text};
use crate::cli::{Failure, source, usage, values};
use crate::formats::{Given, PegRecord, drawings, lists, records};
use crate::game::{History, Pegs};
use crate::pegs::{self, Board, Goal, Hole};

#[derive(Args)]
pub struct PegsSetup {
    /// The board to play on; custom resumes the game from a drawing [default: triangle]
    #[arg(long, value_parser = values::peg_board_or_custom(), ignore_case = true)]
    pub board: Option<pegs::Board>,
    /// A board drawn in text, with X for a peg and . for a hole, or the record of a game; - reads standard input
    #[arg(long, value_name = "PATH", conflicts_with_all = ["drawing", "problem"])]
    pub file: Option<PathBuf>,
    /// Which game, from 1, in a file of several
    #[arg(long, value_name = "N", requires = "file", value_parser = values::at_least_one, allow_negative_numbers = true)]
    pub nth: Option<NonZeroUsize>,
    /// A drawn board on one line, with / between rows
    #[arg(
        long,
        value_name = "ROWS",
        conflicts_with = "problem",
        allow_hyphen_values = true
    )]
    pub drawing: Option<String>,
    /// A problem from the book
    #[arg(long, conflicts_with_all = ["empty", "pegs"], value_parser = values::problem(), ignore_case = true)]
    pub problem: Option<&'static pegs::Problem>,
    /// The hole or holes that start empty
    #[arg(long, value_name = "HOLES", conflicts_with = "pegs", num_args = 1..)]
    pub empty: Option<Vec<String>>,
    /// The holes that hold a peg, as in 1-6,9
    #[arg(long, value_name = "HOLES", num_args = 1..)]
    pub pegs: Option<Vec<String>>,
    /// Only a last peg in this hole wins; with several, only pegs in exactly those holes
    #[arg(long, value_name = "HOLES", num_args = 1..)]
    pub finish: Option<Vec<String>>,
    /// The jumps so far, as in "4 1, 6 4", or a record; - reads them from standard input
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    /// The format of the text that is read, where that is in doubt; repeat it if the start and the moves each need one
    #[arg(long, value_name = "NAME", value_parser = values::readable_format(), ignore_case = true, hide_possible_values = true)]
    pub format: Vec<String>,
}

impl PegsSetup {
    /// Whether any option asks for a particular game, and not just for a board.
    pub(in crate::cli) fn is_given(&self) -> bool {
        self.is_drawn() || self.places_pegs() || self.finish.is_some() || self.moves.is_some()
    }

    fn is_drawn(&self) -> bool {
        self.file.is_some() || self.drawing.is_some() || self.problem.is_some()
    }

    fn places_pegs(&self) -> bool {
        self.empty.is_some() || self.pegs.is_some()
    }

    pub(in crate::cli) fn board(&self) -> Board {
        self.board.unwrap_or(Board::Triangle)
    }

    /// The game so far. Its board is full if nothing says which hole starts empty.
    pub(in crate::cli) fn history(&self) -> Result<History<Pegs>, Failure> {
        let record = match &self.file {
            Some(path) => self.file_and_moves(path)?,
            None => self.moves_from(self.drawn()?)?,
        };
        let start = record.start.aiming_at(self.goal(&record.start)?);
        History::replay(start, record.moves).map_err(|why| usage("--moves", why))
    }

    /// The game so far, from the board's usual start if nothing gives another.
    pub(in crate::cli) fn history_from_some_start(&self) -> Result<History<Pegs>, Failure> {
        let history = self.history()?;
        if !self.leaves_start_to_choose(&history) {
            return Ok(history);
        }
        let full = history.now();
        let start = full.toggled(full.board().suggested_hole());
        Ok(History::new(start.counted_as_start()))
    }

    /// Whether these options, which gave this history, leave the empty hole still to be chosen.
    pub(in crate::cli) fn leaves_start_to_choose(&self, history: &History<Pegs>) -> bool {
        history.now().is_full() && self.pegs.is_none()
    }

    /// The drawing or the game in the file, continued by any `--moves`.
    fn file_and_moves(&self, path: &Path) -> Result<PegRecord, Failure> {
        option_text::check_beside_file(Some(path), "--moves", self.moves.as_deref())?;
        let text = source::read_record_file(path)?;
        if !records::has_tags(&text) {
            let drawing = source::nth_game(vec![text], self.nth, path)?;
            return self.moves_from(self.drawing("--file", &drawing)?);
        }
        if self.places_pegs() {
            let cause = "the record brings its own start; leave out --empty and --pegs";
            return Err(usage("--file", cause));
        }
        let mut record = source::peg_record(&text, path, self.nth, &self.format)?;
        self.check_board(record.start.board())?;
        if let Some(list) = &self.moves {
            let end = record.end().map_err(|why| usage("--file", why))?;
            let more = moves::jumps(list, &Given::exactly(end), &self.format)?;
            // On a full board, it is the first jump that shows which hole starts empty.
            if end.is_full() {
                record.start = more.start;
            }
            record.moves.extend(more.moves);
        }
        Ok(record)
    }

    /// Places the pegs on a drawn or a full board, and plays `--moves`. A record there may bring its own start.
    fn moves_from(&self, drawn: pegs::Position) -> Result<PegRecord, Failure> {
        self.check_board(drawn.board())?;
        let start = self.placed(drawn)?;
        let given = Given {
            game: start,
            is_board_named: self.board.is_some() || self.is_drawn(),
            is_start_named: !start.is_full(),
        };
        let list = self.moves.as_deref().unwrap_or_default();
        moves::jumps(list, &given, &self.format)
    }

    /// The position that `--drawing` or `--problem` gives, or else the full board.
    fn drawn(&self) -> Result<pegs::Position, Failure> {
        if let Some(rows) = &self.drawing {
            let text = option_text::read_start("--drawing", rows, self.moves.as_deref())?;
            return self.drawing("--drawing", &text);
        }
        if let Some(problem) = self.problem {
            return Ok(problem.start);
        }
        if self.board().is_custom() {
            return Err(usage("--board", "a custom board needs --file or --drawing"));
        }
        Ok(pegs::Position::full(self.board()))
    }

    fn drawing(&self, option: &str, text: &str) -> Result<pegs::Position, Failure> {
        drawings::read(text, self.board, &self.format).map_err(|why| usage(option, why))
    }

    fn check_board(&self, found: Board) -> Result<(), Failure> {
        let found = found.design();
        match self.board.map(|board| board.design()) {
            Some(asked) if asked.id != found.id => {
                let cause = format!("the position is on {}, not {}", found.phrase, asked.phrase);
                Err(usage("--board", cause))
            }
            _ => Ok(()),
        }
    }

    /// The position with the pegs that `--empty` or `--pegs` asks for, in place of those that were drawn.
    fn placed(&self, drawn: pegs::Position) -> Result<pegs::Position, Failure> {
        let board = drawn.board();
        let with_pegs = |pegs| pegs::Position::with_pegs(board, pegs).unwrap_or(drawn);
        if let Some(words) = &self.empty {
            let empty = holes(board, "--empty", &words.join(" "))?;
            let others = board.holes().filter(|hole| !empty.contains(hole));
            return Ok(with_pegs(others.collect()).counted_as_start());
        }
        if let Some(words) = &self.pegs {
            return Ok(with_pegs(holes(board, "--pegs", &words.join(" "))?));
        }
        Ok(drawn)
    }

    /// The goal that `--finish` names, or else the start's own.
    fn goal(&self, start: &pegs::Position) -> Result<Goal, Failure> {
        match &self.finish {
            Some(words) => holes(start.board(), "--finish", &words.join(" ")).map(Goal::filling),
            None => Ok(start.goal()),
        }
    }
}

fn holes(board: Board, option: &str, text: &str) -> Result<Vec<Hole>, Failure> {
    let mut holes = lists::holes(board, text).map_err(|cause| usage(option, cause))?;
    holes.sort_unstable();
    // A repeat is most likely a slip for another hole.
    if let Some(pair) = holes.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(usage(option, format!("hole {} is listed twice", pair[0])));
    }
    if holes.is_empty() {
        let cause = format!("list at least one hole, from 1 to {}", board.size());
        return Err(usage(option, cause));
    }
    Ok(holes)
}
