//! One puzzle, and what solving or missing it does to the player's level or streak.

use time::OffsetDateTime;

use super::{Course, Ruling};
use crate::app::screen::open;
use crate::app::{Context, Destination, Request};
use crate::coach::{self, Answer, Attempt, Judgement, Level, Question, Recipe};
use crate::game::{Game, History, Move, Position, Variant};
use crate::mancala::{self, Player, Value};
use crate::pegs;
use crate::store::Progress;
use crate::text::{Note, puzzle as words};

#[derive(Debug)]
pub struct Puzzle {
    recipe: Recipe,
    /// Once the coach has made it.
    puzzle: Option<coach::Puzzle>,
    opened_at: OffsetDateTime,
    /// The player's, which a puzzle from a friend need not match.
    own_level: Level,
    slips: u32,
    /// With the slips that it took.
    solved: Option<u32>,
}

impl Puzzle {
    pub fn destination(recipe: Recipe, context: Context) -> Destination {
        Destination::Drill(Box::new(Self {
            recipe,
            puzzle: None,
            opened_at: context.now,
            own_level: context.data.learning.level(recipe.variant),
            slips: 0,
            solved: None,
        }))
    }

    fn solution(&self) -> &[Move] {
        self.puzzle.as_ref().map_or(&[], |puzzle| &puzzle.solution)
    }

    /// Whether it is a daily puzzle that was opened on its own day.
    fn is_todays(&self) -> bool {
        self.recipe.date == Some(self.opened_at.date())
    }

    fn attempt(&self) -> Attempt {
        match self.slips {
            0 => Attempt::Solved(self.recipe.level),
            _ => Attempt::Missed(self.recipe.level),
        }
    }
}

impl Course for Puzzle {
    fn title(&self) -> (String, String) {
        words::title(&self.recipe)
    }

    fn game(&self) -> Game {
        let bare = match self.recipe.variant {
            Variant::Mancala(board) => {
                Position::Mancala(mancala::Position::start(board, Player::One))
            }
            Variant::Pegs(board) => Position::Pegs(pegs::Position::bare(board)),
        };
        self.puzzle
            .as_ref()
            .map_or_else(|| Game::solitaire(History::new(bare)), coach::Puzzle::game)
    }

    fn question(&self) -> Option<Question> {
        self.puzzle
            .is_none()
            .then_some(Question::Puzzle(self.recipe))
    }

    fn receive(&mut self, answer: &Answer) {
        self.puzzle.clone_from(&answer.puzzle);
    }

    fn task(&self, game: &Game) -> Note {
        words::task(game, self.puzzle.as_ref().and_then(|puzzle| puzzle.odds))
    }

    fn rule(&self, game: &Game, judgement: Option<&Judgement>) -> Option<Ruling> {
        let played = game.history.played();
        let is_followed = self.solution().starts_with(played);
        if !is_followed
            && !game.is_won()
            && judgement?
                .after
                .is_none_or(|proof| proof.value != Value::Win)
        {
            return Some(Ruling::refuted(game, judgement?));
        }
        // Another way to win is as good, but has to be played to the end.
        if !game.is_over() && played != self.solution() {
            return Some(Ruling::GoOn);
        }
        let level = self
            .recipe
            .date
            .is_none()
            .then(|| self.own_level.after(self.attempt()));
        Some(Ruling::Solved(words::solved(
            game,
            self.puzzle.as_ref()?,
            level,
            self.slips,
        )))
    }

    fn answer(&self, game: &Game) -> Option<Move> {
        self.solution()
            .strip_prefix(game.history.played())?
            .first()
            .copied()
    }

    fn record(&mut self, is_solved: bool, slips: u32) -> Vec<Request> {
        if self.solved.is_some() {
            return Vec::new();
        }
        let is_first_try = self.slips == 0;
        self.slips = slips;
        self.solved = is_solved.then_some(slips);
        let progress = match self.recipe.date {
            Some(_) if !self.is_todays() => None,
            Some(_) if is_solved => Some(Progress::Daily(self.opened_at)),
            Some(date) => Some(Progress::Slip(date)),
            None => is_first_try.then(|| Progress::Puzzle(self.recipe.variant, self.attempt())),
        };
        Vec::from_iter(progress.map(Request::Record))
    }

    fn next(&mut self) -> Vec<Request> {
        open(if self.recipe.date.is_some() {
            Destination::Back
        } else {
            Destination::Puzzle(self.recipe.variant)
        })
    }

    fn share(&self, context: Context) -> Option<String> {
        let daily = &context.data.learning.daily;
        Some(
            match self
                .recipe
                .date
                .filter(|&date| self.is_todays() && daily.has_solved(date))
            {
                // The day's first result stands, however often the puzzle is opened.
                Some(date) => {
                    let streak = daily.streak(context.now);
                    words::shared(&self.recipe, Some(daily.slips(date)), Some(streak))
                }
                None => words::shared(&self.recipe, self.solved, None),
            },
        )
    }
}
