//! What two friends have asked and agreed, over all the games that one invitation leads to.
//!
//! It is a part of the game, so it is saved in the same write as the moves that it bears on.

use serde::{Deserialize, Serialize};

use super::GameId;

#[derive(Clone, Debug, PartialEq)]
pub struct Meeting {
    /// It names the private file that says how to reach the friend.
    pub id: GameId,
    /// Until the friend has, the host only shows the invitation.
    pub has_joined: bool,
    pub stage: Stage,
    /// Whether both have agreed to the coach, for this game.
    pub allows_coach: bool,
    /// Whether the friend has shown that they know how this game ended.
    pub friend_knows_end: bool,
    /// How many questions this side has asked.
    pub questions_asked: u32,
    /// This side's question, until it is answered.
    pub question: Option<Question>,
    /// This side's answer to the friend's latest question.
    pub answer: Option<Answer>,
}

/// Within one stage moves are only ever added, so two lists of moves from the same stage can be
/// compared. A rematch or a take-back begins the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stage {
    pub rematches: u32,
    pub take_backs: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    /// It counts from 1, so that a question which is sent twice is answered once.
    pub number: u32,
    pub stage: Stage,
    pub wish: Wish,
}

/// What needs the consent of both.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wish {
    /// Go back until this many moves stand.
    TakeBack(usize),
    Coach,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The question's.
    pub number: u32,
    pub is_yes: bool,
}

impl Meeting {
    pub fn new(id: GameId) -> Self {
        Self {
            id,
            has_joined: false,
            stage: Stage::default(),
            allows_coach: false,
            friend_knows_end: false,
            questions_asked: 0,
            question: None,
            answer: None,
        }
    }

    pub fn ask(&mut self, wish: Wish) {
        self.questions_asked = self.questions_asked.saturating_add(1);
        self.question = Some(Question {
            number: self.questions_asked,
            stage: self.stage,
            wish,
        });
    }

    pub fn answer(&mut self, question: Question, is_yes: bool) {
        self.answer = Some(Answer {
            number: question.number,
            is_yes,
        });
    }

    pub fn has_answered(&self, question: Question) -> bool {
        self.answer
            .is_some_and(|answer| answer.number >= question.number)
    }

    /// What this side has asked for, and not yet heard about.
    pub fn wish(&self) -> Option<Wish> {
        self.question.map(|question| question.wish)
    }
}
