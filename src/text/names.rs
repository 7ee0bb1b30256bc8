//! What boards, players and games are called.

use super::Wording;
use super::words::capitalised;
use crate::game::{AnyGame, Game, Player, Seat, Seats, Variant, with_game};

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

    /// The name as it stands after "on".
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

    pub fn summary(self) -> &'static str {
        match self {
            Self::Mancala(board) => board.rules().summary,
            Self::Pegs(board) => board.design().summary,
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

/// What the marks on the full screen mean, in the same form as the rules.
pub fn marks(variant: Option<Variant>) -> String {
    pages(variant, |variant| match variant {
        Variant::Mancala(_) => include_str!("../../assets/rules/mancala-marks.txt"),
        Variant::Pegs(_) => include_str!("../../assets/rules/pegs-marks.txt"),
    })
}

fn pages(variant: Option<Variant>, page_of: fn(Variant) -> &'static str) -> String {
    if let Some(variant) = variant {
        return page_of(variant).to_owned();
    }
    let mut pages: Vec<&str> = Variant::all().map(page_of).collect();
    pages.dedup();
    pages.join("\n")
}

/// What one side is called.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    You,
    Computer,
    Friend,
    /// Where both sides are people, or both are computers, each goes by its number.
    Numbered(Player),
}

impl Name {
    pub fn of(seats: Seats, player: Player) -> Self {
        match (seats.of(player), seats.of(player.other())) {
            (Seat::Person, Seat::Person) => Self::Numbered(player),
            (Seat::Person, _) => Self::You,
            (Seat::Remote | Seat::Phone, _) => Self::Friend,
            (Seat::Computer(_) | Seat::Engine, Seat::Person) => Self::Computer,
            _ => Self::Numbered(player),
        }
    }

    /// What the other side is called.
    pub(super) fn other(self) -> Self {
        match self {
            Self::You => Self::Computer,
            Self::Computer | Self::Friend => Self::You,
            Self::Numbered(player) => Self::Numbered(player.other()),
        }
    }

    /// As it opens a sentence.
    pub fn full(self) -> &'static str {
        match self {
            Self::You => "You",
            Self::Computer => "Computer",
            Self::Friend => "Your friend",
            Self::Numbered(Player::One) => "Player 1",
            Self::Numbered(Player::Two) => "Player 2",
        }
    }

    /// In three letters at most.
    pub fn short(self) -> &'static str {
        match self {
            Self::You => "You",
            Self::Computer => "CPU",
            Self::Friend => "Pal",
            Self::Numbered(Player::One) => "P1",
            Self::Numbered(Player::Two) => "P2",
        }
    }

    /// As it stands in the middle of a sentence.
    pub(super) fn mention(self) -> &'static str {
        match self {
            Self::You => "you",
            Self::Computer => "the computer",
            Self::Friend => "your friend",
            Self::Numbered(_) => self.full(),
        }
    }

    pub(super) fn possessive(self) -> String {
        match self {
            Self::You => "your".to_owned(),
            _ => format!("{}'s", self.mention()),
        }
    }

    /// Of `go` and `goes`, the one that follows this name.
    pub(super) fn verb(self, go: &'static str, goes: &'static str) -> &'static str {
        if self == Self::You { go } else { goes }
    }

    /// `You go` or `Computer goes`.
    pub(super) fn does(self, go: &'static str, goes: &'static str) -> String {
        format!("{} {}", self.full(), self.verb(go, goes))
    }
}

impl<R: Wording> Game<R> {
    pub fn name(&self, player: Player) -> Name {
        R::name(&self.terms, player)
    }

    pub fn name_of_mover(&self) -> Name {
        self.name(self.player_to_move().unwrap_or(Player::One))
    }
}

/// `Classic`, `Level 4` or `Human`.
pub fn opponent(seat: Seat) -> String {
    capitalised(seat.name())
}

/// `against Classic` or `two players`.
pub fn against(seats: Seats) -> String {
    match (seats.one, seats.two) {
        (Seat::Person, Seat::Person) => "two players".to_owned(),
        (Seat::Remote, _) | (_, Seat::Remote) => "with a friend".to_owned(),
        (_, Seat::Phone) => "on a phone".to_owned(),
        (Seat::Person, rival) | (rival, Seat::Person) => format!("against {}", opponent(rival)),
        (one, two) => format!("{} against {}", opponent(one), opponent(two)),
    }
}

pub fn setting(game: &AnyGame) -> String {
    with_game!(game, game => Wording::setting(game))
}

pub fn progress(game: &AnyGame) -> String {
    with_game!(game, game => Wording::progress(game))
}

pub fn outcome(game: &AnyGame) -> String {
    with_game!(game, game => Wording::outcome(game))
}
