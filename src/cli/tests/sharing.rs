//! The command that `s` shows sets the same game up again.

use clap::Parser;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::cli::args::{Cli, Command};
use crate::cli::setup::Purpose;
use crate::game::{AnyGame, Game, GameId, History, Mancala, Pegs, Seat, Terms, with_game};
use crate::mancala::{self, Player};
use crate::pegs;
use crate::text::share;

/// Splits a command as any shell would, if it has only plain words and double quotes.
fn arguments(command: &str) -> Vec<&str> {
    let mut arguments = Vec::new();
    for (index, part) in command.split('"').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            arguments.push(part);
        } else {
            arguments.extend(part.split_whitespace());
        }
    }
    arguments
}

fn is_safe_in_any_shell(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || " \"-/,#".contains(letter)
}

/// Plays on from the start, shares the game, and reads the command back.
fn check_sharing(start: impl Into<AnyGame>, picks: &[usize]) {
    let mut game = start.into().played_by(picks);
    game.set_id(GameId::from_random(1));
    let command = with_game!(&game, game => share::command(game));
    assert!(command.chars().all(is_safe_in_any_shell), "{command}");
    assert!(!command.contains("  "), "a chat app would change {command}");
    match &game {
        AnyGame::Mancala(game) => check_sets_up_mancala(&command, game),
        AnyGame::Pegs(game) => check_sets_up_pegs(&command, game),
    }
}

fn check_sets_up_mancala(command: &str, game: &Game<Mancala>) {
    let cli = Cli::parse_from(arguments(command));
    let Some(Command::Mancala {
        setup,
        opponent,
        new,
        ..
    }) = cli.command
    else {
        panic!("not a game of Mancala: {command}")
    };
    let rival = game.seat(Player::Two);
    assert_eq!(opponent, Some(rival));
    if rival == Seat::CLASSIC || rival == Seat::Person {
        assert_eq!(setup.seed, None);
    } else {
        assert_eq!(setup.seed, Some(game.terms.seed));
    }
    // Otherwise the command would resume whatever game the reader has saved.
    assert!(new || setup.is_given());
    let set_up = setup.game(rival, 1, Purpose::Play).unwrap();
    assert_eq!(set_up.history(), game.history(), "{command}");
}

fn check_sets_up_pegs(command: &str, game: &Game<Pegs>) {
    let cli = Cli::parse_from(arguments(command));
    let Some(Command::Pegs { setup, .. }) = cli.command else {
        panic!("not a game of Pegs: {command}")
    };
    assert_eq!(&setup.history().unwrap(), game.history(), "{command}");
}

/// Each pick chooses one of the legal moves.
fn picks() -> impl Strategy<Value = Vec<usize>> {
    let few = vec(any::<usize>(), 0..3);
    let many = vec(any::<usize>(), 0..90);
    prop_oneof![few, many]
}

/// Positions with these rows, as far as the board allows: one with these end zones, and one with
/// all the other marbles of a usual game.
fn set_out(
    board: mancala::Board,
    rows: [[u8; 9]; 2],
    end_zones: [u8; 2],
    first: Player,
) -> Vec<mancala::Position> {
    /// The Cross's two rows share this hole.
    const MIDDLE: usize = 2;

    let usual = mancala::Position::start(board, first);
    let row_length = usual.row(first).count();
    let [one, mut two] = rows.map(|row| row[..row_length].to_vec());
    two[MIDDLE] = one[MIDDLE];
    let in_rows: u8 = one.iter().chain(&two).sum();
    let others = usual.at_stake().saturating_sub(in_rows);
    let halves = [others / 2, others - others / 2];
    let position = |end_zones| mancala::Position::new(board, [&one, &two], end_zones, first).ok();
    [end_zones, halves]
        .into_iter()
        .filter_map(position)
        .collect()
}

fn rows() -> impl Strategy<Value = [[u8; 9]; 2]> {
    prop::array::uniform(prop::array::uniform(0..4_u8))
}

/// A start with the first of these holes empty, and one with a peg in each. Both may have to finish
/// in the second and the third.
fn peg_starts(board: pegs::Board, picks: &[Index], has_finish: bool) -> [pegs::Position; 2] {
    let all_holes: Vec<_> = board.holes().collect();
    let holes: Vec<_> = picks.iter().map(|pick| *pick.get(&all_holes)).collect();
    let finish_holes = holes
        .iter()
        .copied()
        .skip(1)
        .take(if has_finish { 2 } else { 0 });
    let finish = pegs::Goal::filling(finish_holes);
    let one_empty = pegs::Position::start(board, holes[0]).unwrap();
    let placed = pegs::Position::with_pegs(board, holes).unwrap();
    [one_empty.aiming_at(finish), placed.aiming_at(finish)]
}

fn drawings() -> impl Strategy<Value = String> {
    let square = "([X. ]{1,9}\n){1,7}";
    let triangular = "(([X.] ){1,8}\n ([X.] ){1,8}\n){1,4}";
    prop_oneof![square, triangular]
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]
    #[test]
    fn any_game_of_mancala_is_shared_whole(
        board in select(Vec::from_iter(mancala::Board::in_every_size())),
        first in select(&Player::BOTH[..]),
        opponent in select(Vec::from_iter(Seat::all())),
        seed: u64,
        marbles in 3..=6_u8,
        rows in rows(),
        end_zones in prop::array::uniform(0..6_u8),
        picks in picks(),
    ) {
        let mut starts = set_out(board, rows, end_zones, first);
        let even = mancala::Position::start_with(board, marbles, first);
        let dealt = mancala::Position::deal(board, seed, first);
        starts.extend([even, dealt].into_iter().flatten());
        for start in starts {
            let terms = Terms::against(opponent, seed);
            check_sharing(Game::<Mancala>::new(History::new(start), terms), &picks);
        }
    }

    #[test]
    fn any_game_of_pegs_is_shared_whole(
        board in select(Vec::from_iter(pegs::Board::all())),
        problem in select(Vec::from_iter(pegs::Problem::all())),
        drawing in drawings(),
        holes in vec(any::<Index>(), 2..20),
        has_finish: bool,
        picks in picks(),
    ) {
        let mut starts = vec![problem.start];
        starts.extend(peg_starts(board, &holes, has_finish));
        if let Ok(drawn) = pegs::Board::from_drawing(&drawing) {
            starts.extend(peg_starts(drawn, &holes, has_finish));
        }
        for start in starts {
            check_sharing(Game::solitaire(start), &picks);
        }
    }
}
