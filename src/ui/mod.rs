//! Draws the model. Nothing here changes it.

mod draw;
mod footer;
mod help;
mod layout;
mod mancala;
mod menu;
mod notes;
mod page;
mod pegs;
mod records;
mod side;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

pub use layout::fits;
use layout::{LARGEST_GAME, LARGEST_MENU, Layout, SMALLEST};
use notes::{Note, Notes, Rank};
pub use theme::Theme;

use crate::app::{App, Model, Notice, Target};

/// What a frame showed. Clicks are matched against this, so they hit what the player saw.
#[derive(Default)]
pub struct Drawn {
    targets: Vec<(Rect, Target)>,
    /// How far a page of text could really be scrolled.
    pub scroll: Option<u16>,
}

impl Drawn {
    pub fn target_at(&self, position: Position) -> Option<Target> {
        self.targets.iter().find(|(area, _)| area.contains(position)).map(|&(_, target)| target)
    }
}

struct Canvas<'a> {
    buf: &'a mut Buffer,
    theme: Theme,
    drawn: Drawn,
}

impl Canvas<'_> {
    fn target(&mut self, area: Rect, target: Target) {
        self.drawn.targets.push((area, target));
    }
}

pub fn view(app: &App, theme: Theme, buf: &mut Buffer) -> Drawn {
    let window = buf.area;
    let mut canvas = Canvas { buf, theme, drawn: Drawn::default() };
    if fits(window.as_size()) {
        let largest = if matches!(app.model, Model::Menu(_)) { LARGEST_MENU } else { LARGEST_GAME };
        screen(&mut canvas, Layout::new(window, largest), app);
    } else {
        too_small(canvas.buf);
    }
    theme.apply(canvas.buf);
    canvas.drawn
}

fn screen(canvas: &mut Canvas, layout: Layout, app: &App) {
    let feedback = feedback(app);
    let feedback_rows = feedback.iter().map(|note| note.rows(layout.notes.width)).sum::<u16>();
    let layout = match &app.model {
        _ if app.help => layout.with_notes(feedback_rows),
        Model::Menu(menu) if menu.is_text() => layout.with_notes(feedback_rows),
        Model::Menu(_) => layout
            .with_notes((1 + feedback_rows).clamp(if layout.body.height < 16 { 1 } else { 2 }, 6)),
        _ => layout,
    };
    let mut notes = match &app.model {
        _ if app.help => {
            help::draw(canvas, &layout, app);
            vec![]
        }
        Model::Menu(menu) if menu.is_text() => {
            records::draw(canvas, &layout, app);
            vec![]
        }
        Model::Menu(menu) => menu::draw(canvas, &layout, menu, app),
        Model::Mancala(screen) => mancala::draw(canvas, &layout, screen, &app.shared),
        Model::Pegs(screen) => pegs::draw(canvas, &layout, screen, &app.shared),
    };
    notes.extend(feedback);
    if app.shared.cannot_save() && !matches!(app.shared.notice, Some(Notice::Problem(_))) {
        notes.push(Note::new(Rank::Report, "Games cannot be saved.", theme::BAD));
    }
    Notes(notes).render(layout.notes, canvas.buf);
    footer::draw(canvas, layout.footer, &app.offers());
}

/// The answer to the last key.
fn feedback(app: &App) -> Vec<Note> {
    let note = |text: String, style| Note::new(Rank::Notice, text, style);
    if app.typing.dash {
        let dash = note(
            "No dash is needed. Pressing 1 now quits; any other key goes on.".into(),
            theme::EVEN,
        );
        return vec![dash.or("No dash is needed; 1 now quits.")];
    }
    if let Some(digit) = app.typing.digit {
        let (first, last) = (digit * 10, app.model.screen().highest_label().min(digit * 10 + 9));
        let noun = if matches!(app.model, Model::Menu(_)) { "entry" } else { "hole" };
        let longer = format!("0–{} for {first}–{last}", last - first);
        return vec![note(format!("Enter for {noun} {digit}, or {longer}"), theme::EVEN)];
    }
    let notice = app.shared.notice.iter().filter(|_| !app.help).map(|notice| match notice {
        Notice::Info(text) => note(text.clone(), theme::INFO),
        Notice::Refusal(text) => note(text.clone(), theme::BAD),
        Notice::Problem(problem) => note(problem.to_string(), theme::BAD),
    });
    notice.collect()
}

/// As many of the title's `parts` as fit, and the first of `status` that fits beside them.
fn title(canvas: &mut Canvas, layout: &Layout, parts: &[&str], status: &[&str]) {
    let area = layout.title;
    let shortest = status.last().map_or(0, |status| draw::width(status) + 2);
    let mut x = area.x;
    for (index, part) in parts.iter().enumerate() {
        if index == 0 {
            x = draw::text(canvas.buf, x, area.y, part, theme::HEADING);
        } else if x + 3 + draw::width(part) + shortest <= area.right() {
            x = draw::text(canvas.buf, x, area.y, " · ", theme::FAINT);
            x = draw::text(canvas.buf, x, area.y, part, theme::PLAIN);
        }
    }
    if let Some(status) = status.iter().find(|status| x + 2 + draw::width(status) <= area.right()) {
        draw::text(canvas.buf, area.right() - draw::width(status), area.y, status, theme::STRONG);
    }
}

fn too_small(buf: &mut Buffer) {
    let area = buf.area;
    let text = format!(
        "Needs {}×{}; this window is too small, at {}×{}. Esc or -1 quits.",
        SMALLEST.width, SMALLEST.height, area.width, area.height
    );
    draw::picture(
        buf,
        area,
        draw::wrap(&text, area.width).iter().map(String::as_str),
        theme::PLAIN,
    );
}

#[cfg(test)]
mod tests;
