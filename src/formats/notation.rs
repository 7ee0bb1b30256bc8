//! Joins the formats to games in play: a list plays on from a game, and a game becomes a record.

use time::Date;

use super::records::{AnyRecord, StatedResult};
use super::{Given, Record, Tags, Unreadable, agreement, lists};
use crate::game::{AnyGame, Game, History, Mancala, Pegs, Player, Rules, Seat, Terms, with_game};
use crate::mancala::Outcome;
use crate::{mancala, pegs};

/// How one game's moves are read and written.
pub trait Notation: Rules {
    /// Reads a list of moves that are played from `state`, in any format that fits it.
    fn read_list(state: &Self::State, text: &str) -> Result<RecordOf<Self>, Unreadable>;

    fn into_any_record(record: RecordOf<Self>) -> AnyRecord;
}

pub type RecordOf<R> = Record<<R as Rules>::Position, <R as Rules>::Move>;

impl Notation for Mancala {
    fn read_list(game: &mancala::Game, text: &str) -> Result<RecordOf<Self>, Unreadable> {
        let given = Given::exactly(game.clone());
        Ok(agreement::read(lists::MANCALA.iter(), &[], text, &given)?.meaning)
    }

    fn into_any_record(record: RecordOf<Self>) -> AnyRecord {
        AnyRecord::Mancala(record)
    }
}

impl Notation for Pegs {
    fn read_list(position: &pegs::Position, text: &str) -> Result<RecordOf<Self>, Unreadable> {
        let given = Given::exactly(*position);
        Ok(agreement::read(lists::PEGS.iter(), &[], text, &given)?.meaning)
    }

    fn into_any_record(record: RecordOf<Self>) -> AnyRecord {
        AnyRecord::Pegs(record)
    }
}

#[derive(Debug)]
pub struct Continuation<R: Rules> {
    /// The game with the list's moves added.
    pub history: History<R>,
    /// How the list was read, if not in the usual way.
    pub remark: Option<String>,
}

/// Plays a list on from a game, as a typed line or a lesson gives one.
pub fn play_on<R: Notation>(
    so_far: &History<R>,
    text: &str,
) -> Result<Continuation<R>, Unreadable> {
    let record = R::read_list(so_far.state(), text)?;
    // On a full board of pegs the list chooses the start, since its first landing hole starts empty.
    let mut history = if record.start == *so_far.now() {
        so_far.clone()
    } else {
        History::new(record.start)
    };
    for step in record.moves {
        history
            .play(step)
            .expect("the rules accepted it as it was read");
    }
    Ok(Continuation {
        history,
        remark: record.remark,
    })
}

impl<R: Notation> History<R> {
    pub fn of_record(record: &RecordOf<R>) -> Result<Self, R::Illegal> {
        Self::replay(record.start, record.moves.iter().copied())
    }

    /// The start and the moves played, under these tags.
    pub fn record(&self, tags: Tags) -> AnyRecord {
        R::into_any_record(Record {
            tags,
            ..Record::bare(*self.start(), self.played().to_vec())
        })
    }
}

impl AnyGame {
    /// Somebody else's game, which is never counted in the player's records.
    pub fn of_record(record: &AnyRecord) -> Result<Self, String> {
        match record {
            AnyRecord::Mancala(record) => {
                practice::<Mancala>(record, Terms::against(Seat::Person, 0))
            }
            AnyRecord::Pegs(record) => practice::<Pegs>(record, ()),
        }
    }

    /// The moves played so far. `date` is the day of the last one.
    pub fn record(&self, date: Option<Date>) -> AnyRecord {
        let name = |player| match with_game!(self, game => game.seat(player)) {
            Seat::Person => None,
            Seat::Phone => Some(Seat::Remote.id().to_owned()),
            other => Some(other.id().to_owned()),
        };
        let resigned = with_game!(self, game => game.resigned());
        let tags = Tags {
            date: date.map(date_tag),
            players: Player::BOTH.map(name),
            result: resigned
                .map(|loser| StatedResult::Decided(Outcome::Won(loser.other())).to_string()),
            ..Tags::default()
        };
        with_game!(self, game => game.history().record(tags))
    }
}

/// `2027.01.15`.
pub fn date_tag(date: Date) -> String {
    date.to_string().replace('-', ".")
}

fn practice<R: Notation>(record: &RecordOf<R>, terms: R::Terms) -> Result<AnyGame, String> {
    let history = History::<R>::of_record(record).map_err(|why| why.to_string())?;
    Ok(Game::practice(history, terms).into())
}
