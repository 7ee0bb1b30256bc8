//! What may be typed now.

use super::game::table_awaiting_move;
use super::{Narrated, in_full};
use crate::app::screen::Table;
use crate::app::{
    Action, App, Controls, EntryList, GameList, JoinPage, Menu, Model, Screen, is_offered, keys,
};
use crate::game::Move;
use crate::text::{engine, friend, games, line};

/// A list of entries that goes beyond this is given as a range.
const MOST_LISTED: u32 = 11;

pub fn choices(app: &App) -> String {
    match &app.model {
        Model::Menu(Menu::Entries(list)) => among_entries(list),
        Model::Menu(Menu::Games(list)) => among_games(list, app),
        Model::Menu(Menu::Progress(page)) => match page.habits.commonest_mistake() {
            Some(_) => line::PRACTISE_OR_BACK.to_owned(),
            None => line::BACK.to_owned(),
        },
        Model::Menu(Menu::Join(page)) => match page {
            JoinPage::Typing(_) => friend::paste_here().full().to_owned(),
            JoinPage::Calling(_) => line::BACK_TO_STOP.to_owned(),
            JoinPage::Failed(..) => line::RETRY_OR_BACK.to_owned(),
        },
        Model::Mancala(screen) => in_game(screen, app),
        Model::Pegs(screen) => in_game(screen, app),
    }
}

fn among_entries(list: &EntryList) -> String {
    let mut numbers: Vec<u32> = list
        .entries
        .iter()
        .map(|numbered| numbered.label.0)
        .collect();
    numbers.sort();
    match numbers[..] {
        [0, .., highest] if highest > MOST_LISTED => line::choose_up_to(highest),
        _ => line::choose(numbers),
    }
}

fn among_games(list: &GameList, app: &App) -> String {
    if list.is_asking {
        let question = in_full(&list.status(app.context()).prompt).join(" ");
        format!("{question} {}", games::YES_OR_NO)
    } else if list.is_saved_games() && list.shown.is_empty() {
        let nothing = games::nothing_listed(list.games.is_empty());
        format!("{} {}", nothing.full(), games::ALL_OR_BACK)
    } else if list.is_saved_games() {
        games::SAVED_CHOICES.to_owned()
    } else {
        games::FILE_CHOICES.to_owned()
    }
}

fn in_game<R: Narrated>(screen: &Screen<R>, app: &App) -> String {
    if let Some(question) = screen.play().and_then(|play| play.question(app.context())) {
        return format!("{} {}", question.full(), games::YES_OR_NO);
    }
    if let Some(table) = table_awaiting_move(screen) {
        return moves(table);
    }
    let offers = app.offers();
    match screen {
        Screen::Start(start) => line::choose_hole(start.highest_label()),
        Screen::Edit(editor) => R::editing_choices(&editor.work),
        Screen::Play(play) if app.awaits_friend() => {
            let waiting = play.waiting_for(app.context());
            waiting.unwrap_or_else(friend::their_turn).full().to_owned()
        }
        Screen::Play(play) => match play.forfeit() {
            Some(forfeit) => engine::type_stand_in(&forfeit.cause),
            None => {
                let shown = offers.iter().filter(|offer| !keys::UNSHOWN.contains(offer));
                line::type_one_of(shown.filter_map(|&(action, _)| keys::word(action)))
            }
        },
        Screen::Review(_) => line::REVIEWING.to_owned(),
        Screen::Drill(drill) if !drill.is_solved() => line::MISSED.to_owned(),
        Screen::Drill(_) if is_offered(&offers, Action::Share) => line::SOLVED_PUZZLE.to_owned(),
        Screen::Drill(_) => line::SOLVED.to_owned(),
    }
}

/// The legal moves, or with a piece in hand the holes where it can land.
fn moves<R: Narrated>(table: &Table<R>) -> String {
    let legal = table.game.history().legal_moves();
    match table.cursor.in_hand {
        None => line::choose(legal),
        Some(hole) => {
            let its_moves = legal.into_iter().filter(|step| step.first_hole() == hole);
            line::choose(its_moves.map(Move::last_hole))
        }
    }
}
