//! What a typed line asks for.

use crate::app::{Action, App, Model, is_offered, keys};
use crate::formats::lists;
use crate::game::Game;
use crate::text::{Note, line};

pub enum Wish {
    Act(Action),
    /// Numbers or moves, for the screen to read.
    Choose(String),
    /// In a review, to the move that this many came before.
    GoTo(usize),
    Help,
    Board,
    Moves,
    Nothing,
    Refused(Note),
}

fn is_lettered_move(typed: &str, app: &App) -> bool {
    let has_moves =
        |game: &Game| lists::play_on(&game.history, typed).is_ok_and(|it| it.remark.is_some());
    // `bad` and `face` are more likely words than sowings.
    let is_word =
        typed.chars().count() == 1 || typed.len() > 2 && typed.chars().all(char::is_lowercase);
    !is_word && app.model.game().is_some_and(has_moves)
}

pub fn wish(typed: &str, app: &App) -> Wish {
    let typed = typed.trim();
    let word = typed.to_lowercase();
    let can_close = is_offered(&app.offers(), Action::Back);
    let is_review = matches!(app.model, Model::Review(_));
    let number = word
        .strip_prefix("go")
        .and_then(|it| it.trim_start_matches([' ', 't', 'o']).parse::<usize>().ok());
    if let Some(number) = number.filter(|_| is_review) {
        return Wish::GoTo(number.saturating_sub(1));
    }
    match (word.as_str(), keys::named(&word)) {
        ("-1" | "–1" | "−1" | "exit", _) => Wish::Act(Action::Quit),
        ("done" | "play", _) if matches!(app.model, Model::Editor(_)) => Wish::Act(Action::Edit),
        ("coach on" | "coach off", _) if app.setup.settings.coach == (word == "coach on") => {
            Wish::Nothing
        }
        ("coach on" | "coach off", _) => Wish::Act(Action::Coach),
        ("next", _) if is_review => Wish::Act(keys::RIGHT),
        ("prev" | "previous", _) if is_review => Wish::Act(keys::LEFT),
        ("why", _) if is_review => Wish::Act(Action::BestLine),
        ("next" | "skip", _) if matches!(app.model, Model::Drill(_)) => Wish::Act(Action::New),
        ("answer", _) if matches!(app.model, Model::Drill(_)) => Wish::Act(Action::Hint),
        ("board", _) => Wish::Board,
        ("moves", _) => Wish::Moves,
        (_, Some(Action::Help)) => Wish::Help,
        // A list of games has no cursor here, so it reads its own words, each with a number.
        (_, Some(action))
            if matches!(app.model, Model::Games(_))
                && !matches!(action, Action::Back | Action::Menu | Action::Quit) =>
        {
            Wish::Choose(typed.to_owned())
        }
        (_, Some(Action::Move(_))) if !is_review => Wish::Refused(line::no_cursor(typed)),
        (_, Some(Action::Back)) if !can_close => Wish::Refused(line::nothing_open()),
        (_, Some(action)) => Wish::Act(action),
        _ if word.is_empty() || word.starts_with('#') => Wish::Nothing,
        _ if app.model.is_menu()
            || word.contains(|c: char| c.is_ascii_digit())
            || is_lettered_move(typed, app) =>
        {
            Wish::Choose(typed.to_owned())
        }
        _ => Wish::Refused(line::not_understood(typed)),
    }
}
