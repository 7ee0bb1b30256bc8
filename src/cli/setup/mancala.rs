//! Turns Mancala's options into a game.

use clap::Args;

use super::{moves, start_text, usage};
use crate::cli::args::{format_name, one_of, player};
use crate::cli::{Failure, complain};
use crate::game::{Game, History, Position, notation};
use crate::mancala::{self, Board, Deal, Opponent, Player};
use crate::visible::printable;

#[derive(Args)]
pub struct MancalaSetup {
    /// The board to play on, with its rules [default: cross]
    #[arg(long, value_parser = one_of(mancala::Board::all(), |board| board.rules().id), ignore_case = true)]
    pub board: Option<mancala::Board>,
    /// Kalah's house rule: a last marble in an empty hole is captured even if it faces none
    #[arg(long)]
    pub empty_capture: bool,
    /// An even start of 3 to 6 marbles a hole, in Kalah or Avalanche
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=6))]
    pub marbles: Option<u8>,
    /// Player 1's row, then Player 2's, in sowing order, as in "4 4 0 5 5 5 / 4 4 4 4 4 4"; or solve's JSON; or random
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
    /// Makes a random deal and the computer's choices repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Who is to move first [default: you]
    #[arg(long, value_name = "PLAYER", value_parser = player(), ignore_case = true)]
    pub first: Option<Player>,
    /// Both sides' moves so far, as in "3 5 7 0"; - reads them from standard input
    #[arg(long, value_name = "LIST")]
    pub moves: Option<String>,
    /// The format of the text that is read, where that is in doubt; give it twice for two texts
    #[arg(long, value_name = "NAME", value_parser = format_name(), ignore_case = true, hide_possible_values = true)]
    pub format: Vec<String>,
}

/// What `--holes` gave: two rows, or the whole of `solve`'s JSON.
#[derive(serde::Deserialize)]
struct Counts {
    holes: [Vec<u8>; 2],
    end_zones: Option<[u8; 2]>,
    to_move: Option<u8>,
}

impl MancalaSetup {
    pub(in crate::cli) fn is_given(&self) -> bool {
        self.says_start() || self.first.is_some() || self.moves.is_some() || self.seed.is_some()
    }

    fn says_start(&self) -> bool {
        self.marbles.is_some() || self.holes.is_some() || self.end_zones.is_some()
    }

    pub(in crate::cli) fn board(&self) -> Result<Board, Failure> {
        match (self.board, self.empty_capture) {
            (board, false) => Ok(board.unwrap_or(Board::Cross)),
            (None | Some(Board::Kalah | Board::EmptyCapture), true) => Ok(Board::EmptyCapture),
            _ => Err(usage(
                "--empty-capture",
                "this is a rule of Kalah; give --board kalah",
            )),
        }
    }

    /// With `may_surprise`, a board that is usually dealt is dealt even if no `--seed` says how.
    pub(in crate::cli) fn game(
        &self,
        opponent: Opponent,
        spare_seed: u64,
        may_surprise: bool,
    ) -> Result<Game, Failure> {
        let (board, first) = (self.board()?, self.first.unwrap_or(Player::One));
        let seed = self.seed.unwrap_or(spare_seed);
        let asks_for_deal = self
            .holes
            .as_ref()
            .is_some_and(|it| it.trim().eq_ignore_ascii_case("random"));
        // Moves can only have been made from a start that is known.
        let is_known = self.seed.is_some() || may_surprise && self.moves.is_none();
        let is_dealt =
            asks_for_deal || board.rules().deal == Deal::Usually && !self.says_start() && is_known;
        let start = if is_dealt {
            self.dealt(board, seed, first)?
        } else {
            self.set_out(board, first)?
        };
        if is_dealt && self.seed.is_none() && !may_surprise {
            complain(&format!("Dealt by --seed {seed}."));
        }
        let history = moves(
            &History::new(Position::Mancala(start)),
            self.moves.as_deref(),
        )?;
        Ok(if is_dealt {
            Game::dealt(history, opponent, seed)
        } else {
            Game::new(history, Some(opponent), seed)
        })
    }

    fn dealt(&self, board: Board, seed: u64, first: Player) -> Result<mancala::Position, Failure> {
        if self.end_zones.is_some() {
            return Err(usage("--end-zones", "a random deal starts with them empty"));
        }
        let never = "only Kalah and Avalanche are dealt at random; give --board kalah or avalanche";
        mancala::Position::deal(board, seed, first).ok_or_else(|| usage("--holes", never))
    }

    fn set_out(&self, board: Board, first: Player) -> Result<mancala::Position, Failure> {
        let even = match self.marbles {
            None => mancala::Position::start(board, first),
            Some(marbles) => mancala::Position::start_with(board, marbles, first)
                .filter(|_| board.rules().marbles.len() > 1)
                .ok_or_else(|| {
                    usage(
                        "--marbles",
                        "this is for Kalah and Avalanche only; give --board kalah or avalanche",
                    )
                })?,
        };
        let counts = match self.holes.as_deref() {
            Some(holes) => {
                let holes = start_text("--holes", holes, self.moves.as_deref())?;
                read_counts(board, &holes).map_err(|why| self.bad_holes(why))?
            }
            None => Counts {
                holes: Player::BOTH.map(|it| even.row(it).collect()),
                end_zones: None,
                to_move: None,
            },
        };
        let end_zones = match &self.end_zones {
            Some(text) => read_end_zones(text).map_err(|why| usage("--end-zones", why))?,
            None => counts.end_zones.unwrap_or_default(),
        };
        let given = Player::BOTH
            .into_iter()
            .find(|player| player.number() == counts.to_move.unwrap_or(1));
        let to_move = self
            .first
            .or(given)
            .ok_or_else(|| usage("--holes", "\"to_move\" is 1 or 2"))?;
        let [one, two] = &counts.holes;
        mancala::Position::new(board, [one, two], end_zones, to_move).map_err(|why| match why {
            mancala::BadPosition::RowLength { .. } => self.bad_holes(why),
            _ => usage(
                if self.holes.is_some() {
                    "--holes"
                } else {
                    "--end-zones"
                },
                why,
            ),
        })
    }

    fn bad_holes(&self, cause: impl std::fmt::Display) -> Failure {
        let is_default = self.board.is_none() && !self.empty_capture;
        let hint = if is_default {
            "; for two rows of six, give --board kalah, avalanche or oware"
        } else {
            ""
        };
        usage("--holes", format!("{cause}{hint}"))
    }
}

fn read_counts(board: Board, text: &str) -> Result<Counts, String> {
    if text.trim_start().starts_with('{') {
        let cause = |error| format!("this is not solve's JSON: {}", printable(error, 100));
        return serde_json::from_str(text).map_err(cause);
    }
    Ok(Counts {
        holes: notation::rows(board, text)?,
        end_zones: None,
        to_move: None,
    })
}

fn read_end_zones(text: &str) -> Result<[u8; 2], String> {
    let counts = notation::counts(&text.replace(['/', ':', '(', ')'], " "))?;
    counts
        .try_into()
        .map_err(|_| "give two counts, Player 1's first, as in 12,9".to_owned())
}
