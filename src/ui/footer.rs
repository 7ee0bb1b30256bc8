//! The keys that work right now, on two rows. Each takes a click.

use ratatui::layout::Rect;

use super::{Canvas, draw, theme};
use crate::app::{Action, Offer, Target, keys};

/// These never come or go by themselves. They are laid out first, so that an animation's end or a
/// search's answer never moves one from under the pointer.
const STEADY: [Action; 6] =
    [Action::Undo, Action::Redo, Action::New, Action::Help, Action::Menu, Action::Quit];
/// In a narrow window these give way, in this order. The help screen has every key.
const SPARE: [Action; 3] = [keys::ARROWS, Action::BestLine, Action::Choose];

pub fn draw(canvas: &mut Canvas, area: Rect, offers: &[Offer]) {
    let esc_quits = offers.iter().all(|offer| offer.0 != Action::Back);
    let key =
        |action| if action == Action::Quit && esc_quits { "Esc or -1" } else { keys::name(action) };
    let width = |&(action, word): &Offer| draw::width(key(action)) + 1 + draw::width(word);
    let gap = if area.width < 60 { 1 } else { 2 };
    let fits =
        |row: &[Offer]| row.iter().map(|offer| width(offer) + gap).sum::<u16>() <= area.width + gap;

    let (steady, passing): (Vec<_>, Vec<_>) =
        offers.iter().partition(|offer| STEADY.contains(&offer.0));
    let overflow = (0..steady.len()).find(|&first| fits(&steady[first..])).unwrap_or(0);
    let mut top = [&steady[..overflow], &passing].concat();
    for spare in SPARE {
        if !fits(&top) {
            top.retain(|offer| offer.0 != spare);
        }
    }
    while !fits(&top) {
        top.pop();
    }

    for (y, row) in (area.y..).zip([&top, &steady[overflow..]]) {
        let mut x = area.x;
        for offer @ &(action, word) in row {
            if action != keys::ARROWS {
                canvas.target(Rect::new(x, y, width(offer), 1), Target::Action(action));
            }
            x = draw::text(canvas.buf, x, y, key(action), theme::KEY);
            x = draw::text(canvas.buf, x + 1, y, word, theme::PLAIN) + gap;
        }
    }
}
