//! A Mancala board as plain text: drawn, or read out.

use crate::game::Seats;
use crate::mancala::{Board, Coordinates, Player, Position, Waypoint};
use crate::text::Name;
use crate::text::diagram::{Word, lay_out};
use crate::text::words::{capitalised, joined};
use crate::view::View;

/// The width of the labels, with a side's name at each end.
const LABELS_WIDTH: usize = 17;
/// The columns that those labels leave free beside the outermost holes.
const LABELS_MARGINS: usize = 4;
/// Labels any closer than this would run together.
const TIGHTEST_LABELS: usize = 2;
const UPRIGHT_LABEL_WIDTH: usize = 3;
/// What stands in a tuzdyk, as in the records of Toguz.
pub const TUZDYK: &str = "X";
/// The columns that a hole takes when it shows its marbles, and when it shows its label too.
const COUNT_WIDTH: usize = 6;
const LABELLED_COUNT_WIDTH: usize = 8;

/// The board, with `mark` for each hole and end zone, right-aligned in `width` columns.
fn with_marks(
    board: Board,
    view: View,
    width: usize,
    mark: impl Fn(Waypoint) -> String,
) -> Vec<String> {
    let mut words = Vec::new();
    for waypoint in board.waypoints() {
        if board.is_first_pass(waypoint) {
            let Coordinates { column, row } = view.coordinates(board, waypoint);
            words.push(Word {
                end: usize::from(column + 1) * width,
                row,
                text: mark(waypoint),
            });
        }
    }
    lay_out(words)
}

pub fn labels(board: Board, seats: Seats, view: View) -> Vec<String> {
    if !view.is_upright {
        return flat_labels(board, seats, view);
    }
    with_marks(board, view, UPRIGHT_LABEL_WIDTH, |waypoint| {
        match board.hole_at(waypoint) {
            Some(hole) => format!("{hole} "),
            None => Name::of(seats, board.side(waypoint)).short().to_owned(),
        }
    })
}

fn flat_labels(board: Board, seats: Seats, view: View) -> Vec<String> {
    let right_end_zone = board.coordinates(board.end_zone(Player::One));
    // The end zones have the first column and the last.
    let gaps = usize::from(right_end_zone.column - 2);
    let pitch = ((LABELS_WIDTH - LABELS_MARGINS) / gaps).max(TIGHTEST_LABELS);
    let first_end = (LABELS_WIDTH - 1 - pitch * gaps) / 2 + 1;

    let mut words = Vec::new();
    for waypoint in board.hole_waypoints() {
        let Some(hole) = board.hole_at(waypoint) else {
            continue;
        };
        let Coordinates { column, row } = view.coordinates(board, waypoint);
        let end = first_end + pitch * usize::from(column - 1);
        let (end, text) = match board.shared_side(view.place_of(board, waypoint)) {
            None => (end, hole.to_string()),
            Some(Player::One) => (end + 2, format!("{hole}→")),
            Some(Player::Two) => (end - 1, format!("←{hole}")),
        };
        words.push(Word { end, row, text });
    }
    for player in Player::BOTH {
        let name = Name::of(seats, player).short();
        words.push(Word {
            end: if player == view.near {
                LABELS_WIDTH
            } else {
                name.len()
            },
            row: right_end_zone.row,
            text: name.to_owned(),
        });
    }
    lay_out(words)
}

pub fn marbles(position: &Position, seats: Seats, view: View) -> Vec<String> {
    let board = position.board();
    let mark = |waypoint| {
        let marbles = contents(position, waypoint);
        match board.hole_at(waypoint) {
            Some(_) => format!("({marbles:>2})"),
            None => format!(
                "{:>3} {marbles:<2}",
                Name::of(seats, board.side(waypoint)).short()
            ),
        }
    };
    with_marks(board, view, COUNT_WIDTH, mark)
}

/// A position with each label in its hole, and a line that says so.
pub fn labelled(position: &Position) -> String {
    let rows = with_marks(
        position.board(),
        View::default(),
        LABELLED_COUNT_WIDTH,
        |waypoint| labelled_count(position, waypoint),
    );
    let key = "Each [label] is followed by its marbles. P1 and P2 are the end zones.";
    let tuzdyk = if position.has_a_tuzdyk() {
        format!("\n{TUZDYK} is a tuzdyk, which the other row's player owns.")
    } else {
        String::new()
    };
    format!("{}\n\n{key}{tuzdyk}", rows.join("\n"))
}

/// A bowl's count, or the mark of a tuzdyk.
fn contents(position: &Position, waypoint: Waypoint) -> String {
    match position.tuzdyk_owner(waypoint) {
        Some(_) => TUZDYK.to_owned(),
        None => position.at(waypoint).to_string(),
    }
}

/// `Your tuzdyk is the computer's hole 3.`, for each that there is.
pub fn tuzdyks(position: &Position, seats: Seats) -> Option<String> {
    let sentence = |owner: Player| {
        let whose = capitalised(Name::of(seats, owner).possessive());
        let row = Name::of(seats, owner.other()).possessive();
        Some(format!(
            "{whose} tuzdyk is {row} hole {}.",
            position.tuzdyk(owner)?
        ))
    };
    position
        .has_a_tuzdyk()
        .then(|| joined(Player::BOTH.into_iter().filter_map(sentence), " "))
}

fn labelled_count(position: &Position, waypoint: Waypoint) -> String {
    let board = position.board();
    let marbles = contents(position, waypoint);
    let labels = board
        .sharing(waypoint)
        .filter_map(|pass| board.hole_at(pass));
    match board.hole_at(waypoint) {
        Some(_) => format!("[{}] {marbles:<2}", joined(labels, "/")),
        None => format!("P{}: {marbles:<2}", board.side(waypoint).number()),
    }
}

/// What the sweep would leave each side, where that decides the game.
pub fn if_swept(position: &Position, seats: Seats) -> Option<String> {
    if !position.board().rules().sweep_decides || position.outcome().is_some() {
        return None;
    }
    let score = |player| {
        format!(
            "{} {}",
            Name::of(seats, player).full(),
            position.swept_score(player)
        )
    };
    Some(format!(
        "If it ended now: {}.",
        joined(Player::BOTH.map(score), ", ")
    ))
}

pub fn read_out(position: &Position, seats: Seats) -> Vec<String> {
    let rows = Player::BOTH.map(|player| read_out_row(position, player, Name::of(seats, player)));
    rows.into()
}

fn read_out_row(position: &Position, player: Player, name: Name) -> String {
    let board = position.board();
    let whose = name.possessive();
    let row = if board.rules().layout.shares_holes {
        format!("Towards {whose} end zone")
    } else {
        format!("In {whose} row")
    };
    let holes = board
        .row(player)
        .filter_map(|waypoint| read_out_hole(position, waypoint));
    let banked = position.end_zone(player);
    format!(
        "{row}: {}. In {whose} end zone: {banked}.",
        joined(holes, ", ")
    )
}

fn read_out_hole(position: &Position, waypoint: Waypoint) -> Option<String> {
    let board = position.board();
    let hole = board.hole_at(waypoint)?;
    let marbles = position.at(waypoint);
    if position.tuzdyk_owner(waypoint).is_some() {
        return Some(format!("hole {hole} is a tuzdyk"));
    }
    if board.is_first_pass(waypoint) {
        return Some(format!("hole {hole} has {marbles}"));
    }
    let same_hole = board.hole_at(board.sharing(waypoint).last()?)?;
    Some(format!(
        "hole {hole}, which is also {same_hole}, has {marbles}"
    ))
}
