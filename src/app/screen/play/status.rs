//! What a game in play has to say, and what it points out.

use super::{Hint, Play};
use crate::app::screen::{Marking, Playable, Sign};
use crate::app::{Context, Status};
use crate::coach::{Advice, Advise, FindSlips, Rating};
use crate::text::{Note, advice, friend, prompt, rating, reason};

/// A turn of more sowings than this takes two lines of a narrow window.
const LONG_TURN: usize = 12;

impl<R: Playable> Play<R> {
    pub(super) fn what_to_say(&self, context: Context) -> Status {
        let turn = self.final_turn(context).and_then(Advice::whole_turn);
        if turn.is_some_and(|turn| turn.len() > LONG_TURN) {
            return Status {
                coach: self.coach(context),
                ..Status::prompting(self.prompt(context))
            };
        }
        let why = match self.hint(context) {
            Some(advice) if self.is_waiting() => reason::why(self.game(), advice),
            _ => Vec::new(),
        };
        // The reason for a hint takes the line that tells what happened.
        let happened = if why.is_empty() {
            self.happened(context)
        } else {
            None
        };
        Status {
            happened: Vec::from_iter(happened),
            prompt: self.prompt(context),
            coach: self.coach(context),
            why,
            ..Status::default()
        }
    }

    fn happened(&self, context: Context) -> Option<Note> {
        if let Some(loser) = self.game().resigned() {
            return Some(friend::resigned(self.game().name(loser)));
        }
        let commentary = self.table.commentary();
        commentary
            .or_else(|| R::latest_turn(self.game()))
            .or_else(|| self.invitation(context))
    }

    fn prompt(&self, context: Context) -> Vec<Note> {
        let game = self.game();
        let mut notes = Vec::new();
        if self.best_line.is_on() {
            if self.best_line.is_paused() {
                notes.push(advice::paused(self.best_line.shown(game.history())));
            }
            notes.push(advice::best_line(self.best_line.basis()));
        } else if self.table.commentary().is_some() {
            // The commentary is all that there is to say.
        } else if game.is_over() {
            notes.push(R::card(game).sentence);
            notes.extend(self.rating_moved(context).map(rating::after_game));
            if game.credit().is_conceded {
                notes.push(rating::already_conceded());
            }
            if game.credit().is_by_best_line && !game.credit().is_counted {
                notes.push(advice::uncounted());
            }
        } else if let Some(turn) = self.dictated_turn(context) {
            notes.push(turn);
        } else if game.awaits_person() {
            notes = R::prompt(game, self.table.cursor);
        } else if game.is_remote() {
            notes.push(friend::their_turn());
        } else {
            notes.push(prompt::thinking(game.name_of_mover()));
        }
        notes
    }

    /// What to play on the phone.
    pub fn dictated_turn(&self, context: Context) -> Option<Note> {
        match self.final_turn(context) {
            Some(advice) => Some(prompt::dictated(&advice.whole_turn()?)),
            None if self.is_turn_dictated() && self.is_waiting() => {
                Some(prompt::working_out_turn())
            }
            None => None,
        }
    }

    fn coach(&self, context: Context) -> Vec<Note> {
        let game = self.game();
        // A game that was given up may not have been lost at all.
        if game.resigned().is_some() && self.turning_point(context).is_none() {
            return Vec::new();
        }
        if game.went_wrong() && !self.table.animation.is_running() {
            return advice::slips(game, context.answer::<FindSlips<R>>());
        }
        let is_coach_on = self.is_coach_on(context.setup);
        if !self.is_waiting() || (!is_coach_on && self.hint == Hint::Off) {
            return Vec::new();
        }
        let known = context.answer::<Advise<R>>();
        let mut notes = Vec::new();
        if let Some(hinted) = self.hint(context) {
            notes.extend(advice::hint(game, hinted));
        }
        // Against an opponent, the hint gives the verdict too.
        if notes.is_empty() || (is_coach_on && R::IS_SOLITAIRE) {
            let rating = known.map_or(Rating::Unknown, |known| known.rating);
            notes.push(advice::verdict(game, rating, context.is_answer_final()));
        }
        if is_coach_on {
            notes.extend(known.and_then(R::after_verdict));
        }
        notes
    }

    pub(in crate::app::screen) fn marking(&self, context: Context) -> Marking<R> {
        let mut marking = Marking {
            is_open: self.is_waiting(),
            ..Marking::default()
        };
        let Some(known) = context.answer::<Advise<R>>() else {
            return marking;
        };
        // A move that loses to best play but beats Classic is marked even with no hint, or it would
        // look like any other loss.
        if let Some(choice) = known.choice
            && (self.hint != Hint::Off || choice.basis.relies_on_classic())
        {
            marking.signs.push((choice.step, Sign::Hint));
        }
        if self.hint != Hint::Off && self.is_waiting() {
            R::show_reason(self.game().now(), known, &mut marking);
        }
        if self.is_coach_on(context.setup) {
            for &(step, rating) in &known.moves {
                marking.signs.push((step, Sign::Rated(rating)));
            }
        }
        marking
    }
}
