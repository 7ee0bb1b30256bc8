//! The keys that work right now: one row, or two in a narrow window. Each takes a click.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use crate::app::{Action, Offer, Target, is_offered, keys};
use crate::ui::{Drawn, styles};

/// These never come or go by themselves. They have the right of the row, or a row of their own, so
/// that an animation's end or a search's answer never moves one from under the pointer.
const STEADY: [Action; 6] = [
    Action::Undo,
    Action::Redo,
    Action::New,
    Action::Help,
    Action::Menu,
    Action::Quit,
];
/// Where room is short these offers give way, in this order, and then these keys. The help has
/// every key.
const EXTRAS: [Offer; 3] = [keys::RETRY, keys::SHARE, keys::PLAY_HERE];
const SPARE: [Action; 7] = [
    Action::Upright,
    keys::ARROWS,
    Action::BestLine,
    Action::Review,
    Action::Coach,
    Action::Choose,
    Action::TurnRound,
];

/// From this width the keys stand two columns apart, rather than one.
const WIDE_GAP_WIDTH: u16 = 50;
/// From this width a game's footer has room for the long name of the keys that quit.
const LONG_QUIT_WIDTH: u16 = 100;

pub struct Footer<'a> {
    offers: &'a [Offer],
}

impl<'a> Footer<'a> {
    pub fn new(offers: &'a [Offer]) -> Self {
        Self { offers }
    }

    fn key(&self, (action, word): Offer, width: u16) -> Key {
        let mut line = Line::from(Span::styled(self.key_name(action, width), styles::CHOICE));
        if !word.is_empty() {
            line.push_span(format!(" {word}"));
        }
        Key { action, line }
    }

    fn key_name(&self, action: Action, width: u16) -> &'static str {
        let esc_quits = !is_offered(self.offers, Action::Back);
        let has_room = width >= LONG_QUIT_WIDTH || !is_offered(self.offers, Action::Menu);
        match action {
            Action::Quit if esc_quits && has_room => "Esc or -1",
            Action::Quit if esc_quits => "Esc/-1",
            _ => keys::name(action),
        }
    }

    /// The keys that may be left out, the least missed first.
    fn dispensable(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for extra @ (action, _) in EXTRAS {
            if self.offers.contains(&extra) {
                actions.push(action);
            }
        }

        // Between exercises nothing moves, and Enter is the only way on.
        let needs_enter =
            !is_offered(self.offers, keys::ARROWS) || self.offers.contains(&keys::WHOLE_TURN);
        for action in SPARE {
            if action != Action::Choose || !needs_enter {
                actions.push(action);
            }
        }
        actions
    }
}

impl StatefulWidget for Footer<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let gap = if area.width >= WIDE_GAP_WIDTH { 2 } else { 1 };
        let mut steady = KeyRow::new(gap);
        let mut passing = KeyRow::new(gap);
        for &offer in self
            .offers
            .iter()
            .filter(|offer| !keys::UNSHOWN.contains(offer))
        {
            let key = self.key(offer, area.width);
            if STEADY.contains(&key.action) {
                steady.keys.push(key);
            } else {
                passing.keys.push(key);
            }
        }

        // The last key of a row needs no gap after it.
        let room = area.width + gap;
        let overflow = steady.take_overflow(room);
        passing.keys.splice(..0, overflow);
        let steady_start = if area.height == 1 {
            passing.shorten(room - steady.width(), &self.dispensable());
            Position::new(area.x + room - steady.width(), area.y)
        } else {
            passing.shorten(room, &self.dispensable());
            Position::new(area.x, area.bottom() - 1)
        };
        passing.draw(area.as_position(), buf, drawn);
        steady.draw(steady_start, buf, drawn);
    }
}

struct Key {
    action: Action,
    line: Line<'static>,
}

struct KeyRow {
    keys: Vec<Key>,
    gap: u16,
}

impl KeyRow {
    fn new(gap: u16) -> Self {
        Self {
            keys: Vec::new(),
            gap,
        }
    }

    /// It counts a gap after every key.
    fn width(&self) -> u16 {
        self.keys
            .iter()
            .map(|key| key.line.width() as u16 + self.gap)
            .sum()
    }

    /// Takes keys from the front until the rest fit.
    fn take_overflow(&mut self, room: u16) -> Vec<Key> {
        let mut overflow = Vec::new();
        while self.width() > room {
            overflow.push(self.keys.remove(0));
        }
        overflow
    }

    /// Leaves keys out until the rest fit: first the dispensable ones, and then the last.
    fn shorten(&mut self, room: u16, dispensable: &[Action]) {
        for &action in dispensable {
            if self.width() <= room {
                return;
            }
            self.keys.retain(|key| key.action != action);
        }
        while self.width() > room {
            self.keys.pop();
        }
    }

    fn draw(self, start: Position, buf: &mut Buffer, drawn: &mut Drawn) {
        let mut x = start.x;
        for Key { action, line } in self.keys {
            let place = Rect::new(x, start.y, line.width() as u16, 1);
            line.render(place, buf);
            // The four arrows share one entry, so a click on it could mean any of them.
            if action != keys::ARROWS {
                drawn.add_target(place, Target::Action(action));
            }
            x = place.right() + self.gap;
        }
    }
}
