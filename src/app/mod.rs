//! The app's state, and `update`, which turns a message into a new model and effects. No I/O.

mod aids;
mod animation;
mod cursor;
pub mod keys;
mod mancala;
mod menu;
mod message;
mod model;
mod pegs;
mod screen;
mod shared;
mod typing;

use std::time::Duration;

pub use animation::{JumpFrame, SowingFrame};
pub use mancala::MancalaScreen;
pub use menu::{Choice, Entry, Menu, Page};
pub use message::{Action, Direction, Effect, Key, Message, Target};
pub use model::Model;
pub use pegs::{PegsScreen, Phase};
pub use screen::{Offer, Screen};
pub use shared::{Notice, Shared};
use typing::{Input, Typing};

use crate::coach::Question;

/// An Enter this soon after an animation was meant to skip it.
const JUST_MISSED: Duration = Duration::from_millis(250);

#[derive(Debug)]
pub struct App {
    pub model: Model,
    pub shared: Shared,
    pub typing: Typing,
    pub help: bool,
    /// How far the page of text on show is scrolled.
    pub scroll: u16,
    fits: bool,
    just_animated: bool,
    timer: Option<Duration>,
    asked: Option<Question>,
}

impl App {
    /// Nothing moves until a `Fits` message says that it can be seen.
    pub fn new(model: Model, shared: Shared) -> Self {
        let typing = Typing::default();
        Self {
            model,
            shared,
            typing,
            help: false,
            scroll: 0,
            fits: false,
            just_animated: false,
            timer: None,
            asked: None,
        }
    }

    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        let was_animating = self.model.screen().pause().is_some();
        let may_end_animation =
            matches!(message, Message::Tick | Message::Key(Key::Action(Action::Choose)));
        self.receive(message);
        if self.is_visible() {
            self.model.screen_mut().proceed(&mut self.shared);
        }
        self.just_animated |=
            was_animating && may_end_animation && self.model.screen().pause().is_none();

        // Each of these compares what the screen now wants with what is under way.
        self.sync_search();
        self.shared.keep(&mut self.model);
        self.sync_timer();
        std::mem::take(&mut self.shared.effects)
    }

    fn receive(&mut self, message: Message) {
        match message {
            Message::Key(key) => self.press(key),
            Message::Click(target) => self.click(target),
            Message::Tick => {
                (self.timer, self.just_animated) = (None, false);
                if self.is_visible() {
                    self.model.screen_mut().tick();
                }
            }
            Message::Answer(answer) => {
                if Some(&answer.question) == self.asked.as_ref() {
                    self.shared.answer = Some(*answer);
                }
            }
            Message::Problem(problem) => self.shared.report(problem),
            Message::SavingWorks => self.shared.saving_works(),
            Message::Fits(fits) => {
                self.fits = fits;
                self.typing.digit.take_if(|_| !fits);
            }
            Message::ScrolledTo(scroll) => self.scroll = scroll,
        }
    }

    fn sync_search(&mut self) {
        let question = self.model.screen().question(&self.shared);
        if let Some(marks) = self.model.marks_mut() {
            marks.helped |= question.as_ref().is_some_and(Question::is_help);
        }
        if question != self.asked {
            (self.asked, self.shared.answer) = (question.clone(), None);
            self.shared.effects.push(Effect::Search(question));
        }
    }

    fn sync_timer(&mut self) {
        let pause = self.model.screen().pause().filter(|_| self.is_visible());
        let timer = pause.or(self.just_animated.then_some(JUST_MISSED));
        if timer != self.timer {
            self.timer = timer;
            self.shared.effects.push(Effect::Timer(timer));
        }
    }

    /// What the footer offers.
    pub fn offers(&self) -> Vec<Offer> {
        let mut offers = self.model.screen().offers(&self.shared);
        if self.help {
            offers = vec![(keys::ARROWS, "scroll"), (Action::Back, "close")];
        } else if self.typing.digit.is_some() {
            offers = vec![(Action::Choose, "choose"), (Action::Back, "clear")];
        } else {
            offers.retain(|&(action, _)| !(action == Action::Choose && self.typing.finished));
            offers.push((Action::Help, "help"));
            if !matches!(self.model, Model::Menu(_)) {
                offers.push((Action::Menu, "menu"));
            }
        }
        offers.push((Action::Quit, "quit"));
        offers
    }

    /// No move is made unseen.
    fn is_visible(&self) -> bool {
        self.fits && !self.help
    }

    fn press(&mut self, key: Key) {
        let just_missed = std::mem::take(&mut self.just_animated);
        let stopped_line = self.fits && self.model.screen_mut().interrupt();
        // The key that stops a best line does nothing else, unless the footer offered it meanwhile.
        let is_offered = |action| {
            matches!(
                action,
                Action::Undo | Action::Help | Action::Menu | Action::Quit | Action::Suspend
            )
        };
        if stopped_line
            && key != Key::Dash
            && !matches!(key, Key::Action(action) if is_offered(action))
        {
            return;
        }
        let highest = if self.is_visible() { self.model.screen().highest_label() } else { 0 };
        let inputs = self.typing.press(key, highest);
        // An Enter by habit must not wipe the answer to the number before it.
        if !inputs.is_empty() && self.fits {
            self.shared.notice = None;
        }
        for input in inputs {
            match input {
                Input::Action(Action::Choose) if just_missed => {}
                Input::Action(action) => self.act(action),
                Input::Number(number) => {
                    self.on_screen(|screen, shared| screen.number(number, shared))
                }
            }
        }
    }

    fn click(&mut self, target: Target) {
        if self.typing.digit.is_some() && matches!(target, Target::Action(_)) {
            // The footer is offering to finish or clear the number, as the keys would.
            self.typing.dash = false;
        } else {
            self.typing = Typing::default();
        }
        match target {
            Target::Action(action) => self.press(Key::Action(action)),
            _ if self.model.screen_mut().interrupt() => {}
            _ => {
                self.shared.notice = None;
                self.on_screen(|screen, shared| screen.click(target, shared));
            }
        }
    }

    fn act(&mut self, action: Action) {
        let screen_closes =
            || self.model.screen().offers(&self.shared).iter().any(|offer| offer.0 == Action::Back);
        let is_text = self.help || matches!(&self.model, Model::Menu(menu) if menu.is_text());
        match action {
            Action::Suspend => self.shared.effects.push(Effect::Suspend),
            Action::Quit => self.shared.effects.push(Effect::Quit),
            Action::Back if !self.fits || !(self.help || screen_closes()) => self.act(Action::Quit),
            _ if !self.fits => {}
            Action::Back | Action::Choose | Action::Help if self.help => {
                (self.help, self.scroll) = (false, 0)
            }
            Action::Help => (self.help, self.scroll) = (true, 0),
            Action::Menu => {
                self.help = false;
                self.model = Model::Menu(Menu::new(&self.shared));
            }
            Action::Move(Direction::Up) if is_text => self.act(Action::Scroll(-1)),
            Action::Move(Direction::Down) if is_text => self.act(Action::Scroll(1)),
            Action::Scroll(lines) if is_text => {
                self.scroll = self.scroll.saturating_add_signed(lines)
            }
            _ => self.on_screen(|screen, shared| screen.act(action, shared)),
        }
    }

    fn on_screen(&mut self, handle: impl FnOnce(&mut dyn Screen, &mut Shared) -> Option<Model>) {
        if self.is_visible() {
            self.scroll = 0;
            if let Some(next) = handle(self.model.screen_mut(), &mut self.shared) {
                self.model = next;
            }
        }
    }
}

#[cfg(test)]
pub mod driver;
#[cfg(test)]
mod tests;
