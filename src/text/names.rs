//! What boards, players and games are called.

use super::words::count;
use crate::game::{Game, Position, Seat, Variant};
use crate::mancala::{Opponent, Player};

impl Variant {
    pub fn game_name(self) -> &'static str {
        match self {
            Self::Mancala(_) => "Mancala",
            Self::Pegs(_) => "Pegs",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Mancala(board) => board.rules().name,
            Self::Pegs(board) => board.design().name,
        }
    }

    /// The name after "on".
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Mancala(board) => board.rules().phrase,
            Self::Pegs(board) => board.design().phrase,
        }
    }

    /// `Mancala · Cross`.
    pub fn title(self) -> String {
        format!("{} · {}", self.game_name(), self.name())
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Mancala(board) => board.rules().about,
            Self::Pegs(board) => board.design().about,
        }
    }
}

/// The rules of one board, or of all. A heading starts with `#`, and an indented line is a picture.
pub fn rules(variant: Option<Variant>) -> String {
    pages(variant, |variant| match variant {
        Variant::Mancala(board) => board.rules().help,
        Variant::Pegs(_) => include_str!("../../assets/rules/pegs.txt"),
    })
}

/// What the marks on the full screen mean, in the same form.
pub fn marks(variant: Option<Variant>) -> String {
    pages(variant, |variant| match variant {
        Variant::Mancala(_) => include_str!("../../assets/rules/mancala-marks.txt"),
        Variant::Pegs(_) => include_str!("../../assets/rules/pegs-marks.txt"),
    })
}

fn pages(variant: Option<Variant>, page: fn(Variant) -> &'static str) -> String {
    let wanted = Variant::kinds().filter(|&it| variant.is_none_or(|variant| variant.kind() == it));
    let mut pages: Vec<_> = wanted.map(page).collect();
    pages.dedup();
    pages.join("\n")
}

impl Seat {
    pub fn name(self) -> &'static str {
        match self {
            Self::You => "You",
            Self::Computer => "Computer",
            Self::Person(Player::One) => "Player 1",
            Self::Person(Player::Two) => "Player 2",
        }
    }

    /// In three letters at most.
    pub fn short_name(self) -> &'static str {
        match self {
            Self::You => "You",
            Self::Computer => "CPU",
            Self::Person(Player::One) => "P1",
            Self::Person(Player::Two) => "P2",
        }
    }

    /// The name in the middle of a sentence.
    pub(super) fn mention(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Computer => "the computer",
            Self::Person(_) => self.name(),
        }
    }

    pub(super) fn possessive(self) -> String {
        if self == Self::You {
            "your".to_owned()
        } else {
            format!("{}'s", self.mention())
        }
    }

    /// Of `go` and `goes`, the one that follows this name.
    pub(super) fn verb(self, go: &'static str, goes: &'static str) -> &'static str {
        if self == Self::You { go } else { goes }
    }
}

pub fn opponent(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Easy => "Easy",
        Opponent::Classic => "Classic",
        Opponent::Hard => "Hard",
        Opponent::Master => "Master",
        Opponent::Human => "Human",
    }
}

pub fn against(rival: Opponent) -> String {
    match rival {
        Opponent::Human => "two players".to_owned(),
        _ => format!("against {}", opponent(rival)),
    }
}

/// What tells a game from others on its board: its opponent, or its start.
pub fn setting(game: &Game) -> String {
    match game.history.start() {
        Position::Mancala(_) => against(game.opponent.unwrap_or_default()),
        Position::Pegs(start) => match (game.problem(), start.first_empty()) {
            (Some(problem), _) => format!("the {} problem, par {}", problem.name, problem.par),
            (_, Some(hole)) => format!("started with hole {hole} empty"),
            _ => "pegs placed freely".to_owned(),
        },
    }
}

/// How far along a game is.
pub fn progress(game: &Game) -> String {
    match game.now() {
        Position::Mancala(_) => format!("{} in", count(game.history.played().len(), "move")),
        Position::Pegs(position) => format!("{} left", count(position.count(), "peg")),
    }
}

/// Over the list of a game's moves.
pub fn move_list(game: &Game) -> &'static str {
    if game.is_mancala() { "Moves" } else { "Jumps" }
}

pub fn finish(game: &Game) -> Option<String> {
    game.pegs_start()?
        .finish()
        .map(|hole| format!("finish in {hole}"))
}

/// What to keep in mind all game.
pub fn aim(game: &Game) -> String {
    match game.variant() {
        Variant::Mancala(board) => match board.rules().goal() {
            Some(goal) => format!("Ends when an end zone has {goal}"),
            None => "Ends when a row is empty".to_owned(),
        },
        Variant::Pegs(_) => match (finish(game), game.problem()) {
            (Some(finish), Some(_)) => format!("{} · {finish}", count(game.runs(), "move")),
            (Some(finish), None) => format!("{} · {finish}", progress(game)),
            _ => progress(game),
        },
    }
}
