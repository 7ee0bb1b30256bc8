//! What a key or a click does: first to the app as a whole, and then to the screen on show.

use std::time::{Duration, Instant};

use super::{
    Action, App, Choice, Destination, Direction, Editor, Effect, Input, Key, Model, Request, Sheet,
    Target, is_offered, keys,
};
use crate::text::notice;

/// An Enter this soon after an animation was meant to skip it.
const JUST_MISSED: Duration = Duration::from_millis(250);

impl App {
    pub(super) fn press(&mut self, key: Key, now: Instant) {
        // The key that stops a best line does nothing else, unless the footer offered it meanwhile.
        let acts_anyway = matches!(
            key,
            Key::Dash
                | Key::Action(
                    Action::Undo | Action::Help | Action::Menu | Action::Quit | Action::Suspend
                )
        );
        if self.fits && self.model.screen_mut().interrupt(key) && !acts_anyway {
            return;
        }
        match key {
            Key::Stray(letter) if self.is_visible() => self.notice = Some(notice::stray(letter)),
            Key::Paste if self.is_visible() => {
                self.notice = Some(notice::refused(notice::NO_PASTE))
            }
            _ => {}
        }
        let highest = if self.is_visible() {
            self.model.screen().highest_label()
        } else {
            0
        };
        for input in self.typing.press(key, highest, now) {
            // Only now, since an Enter by habit must not wipe the answer to the number before it.
            if self.fits {
                self.notice = None;
            }
            match input {
                Input::Action(Action::Choose) => {
                    self.watch_animation(now, |app| app.act(Action::Choose))
                }
                Input::Action(action) => self.act(action),
                input => self.enter(input),
            }
        }
        // In `1-2` the 1 may have opened a screen where no label begins with the 2.
        let highest = self.model.screen().highest_label();
        self.typing.digit.take_if(|digit| *digit > highest / 10);
    }

    /// If `change` ends an animation, an Enter just after it is ignored.
    pub(super) fn watch_animation(&mut self, now: Instant, change: impl FnOnce(&mut Self)) {
        let was_running = self.model.screen().pause().is_some();
        change(self);
        if was_running && self.model.screen().pause().is_none() {
            self.typing.ignore_enter_until(now + JUST_MISSED);
        }
    }

    pub(super) fn click(&mut self, target: Target, now: Instant) {
        // With a number half typed, the footer offers to finish or clear it as the keys would.
        let digit = self
            .typing
            .digit
            .filter(|_| matches!(target, Target::Action(_)));
        self.typing = Default::default();
        self.typing.digit = digit;
        // The help lists every key, and a click on one is meant for the screen behind it.
        if matches!(target, Target::Action(action) if action.is_for_screen()) {
            self.show(None);
        }
        match target {
            Target::Action(action) => self.press(Key::Action(action), now),
            _ if self.model.screen_mut().interrupt(Key::Unbound) => {}
            _ => {
                self.notice = None;
                self.enter(Input::Click(target));
            }
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let action = keys::as_offered(action, &self.offers());
        let is_covered = self.sheet.is_some();
        let is_text = is_covered || matches!(&self.model, Model::Menu(menu) if menu.is_text());
        let can_close =
            || is_covered || is_offered(&self.model.screen().offers(self.context()), Action::Back);
        match action {
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Back if !self.fits || !can_close() => self.effects.push(Effect::Quit),
            Action::Menu if !self.fits && !self.model.is_menu() => self.open(Destination::Menu),
            _ if !self.fits => {}

            Action::Back | Action::Choose if is_covered => self.show(None),
            Action::Help if self.sheet == Some(Sheet::Help) => self.show(None),
            Action::Share if self.sheet == Some(Sheet::Share) => self.show(None),
            Action::Help => self.show(Some(Sheet::Help)),
            Action::Menu => {
                self.sheet = None;
                self.open(Destination::Menu);
            }
            Action::Move(Direction::Up) if is_text => self.act(Action::Scroll(-1)),
            Action::Move(Direction::Down) if is_text => self.act(Action::Scroll(1)),
            Action::Scroll(lines) if is_text => {
                self.scroll = self.scroll.saturating_add_signed(lines)
            }
            _ if is_covered => {}
            _ if matches!(&self.model, Model::Games(list) if list.is_asking) => {
                self.enter(Input::Action(action))
            }

            // The move list scrolls back from its end.
            Action::Scroll(lines) if matches!(self.model, Model::Play(_) | Model::Drill(_)) => {
                self.scroll = self.scroll.saturating_add_signed(-lines)
            }
            Action::Learn => self.learn(),
            Action::Coach => {
                self.grant(Request::Change(Choice::Coach, 1));
                self.notice = Some(notice::coach(self.setup.settings.coach));
            }
            _ if action.needs_editor() && !matches!(self.model, Model::Editor(_)) => {
                self.notice = Some(notice::refused(notice::NO_EDITOR));
            }
            Action::Finish
                if !matches!(self.model, Model::Start(_) | Model::Editor(Editor::Pegs(_))) =>
            {
                self.notice = Some(notice::refused(notice::NO_FINISH));
            }
            _ => self.enter(Input::Action(action)),
        }
    }

    fn show(&mut self, sheet: Option<Sheet>) {
        (self.sheet, self.scroll) = (sheet, 0);
    }

    /// Hands something to the screen on show.
    pub(super) fn enter(&mut self, input: Input) {
        if self.is_visible() {
            self.scroll = 0;
            self.on_screen(|screen, context| match input {
                Input::Action(action) => screen.act(action, context),
                Input::Number(label) => screen.pick(label, context),
                Input::Line(line) => screen.read(&line, context),
                Input::Click(target) => screen.click(target, context),
            });
        }
    }
}
