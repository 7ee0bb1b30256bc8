//! Going from one screen to another. Screens only say where to.

use rand_core::Rng;

use super::editor::PegEditor;
use super::{App, Destination, Editor, Effect, MarbleEditor, Menu, Model, Play, Start};
use crate::game::{Game, Position, Variant};
use crate::pegs;
use crate::text::notice;

impl App {
    pub fn open(&mut self, destination: Destination) {
        if let Model::Editor(Editor::Pegs(editor)) = &self.model {
            let is_played = matches!(destination, Destination::New(_));
            self.draft = (!is_played).then_some(editor.position);
        }
        let next = self.screen_at(destination);
        let left = std::mem::replace(&mut self.model, next);
        self.beneath = matches!(self.model, Model::Editor(_)).then_some(left);
        self.effects.push(Effect::Opened);
    }

    fn screen_at(&mut self, destination: Destination) -> Model {
        match destination {
            Destination::Menu => Model::Menu(Menu::new(&self.keeper.data)),
            Destination::Board(variant) => {
                let saved = self.setup.resumable(variant, &self.keeper.data).cloned();
                self.screen_at(saved.map_or(Destination::Fresh(variant), Destination::Saved))
            }
            Destination::Fresh(Variant::Mancala(board)) => {
                let seed = self.fresh_seed();
                self.begin(self.setup.game(board, seed))
            }
            Destination::Fresh(Variant::Pegs(board)) => {
                self.make_room(Variant::Pegs(board));
                Model::Start(Start::new(board))
            }
            Destination::Again => {
                let seed = self.fresh_seed();
                match self.model.game().and_then(|game| self.setup.game_like(game, seed)) {
                    Some(game) => self.begin(game),
                    None => self.screen_at(
                        self.model.variant().map_or(Destination::Menu, Destination::Fresh),
                    ),
                }
            }
            Destination::New(game) => self.begin(game),
            Destination::Edited(game) => {
                // Whoever copies a board wants to know how it stands.
                self.setup.settings.coach = true;
                let seed = self.fresh_seed();
                self.begin(Game { seed, ..game })
            }
            Destination::Saved(game) => {
                self.notice = Some(notice::resumed(&game));
                self.keeper.resume(&game);
                Model::Play(Box::new(Play::new(game)))
            }
            Destination::Editor => {
                self.editor().map_or_else(|| self.screen_at(Destination::Menu), Model::Editor)
            }
            Destination::Back => {
                self.beneath.take().unwrap_or_else(|| self.screen_at(Destination::Menu))
            }
        }
    }

    fn begin(&mut self, game: Game) -> Model {
        self.make_room(game.variant());
        Model::Play(Box::new(Play::new(game)))
    }

    /// For the board on show.
    fn editor(&self) -> Option<Editor> {
        let variant = self.model.variant()?;
        let saved = self.model.game().or_else(|| self.setup.resumable(variant, &self.keeper.data));
        Some(match saved.map_or_else(|| self.setup.start(variant), |game| *game.now()) {
            Position::Mancala(position) => {
                let opponent =
                    saved.and_then(|game| game.opponent).unwrap_or(self.setup.settings.opponent);
                Editor::Marbles(MarbleEditor::new(&position, opponent))
            }
            Position::Pegs(position) => {
                let draft = self.draft.filter(|draft| draft.board() == position.board());
                Editor::Pegs(PegEditor::new(
                    draft.unwrap_or(pegs::Position::bare(position.board())),
                ))
            }
        })
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u32().into()
    }

    fn make_room(&mut self, variant: Variant) {
        self.notice = self.keeper.make_room(variant).or(self.notice.take());
    }
}
