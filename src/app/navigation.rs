//! Going from one screen to another. Screens only say where to.

use rand_core::Rng;

use super::{App, Destination, Editor, Effect, Menu, Model, Play, Start};
use crate::game::{Game, History, Variant};
use crate::pegs;
use crate::text::notice;

impl App {
    pub fn open(&mut self, destination: Destination) {
        if let Model::Editor(editor) = &self.model {
            let is_played = matches!(destination, Destination::New(_));
            self.draft = (!is_played).then_some(editor.position);
        }
        self.model = match destination {
            Destination::Menu => Model::Menu(Menu::new(&self.keeper.data)),
            Destination::Board(variant) => {
                let saved = self.setup.resumable(variant, &self.keeper.data).cloned();
                return self.open(saved.map_or(Destination::Fresh(variant), Destination::Saved));
            }
            Destination::Fresh(variant @ Variant::Mancala(_)) => {
                let (start, opponent) = (self.setup.start(variant), self.setup.settings.opponent);
                return self.open(Destination::Again(Game::new(
                    History::new(start),
                    Some(opponent),
                    0,
                )));
            }
            Destination::Fresh(Variant::Pegs(board)) => {
                self.make_room(Variant::Pegs(board));
                Model::Start(Start::new(board))
            }
            Destination::Again(mut game) => {
                game.seed = self.fresh_seed();
                return self.open(Destination::New(game));
            }
            Destination::New(game) => {
                self.make_room(game.variant());
                Model::Play(Box::new(Play::new(game)))
            }
            Destination::Saved(game) => {
                self.notice = Some(notice::resumed(&game));
                self.keeper.resume(&game);
                Model::Play(Box::new(Play::new(game)))
            }
            Destination::Editor(board) => {
                let draft = self.draft.filter(|draft| draft.board() == board);
                Model::Editor(Editor::new(draft.unwrap_or(pegs::Position::bare(board))))
            }
        };
        self.effects.push(Effect::Opened);
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u32().into()
    }

    fn make_room(&mut self, variant: Variant) {
        self.notice = self.keeper.make_room(variant).or(self.notice.take());
    }
}
