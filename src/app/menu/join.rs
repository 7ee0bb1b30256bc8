//! The page that takes an invitation, and calls the host until their game has come.

use super::{Entry, Page};
use crate::app::controls::{open, refuse};
use crate::app::{Action, Context, Controls, Destination, Input, Offer, Request, Status};
use crate::link::{self, Invitation, Link, LinkTrouble, Report};
use crate::text::{Note, Tone, friend};

/// No invitation is longer.
const LONGEST_TYPED: usize = 600;

#[derive(Debug)]
pub enum JoinPage {
    Typing(String),
    Calling(Invitation),
    Failed(Invitation, LinkTrouble),
}

impl JoinPage {
    pub(in crate::app) fn new(invitation: Option<Invitation>) -> Self {
        invitation.map_or(Self::Typing(String::new()), Self::Calling)
    }

    pub(in crate::app) fn link(&self) -> Option<Link> {
        match self {
            Self::Calling(invitation) => Some(Link::Join(invitation.clone())),
            Self::Typing(_) | Self::Failed(..) => None,
        }
    }

    pub(in crate::app) fn takes_text(&self) -> bool {
        matches!(self, Self::Typing(_))
    }

    pub fn paragraphs(&self) -> Vec<Note> {
        match self {
            Self::Typing(typed) => vec![
                friend::paste_here(),
                Tone::Pointer.say(format!("> {typed}_")),
            ],
            Self::Calling(invitation) => vec![friend::calling(&invitation.addresses)],
            Self::Failed(_, trouble) => friend::why_not_joined(trouble),
        }
    }

    fn call(&mut self, text: &str) -> Vec<Request> {
        match Invitation::find_in(text) {
            Ok(invitation) => {
                *self = Self::Calling(invitation);
                Vec::new()
            }
            Err(bad) => refuse(bad),
        }
    }

    fn act(&mut self, action: Action) -> Vec<Request> {
        match (&mut *self, action) {
            (_, Action::Back) => return open(Destination::Entry(Page::Friend, Entry::Join)),
            (Self::Typing(typed), Action::Type(letter)) => {
                typed.extend(
                    Some(letter).filter(|letter| letter.is_ascii_graphic() || *letter == ' '),
                );
                typed.truncate(LONGEST_TYPED);
            }
            (Self::Typing(typed), Action::Erase) => drop(typed.pop()),
            (Self::Typing(typed), Action::Choose) => {
                let typed = typed.clone();
                return self.call(&typed);
            }
            (Self::Failed(invitation, _), Action::Choose | Action::Retry) => {
                *self = Self::Calling(invitation.clone());
            }
            _ => {}
        }
        Vec::new()
    }
}

/// A guest who has been here before goes on with the game that they have.
fn game_to_open(invitation: &Invitation, report: &Report, context: Context) -> Option<Destination> {
    let id = invitation.secret.meeting();
    let mut games = context.data.games.iter().map(|saved| &saved.game);
    match games.find(|game| game.meeting().is_some_and(|meeting| meeting.id == id)) {
        Some(saved) => Some(Destination::Saved(saved.clone())),
        None => Some(Destination::New(link::join(id, report)?.into())),
    }
}

impl Controls for JoinPage {
    fn handle(&mut self, input: Input, _: Context) -> Vec<Request> {
        match input {
            Input::Action(action) => self.act(action),
            Input::Line(text) => self.call(&text),
            Input::Number(_) | Input::Click(_) => Vec::new(),
        }
    }

    fn highest_label(&self) -> u32 {
        0
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        let back = (Action::Back, "back");
        match self {
            Self::Typing(_) => vec![(Action::Choose, "join"), back],
            Self::Calling(_) => vec![back],
            Self::Failed(..) => vec![(Action::Choose, "try again"), back],
        }
    }

    fn status(&self, _: Context) -> Status {
        Status::default()
    }

    fn proceed(&mut self, context: Context) -> Vec<Request> {
        let Self::Calling(invitation) = self else {
            return Vec::new();
        };
        let trouble = match (&context.friend.report, &context.friend.trouble) {
            (Some(report), _) => match game_to_open(invitation, report, context) {
                Some(destination) => return open(destination),
                None => LinkTrouble::BadGame,
            },
            (None, Some(trouble)) => trouble.clone(),
            (None, None) => return Vec::new(),
        };
        *self = Self::Failed(invitation.clone(), trouble);
        vec![Request::Proceed]
    }
}
