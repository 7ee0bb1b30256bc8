//! The keys that work right now: one row, or two in a narrow window. Each takes a click.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Canvas, theme};
use crate::app::{Action, Offer, Target, is_offered, keys};

/// These never come or go by themselves. They are laid out from the right, so that an animation's
/// end or a search's answer never moves one from under the pointer.
const STEADY: [Action; 6] = [
    Action::Undo,
    Action::Redo,
    Action::New,
    Action::Help,
    Action::Menu,
    Action::Quit,
];
/// Where room is short these offers give way, in this order, and then these keys. The help has every key.
const EXTRAS: [Offer; 4] = [keys::RETRY, keys::SHARE, keys::EDIT, keys::PLAY_HERE];
const SPARE: [Action; 5] = [
    keys::ARROWS,
    Action::BestLine,
    Action::Review,
    Action::Choose,
    Action::Coach,
];

type Key = (Action, Line<'static>);

pub fn draw(canvas: &mut Canvas, area: Rect, offers: &[Offer]) {
    let esc_quits = !is_offered(offers, Action::Back);
    let has_room = area.width >= 100 || !is_offered(offers, Action::Menu);
    let key = |&(action, word): &Offer| {
        let name = match action {
            Action::Quit if esc_quits && has_room => "Esc or -1",
            Action::Quit if esc_quits => "Esc/-1",
            _ => keys::name(action),
        };
        (
            action,
            Span::styled(name, theme::CHOICE) + Span::raw(format!(" {word}").trim_end().to_owned()),
        )
    };
    let (mut steady, mut passing): (Vec<Key>, Vec<Key>) = offers
        .iter()
        .map(key)
        .partition(|key| STEADY.contains(&key.0));
    let gap = if area.width < 50 { 1 } else { 2 };
    let width = |keys: &[Key]| {
        keys.iter()
            .map(|key| key.1.width() as u16 + gap)
            .sum::<u16>()
    };

    let bottom = Rect {
        y: area.bottom() - 1,
        height: 1,
        ..area
    };
    let overflow = (0..steady.len()).find(|&first| width(&steady[first..]) <= area.width + gap);
    passing.splice(..0, steady.drain(..overflow.unwrap_or(0)));
    let room = area.width + gap - if area.height == 1 { width(&steady) } else { 0 };
    let extras = EXTRAS
        .into_iter()
        .filter(|extra| offers.contains(extra))
        .map(|extra| extra.0);
    // Between exercises, Enter is the only way on.
    let is_moving = is_offered(offers, keys::ARROWS);
    for spare in extras.chain(
        SPARE
            .into_iter()
            .filter(|&it| it != Action::Choose || is_moving),
    ) {
        if width(&passing) > room {
            passing.retain(|key| key.0 != spare);
        }
    }
    while width(&passing) > room {
        passing.pop();
    }

    let right = if area.height == 1 {
        area.right() + gap - width(&steady)
    } else {
        area.x
    };
    for (keys, mut x, y) in [(passing, area.x, area.y), (steady, right, bottom.y)] {
        for (action, line) in keys {
            let place = Rect::new(x, y, line.width() as u16, 1);
            if action != keys::ARROWS {
                canvas.target(place, Target::Action(action));
            }
            line.render(place, canvas.buf);
            x = place.right() + gap;
        }
    }
}
