//! What the screen says of the friend: whether they are there, and what either has asked.

use super::{Play, Query};
use crate::app::screen::Playable;
use crate::app::{Context, Status};
use crate::game::Meeting;
use crate::link::{LinkTrouble, News};
use crate::text::{Note, friend};

impl<R: Playable> Play<R> {
    /// The question that the player is to answer with yes or no.
    pub fn question(&self, context: Context) -> Option<Note> {
        let moves_played = self.game().moves_played();
        Some(match self.query(context)? {
            Query::Friends(question) => friend::asks(question.wish, moves_played),
            Query::Resign => friend::really_resign(),
            Query::TakeTheirs => {
                let their_moves = context.friend.report.as_ref()?.moves().len();
                friend::disagreement(their_moves, moves_played)
            }
        })
    }

    /// What the player is waiting for, unless that is only the friend's move.
    pub fn waiting_for(&self, context: Context) -> Option<Note> {
        if !self.meeting()?.has_joined {
            let trouble = context.friend.trouble.as_ref();
            Some(trouble.map_or_else(friend::waiting_to_join, friend::trouble))
        } else if self.news(context) == Some(News::IllegalMove) {
            Some(friend::illegal_move())
        } else {
            self.meeting().and_then(Meeting::wish).map(friend::asked)
        }
    }

    pub(in super::super) fn add_word_of_friend(&self, status: &mut Status, context: Context) {
        let Some(meeting) = self.meeting() else {
            return;
        };
        let question = self.question(context);
        let takes_prompt = question.is_some() || self.held_up().is_some();
        match question.or_else(|| self.waiting_for(context)) {
            Some(note) if takes_prompt && !self.game().is_over() => status.prompt = vec![note],
            Some(note) => status.friend.push(note),
            None => {}
        }
        match &context.friend.trouble {
            _ if !meeting.has_joined => {}
            Some(trouble @ LinkTrouble::Unreachable(_)) if !self.game().is_over() => {
                status.happened = vec![friend::trouble(trouble)];
                status.friend.push(friend::still_trying());
            }
            Some(trouble) if !self.game().is_over() => {
                status.friend.insert(0, friend::trouble(trouble))
            }
            _ if !context.friend.is_here => {
                status.friend.push(friend::is_away(self.game().is_over()));
            }
            _ => {}
        }
    }
}
