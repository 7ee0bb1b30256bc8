//! What a typed line asks for.

use crate::app::{Action, Activity, App, Model, Screen, is_offered, keys, with_screen};
use crate::formats::{Notation, play_on};
use crate::game::Game;
use crate::text::{Note, line};

pub enum Wish {
    Act(Action),
    /// Numbers or moves, for the screen to read.
    Choose(String),
    /// In a review, go to the move that this many came before.
    GoTo(usize),
    Help,
    Board,
    Moves,
    Nothing,
    Refused(Note),
}

pub fn wish(typed: &str, app: &App) -> Wish {
    let typed = typed.trim();
    let word = typed.to_lowercase();
    if let Some(wish) = own_word(&word, app) {
        wish
    } else if let Some(action) = keys::named(&word) {
        key(action, typed, app)
    } else if word.is_empty() && app.offers().contains(&keys::WHOLE_TURN) {
        Wish::Act(Action::Choose)
    } else if word.is_empty() || word.starts_with('#') {
        Wish::Nothing
    } else if app.model.is_menu()
        || is_choosing_a_stand_in(app)
        || word.contains(|letter: char| letter.is_ascii_digit())
        || is_lettered_move(typed, app)
    {
        Wish::Choose(typed.to_owned())
    } else {
        Wish::Refused(line::not_understood(typed))
    }
}

/// The words that stand for no key of the full screen, or for another one here.
fn own_word(word: &str, app: &App) -> Option<Wish> {
    let is_coach_on = app.setup.settings.coach;
    let action = match (word, app.model.activity()) {
        ("board", _) => return Some(Wish::Board),
        ("moves", _) => return Some(Wish::Moves),
        ("-1" | "–1" | "−1" | "exit", _) => Action::Quit,
        ("coach on", _) if is_coach_on => return Some(Wish::Nothing),
        ("coach off", _) if !is_coach_on => return Some(Wish::Nothing),
        ("coach on" | "coach off", _) => Action::Coach,
        ("done" | "play", Activity::Editing) => Action::Edit,
        ("next" | "skip", Activity::Drilling) => Action::New,
        ("answer", Activity::Drilling) => Action::Hint,
        ("next", Activity::Reviewing) => keys::RIGHT,
        ("prev" | "previous", Activity::Reviewing) => keys::LEFT,
        ("why", Activity::Reviewing) => Action::BestLine,
        (_, Activity::Reviewing) => {
            return move_number(word).map(|number| Wish::GoTo(number.saturating_sub(1)));
        }
        _ => return None,
    };
    Some(Wish::Act(action))
}

/// The number in `go 5` or `go to 5`.
fn move_number(words: &str) -> Option<usize> {
    words
        .strip_prefix("go")?
        .trim_start_matches([' ', 't', 'o'])
        .parse()
        .ok()
}

/// What comes of typing a key's letter or its word.
fn key(action: Action, typed: &str, app: &App) -> Wish {
    match (action, app.model.activity()) {
        (Action::Help, _) => Wish::Help,
        (Action::Back, _) if !is_offered(&app.offers(), Action::Back) => {
            Wish::Refused(line::nothing_open())
        }
        (Action::Back | Action::Menu | Action::Quit, _) | (_, Activity::Reviewing) => {
            Wish::Act(action)
        }
        // A list of games has no cursor here, so it reads its own words, each with a number.
        (_, Activity::ChoosingAGame) => Wish::Choose(typed.to_owned()),
        (Action::Move(_), _) => Wish::Refused(line::no_cursor(typed)),
        _ => Wish::Act(action),
    }
}

fn is_choosing_a_stand_in(app: &App) -> bool {
    matches!(&app.model, Model::Mancala(Screen::Play(play)) if play.forfeit().is_some())
}

fn is_lettered_move(typed: &str, app: &App) -> bool {
    // `bad` and `face` are more likely words than sowings.
    let is_word =
        typed.chars().count() == 1 || (typed.len() > 2 && typed.chars().all(char::is_lowercase));
    let reads_as_moves = with_screen!(&app.model, screen => {
        screen.game().is_some_and(|game| is_in_another_notation(typed, game))
    });
    !is_word && reads_as_moves == Some(true)
}

fn is_in_another_notation<R: Notation>(typed: &str, game: &Game<R>) -> bool {
    play_on(game.history(), typed).is_ok_and(|reading| reading.remark.is_some())
}
