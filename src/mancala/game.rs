//! A position with its past, for the rules that end a game when a position returns.

use super::{Hole, IllegalSowing, Position, Sowing};

/// A game in play. Oware ends when a position returns, which a [`Position`] alone cannot know.
///
/// ```
/// use boardgames_tui::mancala::{Board, Game, Outcome, Player, Position};
///
/// let rows: [&[u8]; 2] = [&[0, 0, 0, 0, 0, 1], &[0, 0, 0, 0, 0, 1]];
/// let mut game = Game::new(Position::new(Board::Oware, rows, [24, 22], Player::One)?);
/// // The two marbles chase each other once round the board.
/// for label in [6, 6, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5] {
///     game.play(Board::Oware.hole(label)?)?;
/// }
/// assert_eq!(game.position().outcome(), Some(Outcome::Won(Player::One)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    /// The positions that would end the game by returning.
    earlier: Vec<Position>,
}

impl Game {
    /// A game with no moves before this position.
    pub fn new(start: Position) -> Self {
        Self {
            position: start,
            earlier: Vec::new(),
        }
    }

    /// Where the game stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Sows a hole for the player to move. An illegal move changes nothing.
    pub fn play(&mut self, hole: Hole) -> Result<(), IllegalSowing> {
        self.follow(&self.sow(hole)?);
        Ok(())
    }

    pub(crate) fn earlier(&self) -> &[Position] {
        &self.earlier
    }

    /// What sowing this hole would do. The game does not change.
    pub(crate) fn sow(&self, hole: Hole) -> Result<Sowing, IllegalSowing> {
        Ok(self.position.sow(hole)?.ending_if_among(&self.earlier))
    }

    /// Every legal move, in sowing order.
    pub(crate) fn sowings(&self) -> impl DoubleEndedIterator<Item = Sowing> {
        self.position
            .sowings()
            .map(|sowing| sowing.ending_if_among(&self.earlier))
    }

    /// Makes a move that came from this game's `sow` or `sowings`.
    pub(crate) fn follow(&mut self, sowing: &Sowing) {
        if sowing.forgets_past() {
            self.earlier.clear();
        } else {
            self.earlier.push(self.position);
        }
        self.position = sowing.after;
    }

    /// As `follow`, on a copy of the game.
    pub(crate) fn after(&self, sowing: &Sowing) -> Self {
        let mut next = self.clone();
        next.follow(sowing);
        next
    }
}
