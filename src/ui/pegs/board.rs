//! Any peg board as a widget, with holes as large as the area allows.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::pegs::{Board, Hole};
use crate::ui::draw::{self, Outline};
use crate::ui::theme;

/// How one hole looks.
#[derive(Clone, Copy)]
pub struct Look {
    pub outline: (Outline, Style),
    pub content: (char, Style),
    /// Whether the player can pick this hole now.
    pub is_legal: bool,
    /// A mark on the rim.
    pub badge: Option<theme::Mark>,
    /// How easy a start this hole is, from 1 to 3.
    pub stars: Option<usize>,
}

impl Look {
    pub fn plain(has_peg: bool) -> Self {
        let (outline, content) =
            if has_peg { (Outline::Plain, '●') } else { (Outline::Empty, ' ') };
        Self {
            outline: (outline, theme::FAINT),
            content: (content, theme::PEG),
            is_legal: false,
            badge: None,
            stars: None,
        }
    }
}

pub struct PegBoard<F> {
    pub board: Board,
    pub look: F,
    /// Whether block characters may be used for large pegs.
    pub blocks: bool,
}

/// A hole's width and height, then the distance between neighbours across and down. Largest first.
/// Distances across are even, so that a triangle's rows are exactly centred.
const SCALES: [[u16; 4]; 11] = [
    [14, 7, 20, 8],
    [14, 7, 18, 7],
    [12, 6, 16, 6],
    [10, 5, 14, 5],
    [10, 5, 12, 5],
    [8, 4, 10, 4],
    [7, 3, 10, 3],
    [7, 3, 8, 3],
    [6, 1, 8, 2],
    [6, 1, 6, 2],
    [6, 1, 6, 1],
];

/// Where each hole is drawn.
pub fn places(board: Board, area: Rect) -> impl Iterator<Item = (Hole, Rect)> {
    let (rows, columns) = board.extent();
    let size = move |[width, height, across, down]: [u16; 4]| {
        (width + across * (columns as u16 - 1), height + down * (rows as u16 - 1))
    };
    let fits = |&scale: &[u16; 4]| size(scale).0 <= area.width && size(scale).1 <= area.height;
    // Only the English board is ever this squeezed, and its rows need no half steps.
    let scale @ [width, height, across, down] =
        SCALES.into_iter().find(fits).unwrap_or([5, 1, 5, 1]);
    let bounds = draw::middle(area, size(scale).0, size(scale).1);
    board.spots().map(move |(hole, (x, y))| {
        (hole, Rect::new(bounds.x + x * across / 2, bounds.y + y * down, width, height))
    })
}

impl<F: Fn(Hole) -> Look> Widget for &PegBoard<F> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        for (hole, place) in places(self.board, area) {
            let look = (self.look)(hole);
            match place.height {
                1 => bracketed(buf, place, hole, look),
                _ => self.boxed(buf, place, hole, look),
            }
        }
    }
}

fn label(hole: Hole, look: Look) -> (String, Style) {
    if look.is_legal {
        (format!("[{hole}]"), theme::LEGAL)
    } else {
        (hole.to_string(), theme::PLAIN)
    }
}

impl<F> PegBoard<F> {
    fn boxed(&self, buf: &mut Buffer, place: Rect, hole: Hole, look: Look) {
        look.outline.0.draw(buf, place, look.outline.1);
        let (content, style) = look.content;
        match large(content, place.height).filter(|_| self.blocks) {
            Some(art) => draw::picture(buf, place, art.iter().copied(), style),
            None => draw::letter(
                buf,
                place.x + place.width / 2,
                place.y + place.height / 2,
                content,
                style,
            ),
        }
        let (text, style) = label(hole, look);
        draw::text(buf, place.x + 1, place.bottom() - 1, &text, style);
        if let Some(stars) = look.stars {
            draw::centred(
                buf,
                place,
                place.y,
                &format!("{:☆<3}", "★".repeat(stars)),
                theme::CURSOR,
            );
        } else if let Some((badge, style)) = look.badge {
            draw::letter(buf, place.right() - 2, place.y, badge, style);
        }
    }
}

/// `12(●)`. Where there is no room for a badge after that, the badge stands in for the peg.
fn bracketed(buf: &mut Buffer, place: Rect, hole: Hole, look: Look) {
    let (outline, style) = look.outline;
    let [open, close] =
        if look.is_legal && outline == Outline::Plain { ['[', ']'] } else { outline.brackets() };
    let x =
        draw::text(buf, place.x, place.y, &format!("{:>2}", hole.number()), label(hole, look).1);
    let badge = look.stars.map(|stars| (['·', '☆', '★'][stars - 1], theme::CURSOR)).or(look.badge);
    let badge_x = if place.width > 5 { x + 3 } else { x + 1 };
    let letters = [(x, (open, style)), (x + 1, look.content), (x + 2, (close, style))];
    for (x, (letter, style)) in letters.into_iter().chain(badge.map(|badge| (badge_x, badge))) {
        draw::letter(buf, x, place.y, letter, style);
    }
}

/// A peg, a peg in hand or a landing hole, drawn to fill a box of this height.
fn large(content: char, height: u16) -> Option<&'static [&'static str]> {
    Some(match (content, height) {
        ('●', 4) => &["▄██▄", "▀██▀"],
        ('◉', 4) => &["▄▀▀▄", "▀▄▄▀"],
        ('○', 4) => &["╭──╮", "╰──╯"],
        ('●', 5) => &["▄████▄", "██████", "▀████▀"],
        ('◉', 5) => &["▄████▄", "██  ██", "▀████▀"],
        ('○', 5 | 7) => &["╭────╮", "│    │", "╰────╯"],
        ('●', 6) => &["  ▄▄▄▄  ", " ██████ ", " ██████ ", "  ▀▀▀▀  "],
        ('◉', 6) => &["  ▄▄▄▄  ", " ██▀▀██ ", " ██▄▄██ ", "  ▀▀▀▀  "],
        ('○', 6) => &["╭──╮", "╰──╯"],
        ('●', 7) => &["  ▄▄▄▄  ", "▄██████▄", "████████", "▀██████▀", "  ▀▀▀▀  "],
        ('◉', 7) => &["  ▄▄▄▄  ", "▄██▀▀██▄", "██    ██", "▀██▄▄██▀", "  ▀▀▀▀  "],
        _ => return None,
    })
}
