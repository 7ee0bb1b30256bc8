//! A game as a record that other programs read, and a record as a game to review.

use time::Date;

use super::{Game, History, Move, Position, Refusal};
use crate::formats::records::AnyRecord;
use crate::formats::{Record, Tags};
use crate::mancala::Opponent;

impl Game {
    /// The moves played so far. `date` is the day of the last one.
    pub fn record(&self, date: Option<Date>) -> AnyRecord {
        let computer = self.opponent.filter(|&it| it != Opponent::Human);
        let tags = Tags {
            date: date.map(|date| date.to_string().replace('-', ".")),
            players: [None, computer.map(|it| <&str>::from(it).to_owned())],
            ..Tags::default()
        };
        self.history.record(tags)
    }

    /// Somebody else's game, which is never counted in the player's records.
    pub fn from_record(record: &AnyRecord) -> Result<Self, Refusal> {
        let game = match record {
            AnyRecord::Mancala(record) => {
                let moves = record.moves.iter().copied().map(Move::Sow);
                let history = History::replay(Position::Mancala(record.start), moves)?;
                Self::new(history, Some(Opponent::Human), 0)
            }
            AnyRecord::Pegs(record) => {
                let moves = record.moves.iter().copied().map(Move::Jump);
                Self::solitaire(History::replay(Position::Pegs(record.start), moves)?)
            }
        };
        Ok(Self {
            helped: true,
            counted: true,
            ..game
        })
    }
}

impl History {
    /// The start and the moves played, under these tags.
    pub fn record(&self, tags: Tags) -> AnyRecord {
        let moves = self.played().iter();
        match *self.start() {
            Position::Mancala(start) => {
                let holes = moves.filter_map(|step| match step {
                    Move::Sow(hole) => Some(*hole),
                    Move::Jump(_) => None,
                });
                AnyRecord::Mancala(Record {
                    tags,
                    ..Record::bare(start, holes.collect())
                })
            }
            Position::Pegs(start) => {
                let jumps = moves.filter_map(|step| match step {
                    Move::Jump(jump) => Some(*jump),
                    Move::Sow(_) => None,
                });
                AnyRecord::Pegs(Record {
                    tags,
                    ..Record::bare(start, jumps.collect())
                })
            }
        }
    }
}
