//! The keys that work right now. Each takes a click.

use ratatui::layout::Rect;

use super::{Canvas, draw, theme};
use crate::app::{Action, Offer, Target, keys};

pub fn draw(canvas: &mut Canvas, area: Rect, offers: &[Offer]) {
    let esc_quits = offers.iter().all(|offer| offer.0 != Action::Back);
    let key =
        |action| if action == Action::Quit && esc_quits { "Esc or -1" } else { keys::name(action) };
    let width = |&(action, word): &Offer| draw::width(key(action)) + 1 + draw::width(word);

    // Drop what matters least until the rest fits; the help screen has every key.
    let mut offers = offers.to_vec();
    let mut spare =
        [keys::ARROWS, Action::BestLine, Action::Redo, Action::Choose, Action::New].into_iter();
    let rows = loop {
        let fitting = [2, 1].into_iter().map(|gap| (rows(&offers, area.width, gap, width), gap));
        let fitting = fitting.min_by_key(|(rows, _)| rows.len().max(area.height.into()));
        match (fitting, spare.next()) {
            (Some((rows, _)), Some(action)) if rows.len() > area.height.into() => {
                offers.retain(|offer| offer.0 != action)
            }
            (rows, _) => break rows.unwrap_or_default(),
        }
    };

    let (rows, gap) = rows;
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
