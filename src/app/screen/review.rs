//! Stepping through a game, with the coach's judgement of each move. It never changes the game.

use std::collections::BTreeSet;

use super::drill::Mistakes;
use super::{Drill, Marking, Play, Playable, Screen, Sign, Table, share};
use crate::app::controls::{open, refuse, say};
use crate::app::{
    Action, Context, Controls, Destination, Direction, Input, Offer, Request, Search, Setup,
    Status, Target, keys,
};
use crate::coach::{self, Judgement, Mistake, ReviewGame};
use crate::game::{Game, Player};
use crate::text::{drill, notice, review};

#[derive(Debug)]
pub struct Review<R: Playable> {
    pub game: Game<R>,
    /// The game just before the move on show, or else at its end.
    pub table: Table<R>,
    /// What the coach has found so far.
    pub findings: coach::Review<R>,
    /// Whether the coach has finished, so that the findings are final.
    pub is_done: bool,
}

impl<R: Playable> Review<R> {
    /// It opens at the game's end, which is where the analysis begins.
    pub fn new(mut game: Game<R>) -> Self {
        game.take_advice();
        Self {
            table: Table::new(game.so_far()),
            findings: coach::Review::unknown(game.history()),
            is_done: false,
            game,
        }
    }

    /// How many moves came before the one on show.
    pub fn at(&self) -> usize {
        self.table.game.moves_played()
    }

    /// `None` at the game's end.
    pub fn judgement(&self) -> Option<&Judgement<R>> {
        self.findings.moves.get(self.at())
    }

    fn go_to(&mut self, played: usize) {
        self.table = Table::new(self.game.so_far().tried_from(played));
    }

    fn step(&mut self, by: isize) -> Vec<Request> {
        let from = self.at();
        self.go_to(from.saturating_add_signed(by));
        if self.at() != from {
            Vec::new()
        } else if by < 0 {
            refuse(notice::FIRST_MOVE)
        } else {
            refuse(notice::LAST_MOVE)
        }
    }

    /// The indices of the moves that are worth a look.
    fn stops_of_next_mistake(&self) -> BTreeSet<usize> {
        let mistakes = self
            .findings
            .seeming_mistakes()
            .chain(self.findings.seems_lost_at());
        mistakes.map(|mistake| mistake.index).collect()
    }

    /// After the last mistake it goes round to the first.
    fn go_to_next_mistake(&mut self) -> Vec<Request> {
        let mistakes = self.stops_of_next_mistake();
        let later = mistakes.iter().find(|&&index| index > self.at());
        let Some(&next) = later.or(mistakes.first()) else {
            return say(notice::no_mistake(None, self.is_done));
        };
        self.go_to(next);
        Vec::new()
    }

    /// The player's own side. Where nothing says which that is, it is the side whose move is on show.
    fn own_side(&self) -> Player {
        let people: Vec<Player> = self.game.people().collect();
        match people[..] {
            [only] => only,
            _ => self
                .judgement()
                .map_or(Player::One, |judgement| judgement.player),
        }
    }

    fn own_mistakes(&self) -> impl Iterator<Item = &Judgement<R>> {
        let stops = self.stops_of_next_mistake().into_iter();
        let mistakes = stops.filter_map(|index| self.findings.moves.get(index));
        mistakes.filter(|mistake| {
            mistake.player == self.own_side() && self.game.is_person(mistake.player)
        })
    }

    fn drill_mistakes(&self) -> Vec<Request> {
        let name = self.game.name(self.own_side());
        let in_this_game = |judgement: &Judgement<R>| Mistake {
            game: self.game.clone(),
            judgement: judgement.clone(),
        };
        let mistakes = self.own_mistakes().map(in_this_game).collect();
        let mut requests = match Mistakes::new(drill::mistakes_heading(name), mistakes) {
            Some(course) => open(Destination::over(Screen::from(Drill::new(course)))),
            None => return say(notice::no_mistake(Some(name), self.is_done)),
        };
        if !self.game.has_one_person() {
            requests.push(Request::Say(drill::for_other_side(name)));
        }
        requests
    }

    /// From the end of an unfinished game play goes on in the game itself, and from anywhere else in a copy.
    fn play_here(&self) -> Vec<Request> {
        if self.judgement().is_some() {
            let trial = Screen::from(Play::trial(&self.table.game, self.at()));
            vec![
                Request::Open(Destination::over(trial)),
                Request::Say(notice::trying()),
            ]
        } else if self.game.is_over() {
            refuse(notice::AT_THE_END)
        } else {
            open(Destination::PlayOn(self.game.clone().into()))
        }
    }

    /// Leaves the review only if the input is a move, or the start of one.
    fn try_move(&self, input: Input) -> Vec<Request> {
        let game = &self.table.game;
        if game.is_over() {
            return refuse(notice::AT_THE_END);
        }
        if !game.awaits_person() {
            return refuse(notice::NOT_YOUR_MOVE);
        }
        // The input is tried on a spare table, so that a refusal leaves the review open.
        if let Err(why) = Table::new(game.clone()).enter(&input) {
            return say(why);
        }
        let mut requests = self.play_here();
        requests.push(Request::Pass(input));
        requests
    }

    /// Plays out the reply that punishes the move on show, or else the line that it begins.
    fn show_why(&self) -> Vec<Request> {
        let Some(judgement) = self.judgement() else {
            return refuse(notice::AT_THE_END);
        };
        let line = match (judgement.punishment(), &judgement.reasons) {
            (Some(punishment), _) => [vec![judgement.played], punishment.moves()].concat(),
            (None, Some(reasons)) => reasons.best.line.clone(),
            (None, None) => return refuse(notice::NO_LINE_YET),
        };
        let play = Play::trial(&self.table.game, self.at()).showing(line);
        open(Destination::over(Screen::from(play)))
    }

    fn act(&mut self, action: Action) -> Vec<Request> {
        match action {
            Action::Move(Direction::Left | Direction::Up) | Action::Undo => self.step(-1),
            Action::Move(Direction::Right | Direction::Down) | Action::Redo => self.step(1),
            Action::Scroll(lines) => self.step(keys::entries_scrolled(lines)),
            Action::NextMistake => self.go_to_next_mistake(),
            Action::Retry => self.drill_mistakes(),
            Action::Choose => self.play_here(),
            Action::BestLine | Action::Hint => self.show_why(),
            Action::Back | Action::Review => open(Destination::Back),
            Action::New => open(Destination::Again),
            Action::Edit if self.table.game.is_over() => refuse(notice::GAME_OVER),
            Action::Edit => open(Destination::Editor),
            Action::Share => share(&self.game),
            _ => Vec::new(),
        }
    }

    pub(super) fn marking(&self) -> Marking<R> {
        let Some(judgement) = self.judgement() else {
            return Marking::default();
        };
        let mut signs = Vec::new();
        if let Some(better) = judgement.better() {
            signs.push((better, Sign::Hint));
        }
        if judgement.quality().is_mistake() {
            signs.push((judgement.played, Sign::Mistake));
        }
        Marking {
            is_open: true,
            signs,
            warnings: R::punished_at(self.table.game.now(), judgement),
            ..Marking::default()
        }
    }
}

impl<R: Playable> Controls for Review<R> {
    fn handle(&mut self, input: Input, _: Context) -> Vec<Request> {
        match input {
            Input::Action(action) => self.act(action),
            Input::Click(Target::Ply(index)) if index > self.findings.moves.len() => {
                refuse(notice::no_move(index.saturating_add(1)))
            }
            Input::Click(Target::Ply(index)) => {
                self.go_to(index);
                Vec::new()
            }
            input => self.try_move(input),
        }
    }

    fn highest_label(&self) -> u32 {
        self.game.variant().highest_label()
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        // The two arrows share one word in the footer.
        let mut offers = vec![(keys::LEFT, ""), (keys::RIGHT, "step")];
        // Until the review is done, a mistake may yet be found.
        if !self.is_done || !self.stops_of_next_mistake().is_empty() {
            offers.push((Action::NextMistake, "mistake"));
        }
        if !self.is_done || self.own_mistakes().next().is_some() {
            offers.push((Action::Retry, "try again"));
        }
        if self.judgement().is_some() {
            offers.push((Action::BestLine, "why"));
        }
        if !self.table.game.is_over() {
            offers.push(keys::PLAY_HERE);
        }
        offers.extend([(Action::Back, "back"), (Action::New, "new")]);
        offers
    }

    fn status(&self, _: Context) -> Status {
        let game = &self.game;
        match self.judgement() {
            Some(judgement) => Status {
                prompt: vec![review::verdict(game, judgement, self.is_done)],
                coach: Vec::from_iter(
                    review::punishment(game, judgement)
                        .or(review::missed_par(&self.findings, judgement)),
                ),
                why: Vec::from_iter(review::reason(game, judgement)),
                ..Status::default()
            },
            None => Status {
                happened: vec![review::ending(game), review::invitation()],
                prompt: Vec::from_iter(review::both_shares(game, &self.findings)),
                coach: review::turning_points(game, &self.findings, self.is_done),
                ..Status::default()
            },
        }
    }

    fn search(&self, _: &Setup) -> Option<Search> {
        if self.is_done {
            return None;
        }
        Some(Search::ask(ReviewGame(self.game.so_far())))
    }

    fn proceed(&mut self, context: Context) -> Vec<Request> {
        if let Some(findings) = context.answer::<ReviewGame<R>>() {
            self.findings.clone_from(findings);
            self.is_done = context.is_answer_final();
        }
        Vec::new()
    }
}
