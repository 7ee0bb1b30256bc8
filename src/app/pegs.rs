//! Playing Pegs, on any board.

use std::time::Duration;

use super::aids::{Aids, NO_SLIP};
use super::animation::{Animation, JumpFrame};
use super::keys::ARROWS;
use super::screen::GAME_OVER;
use super::{Action, Direction, Model, Offer, Screen, Shared, Target, cursor};
use crate::coach::pegs::{Advice, Review};
use crate::coach::{Finding, Question};
use crate::game::{PegsGame, Variant};
use crate::history::History;
use crate::pegs::{Board, Hole, IllegalJump, Jump, Outcome, Position};
use crate::words;

#[derive(Debug)]
pub struct PegsScreen {
    pub board: Board,
    pub phase: Phase,
    pub cursor: Hole,
    /// The peg in the player's hand.
    pub picked: Option<Hole>,
    pub animation: Animation<JumpFrame>,
    pub aids: Aids,
}

#[derive(Debug)]
pub enum Phase {
    /// Which hole starts empty?
    Asking,
    /// Pegs are being placed freely, to copy a real board.
    Placing(Position),
    Playing(PegsGame),
}

impl PegsScreen {
    pub fn asking(board: Board) -> Self {
        let cursor = board.suggested_hole();
        Self {
            board,
            phase: Phase::Asking,
            cursor,
            picked: None,
            animation: Animation::default(),
            aids: Aids::default(),
        }
    }

    pub fn playing(game: PegsGame) -> Self {
        let board = game.history.start().board();
        let mut screen = Self { phase: Phase::Playing(game), ..Self::asking(board) };
        screen.rest_cursor();
        screen
    }

    pub fn game(&self) -> Option<&PegsGame> {
        match &self.phase {
            Phase::Playing(game) => Some(game),
            _ => None,
        }
    }

    /// The pegs on show.
    pub fn position(&self) -> Position {
        match &self.phase {
            Phase::Asking => self.board.holes().fold(Position::bare(self.board), Position::toggled),
            Phase::Placing(position) => *position,
            Phase::Playing(game) => *game.history.now(),
        }
    }

    pub fn is_over(&self) -> bool {
        self.game().is_some_and(|game| game.history.now().outcome().is_some())
    }

    pub fn advice<'a>(&self, shared: &'a Shared) -> Option<&'a Advice> {
        match &self.answer(shared)?.finding {
            Finding::Jumps(advice) => Some(advice),
            _ => None,
        }
    }

    pub fn review(&self, shared: &Shared) -> Option<Review> {
        match self.answer(shared)?.finding {
            Finding::JumpReview(review) => Some(review),
            _ => None,
        }
    }

    /// The jumps open to the peg in hand.
    pub fn landings(&self) -> Vec<Jump> {
        self.picked.map(|peg| self.position().jumps_from(peg).collect()).unwrap_or_default()
    }

    fn choose(&mut self, hole: Hole, shared: &mut Shared) -> Result<(), String> {
        self.animation.finish();
        let position = self.position();
        match (&self.phase, self.picked) {
            (Phase::Asking, _) => {
                self.cursor = hole;
                self.start(Position::start(self.board, hole).map_err(|why| why.to_string())?);
            }
            (Phase::Placing(_), _) => {
                let placed = position.toggled(hole);
                (self.phase, self.cursor, shared.placed) =
                    (Phase::Placing(placed), hole, Some(placed));
            }
            _ if self.is_over() => return Err(GAME_OVER.into()),
            (_, Some(peg)) if peg == hole => self.put_back(),
            (_, Some(peg)) => {
                let jump = position.jump(peg, hole).map_err(|why| why.to_string())?;
                self.jump(jump, false, shared);
                self.aids = Aids::default();
            }
            _ if !position.has_peg(hole) => return Err(IllegalJump::NoPeg(hole).to_string()),
            _ => {
                let jump = position.jumps_from(hole).next();
                let stuck =
                    || format!("peg {hole} cannot jump: no neighbour has an empty hole beyond it");
                (self.cursor, self.picked) = (jump.ok_or_else(stuck)?.to(), Some(hole));
            }
        }
        Ok(())
    }

    fn pick(&mut self, hole: Hole, shared: &mut Shared) {
        if let Err(why) = self.choose(hole, shared) {
            shared.refuse(why);
        }
    }

    fn start(&mut self, position: Position) {
        self.phase = Phase::Playing(PegsGame::new(History::new(position)));
        self.rest_cursor();
    }

    fn jump(&mut self, jump: Jump, lift_first: bool, shared: &Shared) {
        if let Phase::Playing(game) = &mut self.phase
            && game.history.play(jump).is_ok()
        {
            self.animation = Animation::jump(lift_first, shared.settings.speed);
            (self.cursor, self.picked) = (jump.to(), None);
            self.rest_cursor();
        }
    }

    fn put_back(&mut self) {
        self.cursor = self.picked.take().unwrap_or(self.cursor);
    }

    /// Leaves the cursor on a peg that can jump.
    fn rest_cursor(&mut self) {
        let (position, spots) = (self.position(), self.board.spots().collect::<Vec<_>>());
        let can_jump = |peg| position.jumps_from(peg).next().is_some();
        self.cursor = cursor::nearest(&spots, self.cursor, can_jump).unwrap_or(self.cursor);
    }

    fn move_cursor(&mut self, direction: Direction) {
        self.animation.finish();
        let landings: Vec<_> = self.landings().into_iter().map(Jump::to).collect();
        let is_open = |hole: &Hole| landings.is_empty() || landings.contains(hole);
        let spots: Vec<_> = self.board.spots().filter(|(hole, _)| is_open(hole)).collect();
        self.cursor = cursor::step(&spots, self.cursor, direction).unwrap_or(self.cursor);
    }

    fn go_to(&mut self, point: usize) {
        if let Phase::Playing(game) = &mut self.phase {
            game.history.go_to(point);
            game.marks.helped = true;
            self.cursor = game.history.undone().first().map_or(self.cursor, |jump| jump.from());
        }
        (self.picked, self.aids) = (None, Aids::default());
        self.animation.finish();
        self.rest_cursor();
    }

    fn undo_point(&self) -> Option<usize> {
        let history = &self.game()?.history;
        self.aids.undo_point(history).or(history.undo_point(|_| true))
    }

    fn redo_point(&self) -> Option<usize> {
        self.game()?.history.redo_point(|_| true)
    }
}

impl Screen for PegsScreen {
    fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Model> {
        match (action, &self.phase) {
            (Action::Move(direction), _) => self.move_cursor(direction),
            (Action::Choose, _) if self.animation.frame().is_some() => self.animation.finish(),
            (Action::Choose, _) if !self.is_over() => self.pick(self.cursor, shared),
            (Action::Place, Phase::Asking) => {
                self.phase = Phase::Placing(
                    shared
                        .placed
                        .filter(|placed| placed.board() == self.board)
                        .unwrap_or(Position::bare(self.board)),
                )
            }
            (Action::Place, &Phase::Placing(position)) => match position.outcome() {
                None => {
                    shared.placed = None;
                    self.start(position);
                }
                Some(_) => {
                    let pegs = words::count(position.count(), "peg");
                    shared.refuse(format!("with {pegs} placed like this, no jump is possible"));
                }
            },
            (Action::Back, Phase::Placing(_)) => self.phase = Phase::Asking,
            (Action::Back | Action::Erase, _) => self.put_back(),
            (Action::Undo, Phase::Playing(_)) => match self.undo_point() {
                Some(point) => self.go_to(point),
                None => return self.act(Action::New, shared),
            },
            (Action::Redo, Phase::Playing(_)) => match self.redo_point() {
                Some(point) => self.go_to(point),
                None => shared.refuse("there is nothing to redo"),
            },
            (Action::Hint, Phase::Playing(_)) if !self.is_over() => {
                self.put_back();
                self.aids.ask_hint();
            }
            (Action::BestLine, Phase::Playing(game)) if !self.is_over() => {
                self.aids.start_line(&game.history);
                self.put_back();
            }
            (Action::Coach, _) => shared.toggle_coach(),
            (Action::Retry, _) => {
                let Some(Ok(Some(slip))) = self.review(shared) else {
                    shared.refuse(NO_SLIP);
                    return None;
                };
                self.go_to(slip.index);
                shared.inform(format!(
                    "Back before jump {}, which was {}.",
                    slip.index + 1,
                    slip.played
                ));
            }
            (Action::New, _) => return Some(shared.begin_fresh(Variant::Pegs(self.board))),
            _ => {}
        }
        None
    }

    fn number(&mut self, number: u8, shared: &mut Shared) -> Option<Model> {
        match self.board.hole(number.into()) {
            Ok(hole) => self.pick(hole, shared),
            Err(why) => shared.refuse(why),
        }
        None
    }

    fn click(&mut self, target: Target, shared: &mut Shared) -> Option<Model> {
        let Target::Hole(hole) = target else { return None };
        // A click on another peg that can jump is a change of mind, not a try at landing there.
        if self.picked != Some(hole) && self.position().jumps_from(hole).next().is_some() {
            self.put_back();
        }
        self.pick(hole, shared);
        None
    }

    fn highest_label(&self) -> u8 {
        self.board.size()
    }

    fn offers(&self, shared: &Shared) -> Vec<Offer> {
        let choose = |word| vec![(ARROWS, "move"), (Action::Choose, word)];
        let mut offers = match self.phase {
            Phase::Asking => {
                return [
                    choose("empty it"),
                    vec![(Action::Place, "place pegs"), (Action::Coach, "coach")],
                ]
                .concat();
            }
            Phase::Placing(_) => {
                return [
                    choose("peg in or out"),
                    vec![(Action::Place, "play"), (Action::Back, "cancel")],
                ]
                .concat();
            }
            _ if self.aids.plays_line() => return Aids::LINE_OFFERS.into(),
            _ if matches!(self.review(shared), Some(Ok(Some(_)))) => {
                vec![(Action::Retry, "try again")]
            }
            _ if self.is_over() => vec![],
            _ if self.picked.is_some() => {
                [choose("land"), vec![(Action::Back, "put back")]].concat()
            }
            _ => choose("pick up"),
        };
        offers.push((Action::Undo, "undo"));
        offers.extend(self.redo_point().map(|_| (Action::Redo, "redo")));
        offers.push((Action::New, "new"));
        offers.extend(Aids::OFFERS.into_iter().filter(|_| !self.is_over()));
        offers
    }

    fn question(&self, shared: &Shared) -> Option<Question> {
        match &self.phase {
            Phase::Asking => shared.settings.coach.then_some(Question::Starts(self.board)),
            Phase::Placing(_) => None,
            Phase::Playing(game) => match game.history.now().outcome() {
                Some(Outcome::Won) => None,
                Some(Outcome::Lost) => Some(Question::JumpReview(game.history.clone())),
                None => Some(Question::Jumps {
                    position: self.position(),
                    scope: self.aids.scope(shared.settings.coach)?,
                }),
            },
        }
    }

    fn interrupt(&mut self) -> bool {
        self.aids.stop_line()
    }

    fn pause(&self) -> Option<Duration> {
        self.aids.pause(&self.animation)
    }

    fn tick(&mut self) {
        self.aids.tick(&mut self.animation);
    }

    fn proceed(&mut self, shared: &mut Shared) {
        let best = self.advice(shared).and_then(Advice::jump);
        let has_given_up = self.answer(shared).is_some_and(|answer| answer.done);
        match best {
            Some(jump) if self.aids.line_is_ready() => {
                self.aids.line_is_proved =
                    self.advice(shared).map(|advice| advice.verdict.solution.is_some());
                self.jump(jump, true, shared);
                self.aids.rest();
            }
            Some(jump) if self.picked.is_none() && self.aids.show_hint(jump.from().number()) => {
                self.cursor = jump.from()
            }
            None if has_given_up && self.aids.stop_line() => {
                shared.inform("No best line could be proved in time.")
            }
            _ => {}
        }
        if self.is_over() {
            self.aids.stop_line();
        }
    }
}
