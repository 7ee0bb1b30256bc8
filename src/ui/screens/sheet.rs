//! A short page of text: a command to share, an invitation, or why an engine has stopped.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::render_status_and_footer;
use crate::app::{App, JoinPage};
use crate::text::{Note, Tone, engine, friend, share};
use crate::ui::Drawn;
use crate::ui::layout::Regions;
use crate::ui::widgets::{TextPage, TitleBar};

pub struct SheetScreen<'a> {
    app: &'a App,
    title: &'static str,
    paragraphs: Vec<Note>,
}

impl<'a> SheetScreen<'a> {
    pub fn share(app: &'a App) -> Self {
        let command = app.shared.as_deref().unwrap_or_default();
        Self {
            app,
            title: share::TITLE,
            paragraphs: vec![Tone::Pointer.say(command), Tone::Plain.say(share::ABOUT)],
        }
    }

    pub fn invitation(app: &'a App) -> Self {
        let mut paragraphs = Vec::new();
        if let Some(invited) = &app.friend.invited {
            paragraphs = vec![
                Tone::Pointer.say(friend::command(invited)),
                friend::send_this(),
                friend::how_to_copy(),
                friend::open_port(invited),
            ];
        }
        Self {
            app,
            title: friend::HOST_TITLE,
            paragraphs,
        }
    }

    pub fn join(app: &'a App, page: &JoinPage) -> Self {
        Self {
            app,
            title: friend::JOIN_TITLE,
            paragraphs: page.paragraphs(),
        }
    }

    pub fn engine_report(app: &'a App) -> Self {
        Self {
            app,
            title: engine::TITLE,
            paragraphs: app
                .engine_report
                .iter()
                .flat_map(engine::Report::notes)
                .collect(),
        }
    }
}

impl StatefulWidget for SheetScreen<'_> {
    type State = Drawn;

    fn render(self, window: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let regions = Regions::for_text(window);
        let page = TextPage {
            paragraphs: &self.paragraphs,
            scroll: self.app.scroll,
        };
        TitleBar::new(self.title).render(regions.title, buf);
        page.render(regions.body_in_margins(), buf, drawn);
        render_status_and_footer(self.app, &regions, buf, drawn);
    }
}
