//! Going from one screen to another. Screens only say where to.

use rand_core::Rng;

use super::{
    App, Destination, Drill, Editor, Effect, Lesson, Menu, Model, Page, Play, Puzzle, Review, Role,
    Start,
};
use crate::coach::{self, Recipe};
use crate::game::{Game, History, Position, Variant};
use crate::pegs;
use crate::store::Layout;
use crate::text::{advice, notice};

impl App {
    pub fn open(&mut self, destination: Destination) {
        let covers = destination.covers();
        // One exercise takes the place of another.
        let keeps_beneath = matches!(destination, Destination::Back | Destination::PlayOn(_))
            || covers && matches!(self.model, Model::Drill(_));
        let next = self.screen_at(destination);
        let left = std::mem::replace(&mut self.model, next);
        if !keeps_beneath {
            if covers {
                self.beneath.push(left)
            } else {
                self.beneath.clear()
            }
        }
        match &self.model {
            Model::Editor(editor) => self.keeper.seen = Some(editor.layout()),
            Model::Games(list) if list.is_saved_games() => {
                // The list must include what this very update has changed.
                self.sync_store();
                self.effects.push(Effect::ListGames);
            }
            Model::Menu(_) | Model::Games(_) | Model::Drill(_) => {}
            _ => self.keeper.close_layouts(),
        }
        self.effects.push(Effect::Opened);
    }

    fn screen_at(&mut self, destination: Destination) -> Model {
        match destination {
            Destination::Menu => Model::Menu(Menu::new(&self.keeper.data)),
            Destination::Page(page) => Model::Menu(Menu::on(page, &self.keeper.data)),
            Destination::Home(entry) => Model::Menu(Menu::pointing_at(entry, &self.keeper.data)),
            Destination::Games(list) => Model::Games(list),
            Destination::Board(variant) => {
                let layout = self
                    .keeper
                    .data
                    .open_layout_on(variant)
                    .map(Destination::Layout);
                let saved = self
                    .setup
                    .resumable(variant, &self.keeper.data)
                    .cloned()
                    .map(Destination::Saved);
                self.screen_at(layout.or(saved).unwrap_or(Destination::Fresh(variant)))
            }
            Destination::Fresh(Variant::Mancala(board)) => {
                let seed = self.fresh_seed();
                self.begin(self.setup.game(board, seed))
            }
            Destination::Fresh(Variant::Pegs(board)) => {
                self.screen_at(Destination::Start(board, None))
            }
            Destination::Start(board, finish) => {
                self.make_room(Variant::Pegs(board));
                Model::Start(Start::new(board, finish))
            }
            Destination::Again => {
                let again = self.again();
                self.screen_at(again.unwrap_or(Destination::Menu))
            }
            Destination::New(game) => self.begin(game),
            Destination::Shared(game) => self.take_in(game),
            Destination::Edited(game) => {
                // Whoever copies a game against someone wants to know how it stands.
                self.setup.settings.coach |= game.is_mancala();
                self.keeper.drop_layout(game.variant());
                let seed = game.opponent.map_or(0, |_| self.fresh_seed());
                self.begin(Game { seed, ..game })
            }
            Destination::Saved(mut game) => {
                self.notice = (!game.is_over()).then(|| notice::resumed(&game));
                self.keeper.resume(&mut game);
                Model::Play(Box::new(Play::new(game, Role::Own)))
            }
            Destination::Editor => match self.layout() {
                Some(layout) => Model::Editor(Editor::new(layout)),
                None => self.screen_at(Destination::Menu),
            },
            Destination::Layout(layout) => {
                self.notice = Some(notice::layout_resumed());
                Model::Editor(Editor::new(layout))
            }
            Destination::Back => {
                self.keeper.close_layouts();

                let mut beneath = self
                    .beneath
                    .pop()
                    .unwrap_or_else(|| self.screen_at(Destination::Menu));
                if let Model::Menu(menu) = &mut beneath {
                    menu.refresh(&self.keeper.data);
                }
                beneath
            }
            Destination::Review(game) => {
                self.keeper.mark_helped(&game);
                Model::Review(Box::new(Review::new(Game {
                    helped: true,
                    ..game
                })))
            }
            Destination::Trial(game) => {
                self.notice = Some(notice::trying());
                Model::Play(self.trial(game))
            }
            Destination::Line(game, moves) => {
                let mut play = self.trial(game);
                play.show(moves);
                Model::Play(play)
            }
            Destination::Drill(course) => Model::Drill(Box::new(Drill::new(course))),
            Destination::Puzzle(variant) => {
                let level = self.keeper.data.learning.level(variant);
                let recipe = Recipe {
                    variant,
                    level,
                    seed: self.fresh_seed(),
                    date: None,
                };
                self.screen_at(Puzzle::destination(recipe, self.context()))
            }
            Destination::PlayOn(game) => match self.beneath.pop() {
                Some(play @ Model::Play(_)) => play,
                _ => self.screen_at(Destination::Saved(game)),
            },
        }
    }

    /// The board's first lesson that is not done, or from the menu the page that lists them.
    pub(super) fn learn(&mut self) {
        let Some(variant) = self.model.variant().filter(|_| !self.model.is_menu()) else {
            return self.open(Destination::Page(Page::Learn));
        };
        let done = &self.keeper.data.learning.lessons;
        let undone = coach::Lesson::ids(variant).find(|id| !done.contains(*id));
        match undone
            .or(coach::Lesson::ids(variant).next())
            .and_then(coach::Lesson::find)
        {
            Some(lesson) => self.open(Lesson::destination(lesson)),
            None => self.notice = Some(notice::refused(notice::NO_LESSON)),
        }
    }

    fn trial(&mut self, game: Game) -> Box<Play> {
        let id = self.keeper.new_id();
        Box::new(Play::new(
            Game { id, ..game },
            Role::Trial { is_saved: false },
        ))
    }

    fn begin(&mut self, game: Game) -> Model {
        let id = self.keeper.new_id();
        self.take_in(Game { id, ..game })
    }

    /// Opens a game that has an id, and is not saved yet.
    fn take_in(&mut self, game: Game) -> Model {
        if !game.is_over() {
            self.make_room(game.variant());
        }
        if let Some(start) = game.pegs_start()
            && let Some(hole) = start.first_empty()
            && pegs::is_hopeless(start)
        {
            self.notice = Some(advice::lost_start(hole, start.finish()));
        }
        Model::Play(Box::new(Play::new(game, Role::Own)))
    }

    /// A problem starts over, other games of Pegs ask for the empty hole, and Mancala keeps its setup.
    fn again(&mut self) -> Option<Destination> {
        let (seed, game) = (self.fresh_seed(), self.model.game()?);
        Some(match game.pegs_start() {
            Some(_) if game.problem().is_some() => {
                Destination::New(Game::solitaire(History::new(*game.history.start())))
            }
            Some(start) => Destination::Start(start.board(), start.finish()),
            None => Destination::New(self.setup.game_like(game, seed)?),
        })
    }

    /// What the editor opens on: the game on show, else this board's last layout, else its start.
    fn layout(&self) -> Option<Layout> {
        let variant = self.model.variant()?;
        let earlier = self
            .keeper
            .data
            .layout_on(variant)
            .filter(|it| it.picture.variant() == variant);
        let (picture, opponent) = match (self.model.game(), variant) {
            (Some(game), _) => (*game.now(), game.opponent),
            _ if earlier.is_some() => return earlier,
            (_, Variant::Mancala(_)) => (
                self.setup.start(variant),
                Some(self.setup.settings.opponent),
            ),
            (_, Variant::Pegs(board)) => {
                let finish = if let Model::Start(start) = &self.model {
                    start.full.finish()
                } else {
                    None
                };
                (
                    Position::Pegs(pegs::Position::bare(board).aiming_at(finish)),
                    None,
                )
            }
        };
        Some(Layout {
            picture,
            opponent,
            is_open: true,
        })
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u32().into()
    }

    fn make_room(&mut self, variant: Variant) {
        self.notice = self.keeper.make_room(variant).or(self.notice.take());
    }
}
