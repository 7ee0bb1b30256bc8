//! The command that `s` shows sets the same game up again, and no option's text does harm.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::game::{AnyGame, Game, GameId, History, Mancala, Seat, Terms, with_game};
use crate::mancala::{self, Player};
use crate::pegs;
use crate::text::share;

/// As any shell splits a command that has only plain words and double quotes.
fn arguments(command: &str) -> Vec<&str> {
    let parts = command.split('"').enumerate();
    parts
        .flat_map(|(index, part)| {
            if index % 2 == 1 {
                vec![part]
            } else {
                part.split_whitespace().collect()
            }
        })
        .collect()
}

/// Plays on from the start, and reads the shared command back.
fn check(start: impl Into<AnyGame>, picks: &[usize]) {
    let mut game = start.into().played_by(picks);
    game.set_id(GameId::from_random(1));
    let command = with_game!(&game, game => share::command(game));
    let is_safe = |letter: char| letter.is_ascii_alphanumeric() || " \"-/,".contains(letter);
    assert!(command.chars().all(is_safe), "{command}");

    match (Cli::parse_from(arguments(&command)).command, &game) {
        (
            Some(Command::Mancala {
                setup,
                opponent,
                new,
                ..
            }),
            AnyGame::Mancala(game),
        ) => {
            let rival = game.seat(Player::Two);
            let needs_seed = rival != Seat::CLASSIC && rival != Seat::Person;
            assert_eq!(opponent, Some(rival));
            assert_eq!(setup.seed, needs_seed.then_some(game.terms.seed));
            assert!(new || setup.is_given());
            assert_eq!(
                setup.game(rival, 1, true).unwrap().history(),
                game.history(),
                "{command}"
            );
        }
        (Some(Command::Pegs { setup, .. }), AnyGame::Pegs(game)) => {
            assert_eq!(&setup.history().unwrap(), game.history(), "{command}");
        }
        _ => panic!("{command}"),
    }
}

fn picks() -> impl Strategy<Value = Vec<usize>> {
    let few = prop::collection::vec(any::<usize>(), 0..3);
    let many = prop::collection::vec(any::<usize>(), 0..90);
    prop_oneof![few, many]
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]
    #[test]
    fn any_game_of_mancala_is_shared_whole(
        board in select(Vec::from_iter(mancala::Board::all())),
        (first, opponent, seed) in (select(&Player::BOTH[..]), select(Vec::from_iter(Seat::all())), any::<u64>()),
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
            check(Game::<Mancala>::new(History::new(start), Terms::against(opponent, seed)), &picks);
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
        check(Game::solitaire(problem.start()), &picks);
        for board in [board].into_iter().chain(pegs::Board::from_drawing(&drawing).ok()) {
            let all = Vec::from_iter(board.holes());
            let holes = Vec::from_iter(holes.iter().map(|index| *index.get(&all)));
            for start in [pegs::Position::start(board, holes[0]), pegs::Position::with_pegs(board, holes.clone())] {
                check(Game::solitaire(start.unwrap().aiming_at(has_finish.then_some(holes[1]))), &picks);
            }
        }
    }
}

/// Each option that reads text of the product's own, after the command that it needs.
const READERS: [&str; 10] = [
    "mancala --holes",
    "mancala --board kalah --holes",
    "mancala --board oware --holes",
    "mancala --board avalanche --end-zones",
    "mancala --board oware --moves",
    "pegs --drawing",
    "pegs --empty",
    "pegs --board hexagon --pegs",
    "pegs --board english --finish",
    "puzzle daily --date",
];

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]
    #[test]
    fn no_options_text_panics_or_reaches_the_terminal(
        text in prop_oneof![
            any::<String>(),
            "([0-9]{1,3}|[-/,: .Xo\\[\\]\x1b]|[a-g][1-7]|9{20}){0,30}",
            "([0-9]{1,3} ){5,6}/( [0-9]{1,3}){5,6}",
            "-?[0-9]{1,6}-[0-9]{1,2}-[0-9]{1,2}",
            r#"\{"holes":\[\[([0-9]{1,3},){5}0\],\[([0-9],){5}1\]\],"end_zones":\[[0-9]{1,3},255\],"to_move":[0-3]\}"#,
        ].prop_filter("that is standard input", |text| text != "-")
    ) {
        for reader in READERS {
            let command = format!("boardgames-tui {reader}={text}");
            let words = command.splitn(reader.split(' ').count() + 1, ' ');
            let failure = match Cli::try_parse_from(words).map(|cli| cli.command) {
                Ok(Some(Command::Mancala { setup, .. })) => setup.game(Seat::CLASSIC, 1, true).err(),
                Ok(Some(Command::Pegs { setup, .. })) => setup.history().err(),
                Ok(Some(Command::Puzzle(request))) => {
                    request.recipe(&Default::default());
                    None
                }
                _ => None,
            };
            prop_assert!(!failure.is_some_and(|it| it.to_string().contains(char::is_control)));
        }
    }
}

#[test]
fn only_one_option_reads_standard_input() {
    for option in ["--file", "--drawing"] {
        let cli = Cli::parse_from(["boardgames-tui", "pegs", option, "-", "--moves", "-"]);
        let Some(Command::Pegs { setup, .. }) = cli.command else {
            panic!()
        };
        assert!(
            setup
                .history()
                .unwrap_err()
                .to_string()
                .contains("only one of")
        );
    }
}
