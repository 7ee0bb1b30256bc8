//! What has been asked and agreed with a friend, as a game's entry has it. No secret is in here.

use serde::{Deserialize, Serialize};

use crate::game::{Answer, BadId, Meeting, Question, Stage};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredMeeting {
    id: String,
    joined: bool,
    stage: Stage,
    coach: bool,
    end_known: bool,
    asked: u32,
    question: Option<Question>,
    answer: Option<Answer>,
}

impl StoredMeeting {
    pub fn new(meeting: &Meeting) -> Self {
        Self {
            id: meeting.id.to_string(),
            joined: meeting.has_joined,
            stage: meeting.stage,
            coach: meeting.allows_coach,
            end_known: meeting.friend_knows_end,
            asked: meeting.questions_asked,
            question: meeting.question,
            answer: meeting.answer,
        }
    }

    pub fn load(&self) -> Result<Meeting, String> {
        Ok(Meeting {
            id: self.id.parse().map_err(|bad: BadId| bad.to_string())?,
            has_joined: self.joined,
            stage: self.stage,
            allows_coach: self.coach,
            friend_knows_end: self.end_known,
            questions_asked: self.asked,
            question: self.question,
            answer: self.answer,
        })
    }
}
