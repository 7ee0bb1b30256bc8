//! Lessons, read from `assets/lessons`. `docs/architecture.md` gives their form.

mod goal;

use std::sync::LazyLock;

use serde::Deserialize;

pub use goal::Goal;

use crate::formats::lists;
use crate::formats::positions::rows;
use crate::game::{Game, History, Move, Position, Variant};
use crate::mancala::{self, Player};
use crate::pegs;

/// Each lesson's id, which begins with its board's, and its text.
pub const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    FILES
        .iter()
        .map(|&(id, text)| Lesson::read(id, text).expect("the tests read every lesson"))
        .collect()
});

#[derive(Debug, PartialEq)]
pub struct Lesson {
    pub id: &'static str,
    pub title: String,
    pub steps: Vec<Step>,
}

#[derive(Debug, PartialEq)]
pub struct Step {
    pub game: Game,
    /// The game after one way to the goal.
    pub solved: History,
    pub goal: Goal,
    pub say: String,
    /// A nudge after a wrong move.
    pub wrong: Option<String>,
    pub then: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    title: String,
    steps: Vec<StepFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepFile {
    holes: Option<String>,
    #[serde(default)]
    end_zones: [u8; 2],
    pegs: Option<String>,
    empty: Option<u32>,
    finish: Option<u32>,
    #[serde(default)]
    moves: String,
    say: String,
    goal: Goal,
    line: String,
    wrong: Option<String>,
    then: String,
    /// For the tests to prove.
    #[serde(default, rename = "claims")]
    _claims: serde::de::IgnoredAny,
}

type Fault = Box<dyn std::error::Error>;

impl Lesson {
    pub fn all() -> &'static [Self] {
        &LESSONS
    }

    /// The ids of a board's lessons. It reads none of them.
    pub fn ids(variant: Variant) -> impl Iterator<Item = &'static str> + Clone {
        FILES
            .iter()
            .map(|&(id, _)| id)
            .filter(move |id| id.split('-').next() == Some(variant.id()))
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.id == id)
    }

    pub fn variant(&self) -> Variant {
        self.steps[0].game.variant()
    }

    /// The next on the same board.
    pub fn next(&self) -> Option<&'static Self> {
        Self::find(
            Self::ids(self.variant())
                .skip_while(|&id| id != self.id)
                .nth(1)?,
        )
    }

    fn read(id: &'static str, text: &str) -> Result<Self, Fault> {
        let variant = Variant::all()
            .find(|&it| Self::ids(it).any(|it| it == id))
            .ok_or("its name has no board")?;
        let LessonFile { title, steps } = serde_json::from_str(text)?;
        Ok(Self {
            id,
            title,
            steps: steps
                .into_iter()
                .map(|step| step.read(variant))
                .collect::<Result<_, _>>()?,
        })
    }
}

impl StepFile {
    fn read(self, variant: Variant) -> Result<Step, Fault> {
        let history = lists::play_on(&History::new(self.start(variant)?), &self.moves)?.history;
        let solved = lists::play_on(&history, &self.line)?.history;
        let Self {
            goal,
            say,
            wrong,
            then,
            ..
        } = self;
        Ok(Step {
            game: Game::exercise(history),
            solved,
            goal,
            say,
            wrong,
            then,
        })
    }

    fn start(&self, variant: Variant) -> Result<Position, Fault> {
        Ok(match (variant, &self.holes) {
            (Variant::Mancala(board), None) => {
                Position::Mancala(mancala::Position::start(board, Player::One))
            }
            (Variant::Mancala(board), Some(holes)) => {
                let [one, two] = rows::either_side_of_slash(holes)?;
                Position::Mancala(mancala::Position::new(
                    board,
                    [&one, &two],
                    self.end_zones,
                    Player::One,
                )?)
            }
            (Variant::Pegs(board), _) => {
                let start = match &self.pegs {
                    Some(pegs) => pegs::Position::with_pegs(board, lists::holes(board, pegs)?)?,
                    None => pegs::Position::start(
                        board,
                        board.hole(self.empty.ok_or("it has no pegs")?)?,
                    )?,
                };
                Position::Pegs(
                    start.aiming_at(self.finish.map(|hole| board.hole(hole)).transpose()?),
                )
            }
        })
    }
}

impl Step {
    /// The next move towards the goal: the lesson's own while the player follows that.
    pub fn answer(&self, history: &History) -> Option<Move> {
        let own = self
            .solved
            .played()
            .strip_prefix(history.played())
            .and_then(<[Move]>::first);
        own.copied().or_else(|| self.way(history)?.first().copied())
    }
}

#[cfg(test)]
mod tests;
