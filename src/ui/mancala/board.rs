//! The Mancala board as a widget. Both boards are drawn by this, from their geometry.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::geometry::Geometry;
use super::heap::Heap;
use crate::mancala::{Board, Hole, Player, Position, Step, Stop};
use crate::ui::draw::{self, Outline};
use crate::ui::theme;

pub(in crate::ui) struct MancalaBoard {
    pub position: Position,
    /// Three letters for each end zone, Player 1's first.
    pub names: [&'static str; 2],
    /// The hole under the cursor. With one, legal holes and the coming sowing are shown too.
    pub cursor: Option<Hole>,
    /// Where the hand is during an animation, and the marbles in it.
    pub hand: Option<(Stop, u8)>,
    pub last_sown: Option<Stop>,
    /// The coach's marks and the hint, for the player to move.
    pub marks: Vec<(Hole, theme::Mark)>,
    /// Whether to show how near the end is, and what the sweep would then bring.
    pub shows_sweep: bool,
    pub large_digits: bool,
}

impl MancalaBoard {
    pub fn still(position: Position, names: [&'static str; 2]) -> Self {
        Self {
            position,
            names,
            cursor: None,
            hand: None,
            last_sown: None,
            marks: Vec::new(),
            shows_sweep: false,
            large_digits: false,
        }
    }

    fn stop(&self, hole: Hole) -> Option<Stop> {
        Some(self.position.board().stop(self.position.to_move()?, hole))
    }

    /// What sowing the hole under the cursor would do.
    fn preview(&self) -> Vec<Step> {
        let mut steps = Vec::new();
        if let Some(hole) = self.cursor {
            let _ = self.position.sow_watched(hole, |step, _| steps.push(step));
        }
        steps
    }

    /// Draws a box and its marbles. `stops` are those that share it.
    fn heap(&self, buf: &mut Buffer, area: Rect, stops: &[Stop], preview: &[Step]) {
        let (board, stop) = (self.position.board(), stops[0]);
        let is_end_zone = board.hole_at(stop).is_none();
        let side =
            theme::side(if is_end_zone { Some(board.side(stop)) } else { board.sweeps_to(stop) });
        let marbles = self.position.at(stop);
        let coming = preview
            .iter()
            .filter(|step| matches!(step, Step::Drop(at) if stops.contains(at)))
            .count() as u8;
        let is_here = |place: Option<Stop>| place.is_some_and(|place| stops.contains(&place));

        let (outline, style) = match () {
            _ if is_here(self.cursor.and_then(|hole| self.stop(hole))) => {
                (Outline::Cursor, theme::CURSOR)
            }
            _ if is_here(self.hand.map(|hand| hand.0)) => (Outline::Marked, theme::CURSOR),
            _ if preview.contains(&Step::Capture(stop)) => (Outline::Marked, theme::BAD),
            _ if marbles == 0 && !is_end_zone => (Outline::Empty, theme::FAINT),
            _ => (Outline::Plain, side),
        };
        outline.draw(buf, area, style);

        let mut inside = area.inner(Margin::new(1, 1));
        if is_end_zone {
            let name = self.names[board.side(stop) as usize];
            draw::centred(buf, inside, inside.y, name, side.patch(theme::STRONG));
            inside = Rect { y: inside.y + 1, height: inside.height - 1, ..inside };
        }
        let in_reach = is_end_zone && self.shows_sweep && marbles <= Board::CROSS_GOAL;
        let goal = in_reach.then_some(Board::CROSS_GOAL);
        Heap { marbles, coming, goal, style: side, large_digits: self.large_digits }
            .render(inside, buf);

        let bottom = area.bottom() - 1;
        if coming > 0 {
            draw::text(buf, area.right() - 3, bottom, &format!("+{coming}"), theme::CURSOR);
        }
        if is_here(self.last_sown) {
            draw::letter(buf, area.x + 1, bottom, theme::LAST_MOVE.0, theme::LAST_MOVE.1);
        }
    }

    fn label(&self, buf: &mut Buffer, area: Rect, stop: Stop, hole: Hole) {
        let is_legal =
            self.cursor.is_some() && self.stop(hole) == Some(stop) && self.position.at(stop) > 0;
        let style = match is_legal {
            true if self.cursor == Some(hole) => theme::CURSOR.patch(Style::new().reversed()),
            true => theme::LEGAL,
            false => theme::PLAIN,
        };
        let text = if is_legal { format!("[{hole}]") } else { format!("({hole})") };
        draw::centred(buf, area, area.y, &text, style);
        if let Some(&(_, (mark, style))) =
            self.marks.iter().rfind(|mark| mark.0 == hole && is_legal)
        {
            // The centre's two marks go on the outside, each beside its own label.
            let is_right_half =
                self.position.board() == Board::Cross && stop == Board::CROSS_CENTRE[0];
            let middle = area.x + area.width / 2;
            draw::letter(
                buf,
                if is_right_half { middle + 2 } else { middle - 2 },
                area.y,
                mark,
                style,
            );
        }
    }

    /// Reaching five first often loses, so the Cross shows what a sweep would bring each side.
    fn sweep_score(&self, buf: &mut Buffer, geometry: &Geometry) {
        let (bounds, bottom) = (geometry.bounds, geometry.bounds.bottom() - 1);
        let [right, left] = Player::BOTH.map(|player| self.position.swept_score(player));
        let words = if bounds.width < 56 { "end now" } else { "if it ended now" };
        let place = draw::middle(bounds, draw::width(words) + 10, 1);
        let x = draw::text(
            buf,
            place.x,
            bottom,
            &format!("{left:>2} ←"),
            theme::side(Some(Player::Two)).bold(),
        );
        let x = draw::text(buf, x + 1, bottom, words, theme::PLAIN);
        draw::text(
            buf,
            x + 1,
            bottom,
            &format!("→ {right}"),
            theme::side(Some(Player::One)).bold(),
        );

        let board = self.position.board();
        for (player, wide, narrow) in
            [(Player::One, "4 5 6 7 →", "4567→"), (Player::Two, "← 9 0 1 2", "←9012")]
        {
            // Between the arms of the X, under the hole beside the end zone.
            let Some(corner) = board.row(player).next_back().map(|stop| geometry.area(stop)) else {
                continue;
            };
            let (y, style) = (bounds.y + bounds.height / 2, theme::side(Some(player)));
            draw::centred(buf, corner, y - 1, "sweep", style);
            draw::centred(buf, corner, y, if corner.width < 7 { narrow } else { wide }, style);
        }
    }
}

impl Widget for &MancalaBoard {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let board = self.position.board();
        let geometry = Geometry::new(board, area);
        for &(place, letter) in &geometry.path {
            draw::letter(buf, place.x, place.y, letter, theme::PATH);
        }

        let preview = self.preview();
        let mut stops: Vec<_> = geometry.targets().map(|(stop, _)| stop).collect();
        stops.sort_by_key(|&stop| board.heap(stop));
        for sharing in stops.chunk_by(|&a, &b| board.heap(a) == board.heap(b)) {
            self.heap(buf, geometry.area(sharing[0]), sharing, &preview);
        }
        for (stop, area) in geometry.targets() {
            if let Some(hole) = board.hole_at(stop) {
                self.label(buf, label_area(&geometry, stop, area), stop, hole);
            }
        }

        if self.shows_sweep {
            self.sweep_score(buf, &geometry);
        }
        if let Some((_, marbles @ 1..)) = self.hand {
            let room = usize::from(geometry.bounds.width) / 4;
            let held = if usize::from(marbles) + 8 <= room {
                "●".repeat(marbles.into())
            } else {
                marbles.to_string()
            };
            draw::centred(
                buf,
                geometry.bounds,
                geometry.hand_row,
                &format!("In hand {held}"),
                theme::CURSOR,
            );
        }
    }
}

/// A half of the Cross's centre keeps its label clear of the box's corner.
fn label_area(geometry: &Geometry, stop: Stop, target: Rect) -> Rect {
    let whole = geometry.area(stop);
    if target == whole {
        return whole;
    }
    let width = (whole.width / 2 - 1) | 1;
    let x = if target.x == whole.x { whole.x + 1 } else { whole.right() - 1 - width };
    Rect { x, width, ..whole }
}
