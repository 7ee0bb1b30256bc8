//! The choices that shape a new game, and the way that it is shown.

use strum::VariantArray;

use crate::game::{AnyGame, Game, History, Mancala, Picture, Seat, Seats, Terms, Variant};
use crate::link::Hosting;
use crate::mancala::{Board, Deal, Player, Position, ROW_LENGTHS};
use crate::pegs;
use crate::store::{Change, Data, GraphicsSetting, Settings, Speed, ThemeName};
use crate::text::Name;
use crate::text::menu::{self, Caption};
use crate::view::{self, View};

#[derive(Debug)]
pub struct Setup {
    /// The remembered settings, with this run's flags on top.
    pub settings: Settings,
    pub first: Player,
    /// The marbles in a hole, on the boards that give a choice. With none, each has its usual number.
    pub marbles: Option<u8>,
    /// The holes in a row, on the boards that give a choice.
    pub size: u8,
    /// Whether the boards that can be dealt at random are. With none, each does as it usually does.
    pub deals: Option<bool>,
    /// Whether the command line has named an engine.
    pub has_engine: bool,
    /// Where a new host listens, and what its invitation says.
    pub hosting: Hosting,
    /// Whether the command was `join`, which fails if the host cannot be reached.
    pub is_run_to_join: bool,
    /// The line mode has no animations, whatever the speed.
    pub can_animate: bool,
    /// Whether two rows stand upright. With no choice made, only those of a game on a phone do.
    pub upright: Option<bool>,
    /// Whether Player 2's row is the near one, where two people share the keyboard.
    pub is_turned_round: bool,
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
    Theme,
    Graphics,
    Deal,
    Size,
}

/// Which way to go through the values of a choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    On,
    Back,
}

impl Step {
    /// The value next to `now` in `values`, wrapping round at the ends.
    pub(super) fn through<T: Copy + PartialEq>(self, values: &[T], now: T) -> T {
        let count = values.len();
        let index = values.iter().position(|&value| value == now).unwrap_or(0);
        match self {
            Self::On => values[(index + 1) % count],
            Self::Back => values[(index + count - 1) % count],
        }
    }
}

/// `None` on a board that is never dealt.
fn dealt(board: Board, first: Player, terms: Terms) -> Option<Game<Mancala>> {
    let start = Position::deal(board, terms.seed, first)?;
    Some(Game::new(
        History::new(start),
        Terms {
            is_dealt: true,
            ..terms
        },
    ))
}

impl Setup {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            first: Player::One,
            marbles: None,
            size: Board::Kalah.size(),
            deals: None,
            has_engine: false,
            hosting: Hosting::default(),
            is_run_to_join: false,
            can_animate: true,
            upright: None,
            is_turned_round: false,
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

    /// Which way round this board is seen. A player's own row is the near one.
    pub fn view(&self, picture: &Picture) -> View {
        let Picture::Mancala(position, seats) = picture else {
            return View::default();
        };
        let near = if self.is_turned_round && seats.opponent() == Seat::Person {
            Player::Two
        } else {
            seats.own_side()
        };
        let wants_upright = self.upright.unwrap_or(seats.opponent() == Seat::Phone);
        View {
            near,
            is_upright: wants_upright && view::can_stand_upright(position.board()),
        }
    }

    fn seats(&self) -> Seats {
        Seats::against(self.settings.opponent)
    }

    fn marbles_shown(&self) -> u8 {
        self.marbles.unwrap_or(Board::Kalah.rules().usual_marbles)
    }

    /// Returns the change to remember, for a choice that outlives the run.
    pub(super) fn step(&mut self, choice: Choice, step: Step) -> Option<Change> {
        let settings = self.settings;
        let change = match choice {
            Choice::Opponent => {
                let mut opponents: Vec<Seat> = Seat::all().collect();
                if self.has_engine {
                    opponents.push(Seat::Engine);
                }
                return self.choose_opponent(step.through(&opponents, settings.opponent));
            }
            Choice::Speed => Change::Speed(step.through(Speed::VARIANTS, settings.speed)),
            Choice::Coach => Change::Coach(!settings.coach),
            Choice::Theme => Change::Theme(step.through(ThemeName::VARIANTS, settings.theme)),
            Choice::Graphics => {
                Change::Graphics(step.through(GraphicsSetting::VARIANTS, settings.graphics))
            }
            Choice::First | Choice::Marbles | Choice::Deal | Choice::Size => {
                self.step_for_this_run(choice, step);
                return None;
            }
        };
        self.settings.apply(&change);
        Some(change)
    }

    /// Returns the change to remember. An engine is for this run only.
    pub(super) fn choose_opponent(&mut self, opponent: Seat) -> Option<Change> {
        self.is_changed = true;
        self.settings.opponent = opponent;
        (opponent != Seat::Engine).then_some(Change::Opponent(opponent))
    }

    fn step_for_this_run(&mut self, choice: Choice, step: Step) {
        self.is_changed = true;
        match choice {
            Choice::First => self.first = self.first.other(),
            Choice::Size => self.size = step.through(&Vec::from_iter(ROW_LENGTHS), self.size),
            Choice::Deal => self.deals = step.through(&[None, Some(true), Some(false)], self.deals),
            Choice::Marbles => {
                let counts: Vec<u8> = Board::Kalah.rules().marbles.clone().collect();
                self.marbles = Some(step.through(&counts, self.marbles_shown()));
            }
            Choice::Opponent | Choice::Speed | Choice::Coach | Choice::Theme | Choice::Graphics => {
            }
        }
    }

    pub fn caption(&self, choice: Choice) -> Caption {
        match choice {
            Choice::Opponent => menu::opponent(self.settings.opponent),
            Choice::First => menu::first(Name::of(self.seats(), self.first).full()),
            Choice::Marbles => menu::marbles(self.marbles_shown()),
            Choice::Deal => menu::deal(self.deals),
            Choice::Size => menu::size(self.size),
            Choice::Speed => menu::speed(self.settings.speed),
            Choice::Graphics => menu::graphics(self.settings.graphics),
            Choice::Coach => menu::coach(self.settings.coach),
            Choice::Theme => menu::theme(self.settings.theme),
        }
    }

    /// The board that the menu means by this one: Kalah is in the chosen size.
    pub fn sized(&self, variant: Variant) -> Variant {
        match variant {
            Variant::Mancala(board) => board.with_size(self.size).map_or(variant, Variant::Mancala),
            Variant::Pegs(_) => variant,
        }
    }

    /// How a new game on this board would look, unless it is dealt.
    pub fn picture(&self, variant: Variant) -> Picture {
        match variant {
            Variant::Mancala(board) => Picture::Mancala(self.even_start(board), self.seats()),
            Variant::Pegs(board) => {
                Picture::Pegs(pegs::Position::full(board).toggled(board.suggested_hole()))
            }
        }
    }

    pub(super) fn even_start(&self, board: Board) -> Position {
        let chosen = self
            .marbles
            .and_then(|marbles| Position::start_with(board, marbles, self.first));
        chosen.unwrap_or(Position::start(board, self.first))
    }

    fn is_dealt(&self, board: Board) -> bool {
        match board.rules().deal {
            Deal::Never => false,
            usual => self.deals.unwrap_or(usual == Deal::Usually),
        }
    }

    pub(super) fn game(&self, board: Board, seed: u64) -> Game<Mancala> {
        self.game_on_terms(board, Terms::against(self.settings.opponent, seed))
    }

    fn game_on_terms(&self, board: Board, terms: Terms) -> Game<Mancala> {
        if self.is_dealt(board)
            && let Some(game) = dealt(board, self.first, terms)
        {
            return game;
        }
        Game::new(History::new(self.even_start(board)), terms)
    }

    /// Another game with the same seats. It has the same start or a new deal, or the menu's setup if
    /// this one was set out.
    pub(super) fn game_like(&self, game: &Game<Mancala>, seed: u64) -> Game<Mancala> {
        let start = *game.start();
        let terms = Terms {
            seats: game.terms.seats,
            seed,
            is_dealt: false,
        };
        if game.terms.is_dealt
            && let Some(first) = start.to_move()
            && let Some(game) = dealt(start.board(), first, terms)
        {
            game
        } else if game.is_set_out() {
            self.game_on_terms(start.board(), terms)
        } else {
            Game::new(History::new(start), terms)
        }
    }

    /// The game that choosing this board in the menu goes back to: its own, unless the setup has changed.
    pub fn resumable<'a>(&self, variant: Variant, data: &'a Data) -> Option<&'a AnyGame> {
        match data.game_on(variant)? {
            AnyGame::Mancala(game) if self.is_changed && !self.would_set_up(game) => None,
            game => Some(game),
        }
    }

    /// Whether a new game would have the same seats and the same kind of start as this one.
    fn would_set_up(&self, game: &Game<Mancala>) -> bool {
        let start = game.start();
        let starts_alike = if self.is_dealt(start.board()) {
            game.terms.is_dealt && start.to_move() == Some(self.first)
        } else {
            *start == self.even_start(start.board())
        };
        starts_alike && game.terms.seats == self.seats()
    }
}
