//! One puzzle, and what solving or missing it does to the player's level or streak.

use time::OffsetDateTime;

use super::{Course, Drill, Miss, Ruling};
use crate::app::controls::open;
use crate::app::screen::{Playable, Screen};
use crate::app::{Context, Destination, Model, Request, Search};
use crate::coach::Judgement;
use crate::game::{Game, History, Value};
use crate::learn::{Attempt, Level, MakePuzzle, Puzzle, Recipe};
use crate::store::Progress;
use crate::text::drill::Title;
use crate::text::{Note, puzzle as words, rating};

#[derive(Debug)]
struct PuzzleCourse<R: Playable> {
    board: R::Board,
    recipe: Recipe,
    /// `None` until it has been made.
    puzzle: Option<Puzzle<R>>,
    opened_at: OffsetDateTime,
    /// The player's level, which a puzzle from a friend need not match.
    own_level: Level,
    /// How many puzzles had been rated when it was opened.
    rated_before: u32,
    /// The slips on the way to the first solving. Any later ones do not count.
    slips: u32,
    is_solved: bool,
}

/// The screen that sets a puzzle. `board` is the recipe's own.
pub fn puzzle<R: Playable>(board: R::Board, recipe: Recipe, context: Context) -> Model {
    let learning = &context.data.learning;
    let course = PuzzleCourse::<R> {
        board,
        recipe,
        puzzle: None,
        opened_at: context.now,
        own_level: learning.level(recipe.variant),
        rated_before: learning
            .puzzle_rating
            .as_ref()
            .map_or(0, |rating| rating.games),
        slips: 0,
        is_solved: false,
    };
    Screen::from(Drill::new(course)).into()
}

impl<R: Playable> PuzzleCourse<R> {
    fn solution(&self) -> &[R::Move] {
        match &self.puzzle {
            Some(puzzle) => &puzzle.solution,
            None => &[],
        }
    }

    fn is_daily(&self) -> bool {
        self.recipe.date.is_some()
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

    /// Whether the app chose it for the player, so that it says something of their level.
    fn moves_level(&self) -> bool {
        !self.is_daily() && !self.recipe.is_given
    }

    /// Today's puzzle moves the streak, by `streak_progress`. One that moves the level does so on
    /// the first try only.
    fn record(&mut self, slips: u32, streak_progress: Progress) -> Option<Progress> {
        let is_first_try = self.slips == 0;
        self.slips = slips;
        if self.is_todays() {
            Some(streak_progress)
        } else if is_first_try && self.moves_level() {
            Some(Progress::Puzzle(self.recipe.variant, self.attempt()))
        } else {
            self.is_solved.then_some(Progress::UnratedPuzzle)
        }
    }

    /// The player's level after this puzzle, if it has a bearing on that.
    fn next_level(&self) -> Option<Level> {
        self.moves_level()
            .then(|| self.own_level.after(self.attempt()))
    }
}

impl<R: Playable> Course<R> for PuzzleCourse<R> {
    fn title(&self) -> Title {
        words::title(&self.recipe)
    }

    fn starting_game(&self) -> Game<R> {
        match &self.puzzle {
            Some(puzzle) => puzzle.game(),
            None => Game::practice(History::new(R::blank(self.board)), R::EXERCISE_TERMS),
        }
    }

    fn preparation(&self) -> Option<Search> {
        if self.puzzle.is_some() {
            return None;
        }
        Some(Search::ask(MakePuzzle::<R> {
            board: self.board,
            recipe: self.recipe,
        }))
    }

    fn prepare(&mut self, context: Context) {
        if let Some(Ok(puzzle)) = context.answer::<MakePuzzle<R>>() {
            self.puzzle = Some(puzzle.clone());
        }
    }

    fn task(&self, game: &Game<R>) -> Note {
        words::task(game, self.puzzle.as_ref().and_then(|puzzle| puzzle.odds))
    }

    fn ruling(&self, game: &Game<R>, judgement: Option<&Judgement<R>>) -> Option<Ruling<R>> {
        let played = game.history().played();
        if !self.solution().starts_with(played) && !game.is_won() {
            let judgement = judgement?;
            let still_wins = judgement
                .after
                .is_some_and(|proof| proof.value == Value::Win);
            if !still_wins {
                return Some(Ruling::Missed(Miss::judged(game, judgement)));
            }
        }
        // Another way to win is as good, but has to be played to the end.
        if !game.is_over() && played != self.solution() {
            return Some(Ruling::GoOn);
        }
        let mut notes = vec![words::solved(game, self.next_level(), self.slips)];
        notes.extend(words::point(game, self.puzzle.as_ref()?));
        Some(Ruling::Solved(notes))
    }

    fn right_move(&self, game: &Game<R>) -> Option<R::Move> {
        let rest = self.solution().strip_prefix(game.history().played())?;
        rest.first().copied()
    }

    fn record_slip(&mut self, slips: u32) -> Option<Progress> {
        if self.is_solved {
            return None;
        }
        self.record(slips, Progress::Slip(self.opened_at.date()))
    }

    fn record_solved(&mut self, slips: u32) -> Option<Progress> {
        if self.is_solved {
            return None;
        }
        self.is_solved = true;
        self.record(slips, Progress::Daily(self.opened_at))
    }

    fn after_solving(&self, context: Context) -> Option<Note> {
        let rating = context.data.learning.puzzle_rating.as_ref()?;
        let has_moved = rating.games != self.rated_before;
        has_moved.then(|| rating::after_puzzle(rating))
    }

    fn next_exercise(&mut self) -> Vec<Request> {
        if self.is_daily() {
            open(Destination::Back)
        } else {
            open(Destination::NextPuzzle(self.recipe.variant))
        }
    }

    fn share(&self, context: Context) -> Option<String> {
        let daily = &context.data.learning.daily;
        let today = self.opened_at.date();
        // The day's first result stands, however often the puzzle is opened.
        let text = if self.is_todays() && daily.has_solved(today) {
            words::shared(
                &self.recipe,
                Some(daily.slips(today)),
                Some(daily.streak(context.now)),
            )
        } else {
            words::shared(&self.recipe, self.is_solved.then_some(self.slips), None)
        };
        Some(text)
    }
}
