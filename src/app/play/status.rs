//! What a game in play has to say, what it points out, and the keys that it offers.

use super::{Hint, Play, Role};
use crate::app::{Action, Context, Marking, Offer, Sign, Status, keys};
use crate::coach::{Answer, Basis};
use crate::text::{Note, advice, ending, prompt, reason};

pub fn status(play: &Play, context: Context) -> Status {
    let hint = play.hint(context).filter(|_| play.is_waiting());
    let why = hint.and_then(|answer| reason::why(play.game(), &answer.reason));
    Status {
        // The reason takes its line.
        happened: Vec::from_iter(
            play.table
                .happened()
                .or_else(|| play.invitation(context))
                .filter(|_| why.is_none()),
        ),
        prompt: prompt(play),
        coach: coach(play, context),
        why: Vec::from_iter(why),
        lesson: Vec::new(),
    }
}

fn prompt(play: &Play) -> Vec<Note> {
    let (game, line) = (play.game(), &play.line);
    if line.is_on() {
        let paused = line
            .is_paused()
            .then(|| advice::paused(line.shown(&game.history)));
        paused
            .into_iter()
            .chain([advice::best_line(line.basis())])
            .collect()
    } else if play.table.animation.is_running() && game.is_mancala() {
        Vec::new()
    } else if game.is_over() {
        let uncounted = (game.by_line && !game.counted).then(advice::uncounted);
        [ending::card(game).sentence]
            .into_iter()
            .chain(uncounted)
            .collect()
    } else if play.table.awaits_person() {
        play.table.prompt()
    } else {
        vec![prompt::thinking()]
    }
}

fn coach(play: &Play, context: Context) -> Vec<Note> {
    let (game, answer) = (play.game(), context.answer);
    if play.went_wrong() && !play.table.animation.is_running() {
        return advice::slips(game, answer.and_then(|answer| answer.slips));
    }
    let is_on = context.setup.settings.coach;
    if !play.is_waiting() || !is_on && play.hint == Hint::Off {
        return Vec::new();
    }
    let hint = play
        .hint(context)
        .and_then(|answer| advice::hint(game, answer));
    // A hint in Mancala gives the verdict too.
    let verdict =
        (hint.is_none() || is_on && game.is_pegs()).then(|| advice::verdict(game, answer));
    let classic = answer.filter(|_| is_on).and_then(advice::classic);
    [hint, verdict, classic].into_iter().flatten().collect()
}

pub fn marking(play: &Play, context: Context) -> Marking {
    let choice = context.answer.and_then(|answer| answer.choice);
    // A way out against Classic would otherwise look like any other loss.
    let way_out = choice
        .filter(|choice| choice.1 == Basis::BeatsClassic)
        .map(|choice| choice.0);
    let hint = play
        .hint(context)
        .and_then(Answer::chosen)
        .or(way_out)
        .map(|step| (step, Sign::Hint));
    let rated = context
        .answer
        .filter(|_| context.setup.settings.coach)
        .into_iter()
        .flat_map(|it| &it.moves);
    let signs = hint
        .into_iter()
        .chain(rated.map(|&(step, rating)| (step, Sign::Rated(rating))));
    Marking {
        is_open: play.is_waiting(),
        signs: signs.collect(),
        warnings: Vec::new(),
    }
}

pub fn offers(play: &Play, context: Context) -> Vec<Offer> {
    let (game, is_on, is_trial) = (play.game(), play.line.is_on(), play.role != Role::Own);
    let is_open = !is_on && !game.is_over();
    let can_retry = !play.table.animation.is_running() && Play::turning_point(context).is_some();
    let can_undo = is_on || game.undo_point().is_some() || game.is_pegs() && !is_trial;
    let offers = [
        (play.can_step(), (keys::LEFT, "step back")),
        (is_on, (keys::RIGHT, "step on")),
        (play.line.is_paused(), (Action::BestLine, "play on")),
        (
            is_on,
            (
                Action::Back,
                if play.line.is_from_review() {
                    "back"
                } else {
                    "stop"
                },
            ),
        ),
        (
            !is_on && is_trial && play.table.cursor.in_hand.is_none(),
            (Action::Back, "back"),
        ),
        (play.invitation(context).is_some(), keys::LEARN),
        (is_open, (Action::Hint, "hint")),
        (is_open, (Action::Coach, "coach")),
        (is_open, (Action::BestLine, "best")),
        (can_undo, (Action::Undo, "undo")),
        (
            !is_on && !game.history.undone().is_empty(),
            (Action::Redo, "redo"),
        ),
        (!is_on && !game.history.played().is_empty(), keys::REVIEW),
        (!is_on, keys::EDIT),
        (!is_on, keys::SHARE),
        (can_retry, keys::RETRY),
        (!is_on, (Action::New, "new")),
    ];
    let moving = play.table.offers().into_iter().filter(|_| !is_on);
    moving
        .chain(
            offers
                .into_iter()
                .filter_map(|(works, offer)| works.then_some(offer)),
        )
        .collect()
}
