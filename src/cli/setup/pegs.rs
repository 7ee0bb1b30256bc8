//! Turns the options of Pegs into a game.

use std::fs::File;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{moves, read, start_text, usage};
use crate::cli::Failure;
use crate::cli::args::{format_name, one_of};
use crate::game::{History, Position, notation};
use crate::pegs::{self, Board, Hole, Problem};
use crate::visible::printable;

#[derive(Args)]
pub struct PegsSetup {
    /// The board to play on; custom resumes the game from a drawing [default: triangle]
    #[arg(long, value_parser = one_of(pegs::Board::all().chain([pegs::Board::ANY_CUSTOM]), |board| board.design().id), ignore_case = true)]
    pub board: Option<pegs::Board>,
    /// A board drawn in text, with X for a peg and . for a hole; - reads standard input
    #[arg(long, value_name = "PATH", conflicts_with_all = ["drawing", "problem"])]
    pub file: Option<PathBuf>,
    /// The same on one line, with / between rows
    #[arg(
        long,
        value_name = "ROWS",
        conflicts_with = "problem",
        allow_hyphen_values = true
    )]
    pub drawing: Option<String>,
    /// A classic problem of the English board
    #[arg(long, conflicts_with_all = ["empty", "pegs"], value_parser = one_of(pegs::PROBLEMS.iter(), |problem| problem.id), ignore_case = true)]
    pub problem: Option<&'static pegs::Problem>,
    /// The hole or holes that start empty
    #[arg(long, value_name = "HOLES", conflicts_with = "pegs", num_args = 1..)]
    pub empty: Option<Vec<String>>,
    /// The holes that hold a peg, as in 1-6,9
    #[arg(long, value_name = "HOLES", num_args = 1..)]
    pub pegs: Option<Vec<String>>,
    /// Only a last peg in this hole wins
    #[arg(long, value_name = "HOLE")]
    pub finish: Option<String>,
    /// The jumps so far, as in "4 1, 6 4"; - reads them from standard input
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    /// The format of the text that is read, where that is in doubt; give it twice for two texts
    #[arg(long, value_name = "NAME", value_parser = format_name(), ignore_case = true, hide_possible_values = true)]
    pub format: Vec<String>,
}

impl PegsSetup {
    pub(in crate::cli) fn is_given(&self) -> bool {
        let holes = self.empty.is_some() || self.pegs.is_some() || self.finish.is_some();
        holes
            || self.moves.is_some()
            || self.problem.is_some()
            || self.file.is_some()
            || self.drawing.is_some()
    }

    pub(in crate::cli) fn board(&self) -> Board {
        self.board.unwrap_or(Board::Triangle)
    }

    /// Its board is full if nothing says which hole starts empty.
    pub(in crate::cli) fn history(&self) -> Result<History, Failure> {
        let drawn = self.drawn()?;
        let board = drawn.board();
        let placed = |pegs| pegs::Position::with_pegs(board, pegs).unwrap_or(drawn);
        let start = match (&self.empty, &self.pegs) {
            (Some(empty), _) => {
                let empty = holes(board, "--empty", &empty.join(" "))?;
                placed(board.holes().filter(|hole| !empty.contains(hole)).collect())
                    .counted_as_start()
            }
            (None, Some(pegs)) => placed(holes(board, "--pegs", &pegs.join(" "))?),
            (None, None) => drawn,
        };
        let finish = match self
            .finish
            .as_ref()
            .map(|hole| holes(board, "--finish", hole))
            .transpose()?
            .as_deref()
        {
            None => drawn.finish(),
            Some(&[hole]) => Some(hole),
            Some(_) => {
                return Err(usage(
                    "--finish",
                    format!("give one hole, from 1 to {}", board.size()),
                ));
            }
        };
        moves(
            &History::new(Position::Pegs(start.aiming_at(finish))),
            self.moves.as_deref(),
        )
    }

    /// The full board, if these options leave the empty hole still to be chosen.
    pub(in crate::cli) fn unchosen(&self, history: &History) -> Option<pegs::Position> {
        let Position::Pegs(position) = *history.now() else {
            return None;
        };
        (position.is_full() && self.pegs.is_none()).then_some(position)
    }

    /// The position that a drawing or a problem gives, or else the full board.
    fn drawn(&self) -> Result<pegs::Position, Failure> {
        let from = |option, text: &str| {
            pegs::Position::from_drawing(text).map_err(|bad| usage(option, bad))
        };
        let drawn = match (&self.file, &self.drawing, self.problem) {
            (Some(path), ..) => from("--file", &self.file_text(path)?)?,
            (_, Some(rows), _) => from(
                "--drawing",
                &start_text("--drawing", &on_lines(rows), self.moves.as_deref())?,
            )?,
            (.., Some(problem)) => Problem::start(problem),
            _ if self.board().is_custom() => {
                return Err(usage("--board", "a custom board needs --file or --drawing"));
            }
            _ => pegs::Position::full(self.board()),
        };
        match self.board {
            Some(board) if board.design().id != drawn.board().design().id => Err(usage(
                "--board",
                format!(
                    "the position is on {}, not {}",
                    drawn.board().design().phrase,
                    board.design().phrase
                ),
            )),
            _ => Ok(drawn),
        }
    }

    fn file_text(&self, path: &Path) -> Result<String, Failure> {
        if path != Path::new("-") {
            return read("--file", File::open(path), &printable(path.display(), 200));
        }
        start_text("--file", "-", self.moves.as_deref())
    }
}

/// Spaces on both sides of every slash are only for the eye.
fn on_lines(rows: &str) -> String {
    let is_spaced = rows.matches(" / ").count() == rows.matches('/').count();
    rows.replace(if is_spaced { " / " } else { "/" }, "\n")
}

fn holes(board: Board, option: &str, text: &str) -> Result<Vec<Hole>, Failure> {
    let mut holes = notation::holes(board, text).map_err(|cause| usage(option, cause))?;
    holes.sort_unstable();
    // A repeat is most likely a slip for another hole.
    if let Some(pair) = holes.windows(2).find(|pair| pair[0] == pair[1]) {
        return Err(usage(option, format!("hole {} is listed twice", pair[0])));
    } else if holes.is_empty() {
        return Err(usage(
            option,
            format!("list at least one hole, from 1 to {}", board.size()),
        ));
    }
    Ok(holes)
}
