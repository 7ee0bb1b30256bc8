//! The command that `s` shows sets the same game up again.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use strum::VariantArray;

use super::*;
use crate::game::{Game, History, Position, testing};
use crate::mancala::{self, Opponent, Player};
use crate::pegs;
use crate::text::share;

/// As any shell splits a command that has only plain words and double quotes.
fn arguments(command: &str) -> Vec<&str> {
    let parts = command.split('"').enumerate();
    parts
        .flat_map(
            |(index, part)| {
                if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() }
            },
        )
        .collect()
}

fn check(start: Position, opponent: Option<Opponent>, seed: u64, picks: &[Index]) {
    let mut history = History::new(start);
    for pick in picks {
        if let moves @ [_, ..] = &history.now().legal_moves()[..] {
            history.play(*pick.get(moves)).unwrap();
        }
    }
    let command = share::command(&Game::new(history.clone(), opponent, seed));
    assert!(
        command.chars().all(|c| c.is_ascii_alphanumeric() || " \"-/,".contains(c)),
        "{command}"
    );
    let again = match Cli::parse_from(arguments(&command)).command {
        Some(Command::Mancala { setup, opponent: Some(rival), new }) => {
            assert!(Some(rival) == opponent && (new || setup.is_given()));
            assert_eq!(
                setup.seed,
                Some(seed).filter(|_| ![Opponent::Classic, Opponent::Human].contains(&rival))
            );
            setup.game(rival, 1, true).map(|game| game.history)
        }
        Some(Command::Pegs { setup, .. }) => setup.history(),
        _ => panic!("{command}"),
    };
    assert_eq!(again.map_err(|why| why.to_string()), Ok(history), "{command}");
}

fn picks() -> impl Strategy<Value = Vec<Index>> {
    prop_oneof![
        prop::collection::vec(any::<Index>(), 0..3),
        prop::collection::vec(any::<Index>(), 0..90)
    ]
}

proptest! {
    #![proptest_config(testing::seeded(300))]
    #[test]
    fn any_game_of_mancala_is_shared_whole(
        board in select(Vec::from_iter(mancala::Board::all())),
        (first, opponent, seed) in (select(&Player::BOTH[..]), select(Opponent::VARIANTS), any::<u64>()),
        (marbles, rows, zones) in (3..=6_u8, any::<[[u8; 6]; 2]>(), any::<[u8; 2]>()),
        picks in picks(),
    ) {
        let even = mancala::Position::start(board, first);
        let mut rows = rows.map(|row| Vec::from_iter(row.iter().map(|it| it % 4).take(even.row(first).count())));
        rows[1][2] = rows[0][2];
        let left = 48 - rows.concat().iter().sum::<u8>();
        let starts = [
            mancala::Position::start_with(board, marbles, first),
            mancala::Position::deal(board, seed, first),
            mancala::Position::new(board, [&rows[0], &rows[1]], zones.map(|it| it % 6), first).ok(),
            mancala::Position::new(board, [&rows[0], &rows[1]], [left / 2, left - left / 2], first).ok(),
        ];
        for start in starts.into_iter().flatten() {
            check(Position::Mancala(start), Some(opponent), seed, &picks);
        }
    }

    #[test]
    fn any_game_of_pegs_is_shared_whole(
        board in select(Vec::from_iter(pegs::Board::all())),
        problem in select(Vec::from_iter(&pegs::PROBLEMS)),
        drawing in prop_oneof!["([X. ]{1,9}\n){1,7}", "(([X.] ){1,8}\n ([X.] ){1,8}\n){1,4}"],
        (holes, has_finish) in (prop::collection::vec(any::<Index>(), 2..20), any::<bool>()),
        picks in picks(),
    ) {
        check(Position::Pegs(problem.start()), None, 0, &picks);
        for board in [board].into_iter().chain(pegs::Board::from_drawing(&drawing).ok()) {
            let all = Vec::from_iter(board.holes());
            let holes = Vec::from_iter(holes.iter().map(|index| *index.get(&all)));
            for start in [pegs::Position::start(board, holes[0]), pegs::Position::with_pegs(board, holes.clone())] {
                check(Position::Pegs(start.unwrap().aiming_at(has_finish.then_some(holes[1]))), None, 0, &picks);
            }
        }
    }
}
