//! Stepping through a game, with the coach's judgement of each move. It never changes the game.

use super::drill::Mistakes;
use super::screen::{open, refuse, share};
use super::{
    Action, Context, Destination, Direction, Input, Marking, Offer, Request, Screen, Setup, Sign,
    Status, Table, Target, keys,
};
use crate::coach::{self, Idea, Judgement, Question};
use crate::game::{Event, Game, Label, Move, Position, Refusal};
use crate::store::Speed;
use crate::text::{notice, review};

#[derive(Debug)]
pub struct Review {
    pub game: Game,
    /// The game just before the move on show, or else at its end.
    pub table: Table,
    pub review: coach::Review,
    pub is_done: bool,
}

impl Review {
    /// At the end, which is where the analysis begins.
    pub fn new(game: Game) -> Self {
        let review = coach::Review::unknown(&game.history.so_far());
        let table = Table::new(game.so_far());
        Self {
            game,
            table,
            review,
            is_done: false,
        }
    }

    /// How many moves came before the one on show.
    pub fn at(&self) -> usize {
        self.table.game.history.played().len()
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        self.review.moves.get(self.at())
    }

    fn go_to(&mut self, played: usize) {
        let history = self.table.game.history.at(played);
        self.table = Table::new(Game {
            history,
            ..self.game.clone()
        });
    }

    fn step(&mut self, by: isize) -> Vec<Request> {
        let from = self.at();
        self.go_to(from.saturating_add_signed(by));
        match (self.at() == from, by < 0) {
            (true, true) => refuse(notice::FIRST_MOVE),
            (true, false) => refuse(notice::LAST_MOVE),
            _ => Vec::new(),
        }
    }

    fn no_mistake(&self) -> Vec<Request> {
        refuse(if self.is_done {
            notice::NO_MISTAKE
        } else {
            notice::NO_MISTAKE_YET
        })
    }

    /// The mistakes that people made.
    fn mistakes(&self) -> Option<Mistakes> {
        let own = self
            .review
            .mistakes()
            .filter(|it| self.game.is_person(it.player));
        Mistakes::new(self.game.clone(), own.cloned().collect())
    }

    /// From the end of an unfinished game play goes on in the game itself, and from anywhere else in a copy.
    fn play(&self, input: Option<Input>) -> Vec<Request> {
        let destination = match self.judgement() {
            None if self.game.is_over() => return refuse(notice::AT_THE_END),
            None => Destination::PlayOn(self.game.clone()),
            Some(_) => Destination::Trial(self.table.game.tried_from(self.at())),
        };
        [Request::Open(destination)]
            .into_iter()
            .chain(input.map(Request::Pass))
            .collect()
    }

    /// Leaves the review only if `attempt` shows that the input is a move, or the start of one.
    fn try_move(
        &self,
        input: Input,
        attempt: impl FnOnce(&mut Table) -> Vec<Request>,
    ) -> Vec<Request> {
        if !self.table.awaits_person() && !self.table.game.is_over() {
            return refuse(notice::NOT_YOUR_MOVE);
        }
        let requests = attempt(&mut Table::new(self.table.game.clone()));
        match requests.first() {
            _ if self.table.game.is_over() => refuse(notice::AT_THE_END),
            Some(Request::Say(_) | Request::Report(Event::Refused(_))) => requests,
            _ => self.play(Some(input)),
        }
    }

    /// Plays out the reply that punishes the move on show.
    fn show_why(&self) -> Vec<Request> {
        let Some(judgement) = self.judgement() else {
            return refuse(notice::AT_THE_END);
        };
        let reasons = judgement.reasons.as_ref();
        let line = match (reasons.and_then(|it| it.punishment.as_ref()), reasons) {
            (Some(punishment), _) => [vec![judgement.played], punishment.moves()].concat(),
            (_, Some(reasons)) => reasons.best.line.clone(),
            _ => return refuse(notice::NO_LINE_YET),
        };
        open(Destination::Line(
            self.table.game.tried_from(self.at()),
            line,
        ))
    }

    /// Where the punishment of a move falls.
    fn warnings(&self, judgement: &Judgement) -> Option<Vec<Target>> {
        let punishment = judgement.reasons.as_ref()?.punishment.as_ref()?;
        Some(
            match (
                self.table.game.now(),
                *punishment.reply.first()?,
                punishment.reason.ideas.first(),
            ) {
                (Position::Mancala(position), Move::Sow(hole), _) => {
                    vec![Target::Waypoint(
                        position.board().waypoint(judgement.player.other(), hole)?,
                    )]
                }
                (.., Some(Idea::Strands(pegs))) => {
                    pegs.iter().map(|&peg| Target::Label(peg.into())).collect()
                }
                _ => Vec::new(),
            },
        )
    }
}

impl Screen for Review {
    fn act(&mut self, action: Action, _: Context) -> Vec<Request> {
        match action {
            Action::Move(Direction::Left | Direction::Up) | Action::Undo => self.step(-1),
            Action::Move(_) | Action::Redo => self.step(1),
            // A notch of the wheel is one move.
            Action::Scroll(by @ -3..=3) => self.step(by.signum().into()),
            Action::Scroll(by) => self.step(by.into()),
            Action::NextMistake => {
                let mistakes: Vec<_> = self.review.mistakes().map(|it| it.index).collect();
                let Some(&next) = mistakes
                    .iter()
                    .find(|&&it| it > self.at())
                    .or(mistakes.first())
                else {
                    return self.no_mistake();
                };
                self.go_to(next);
                Vec::new()
            }
            Action::Retry => match self.mistakes() {
                Some(mistakes) => open(Destination::Drill(Box::new(mistakes))),
                None => self.no_mistake(),
            },
            Action::Choose => self.play(None),
            Action::BestLine | Action::Hint => self.show_why(),
            Action::Back | Action::Review => open(Destination::Back),
            Action::New => open(Destination::Again),
            Action::Edit if self.table.game.is_over() => refuse(Refusal::GameOver),
            Action::Edit => open(Destination::Editor),
            Action::Share => share(&self.game),
            _ => Vec::new(),
        }
    }

    fn pick(&mut self, label: Label, _: Context) -> Vec<Request> {
        self.try_move(Input::Number(label), |table| table.pick(label, Speed::Off))
    }

    fn read(&mut self, line: &str, _: Context) -> Vec<Request> {
        self.try_move(Input::Line(line.to_owned()), |table| {
            table.read(line, Speed::Off)
        })
    }

    fn click(&mut self, target: Target, _: Context) -> Vec<Request> {
        match target {
            Target::Ply(index) if index > self.review.moves.len() => {
                refuse(notice::no_move(index + 1))
            }
            Target::Ply(index) => {
                self.go_to(index);
                Vec::new()
            }
            _ => self.try_move(Input::Click(target), |table| {
                table.click(target, Speed::Off)
            }),
        }
    }

    fn highest_label(&self) -> u32 {
        self.game.variant().highest_label()
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        let mut offers = vec![
            (keys::LEFT, ""),
            (keys::RIGHT, "step"),
            (Action::NextMistake, "mistake"),
            (Action::Retry, "try again"),
            (Action::BestLine, "why"),
            keys::PLAY_HERE,
            keys::SHARE,
            (Action::Back, "back"),
        ];
        if self.is_done {
            offers.retain(|offer| match offer.0 {
                Action::NextMistake => self.review.mistakes().next().is_some(),
                Action::Retry => self.mistakes().is_some(),
                _ => true,
            });
        }
        offers
    }

    fn status(&self, _: Context) -> Status {
        let Some(judgement) = self.judgement() else {
            return Status {
                happened: vec![review::ending(&self.game), review::invitation()],
                prompt: review::shares(&self.game, &self.review),
                coach: review::turning_points(&self.game, &self.review, self.is_done),
                ..Status::default()
            };
        };
        Status {
            prompt: vec![review::verdict(&self.game, judgement, self.is_done)],
            coach: Vec::from_iter(review::punishment(&self.game, judgement)),
            why: Vec::from_iter(review::reason(&self.game, judgement)),
            ..Status::default()
        }
    }

    fn marking(&self, _: Context) -> Marking {
        let Some(judgement) = self.judgement() else {
            return Marking::default();
        };
        let better = judgement.better().map(|step| (step, Sign::Hint));
        let mistake = judgement
            .quality()
            .is_mistake()
            .then_some((judgement.played, Sign::Mistake));
        Marking {
            is_open: true,
            signs: better.into_iter().chain(mistake).collect(),
            warnings: self.warnings(judgement).unwrap_or_default(),
        }
    }

    fn question(&self, _: &Setup) -> Option<Question> {
        (!self.is_done).then(|| Question::Review(self.game.so_far()))
    }

    fn proceed(&mut self, context: Context) -> Vec<Request> {
        if let Some(answer) = context.answer
            && let Some(review) = &answer.review
        {
            self.review.clone_from(review);
            self.is_done = answer.done;
        }
        Vec::new()
    }
}
