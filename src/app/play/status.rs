//! What a game in play has to say, and the keys that it offers.

use super::{Hint, Play};
use crate::app::keys::{ARROWS, EDIT};
use crate::app::{Action, Context, Frame, Offer, Status};
use crate::game::Position;
use crate::text::{Note, advice, ending, prompt, story};

pub fn status(play: &Play, context: Context) -> Status {
    let game = &play.game;
    let happened = match play.animation.frame() {
        Some(Frame::Sowing(frame)) => {
            Some(story::commentary(game, &frame.sowing, frame.step, frame.in_hand))
        }
        _ => story::turn(game),
    };
    Status { happened: Vec::from_iter(happened), prompt: prompt(play), coach: coach(play, context) }
}

fn prompt(play: &Play) -> Vec<Note> {
    let game = &play.game;
    match (game.now(), play.cursor.in_hand) {
        _ if play.line.is_playing() => vec![advice::best_line(play.line.basis)],
        (Position::Mancala(_), _) if play.animation.is_running() => Vec::new(),
        _ if game.is_over() => vec![ending::card(game).sentence],
        _ if !play.awaits_person() => vec![prompt::thinking()],
        (Position::Pegs(position), Some(peg)) => vec![prompt::landing(position, peg)],
        (Position::Pegs(_), None) => vec![prompt::turn(game)],
        (Position::Mancala(_), _) => {
            [prompt::turn(game)].into_iter().chain(prompt::preview(game, play.cursor.at)).collect()
        }
    }
}

fn coach(play: &Play, context: Context) -> Vec<Note> {
    let (game, answer) = (&play.game, context.answer);
    if game.is_over() && !play.animation.is_running() && play.needs_review() {
        return advice::review(game, answer.and_then(|answer| answer.review));
    }
    let (is_on, wants_hint) = (context.setup.settings.coach, play.hint != Hint::Off);
    if !play.is_waiting() || !(is_on || wants_hint) {
        return Vec::new();
    }
    let hint = answer.filter(|_| wants_hint).and_then(|answer| advice::hint(game, answer));
    // A hint in Mancala gives the verdict too.
    let verdict =
        (hint.is_none() || is_on && game.opponent.is_none()).then(|| advice::verdict(game, answer));
    let classic = answer.filter(|_| is_on).and_then(advice::classic);
    [hint, verdict, classic].into_iter().flatten().collect()
}

pub fn offers(play: &Play, context: Context) -> Vec<Offer> {
    if play.line.is_playing() {
        return vec![(Action::Back, "stop"), (Action::Undo, "undo")];
    }
    let (game, is_waiting, is_moving) =
        (&play.game, play.is_waiting(), play.animation.is_running());
    let choose = match (game.now(), play.cursor.in_hand) {
        (Position::Mancala(_), _) => "sow",
        (Position::Pegs(_), None) => "lift",
        (Position::Pegs(_), Some(_)) => "land",
    };
    let offers = [
        (is_waiting, ARROWS, "move"),
        (is_waiting, Action::Choose, choose),
        (is_moving, Action::Choose, "skip"),
        (play.cursor.in_hand.is_some(), Action::Back, "put back"),
        (!game.is_over(), Action::Hint, "hint"),
        (!game.is_over(), Action::Coach, "coach"),
        (!game.is_over(), Action::BestLine, "best"),
        (game.opponent.is_none() || game.undo_point().is_some(), Action::Undo, "undo"),
        (!game.history.undone().is_empty(), Action::Redo, "redo"),
        (true, EDIT.0, EDIT.1),
        (!is_moving && Play::turning_point(context).is_some(), Action::Retry, "try again"),
        (true, Action::New, "new"),
    ];
    offers.into_iter().filter_map(|(works, action, word)| works.then_some((action, word))).collect()
}
