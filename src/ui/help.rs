//! The rules of the game on show, the marks on the board, and every key.

use super::layout::Layout;
use super::page::{self, Line};
use super::{Canvas, draw, theme};
use crate::app::{App, Entry, Model, keys};
use crate::game::Variant;
use crate::mancala::Board;

const CROSS: &str = include_str!("../../assets/rules/cross.txt");
const KALAH: &str = include_str!("../../assets/rules/kalah.txt");
const PEGS: &str = include_str!("../../assets/rules/pegs.txt");
const MARKS: &str = include_str!("../../assets/rules/marks.txt");

pub fn draw(canvas: &mut Canvas, layout: &Layout, app: &App) {
    let variant = match &app.model {
        Model::Mancala(screen) => Some(Variant::Mancala(screen.game.board())),
        Model::Pegs(screen) => Some(Variant::Pegs(screen.board)),
        Model::Menu(menu) => match menu.selected() {
            Entry::Play(variant) => Some(variant),
            _ => None,
        },
    };
    let rules: &[&str] = match variant {
        Some(Variant::Mancala(Board::Cross)) => &[CROSS, MARKS],
        Some(Variant::Mancala(Board::Kalah)) => &[KALAH, MARKS],
        Some(Variant::Pegs(_)) => &[PEGS, MARKS],
        None => &[CROSS, KALAH, PEGS, MARKS],
    };
    let area = draw::middle(layout.body, layout.title.width.min(78), layout.body.height);
    let mut lines: Vec<_> =
        rules.join("\n").lines().flat_map(|line| styled(line, area.width)).collect();
    lines.extend(["", "# Keys"].iter().flat_map(|line| styled(line, area.width)));
    for binding in keys::BINDINGS {
        let help = draw::wrap(binding.help, area.width - 13);
        let names = [binding.long].into_iter().chain(std::iter::repeat(""));
        lines.extend(
            names.zip(help).map(|(name, help)| (format!("{name:<13}{help}"), theme::PLAIN)),
        );
    }
    super::title(canvas, layout, &["Help", "rules and keys"], &[]);
    page::draw(canvas, area, &lines, app.scroll);
}

/// A heading starts with `#`, and an indented line is a picture.
fn styled(line: &str, width: u16) -> Vec<Line> {
    if let Some(heading) = line.strip_prefix("# ") {
        vec![(heading.to_owned(), theme::HEADING)]
    } else if line.starts_with(' ') {
        vec![(line.to_owned(), theme::INFO)]
    } else {
        draw::wrap(line, width).into_iter().map(|line| (line, theme::PLAIN)).collect()
    }
}
