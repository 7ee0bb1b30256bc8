//! Turns Mancala's options into a game.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{moves, option_text};
use crate::cli::{Failure, complain, source, usage, values};
use crate::formats::positions::{self, Counts, Expected};
use crate::formats::{Given, MancalaRecord};
use crate::game::{Game, History, Mancala, Seat, Terms};
use crate::mancala::{self, BadPosition, Board, Deal, Player};

#[derive(Args)]
pub struct MancalaSetup {
    /// The board to play on, with its rules [default: cross]
    #[arg(long, value_parser = values::mancala_board(), ignore_case = true)]
    pub board: Option<mancala::Board>,
    /// Kalah's house rule: a last marble in an empty hole is captured even if it faces none
    #[arg(long)]
    pub empty_capture: bool,
    /// The holes in a row of Kalah, from 3 to 9 [default: 6]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=9))]
    pub size: Option<u8>,
    /// An even start of 2 to 6 marbles a hole, in Kalah or Avalanche
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=6))]
    pub marbles: Option<u8>,
    /// Player 1's row, then Player 2's, in sowing order, as in "4 4 0 5 5 5 / 4 4 4 4 4 4"; or another program's position; or random
    #[arg(
        long,
        value_name = "ROWS",
        conflicts_with = "marbles",
        allow_hyphen_values = true
    )]
    pub holes: Option<String>,
    /// The marbles in Player 1's end zone and in Player 2's [default: 0,0]
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    pub end_zones: Option<String>,
    /// In Toguz, the hole of the other row that Player 1 owns, and that Player 2 does; 0 for none
    #[arg(long, value_name = "A,B", allow_hyphen_values = true)]
    pub tuzdyks: Option<String>,
    /// Makes a random deal and the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Who is to move first; you are Player 1 [default: you]
    #[arg(long, value_name = "PLAYER", value_parser = values::player(), ignore_case = true)]
    pub first: Option<Player>,
    /// The record of a game, which brings its own start; - reads standard input
    #[arg(long, value_name = "PATH")]
    pub file: Option<PathBuf>,
    /// Which game, from 1, in a file of several
    #[arg(long, value_name = "N", requires = "file", value_parser = values::at_least_one, allow_negative_numbers = true)]
    pub nth: Option<NonZeroUsize>,
    /// Both sides' moves so far, as in "3 5 7 0", or a record; - reads them from standard input
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    /// The format of the text that is read, where that is in doubt; repeat it if the start and the moves each need one
    #[arg(long, value_name = "NAME", value_parser = values::readable_format(), ignore_case = true, hide_possible_values = true)]
    pub format: Vec<String>,
}

/// What a game is set up for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A player is happy with a deal that nobody asked for.
    Play,
    /// An answer is of use only if its position can be set up again.
    Solve,
}

impl MancalaSetup {
    /// Whether any option asks for a particular game, and not just for a board.
    pub(in crate::cli) fn is_given(&self) -> bool {
        self.says_start() || self.says_moves() || self.first.is_some() || self.seed.is_some()
    }

    fn says_start(&self) -> bool {
        self.marbles.is_some()
            || self.holes.is_some()
            || self.end_zones.is_some()
            || self.tuzdyks.is_some()
    }

    fn says_moves(&self) -> bool {
        self.moves.is_some() || self.file.is_some()
    }

    fn says_board(&self) -> bool {
        self.board.is_some() || self.empty_capture || self.size.is_some()
    }

    /// Either of Kalah's own options stands for `--board kalah` too.
    fn board(&self) -> Result<Board, Failure> {
        let default = if self.says_board() {
            Board::Kalah
        } else {
            Board::Cross
        };
        let named = self.board.unwrap_or(default);
        if self.size.is_none() && !self.empty_capture {
            return Ok(named);
        }
        let game = if self.empty_capture {
            Board::EmptyCapture
        } else {
            named
        };
        match game.with_size(self.size.unwrap_or(named.size())) {
            Some(board) if named.has_other_sizes() => Ok(board),
            _ if self.empty_capture => Err(usage(
                "--empty-capture",
                "this is a rule of Kalah; give --board kalah",
            )),
            _ => Err(usage(
                "--size",
                "only Kalah has other sizes; give --board kalah",
            )),
        }
    }

    /// `spare_seed` is used if there is no `--seed`.
    pub(in crate::cli) fn game(
        &self,
        opponent: Seat,
        spare_seed: u64,
        purpose: Purpose,
    ) -> Result<Game<Mancala>, Failure> {
        let file = self.file.as_deref();
        option_text::check_beside_file(file, "--holes", self.holes.as_deref())?;
        option_text::check_beside_file(file, "--moves", self.moves.as_deref())?;
        let board = self.board()?;
        let first = self.first.unwrap_or(Player::One);
        let seed = self.seed.unwrap_or(spare_seed);
        let is_dealt = self.is_dealt(board, purpose);
        let start = if is_dealt {
            self.dealt(board, seed, first)?
        } else {
            self.set_out(board, first)?
        };
        if is_dealt && self.seed.is_none() && purpose == Purpose::Solve {
            complain(&format!("Dealt by --seed {seed}."));
        }
        let history = self.history(start)?;
        let terms = Terms {
            // A record may have brought its own start in place of the deal.
            is_dealt: is_dealt && *history.start() == start,
            ..Terms::against(opponent, seed)
        };
        Ok(Game::new(history, terms))
    }

    /// Whether the start is a random deal.
    fn is_dealt(&self, board: Board, purpose: Purpose) -> bool {
        let holes = self.holes.as_deref().unwrap_or_default();
        if holes.trim().eq_ignore_ascii_case("random") {
            return true;
        }
        if board.rules().deal != Deal::Usually || self.says_start() {
            return false;
        }
        // Moves can only have been made from a start that is known, so with them a deal needs its seed.
        self.seed.is_some() || (purpose == Purpose::Play && !self.says_moves())
    }

    /// Plays `--file` and `--moves`, from `start` unless a record brings its own.
    fn history(&self, start: mancala::Position) -> Result<History<Mancala>, Failure> {
        let given = Given {
            game: mancala::Game::new(start),
            is_board_named: self.says_board(),
            is_start_named: self.says_start(),
        };
        let record = match (&self.file, self.moves.as_deref()) {
            (Some(path), _) => self.file_and_moves(path, &given)?,
            (None, None) => MancalaRecord::bare(start, Vec::new()),
            (None, Some(list)) => moves::sowings(list, &given, &self.format)?,
        };
        if let Some(asked) = self.first
            && let Some(first) = record.start.to_move()
            && asked != first
        {
            let cause = format!("in the record, Player {} moves first", first.number());
            return Err(usage("--first", cause));
        }
        replayed(&record)
    }

    /// The game in the file, continued by any `--moves`.
    fn file_and_moves(
        &self,
        path: &Path,
        given: &Given<mancala::Game>,
    ) -> Result<MancalaRecord, Failure> {
        let mut record = source::mancala_record(path, self.nth, given, &self.format)?;
        if let Some(list) = &self.moves {
            let game = replayed(&record)?.state().clone();
            let more = moves::sowings(list, &Given::exactly(game), &self.format)?;
            record.moves.extend(more.moves);
        }
        Ok(record)
    }

    fn dealt(&self, board: Board, seed: u64, first: Player) -> Result<mancala::Position, Failure> {
        if self.end_zones.is_some() {
            return Err(usage("--end-zones", "a random deal starts with them empty"));
        }
        if self.tuzdyks.is_some() {
            return Err(usage("--tuzdyks", "a random deal has none"));
        }
        let cause = "only Kalah and Avalanche are dealt at random; give --board kalah or avalanche";
        mancala::Position::deal(board, seed, first).ok_or_else(|| usage("--holes", cause))
    }

    /// The start with the same number of marbles in every hole.
    fn even(&self, board: Board, first: Player) -> Result<mancala::Position, Failure> {
        let Some(marbles) = self.marbles else {
            return Ok(mancala::Position::start(board, first));
        };
        let has_choice = board.rules().marbles.len() > 1;
        if has_choice && let Some(start) = mancala::Position::start_with(board, marbles, first) {
            return Ok(start);
        }
        let cause = "this is for Kalah and Avalanche only; give --board kalah or avalanche";
        Err(usage("--marbles", cause))
    }

    /// The start that `--marbles`, `--holes`, `--end-zones` and `--tuzdyks` describe.
    fn set_out(&self, board: Board, first: Player) -> Result<mancala::Position, Failure> {
        let even = self.even(board, first)?;
        let mut counts = match self.holes.as_deref() {
            Some(holes) => self.counts(board, holes)?,
            None => Counts::of_rows(board, positions::rows_of(&even)),
        };
        if let Some(text) = &self.end_zones {
            let end_zones = positions::end_zones(text).map_err(|why| usage("--end-zones", why))?;
            counts.end_zones = Some(end_zones);
        }
        if let Some(text) = &self.tuzdyks {
            counts.tuzdyks = positions::tuzdyks(text).map_err(|why| usage("--tuzdyks", why))?;
        }
        counts.to_move = self.first.or(counts.to_move);
        counts.position().map_err(|why| {
            let culprit = match (why, &self.tuzdyks, &self.holes) {
                (BadPosition::Tuzdyk(_), Some(_), _) => "--tuzdyks",
                (_, _, Some(_)) => "--holes",
                _ => "--end-zones",
            };
            usage(culprit, why)
        })
    }

    fn counts(&self, board: Board, holes: &str) -> Result<Counts, Failure> {
        let text = option_text::read_start("--holes", holes, self.moves.as_deref())?;
        let expected = Expected {
            board,
            is_board_named: self.says_board(),
        };
        let reading = positions::read(&text, &expected, &self.format);
        Ok(reading.map_err(|why| usage("--holes", why))?.meaning)
    }
}

fn replayed(record: &MancalaRecord) -> Result<History<Mancala>, Failure> {
    History::of_record(record).map_err(|why| usage("--moves", why))
}
