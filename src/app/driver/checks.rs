//! What the screen shows, and what a test may assert about it.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use super::Driver;
use crate::app::screen::Role;
use crate::app::with_screen;
use crate::text::words;
use crate::ui::{self, Drawn, Theme};

impl Driver {
    pub fn draw(&self, width: u16, height: u16, theme: Theme) -> (Buffer, Drawn) {
        let mut buf = Buffer::empty(Rect::new(0, 0, width, height));
        let drawn = ui::view(&self.app, theme, &mut Default::default(), &mut buf);
        (buf, drawn)
    }

    pub fn picture(&self, width: u16, height: u16, theme: Theme) -> String {
        let (buf, _) = self.draw(width, height, theme);
        let rows = buf.content.chunks(width.max(1).into());
        words::joined(rows.map(text_of), "\n")
    }

    /// The screen in a window wide enough that no sentence wraps.
    pub fn screen(&self) -> String {
        self.picture(170, 30, Theme::default())
    }

    pub fn is_showing(&self, text: &str) -> bool {
        self.screen().contains(text)
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.is_showing(text), "no {text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(!self.is_showing(text), "{text:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn has_played(&mut self, moves: &str) -> &mut Self {
        assert_eq!(self.moves(), moves);
        self
    }

    /// Whatever has happened, the game on screen is saved. If it is unfinished, its board resumes it.
    pub fn has_kept_its_game(&self) {
        let role = with_screen!(&self.app.model, screen => screen.play().map(|play| play.role));
        let Some(game) = &self.game() else {
            return;
        };
        if role.flatten() != Some(Role::Own) || !game.is_worth_keeping() {
            return;
        }
        assert_eq!(
            self.disk.find(game.id()).map(|saved| &saved.game),
            Some(game)
        );
        if !game.is_over() && game.meeting().is_none() {
            assert_eq!(self.disk.game_on(game.variant()), Some(game));
        }
    }
}

fn text_of(row: &[Cell]) -> String {
    let text: String = row.iter().map(Cell::symbol).collect();
    text.trim_end().to_owned()
}
