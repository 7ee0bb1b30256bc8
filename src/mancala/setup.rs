//! Positions that no moves led to: a random deal, and counts copied from another board.

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::rules::Deal;
use super::{Board, Player, Position, Waypoint};

/// Why some counts are no position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadPosition {
    /// A row has too many counts, or too few.
    #[error("a row of {} has {} holes, not {found}", board.rules().phrase, board.row(Player::One).count())]
    RowLength {
        /// The board that was asked.
        board: Board,
        /// The number of counts in the row.
        found: usize,
    },
    /// The Cross's centre, which is in both rows, was given these two counts.
    #[error("the centre is in both rows and must agree, but is given as {0} and as {1}")]
    Centre(u8, u8),
    /// The rules do not allow this many marbles.
    #[error("that makes {found} marbles with the end zones, and {} holds {}", board.rules().phrase, allowed(*board))]
    Total {
        /// The board that was asked.
        board: Board,
        /// The marbles in the holes and the end zones together.
        found: u32,
    },
    /// Nothing can be sown, and no rule ends the game.
    #[error("no hole holds a marble, and yet the game has not ended")]
    NoMove,
}

fn allowed(board: Board) -> String {
    let total = &board.rules().total;
    format!(
        "{} {}",
        if total.len() == 1 {
            "exactly"
        } else {
            "at most"
        },
        total.end()
    )
}

impl Position {
    /// Any position, checked. `rows` are as [`row`](Self::row) gives them, and both arrays start with
    /// Player 1. A position that is already over is swept.
    ///
    /// ```
    /// use boardgames_tui::mancala::{BadPosition, Board, Player, Position};
    ///
    /// let rows: [&[u8]; 2] = [&[4, 4, 0, 5, 5, 5], &[4; 6]];
    /// assert!(Position::new(Board::Oware, rows, [1, 0], Player::One).is_ok());
    /// let short = Position::new(Board::Oware, rows, [0, 0], Player::One);
    /// assert_eq!(short, Err(BadPosition::Total { board: Board::Oware, found: 47 }));
    /// ```
    pub fn new(
        board: Board,
        rows: [&[u8]; 2],
        end_zones: [u8; 2],
        to_move: Player,
    ) -> Result<Self, BadPosition> {
        let mut draft = Draft::of(&Self::start(board, to_move));
        draft.set_rows(rows)?;
        draft.set_end_zones(end_zones);
        draft.check()
    }

    /// The random start that this seed deals: 48 marbles, 1 to 5 a hole, from which `first` cannot
    /// take more than half in one turn. `None` on the Cross and in Oware, which are never dealt.
    pub fn deal(board: Board, seed: u64, first: Player) -> Option<Self> {
        if board.rules().deal == Deal::Never {
            return None;
        }
        let holes: Vec<_> = board.hole_waypoints().collect();
        let mut random = Pcg32::new(seed, u64::MAX);
        const DEALT: u8 = 48;
        let deal = || {
            let mut start = Self::filled(board, 5, first);
            while start.in_play() > DEALT {
                let heap =
                    &mut start.heaps[holes[random.next_u32() as usize % holes.len()].index()];
                *heap = (*heap - 1).max(1);
            }
            start
        };
        let is_mirrored = |start: &Self| start.row(Player::One).eq(start.row(Player::Two));
        std::iter::repeat_with(deal)
            .find(|start| !is_mirrored(start) && !start.can_bank(DEALT / 2 + 1))
    }

    /// Whether the player to move can fill their end zone to this before their turn is over.
    fn can_bank(&self, marbles: u8) -> bool {
        self.sowings().any(|sowing| {
            sowing.after.end_zone(sowing.player) >= marbles
                || sowing.extra_turn() && sowing.after.can_bank(marbles)
        })
    }

    /// The marbles in each hole, if this is a start that the board offers.
    pub(crate) fn even_marbles(&self) -> Option<u8> {
        let marbles = self.row(Player::One).next()?;
        (Self::start_with(self.board, marbles, self.to_move?) == Some(*self)).then_some(marbles)
    }
}

/// Counts that are still being copied, and need not make a position yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Draft(Position);

impl Draft {
    pub fn of(position: &Position) -> Self {
        Self(Position {
            to_move: position.to_move.or(Some(Player::One)),
            ..*position
        })
    }

    /// To draw, and never to play.
    pub fn picture(&self) -> &Position {
        &self.0
    }

    pub fn mover(&self) -> Player {
        self.0.to_move.unwrap_or(Player::One)
    }

    pub fn set_mover(&mut self, player: Player) {
        self.0.to_move = Some(player);
    }

    pub fn set(&mut self, waypoint: Waypoint, marbles: u8) {
        self.0.heaps[self.0.board.heap(waypoint)] = marbles;
    }

    pub fn set_end_zones(&mut self, marbles: [u8; 2]) {
        for player in Player::BOTH {
            self.set(self.0.board.end_zone(player), marbles[player as usize]);
        }
    }

    /// Rows that are refused change nothing.
    pub fn set_rows(&mut self, rows: [&[u8]; 2]) -> Result<(), BadPosition> {
        let (board, mut next) = (self.0.board, *self);
        for (player, row) in Player::BOTH.into_iter().zip(rows) {
            if row.len() != board.row(player).count() {
                return Err(BadPosition::RowLength {
                    board,
                    found: row.len(),
                });
            }
            for (waypoint, &marbles) in board.row(player).zip(row) {
                if !board.is_first_pass(waypoint) && next.0.at(waypoint) != marbles {
                    return Err(BadPosition::Centre(next.0.at(waypoint), marbles));
                }
                next.set(waypoint, marbles);
            }
        }
        *self = next;
        Ok(())
    }

    pub fn total(&self) -> u32 {
        self.0.heaps.iter().copied().map(u32::from).sum()
    }

    /// The position, swept if it is already over.
    pub fn check(&self) -> Result<Position, BadPosition> {
        let (mut position, found) = (self.0, self.total());
        let (board, rules) = (position.board, position.board.rules());
        if !u8::try_from(found).is_ok_and(|total| rules.total.contains(&total)) {
            return Err(BadPosition::Total { board, found });
        }
        match position.ending() {
            Some(ending) if rules.endings.contains(&ending) => position.sweep(|_, _| {}),
            Some(_) => return Err(BadPosition::NoMove),
            None => {}
        }
        Ok(position)
    }
}
