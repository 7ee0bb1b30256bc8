//! The choices that shape a new game, and the way it is shown.

use strum::VariantArray;

use crate::game::{Game, History, Position, Seat, Variant};
use crate::mancala::{self, Board, Deal, Opponent, Player};
use crate::pegs;
use crate::store::{Change, Data, Look, Settings, Speed};
use crate::text::menu::{self, Caption};

#[derive(Debug)]
pub struct Setup {
    /// The remembered settings, with this run's flags on top.
    pub settings: Settings,
    pub first: Player,
    /// For the boards that give a choice. With none, each starts as it usually does.
    pub marbles: Option<u8>,
    /// Whether the boards that can be dealt at random are. With none, each does as it usually does.
    pub deals: Option<bool>,
    /// A face that prints lines cannot.
    pub can_animate: bool,
    /// A choice that shapes a game was made in this run, so a saved game of another shape is not wanted.
    is_changed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Choice {
    Opponent,
    First,
    Marbles,
    Speed,
    Coach,
    Look,
    Deal,
}

/// The value `by` places after `now`, wrapping round.
pub(super) fn cycled<T: Copy + PartialEq>(all: &[T], now: T, by: isize) -> T {
    let index = all.iter().position(|&value| value == now).unwrap_or(0);
    all[(index as isize + by).rem_euclid(all.len() as isize) as usize]
}

fn dealt(board: Board, first: Player, opponent: Opponent, seed: u64) -> Option<Game> {
    let start = mancala::Position::deal(board, seed, first)?;
    Some(Game::dealt(
        History::new(Position::Mancala(start)),
        opponent,
        seed,
    ))
}

impl Setup {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            first: Player::One,
            marbles: None,
            deals: None,
            can_animate: true,
            is_changed: false,
        }
    }

    pub(super) fn speed(&self) -> Speed {
        if self.can_animate {
            self.settings.speed
        } else {
            Speed::Off
        }
    }

    /// The first board that gives a choice of marbles.
    fn marbles_board() -> Option<Board> {
        Board::all().find(|board| board.rules().marbles.len() > 1)
    }

    fn marbles_shown(&self) -> u8 {
        let usual = Self::marbles_board().map(|board| board.rules().usual_marbles);
        self.marbles.or(usual).unwrap_or_default()
    }

    /// Returns the change to remember, for a choice that outlives the run.
    pub(super) fn step(&mut self, choice: Choice, by: isize) -> Option<Change> {
        self.is_changed |= matches!(
            choice,
            Choice::Opponent | Choice::First | Choice::Marbles | Choice::Deal
        );
        let Settings {
            opponent,
            speed,
            coach,
            look,
        } = self.settings;
        let change = match choice {
            Choice::Opponent => Change::Opponent(cycled(Opponent::VARIANTS, opponent, by)),
            Choice::Speed => Change::Speed(cycled(Speed::VARIANTS, speed, by)),
            Choice::Coach => Change::Coach(!coach),
            Choice::Look => Change::Look(cycled(Look::VARIANTS, look, by)),
            Choice::First => {
                self.first = self.first.other();
                return None;
            }
            Choice::Deal => {
                self.deals = cycled(&[None, Some(true), Some(false)], self.deals, by);
                return None;
            }
            Choice::Marbles => {
                let all: Vec<_> = Self::marbles_board()?.rules().marbles.clone().collect();
                self.marbles = Some(cycled(&all, self.marbles_shown(), by));
                return None;
            }
        };
        self.settings.apply(&change);
        Some(change)
    }

    pub fn caption(&self, choice: Choice) -> Caption {
        match choice {
            Choice::Opponent => menu::opponent(self.settings.opponent),
            Choice::First => menu::first(Seat::of(self.first, Some(self.settings.opponent)).name()),
            Choice::Marbles => menu::marbles(self.marbles_shown()),
            Choice::Deal => menu::deal(self.deals),
            Choice::Speed => menu::speed(self.settings.speed),
            Choice::Coach => menu::coach(self.settings.coach),
            Choice::Look => menu::look(self.settings.look),
        }
    }

    /// Where a new game on this board would start, unless it is dealt.
    pub fn start(&self, variant: Variant) -> Position {
        match variant {
            Variant::Mancala(board) => {
                let chosen = self
                    .marbles
                    .and_then(|it| mancala::Position::start_with(board, it, self.first));
                Position::Mancala(chosen.unwrap_or(mancala::Position::start(board, self.first)))
            }
            Variant::Pegs(board) => {
                Position::Pegs(pegs::Position::full(board).toggled(board.suggested_hole()))
            }
        }
    }

    fn is_dealt(&self, board: Board) -> bool {
        let deal = board.rules().deal;
        deal != Deal::Never && self.deals.unwrap_or(deal == Deal::Usually)
    }

    pub(super) fn game(&self, board: Board, seed: u64) -> Game {
        let opponent = self.settings.opponent;
        let deal = self
            .is_dealt(board)
            .then(|| dealt(board, self.first, opponent, seed))
            .flatten();
        deal.unwrap_or_else(|| {
            Game::new(
                History::new(self.start(Variant::Mancala(board))),
                Some(opponent),
                seed,
            )
        })
    }

    /// Another game of Mancala against the same opponent: from the same start, a new deal, or if
    /// this one was set out, the menu's setup.
    pub(super) fn game_like(&self, game: &Game, seed: u64) -> Option<Game> {
        let Position::Mancala(start) = game.history.start() else {
            return None;
        };
        if game.dealt {
            dealt(start.board(), start.to_move()?, game.opponent?, seed)
        } else if game.is_set_out() {
            Some(Game {
                opponent: game.opponent,
                ..self.game(start.board(), seed)
            })
        } else {
            Some(Game::new(
                History::new(*game.history.start()),
                game.opponent,
                seed,
            ))
        }
    }

    /// The game that choosing this board in the menu goes back to: its own, unless the setup has changed.
    pub fn resumable<'a>(&self, variant: Variant, data: &'a Data) -> Option<&'a Game> {
        data.game_on(variant).filter(|saved| match variant {
            Variant::Mancala(board) if self.is_changed => {
                let start = saved.history.start();
                let starts_alike = match self.is_dealt(board) {
                    true => saved.dealt && start.to_move() == Some(self.first),
                    false => *start == self.start(variant),
                };
                starts_alike && saved.opponent == Some(self.settings.opponent)
            }
            _ => true,
        })
    }
}
