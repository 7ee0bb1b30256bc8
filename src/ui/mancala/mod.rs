//! The Mancala screen.

mod advice;
mod board;
mod geometry;
mod heap;
mod story;

use ratatui::widgets::Widget;

pub(super) use board::MancalaBoard;
use geometry::Geometry;
#[cfg(test)]
pub(super) use heap::Heap;

use super::layout::Layout;
use super::notes::Note;
use super::side::Side;
use super::{Canvas, theme};
use crate::app::{MancalaScreen, Shared, Target};
use crate::diagram;
use crate::game::MancalaGame;
use crate::mancala::{Board, Step};
use crate::named::Named;

pub(super) fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    screen: &MancalaScreen,
    shared: &Shared,
) -> Vec<Note> {
    let (game, board) = (&screen.game, screen.game.board());
    let aim = match board {
        Board::Cross => "Ends at 5; most marbles wins",
        Board::Kalah => "Ends when a row is empty",
    };
    let against = game.opponent.against();
    super::title(canvas, layout, &["Mancala", board.name(), &against], &[aim, ""]);

    let names = game.opponent.short_names();
    let moves = game.history.steps().rev().filter_map(|(before, hole)| {
        let sowing = before.sow(hole).ok()?;
        let line = format!(
            " {:<3} {hole}  {}",
            names[sowing.player as usize],
            story::reason(game, before, &sowing).1
        );
        Some((line, theme::side(Some(sowing.player))))
    });
    let side = Side { labels: labels(game), moves_title: "Moves", moves };
    let (area, side_area) = layout.board_and_side(side.width());
    if let Some(area) = side_area {
        side.render(area, canvas.buf);
    }

    let frame = screen.animation.frame();
    let last = game.sowings().next_back().filter(|_| frame.is_none());
    let is_swept = frame.map_or(screen.position().outcome().is_some(), |frame| {
        matches!(frame.step, Some(Step::Sweep(_)))
    });
    let widget = MancalaBoard {
        cursor: screen.cursor.filter(|_| screen.is_waiting()),
        hand: frame.map(|frame| (frame.stop, frame.in_hand)),
        last_sown: last.map(|sowing| board.stop(sowing.player, sowing.hole)),
        marks: advice::marks(screen, shared),
        shows_sweep: board == Board::Cross && !is_swept,
        large_digits: !canvas.theme.ascii,
        ..MancalaBoard::still(frame.map_or(*screen.position(), |frame| frame.position), names)
    };
    widget.render(area, canvas.buf);
    for (stop, area) in Geometry::new(board, area).targets() {
        canvas.target(area, Target::Stop(stop));
    }
    story::notes(screen).into_iter().chain(advice::notes(screen, shared)).collect()
}

fn labels(game: &MancalaGame) -> Vec<String> {
    let (board, [one, two]) = (game.board(), game.opponent.short_names());
    let label = |stop| board.hole_at(stop).map(|hole| hole.to_string()).unwrap_or_default();
    let mut lines = diagram::mancala(board, if board == Board::Cross { 3 } else { 2 }, label);
    let (middle, indent, footnote) = match board {
        Board::Cross => (format!("{two:<3}   ←8 3→   {one:>3}"), "  ", " Sow in key order"),
        Board::Kalah => (format!("{two:<3}{one:>14}"), "   ", "Sow anticlockwise"),
    };
    for line in &mut lines {
        line.insert_str(0, indent);
    }
    let centre = lines.len() / 2;
    lines[centre] = middle;
    lines.extend([String::new(), footnote.to_owned()]);
    lines
}
