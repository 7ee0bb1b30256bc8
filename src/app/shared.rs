//! What outlives a screen: the choices, the unfinished games and the line of feedback.

use std::fmt::Display;

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::{Effect, Model, PegsScreen};
use crate::coach::Answer;
use crate::game::{Game, MancalaGame, Variant};
use crate::history::History;
use crate::mancala::{self, Player};
use crate::store::{Change, Data, Finished, Problem, Settings};
use crate::{pegs, words};

/// A line of feedback, shown until the next key.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Info(String),
    Refusal(String),
    Problem(Problem),
}

#[derive(Debug)]
pub struct Shared {
    pub data: Data,
    /// The remembered settings, with this run's flags on top.
    pub settings: Settings,
    pub first: Player,
    pub kalah_marbles: u8,
    /// The menu's setup has been touched in this run, so a saved game with another is not what is wanted.
    pub(super) setup_changed: bool,
    /// The pegs last placed freely, so that leaving that screen does not undo the work.
    pub(super) placed: Option<pegs::Position>,
    pub notice: Option<Notice>,
    /// What has gone wrong with the save file. Each is announced once.
    pub problems: Vec<Problem>,
    pub(super) answer: Option<Answer>,
    seeds: Pcg32,
    /// The game on screen, as `data` last heard of it.
    kept: Option<Game>,
    pub(super) effects: Vec<Effect>,
}

impl Shared {
    pub fn new(data: Data, seed: u64) -> Self {
        Self {
            settings: data.settings,
            data,
            first: Player::One,
            kalah_marbles: mancala::Board::Kalah.usual_marbles(),
            setup_changed: false,
            placed: None,
            notice: None,
            problems: Vec::new(),
            answer: None,
            seeds: Pcg32::new(seed, 0),
            kept: None,
            effects: Vec::new(),
        }
    }

    pub(super) fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::Info(text.into()));
    }

    pub(super) fn refuse(&mut self, reason: impl Display) {
        self.notice = Some(Notice::Refusal(words::sentence(reason)));
    }

    pub fn report(&mut self, problem: Problem) {
        if !(problem.stops_saving() && self.cannot_save()) {
            self.notice = Some(Notice::Problem(problem.clone()));
            self.problems.push(problem);
        }
    }

    pub fn saving_works(&mut self) {
        self.problems.retain(|problem| !problem.stops_saving());
        self.notice
            .take_if(|notice| matches!(notice, Notice::Problem(problem) if problem.stops_saving()));
    }

    pub fn cannot_save(&self) -> bool {
        self.problems.iter().any(Problem::stops_saving)
    }

    pub(super) fn change(&mut self, change: Change) {
        self.settings.apply(&change);
        self.data.apply(&change);
        self.effects.push(Effect::Save(Box::new(change)));
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u32().into()
    }

    pub(super) fn toggle_coach(&mut self) {
        self.change(Change::Coach(!self.settings.coach));
    }

    /// Where a new game on this board would start.
    pub fn mancala_start(&self, board: mancala::Board) -> mancala::Position {
        let chosen = mancala::Position::start_with(board, self.kalah_marbles, self.first);
        chosen.unwrap_or(mancala::Position::start(board, self.first))
    }

    /// The game that choosing this board in the menu goes back to: its own, unless the setup has changed.
    pub fn resumable(&self, variant: Variant) -> Option<&Game> {
        self.data.game_on(variant).filter(|game| match game {
            Game::Mancala(game) if self.setup_changed => {
                game.opponent == self.settings.opponent
                    && *game.history.start() == self.mancala_start(game.board())
            }
            _ => true,
        })
    }

    /// A new game with the menu's setup.
    pub fn begin_fresh(&mut self, variant: Variant) -> Model {
        match variant {
            Variant::Mancala(board) => {
                let history = History::new(self.mancala_start(board));
                let (opponent, seed) = (self.settings.opponent, self.fresh_seed());
                self.begin(Game::Mancala(MancalaGame::new(history, opponent, seed)))
            }
            Variant::Pegs(board) => {
                self.make_room(variant);
                Model::Pegs(PegsScreen::asking(board))
            }
        }
    }

    pub fn begin(&mut self, game: Game) -> Model {
        self.make_room(game.variant());
        Model::playing(game)
    }

    pub fn resume(&mut self, game: Game) -> Model {
        self.inform(format!("Resumed your game, {}.", game.progress()));
        self.kept = Some(game.clone());
        if self.data.in_progress().next() != Some(&game) {
            self.change(Change::Played {
                from: self.kept.clone(),
                to: self.kept.clone(),
                finished: None,
            });
        }
        Model::playing(game)
    }

    fn make_room(&mut self, variant: Variant) {
        self.kept = None;
        if self.data.game_on(variant).is_some() {
            let before = self.data.games.len();
            self.change(Change::SetAside(variant));
            let dropped =
                if self.data.games.len() < before { " The oldest there made room." } else { "" };
            self.inform(format!("Your last game is in the menu, under Saved games.{dropped}"));
        }
    }

    /// Brings the kept copy of the game on screen up to date, and counts the game if it has just ended.
    pub(super) fn keep(&mut self, model: &mut Model) {
        let Some(game) = model.game() else { return };
        let finished = (game.is_over() && !game.marks().counted).then(|| Finished::new(&game));
        if let Some(marks) = model.marks_mut() {
            marks.counted |= finished.is_some();
        }
        let to = Some(game).filter(Game::is_worth_keeping);
        if to != self.kept || finished.is_some() {
            let from = std::mem::replace(&mut self.kept, to.clone());
            self.change(Change::Played { from, to, finished });
        }
    }
}
