//! The full screen. It draws the model, and changes nothing.

mod board;
mod draw;
mod ending;
mod footer;
mod game;
mod game_list;
mod graph;
mod help;
mod layout;
mod lines;
mod menu;
mod page;
mod records;
mod review;
mod share;
mod side;
mod status;
mod theme;
mod wood;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

pub use layout::fits;
use layout::{Frame, SMALLEST};
pub use theme::{Colours, Theme};
pub use wood::Backdrops;

use crate::app::{App, Model, Sheet, Target};
use crate::store::Look;
use crate::text::notice;

/// What a frame showed. Clicks are matched against this, so they hit what the player saw.
#[derive(Default)]
pub struct Drawn {
    targets: Vec<(Rect, Target)>,
    /// How far the text could really be scrolled.
    pub scroll: Option<u16>,
    /// Where the player is pointing.
    pub cursor: Option<Position>,
}

impl Drawn {
    pub fn target_at(&self, position: Position) -> Option<Target> {
        self.targets
            .iter()
            .find(|(area, _)| area.contains(position))
            .map(|&(_, target)| target)
    }
}

struct Canvas<'a> {
    buf: &'a mut Buffer,
    theme: Theme,
    /// With the wood theme.
    backdrops: Option<&'a mut Backdrops>,
    drawn: Drawn,
}

impl Canvas<'_> {
    fn target(&mut self, area: Rect, target: Target) {
        self.drawn.targets.push((area, target));
    }

    /// `None` in the line theme.
    fn painter(&mut self, area: Rect) -> Option<wood::Painter<'_>> {
        let backdrops = self.backdrops.as_deref_mut()?;
        Some(wood::Painter {
            buf: self.buf,
            backdrops,
            area,
            theme: self.theme,
        })
    }
}

pub fn view(app: &App, theme: Theme, backdrops: &mut Backdrops, buf: &mut Buffer) -> Drawn {
    let window = buf.area;
    let is_wood = theme.can_show_wood() && app.setup.settings.look == Look::Wood;
    let mut canvas = Canvas {
        buf,
        theme,
        backdrops: is_wood.then_some(backdrops),
        drawn: Drawn::default(),
    };
    if fits(window.as_size(), app) {
        screen(&mut canvas, window, app);
    } else {
        let needed = layout::needs(app);
        let menu_fits = window.width >= SMALLEST.width && window.height >= SMALLEST.height;
        let text = notice::too_small(
            (needed.width, needed.height),
            (window.width, window.height),
            menu_fits,
        );
        Paragraph::new(text)
            .wrap(Wrap { trim: true })
            .render(window, canvas.buf);
    }
    theme.apply(canvas.buf);
    canvas.drawn
}

fn screen(canvas: &mut Canvas, window: Rect, app: &App) {
    let frame = Frame::new(window, app);
    let mut has_card = false;
    match &app.model {
        _ if app.sheet == Some(Sheet::Help) => help::draw(canvas, &frame, app),
        _ if app.sheet == Some(Sheet::Share) => share::draw(
            canvas,
            &frame,
            app.shared.as_deref().unwrap_or_default(),
            app.scroll,
        ),
        Model::Games(list) => game_list::draw(canvas, &frame, list, app),
        Model::Review(review) => review::draw(canvas, &frame, review, app),
        Model::Menu(menu) if menu.is_text() => records::draw(canvas, &frame, app),
        Model::Menu(menu) => menu::draw(canvas, &frame, menu, app.context()),
        _ => has_card = game::draw(canvas, &frame, app),
    }
    // A warning or a key's answer needs the lines that a card would take.
    match ending::of(app).filter(|_| !has_card && !app.has_urgent_note()) {
        Some(card) => ending::strip(canvas, frame.status, &card, app),
        None => status::draw(canvas.buf, frame.status, &app.status()),
    }
    footer::draw(canvas, frame.footer, &app.offers());
}

/// As much of `heading · detail` as fits, and `aside` at the right if that fits too.
fn title(buf: &mut Buffer, area: Rect, heading: &str, detail: &str, aside: &str) {
    let mut line = Line::from(Span::styled(heading, theme::STRONG));
    let has_room =
        |line: &Line, text| line.width() + 3 + Span::raw(text).width() <= area.width.into();
    if !detail.is_empty() && has_room(&line, detail) {
        line.extend([Span::styled(" · ", theme::FAINT), Span::raw(detail)]);
    }
    if has_room(&line, aside) {
        Line::raw(aside).right_aligned().render(area, buf);
    }
    line.render(area, buf);
}

#[cfg(test)]
mod tests;
