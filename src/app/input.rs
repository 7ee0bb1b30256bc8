//! What a key or a click does: first to the app as a whole, and then to the screen on show.

use std::time::{Duration, Instant};

use super::typing::{Typing, starts_longer_label};
use super::{
    Action, Activity, App, Choice, Destination, Direction, Effect, Input, Key, Menu, Model,
    Request, Sheet, Step, Target, is_offered, keys,
};
use crate::link::Invitation;
use crate::text::{friend, notice};

/// An Enter this soon after an animation was meant to skip it.
const JUST_MISSED: Duration = Duration::from_millis(250);

/// Whether this key acts as well as stopping a best line, as the footer has offered it meanwhile.
fn acts_during_best_line(key: Key) -> bool {
    use Action::{Help, Menu, Quit, Suspend, Undo};
    matches!(
        key,
        Key::Dash | Key::Action(Undo | Help | Menu | Quit | Suspend)
    )
}

impl App {
    pub(super) fn press(&mut self, key: Key, now: Instant) {
        let has_stopped_best_line = self.fits && self.model.controls_mut().interrupt(key);
        if has_stopped_best_line && !acts_during_best_line(key) {
            return;
        }
        let mut highest = 0;
        if self.is_visible() {
            highest = self.model.controls().highest_label();
            match key {
                Key::Stray(letter) => self.notice = Some(notice::stray(letter)),
                Key::Paste => self.refuse(notice::NO_PASTE),
                _ => {}
            }
        }
        for input in self.typing.press(key, highest, now) {
            // The notice goes only now, since an Enter by habit must not wipe the answer to a number.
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
        let highest = self.model.controls().highest_label();
        self.typing
            .half_typed
            .take_if(|number| !starts_longer_label(*number, highest));
    }

    /// Pasted text is never played. In the menu it may be an invitation.
    pub(super) fn paste(&mut self, text: String, now: Instant) {
        if self.takes_text() || (self.model.is_menu() && Invitation::seems_to_be_in(&text)) {
            self.notice = None;
            self.sheet = None;
            self.open(Destination::Join(None));
            self.enter(Input::Line(text));
        } else {
            self.press(Key::Paste, now);
        }
    }

    /// Whether a letter is only a letter, and no command.
    pub fn takes_text(&self) -> bool {
        self.is_visible()
            && matches!(&self.model, Model::Menu(Menu::Join(page)) if page.takes_text())
    }

    /// If `change` ends an animation, an Enter just after it is ignored.
    pub(super) fn watch_animation(&mut self, now: Instant, change: impl FnOnce(&mut Self)) {
        let was_running = self.model.controls().pause().is_some();
        change(self);
        if was_running && self.model.controls().pause().is_none() {
            self.typing.ignore_enter_until(now + JUST_MISSED);
        }
    }

    pub(super) fn click(&mut self, target: Target, now: Instant) {
        let Typing { half_typed, .. } = std::mem::take(&mut self.typing);
        if let Target::Action(action) = target {
            // With a number half typed, the footer offers to finish or clear it as the keys would.
            self.typing.half_typed = half_typed;
            // The help lists every key, and a click on one is meant for the screen behind it.
            if action.is_for_screen() {
                self.show(None);
            }
            self.press(Key::Action(action), now);
        } else if !self.model.controls_mut().interrupt(Key::Unbound) {
            self.notice = None;
            self.enter(Input::Click(target));
        }
    }

    fn act(&mut self, action: Action) {
        match keys::as_offered(action, &self.offers()) {
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Quit => self.effects.push(Effect::Quit),
            Action::Back if !self.has_something_to_close() => self.effects.push(Effect::Quit),
            // The menu may fit a window that is too small for a board.
            Action::Menu if !self.fits && !self.model.is_menu() => self.open(Destination::Menu),
            // So may the board, the other way up.
            Action::Upright if !self.fits => self.toggle_upright(),
            _ if !self.fits => {}
            Action::Help if self.sheet == Some(Sheet::Help) => self.show(None),
            Action::Help => self.show(Some(Sheet::Help)),
            Action::Menu => {
                self.sheet = None;
                self.open(Destination::Menu);
            }
            Action::Move(Direction::Up) if self.shows_text() => self.scroll_by(-1),
            Action::Move(Direction::Down) if self.shows_text() => self.scroll_by(1),
            Action::Scroll(lines) if self.shows_text() => self.scroll_by(lines),
            Action::Back | Action::Choose if self.sheet.is_some() => self.show(None),
            Action::Share if self.sheet == Some(Sheet::Share) => self.show(None),
            _ if self.sheet.is_some() => {}
            action => self.act_on_screen(action),
        }
    }

    /// The screen is in view. A few actions mean the same on all of them, or on none.
    fn act_on_screen(&mut self, action: Action) {
        self.latest_input = Some(Input::Action(action));
        let activity = self.model.activity();
        let has_move_list = matches!(activity, Activity::Playing | Activity::Drilling);
        match action {
            _ if self.is_asking_yes_or_no() => self.enter(Input::Action(action)),
            _ if self.warns_of_action(action) => {}
            // The list of moves scrolls back from its end.
            Action::Scroll(lines) if has_move_list => self.scroll_by(-lines),
            Action::Upright => self.toggle_upright(),
            Action::TurnRound => self.turn_round(),
            Action::Learn => self.learn(),
            Action::Invite => self.show_invitation(),
            Action::Resign | Action::Rematch | Action::Yes | Action::No
                if self.game_with_friend().is_none() =>
            {
                self.refuse(friend::NO_FRIEND)
            }
            Action::Coach
                if self
                    .game_with_friend()
                    .is_none_or(|game| game.allows_coach()) =>
            {
                self.grant(Request::Change(Choice::Coach, Step::On));
                self.notice = Some(notice::coach(self.setup.settings.coach));
            }
            Action::Finish if !matches!(activity, Activity::Starting | Activity::Editing) => {
                self.refuse(notice::NO_FINISH);
            }
            _ if action.needs_editor() && activity != Activity::Editing => {
                self.refuse(notice::NO_EDITOR)
            }
            _ => self.enter(Input::Action(action)),
        }
    }

    fn has_something_to_close(&self) -> bool {
        let offers = self.model.controls().offers(self.context());
        self.fits && (self.sheet.is_some() || is_offered(&offers, Action::Back))
    }

    /// Whether what is on show is text that the up and down arrows scroll.
    fn shows_text(&self) -> bool {
        self.sheet.is_some()
            || self.awaits_guest()
            || matches!(&self.model, Model::Menu(Menu::Progress(_) | Menu::Join(_)))
    }

    fn is_asking_yes_or_no(&self) -> bool {
        matches!(&self.model, Model::Menu(Menu::Games(list)) if list.is_asking)
    }

    fn scroll_by(&mut self, lines: i16) {
        self.scroll = self.scroll.saturating_add_signed(lines);
    }

    pub(super) fn show(&mut self, sheet: Option<Sheet>) {
        self.sheet = sheet;
        self.scroll = 0;
    }

    pub(super) fn refuse(&mut self, reason: &str) {
        self.notice = Some(notice::refused(reason));
    }

    /// Hands something to the screen on show.
    pub(super) fn enter(&mut self, input: Input) {
        if self.is_visible() {
            self.scroll = 0;
            self.latest_input = Some(input.clone());
            self.on_screen(|screen, context| screen.handle(input, context));
        }
    }
}
