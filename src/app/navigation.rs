//! Going from one screen to another. Screens only say where to.

use rand_core::Rng;

use super::screen::pegs::Start;
use super::screen::{self, Play, Review};
use super::{
    Activity, App, Destination, Effect, JoinPage, Menu, Model, Page, Playable, ProgressPage,
    Screen, with_screen,
};
use crate::game::{
    AnyGame, Game, Mancala, Meeting, Pegs, Picture, Player, Rules, Seat, Seats, Strength, Variant,
    with_game,
};
use crate::learn::{Lesson, Recipe};
use crate::store::{Change, Layout};
use crate::text::{friend, notice};
use crate::{mancala, pegs};

impl App {
    pub fn open(&mut self, destination: Destination) {
        if matches!(&destination, Destination::Review(game) if !game.allows_coach()) {
            return self.refuse(friend::NO_COACH);
        }
        let covers = destination.covers();
        let uncovers = destination.uncovers();
        let next = self.model_at(destination);
        let left = std::mem::replace(&mut self.model, next);
        if !covers && !uncovers {
            self.beneath.clear();
        } else if covers && left.activity() != Activity::Drilling {
            // One exercise takes the place of another, so Back never leads to one.
            self.beneath.push(left);
        }
        self.settle_in(uncovers);
        self.keep_coach_from_lost_game();
        self.effects.push(Effect::Opened);
    }

    /// Does what the screen that has just opened needs from the store.
    fn settle_in(&mut self, is_uncovered: bool) {
        with_screen!(&mut self.model, screen => self.saves.begin_to_follow(screen));
        let needs_games = match &self.model {
            Model::Menu(Menu::Games(list)) => list.is_saved_games(),
            // Only a drill covers it, and that changes no game.
            Model::Menu(Menu::Progress(_)) => !is_uncovered,
            _ => false,
        };
        if needs_games {
            // The list must include what this very update has changed.
            self.sync_store();
            self.effects.push(Effect::ListGames);
        }
    }

    fn model_at(&mut self, destination: Destination) -> Model {
        let data = &self.saves.data;
        match destination {
            Destination::Menu => Model::Menu(Menu::on(Page::Home, data)),
            Destination::Page(page) => Model::Menu(Menu::on(page, data)),
            Destination::Entry(page, entry) => Model::Menu(Menu::pointing_at(page, entry, data)),
            Destination::Games(list) => Model::Menu(Menu::Games(list)),
            Destination::Progress => Model::Menu(Menu::Progress(ProgressPage::default())),
            Destination::Host(board) => {
                let seed = self.fresh_seed();
                let game = self.hosted(self.setup.game(board, seed));
                self.begin(game)
            }
            Destination::Join(invitation) => Model::Menu(Menu::Join(JoinPage::new(invitation))),
            Destination::Phone(board) => {
                let start = mancala::Position::start(board, Player::One);
                editor(Picture::Mancala(start, Seats::against(Seat::Phone)))
            }
            Destination::Board(variant) => self.board(variant),
            Destination::Fresh(Variant::Mancala(board)) => {
                let seed = self.fresh_seed();
                self.begin(self.setup.game(board, seed).into())
            }
            Destination::Fresh(Variant::Pegs(board)) => self.start(board, pegs::Goal::OnePeg),
            Destination::Start(board, goal) => self.start(board, goal),
            Destination::New(game) => self.begin(game),
            Destination::Edited(game) => self.begin_edited(game),
            Destination::Again => {
                let again = self.again();
                self.model_at(again)
            }
            Destination::Against(strength) => self.again_against(strength),
            Destination::Saved(game) => self.resume(game),
            Destination::Editor => match self.picture_to_edit() {
                Some(picture) => editor(picture),
                None => self.model_at(Destination::Menu),
            },
            Destination::Layout(layout) => self.resume_layout(layout),
            Destination::Review(game) => {
                self.saves.mark_helped(&game);
                with_game!(game, game => Screen::from(Review::new(game)).into())
            }
            Destination::Lesson(lesson) => screen::lesson(lesson),
            Destination::Puzzle(recipe) => self.puzzle(recipe),
            Destination::NextPuzzle(variant) => {
                let recipe = Recipe {
                    variant,
                    level: data.learning.level(variant),
                    seed: self.fresh_seed(),
                    date: None,
                    is_given: false,
                };
                self.puzzle(recipe)
            }
            Destination::Over(model) => *model,
            Destination::PlayOn(game) => match self.beneath.pop() {
                Some(model) if model.activity() == Activity::Playing => model,
                _ => self.resume(game),
            },
            Destination::Back => self.back(),
        }
    }

    /// The board's first lesson that is not done, or from the menu the page that has them all.
    pub(super) fn learn(&mut self) {
        let Some(picture) = self.model.picture() else {
            return self.open(Destination::Page(Page::Learn));
        };
        let done = &self.saves.data.learning.lessons;
        let mut ids = Lesson::ids_on(picture.variant());
        let first_to_do = ids.clone().find(|id| !done.contains(*id));
        match first_to_do.or(ids.next()).and_then(Lesson::find) {
            Some(lesson) => self.open(Destination::Lesson(lesson)),
            None => self.refuse(notice::NO_LESSON),
        }
    }

    fn board(&mut self, variant: Variant) -> Model {
        if let Some(layout) = self.saves.data.open_layout_on(variant) {
            self.resume_layout(layout)
        } else if let Some(game) = self.setup.resumable(variant, &self.saves.data) {
            self.resume(game.clone())
        } else {
            self.model_at(Destination::Fresh(variant))
        }
    }

    fn start(&mut self, board: pegs::Board, goal: pegs::Goal) -> Model {
        self.make_room(Variant::Pegs(board));
        Model::Pegs(Screen::Start(Start::new(board, goal)))
    }

    /// Gives Player 2's seat to a friend who has yet to be invited.
    pub fn hosted(&mut self, mut game: Game<Mancala>) -> AnyGame {
        game.terms.seats = Seats::against(Seat::Remote);
        game.meeting = Some(Box::new(Meeting::new(self.saves.new_id())));
        game.into()
    }

    /// Opens a game that is not saved yet.
    fn begin(&mut self, game: AnyGame) -> Model {
        if !game.is_over() && game.meeting().is_none() {
            self.make_room(game.variant());
        }
        if let Some(warning) = with_game!(&game, game => Playable::warning_at_start(game)) {
            self.notice = Some(warning);
        }
        play(game)
    }

    fn begin_edited(&mut self, mut game: AnyGame) -> Model {
        self.saves.drop_layout(game.variant());
        if let AnyGame::Mancala(game) = &mut game {
            // Whoever copies a game wants to know how it stands. With a phone, the hint says so.
            self.setup.settings.coach |= game.player_in(Seat::Phone).is_none();
            game.terms.seed = self.fresh_seed();
        }
        self.begin(game)
    }

    fn again(&mut self) -> Destination {
        let seed = self.fresh_seed();
        let again = with_screen!(&self.model, screen => {
            screen.game().map(|game| Playable::again(game, &self.setup, seed))
        });
        again.flatten().unwrap_or(Destination::Menu)
    }

    /// The opponent is remembered. Unlike a choice in the menu, it leaves each board's game to be resumed.
    fn again_against(&mut self, strength: Strength) -> Model {
        let opponent = Seat::Computer(strength);
        self.setup.settings.opponent = opponent;
        self.saves.change(Change::Opponent(opponent));
        let mut again = self.again();
        if let Destination::New(AnyGame::Mancala(game)) = &mut again {
            let rival = game.terms.seats.own_side().other();
            Mancala::change_seat(&mut game.terms, rival, opponent);
        }
        self.model_at(again)
    }

    fn resume(&mut self, mut game: AnyGame) -> Model {
        let awaits_guest = game.meeting().is_some_and(|meeting| !meeting.has_joined);
        self.notice = (!game.is_over() && !awaits_guest).then(|| notice::resumed(&game));
        self.saves.resume(&mut game);
        play(game)
    }

    fn resume_layout(&mut self, layout: Layout) -> Model {
        self.notice = Some(notice::layout_resumed());
        editor(layout.picture)
    }

    fn puzzle(&self, recipe: Recipe) -> Model {
        match recipe.variant {
            Variant::Mancala(board) => screen::puzzle::<Mancala>(board, recipe, self.context()),
            Variant::Pegs(board) => screen::puzzle::<Pegs>(board, recipe, self.context()),
        }
    }

    fn back(&mut self) -> Model {
        self.saves.close_layouts();
        let Some(mut beneath) = self.beneath.pop() else {
            return self.model_at(Destination::Menu);
        };
        if let Model::Menu(Menu::Entries(list)) = &mut beneath {
            list.refresh(&self.saves.data);
        }
        beneath
    }

    /// What the editor opens on: the game on show, else this board's last layout, else its start.
    fn picture_to_edit(&self) -> Option<Picture> {
        let mut variant = self.model.variant()?;
        if self.model.is_menu() {
            variant = self.setup.sized(variant);
        }
        let on_show = self.model.picture();
        if on_show.is_some() && self.model.activity() != Activity::Starting {
            return on_show;
        }
        // Drawn boards share one layout, which may be of another shape.
        if let Some(layout) = self.saves.data.layout_on(variant)
            && layout.picture.variant() == variant
        {
            return Some(layout.picture);
        }
        let Variant::Pegs(board) = variant else {
            return Some(self.setup.picture(variant));
        };
        let goal = match on_show {
            Some(Picture::Pegs(full)) => full.goal(),
            _ => pegs::Goal::OnePeg,
        };
        Some(Picture::Pegs(pegs::Position::bare(board).aiming_at(goal)))
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u32().into()
    }

    fn make_room(&mut self, variant: Variant) {
        if self.saves.set_aside(variant) {
            self.notice = Some(notice::set_aside());
        }
    }
}

fn play(game: AnyGame) -> Model {
    with_game!(game, game => Screen::from(Play::new(game)).into())
}

fn editor(picture: Picture) -> Model {
    match picture {
        Picture::Mancala(position, seats) => Model::Mancala(Screen::editing(
            screen::mancala::MarbleEditor::new(&position, seats),
        )),
        Picture::Pegs(position) => {
            Model::Pegs(Screen::editing(screen::pegs::PegEditor::new(position)))
        }
    }
}
