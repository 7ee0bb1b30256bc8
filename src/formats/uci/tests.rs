use std::time::Duration;

use super::*;
use crate::game::{History, Mancala};
use crate::mancala::{Game, Player, Position};

fn played(start: Position, labels: &[u32]) -> History<Mancala> {
    let holes = labels
        .iter()
        .map(|&label| start.board().hole(label).unwrap());
    History::replay(start, holes).unwrap()
}

fn game_read(line: &str, board: Board) -> Result<Game, String> {
    match Request::read(line, board) {
        Some(Request::Position(game)) => game,
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_position_that_the_table_sends_reads_back_on_every_board() {
    for board in Board::in_every_size() {
        for first in Player::BOTH {
            let mut history = History::<Mancala>::new(Position::start(board, first));
            while history.played().len() < 80 && history.player_to_move().is_some() {
                assert_eq!(
                    game_read(&position(&history), board).as_ref(),
                    Ok(history.state())
                );
                let alone = now(history.state()).replace("now", "position fen");
                assert_eq!(game_read(&alone, board).unwrap().position(), history.now());
                let legal = history.legal_moves();
                history
                    .play(legal[history.played().len() * 7 % legal.len()])
                    .unwrap();
            }
        }
    }
}

#[test]
fn moves_are_lettered_by_their_row() {
    let oware = played(Position::start(Board::Oware, Player::One), &[6, 6, 5]);
    assert_eq!(position(&oware), "position startpos moves FfE");
    // Player 1 sows twice, the second time from Player 2's row.
    let cross = played(Position::start(Board::Cross, Player::One), &[3, 0, 1]);
    assert_eq!(position(&cross), "position startpos moves CeA");
}

#[test]
fn moves_may_run_together_or_be_spaced_and_unknown_words_are_passed_over() {
    let expected = played(Position::start(Board::Oware, Player::One), &[6, 6, 5]);
    for line in [
        "position startpos moves FfE",
        "  please position\tstartpos moves F f  E ",
        "position fen 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S quickly moves Ff E",
    ] {
        assert_eq!(game_read(line, Board::Oware).as_ref(), Ok(expected.state()));
    }
}

#[test]
fn a_position_that_cannot_be_read_says_why() {
    let why = |line| game_read(line, Board::Oware).unwrap_err();
    assert_eq!(
        why("position startpos moves FF"),
        "\"F\" is not a legal move; those are a b c d e f"
    );
    assert!(why("position fen 4-4-S").contains("12 holes"));
    assert!(why("position").contains("startpos"));
}

#[test]
fn our_own_lines_hold_no_request() {
    let game = Game::new(Position::start(Board::Kalah, Player::One));
    assert_eq!(now(&game), "now 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    let legal = legal_moves(&game);
    assert!(legal.contains(" C=4-4-0-5-5-5-4-4-4-4-4-4-1-0-S D=4-4-4-0-5-5-5-4-4-4-4-4-1-0-N "));
    assert_eq!(Request::read(&legal, Board::Kalah), None);
}

#[test]
fn go_takes_its_limits_in_any_order() {
    let millis = Duration::from_millis;
    let expected = Go {
        clocks: [Some(millis(900)), Some(Duration::ZERO)],
        increments: [millis(10), Duration::ZERO],
        depth: Some(u8::MAX),
        ..Go::default()
    };
    let line = "go depth 999 soon btime -40 winc 10 wtime 900 nodes many";
    assert_eq!(
        Request::read(line, Board::Oware),
        Some(Request::Go(expected))
    );
}

#[test]
fn only_a_first_word_makes_a_reply() {
    assert_eq!(
        Reply::read(" bestmove E ponder a"),
        Some(Reply::BestMove("E"))
    );
    assert_eq!(
        Reply::read("id name My  name "),
        Some(Reply::Name("My  name"))
    );
    assert_eq!(Reply::read("info string my bestmove is E"), None);
}
