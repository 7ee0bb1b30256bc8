//! The keys that work right now. Each takes a click.

use ratatui::layout::Rect;

use super::{Canvas, draw, theme};
use crate::app::{Action, Offer, Target, keys};

pub fn draw(canvas: &mut Canvas, area: Rect, offers: &[Offer]) {
    let esc_quits = offers.iter().all(|offer| offer.0 != Action::Back);
    let key =
        |action| if action == Action::Quit && esc_quits { "Esc or -1" } else { keys::name(action) };
    let width = |&(action, word): &Offer| draw::width(key(action)) + 1 + draw::width(word);

    // In a tight footer the gaps narrow, and then what matters least goes: the help screen has every key.
    let fits =
        |offers: &[Offer], gap| rows(offers, area.width, gap, width).len() <= area.height.into();
    let mut offers = offers.to_vec();
    for spare in [keys::ARROWS, Action::BestLine, Action::Redo, Action::Choose, Action::New] {
        if !fits(&offers, 1) {
            offers.retain(|offer| offer.0 != spare);
        }
    }
    let gap = if fits(&offers, 2) { 2 } else { 1 };

    let rows = rows(&offers, area.width, gap, width);
    for (y, row) in (area.bottom().saturating_sub(rows.len() as u16)..).zip(rows) {
        let mut x = area.x;
        for offer @ (action, word) in row {
            if action != keys::ARROWS {
                canvas.target(Rect::new(x, y, width(&offer), 1), Target::Action(action));
            }
            x = draw::text(canvas.buf, x, y, key(action), theme::KEY);
            x = draw::text(canvas.buf, x + 1, y, word, theme::PLAIN) + gap;
        }
    }
}

fn rows(offers: &[Offer], room: u16, gap: u16, width: impl Fn(&Offer) -> u16) -> Vec<Vec<Offer>> {
    let mut rows: Vec<Vec<Offer>> = Vec::new();
    for &offer in offers {
        let used = |row: &[Offer]| row.iter().map(|offer| width(offer) + gap).sum::<u16>();
        match rows.last_mut() {
            Some(row) if used(row) + width(&offer) <= room => row.push(offer),
            _ => rows.push(vec![offer]),
        }
    }
    rows
}
