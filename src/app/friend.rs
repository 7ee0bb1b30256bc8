//! The line to a friend: up for as long as their game is open, whatever covers it.

use std::time::{Duration, Instant};

use super::screen::Play;
use super::{Action, App, Destination, Effect, Input, JoinPage, Menu, Model, Screen, Sheet};
use crate::game::{Game, Mancala, Seat, Stage};
use crate::link::{self, Invited, Link, LinkEvent, LinkTrouble, News, Report};
use crate::text::{Note, friend};

/// After this long a player may have looked away, so the friend's move rings the bell.
const SLOW: Duration = Duration::from_secs(10);

/// What is known of the line. It is forgotten when the line is closed.
#[derive(Debug, Default)]
pub struct Friend {
    link: Option<Link>,
    pub is_here: bool,
    pub trouble: Option<LinkTrouble>,
    /// While this side hosts.
    pub invited: Option<Invited>,
    /// The friend's latest.
    pub report: Option<Report>,
    /// This side's latest.
    told: Option<Report>,
    waiting_since: Option<Instant>,
}

/// The game with a friend that is being played on this screen, if there is one.
fn live_play(model: &Model) -> Option<&Play<Mancala>> {
    match model {
        Model::Mancala(Screen::Play(play)) if play.game().meeting.is_some() => Some(play),
        _ => None,
    }
}

impl App {
    /// The game with a friend, if it is the one on show.
    pub fn game_with_friend(&self) -> Option<&Game<Mancala>> {
        live_play(&self.model).map(Play::game)
    }

    /// The same, even if a review or a lesson covers it.
    fn live_game(&self) -> Option<&Game<Mancala>> {
        let mut models = self.beneath.iter().chain([&self.model]);
        models.find_map(live_play).map(Play::game)
    }

    /// Whether the host has nothing to show yet but the invitation.
    pub fn awaits_guest(&self) -> bool {
        let meeting = self
            .game_with_friend()
            .and_then(|game| game.meeting.as_ref());
        meeting.is_some_and(|meeting| !meeting.has_joined)
    }

    /// Whether no move can be made here until the friend has done something.
    pub fn awaits_friend(&self) -> bool {
        let is_held_up = |play: &Play<Mancala>| !play.is_waiting() && !play.game().is_over();
        self.is_calling_friend() || live_play(&self.model).is_some_and(is_held_up)
    }

    pub fn is_calling_friend(&self) -> bool {
        matches!(self.model, Model::Menu(Menu::Join(JoinPage::Calling(_))))
    }

    /// Why the `join` command has come to nothing, while that is on show.
    pub fn failure_to_join(&self) -> Option<&LinkTrouble> {
        match &self.model {
            Model::Menu(Menu::Join(JoinPage::Failed(_, trouble))) if self.setup.is_run_to_join => {
                Some(trouble)
            }
            _ => None,
        }
    }

    pub fn stage_with_friend(&self) -> Option<Stage> {
        Some(self.live_game()?.meeting.as_ref()?.stage)
    }

    /// Whether a friend who is here is about to move, or to say that they have seen the end.
    pub fn expects_reply(&self) -> bool {
        let has_loose_end = self.game_with_friend().is_some_and(Game::has_loose_end);
        self.friend.is_here && (self.awaits_friend() || has_loose_end)
    }

    pub(super) fn hear(&mut self, event: LinkEvent, now: Instant) {
        let has_met = self.live_game().is_some() && !self.awaits_guest();
        match event {
            LinkEvent::Listening(invited) => {
                self.friend.trouble = None;
                self.friend.invited = Some(invited.clone());
                if self.awaits_guest() {
                    self.copy_invitation();
                }
                self.remark(friend::open_port(&invited));
            }
            LinkEvent::Connected => {
                self.friend.trouble = None;
                if !std::mem::replace(&mut self.friend.is_here, true) && has_met {
                    self.remark(friend::is_here());
                }
            }
            LinkEvent::Lost => {
                self.friend.is_here = false;
                if let Some(game) = self.live_game().filter(|_| has_met) {
                    self.remark(friend::is_away(game.is_over()));
                }
            }
            LinkEvent::Report(report) => self.receive_report(*report, now),
            LinkEvent::Trouble(trouble) => self.receive_link_trouble(trouble),
        }
    }

    fn remark(&mut self, note: Note) {
        self.effects.push(Effect::Remark(note));
    }

    fn receive_link_trouble(&mut self, trouble: LinkTrouble) {
        let is_news = self.friend.trouble.as_ref() != Some(&trouble);
        // The page for joining says it in its own way.
        if is_news && self.live_game().is_some() {
            self.remark(friend::trouble(&trouble));
            if matches!(trouble, LinkTrouble::Unreachable(_)) {
                self.remark(friend::still_trying());
            }
        }
        self.friend.trouble = Some(trouble);
    }

    /// The game takes the report in by itself, once it is in view and still.
    fn receive_report(&mut self, report: Report, now: Instant) {
        let news = self.live_game().and_then(|game| link::news(game, &report));
        let wants_player = matches!(
            news,
            Some(News::Joined | News::Move(_) | News::Resigned { .. } | News::Question(_))
        );
        if wants_player && self.friend.report.as_ref() != Some(&report) {
            let since = self.friend.waiting_since.take();
            if since.is_some_and(|since| now.duration_since(since) >= SLOW) {
                self.effects.push(Effect::Bell);
            }
            if self.game_with_friend().is_none() {
                self.notice = Some(friend::come_back());
            }
        }
        self.friend.report = Some(report);
    }

    pub(super) fn show_invitation(&mut self) {
        if self.friend.invited.is_none() {
            return self.refuse(friend::NOT_HOSTING);
        }
        self.copy_invitation();
        if !self.awaits_guest() {
            self.show(Some(Sheet::Invitation));
        }
    }

    fn copy_invitation(&mut self) {
        if let Some(command) = self.friend.invited.as_ref().map(friend::command) {
            self.remark(friend::send_this());
            self.effects.push(Effect::Copy(command));
        }
    }

    /// From the review of a game with a friend, a new game is a rematch. Says whether that was so.
    pub(super) fn asks_for_rematch(&mut self, destination: &Destination) -> bool {
        let is_over_live_game = self.beneath.last().and_then(live_play).is_some();
        let is_rematch = matches!(destination, Destination::Again) && is_over_live_game;
        if is_rematch {
            self.open(Destination::Back);
            self.enter(Input::Action(Action::Rematch));
        }
        is_rematch
    }

    fn link_wanted(&self) -> Option<Link> {
        if let Model::Menu(Menu::Join(page)) = &self.model {
            return page.link();
        }
        let meeting = self.live_game()?.meeting.as_ref()?;
        if meeting.has_joined {
            Some(Link::Resume(meeting.id.clone()))
        } else {
            Some(Link::Host(meeting.id.clone(), self.setup.hosting.clone()))
        }
    }

    pub(super) fn sync_link(&mut self) {
        let link = self.link_wanted();
        if link.as_ref().map(Link::meeting) != self.friend.link.as_ref().map(Link::meeting) {
            self.effects.push(Effect::Link(link.clone()));
            self.friend = Friend {
                link,
                ..Friend::default()
            };
        }
    }

    /// It follows the saves, so that the friend is never told what this side could still forget.
    pub(super) fn sync_report(&mut self, now: Instant) {
        let Some(game) = self.live_game() else {
            return;
        };
        let report = Report::of(game);
        if game.seat_to_move() == Some(Seat::Remote) || self.awaits_guest() {
            self.friend.waiting_since.get_or_insert(now);
        } else {
            self.friend.waiting_since = None;
        }
        if report != self.friend.told {
            self.effects
                .extend(report.clone().map(Box::new).map(Effect::Tell));
            self.friend.told = report;
        }
    }
}
