//! The rules, against values from independent programs (see `../data/README.md`).

use boardgames_tui::mancala::{self, BadPosition, Board, IllegalSowing, Outcome, Player, Position};
use serde_json::json;

use crate::common::{cases, numbers};
use crate::positions::{LATE_GAMES, set_out, sown};

fn end_zones(position: &Position) -> [u8; 2] {
    [Player::One, Player::Two].map(|player| position.end_zone(player))
}

fn assert_matches(position: &Position, case: &serde_json::Value) {
    let rows = [Player::One, Player::Two].map(|player| position.row(player).collect::<Vec<_>>());
    assert_eq!(json!(rows), case["holes"]);
    assert_eq!(json!(end_zones(position)), case["end_zones"]);
    assert_eq!(
        json!(position.to_move().map(Player::number)),
        case["to_move"]
    );
}

#[test]
fn move_counts() {
    fn sequences(position: Position, length: u32) -> usize {
        let longer = |hole| sequences(position.play(hole).unwrap(), length - 1);
        if length == 0 {
            1
        } else {
            position.legal_holes().map(longer).sum()
        }
    }
    for (board, counts) in [
        (Board::Cross, &[10, 88, 720, 5_710, 44_796, 349_040][..]),
        (Board::Avalanche, &[6, 31, 156, 796, 3_969, 19_789, 97_805]),
        (
            Board::Oware,
            &[6, 36, 190, 1_014, 5_219, 27_332, 139_157, 711_414],
        ),
    ] {
        for (length, &count) in (1..).zip(counts) {
            assert_eq!(
                sequences(Position::start(board, Player::One), length),
                count,
                "{board:?}"
            );
        }
    }
}

#[test]
fn whole_cross_games_against_classic() {
    for game in cases("cross_games") {
        let mut position = Position::start(Board::Cross, Player::One);
        let mut human = numbers(&game["human"]).into_iter();
        let mut moves = Vec::new();
        while let Some(player) = position.to_move() {
            let hole = match player {
                Player::One => Board::Cross.hole(human.next().unwrap()).unwrap(),
                Player::Two => position.classic_choice().unwrap(),
            };
            moves.push(hole.label());
            position = position.play(hole).unwrap();
        }
        let winner = match position.outcome().unwrap() {
            Outcome::Won(player) => Some(player.number()),
            Outcome::Draw => None,
        };
        assert_eq!(json!(moves), game["moves"]);
        assert_eq!(json!(end_zones(&position)), game["end_zones"]);
        assert_eq!(json!(position.row(Player::One).nth(2)), game["centre"]);
        assert_eq!(json!(winner), game["winner"]);
    }
}

#[test]
fn cross_positions_and_classics_choices() {
    for case in cases("cross_cases") {
        let position = sown(Board::Cross, &numbers(&case["moves"]));
        assert_matches(&position, &case);
        assert_eq!(
            json!(position.classic_choice().map(mancala::Hole::label)),
            case["classic"]
        );
    }
}

#[test]
fn whole_games_of_kalah_and_its_relatives() {
    for (board, file) in LATE_GAMES {
        for game in cases(file) {
            let moves = numbers(&game["moves"]);
            let late = game["late"]["after"].as_u64().unwrap() as usize;
            assert_matches(&sown(board, &moves[..late]), &game["late"]);
            let end = sown(board, &moves);
            assert_eq!(
                (end.to_move(), json!(end_zones(&end))),
                (None, game["end_zones"].clone())
            );
        }
    }
}

#[test]
fn whole_oware_games() {
    for game in cases("oware_games") {
        let end = sown(Board::Oware, &numbers(&game["moves"]));
        assert_eq!(
            (end.to_move(), json!(end_zones(&end))),
            (None, game["end_zones"].clone())
        );
    }
}

/// The fullest that the mover's end zone can be when their turn ends.
fn most_banked(position: Position, player: Player) -> u8 {
    let holes = position
        .legal_holes()
        .filter(|_| position.to_move() == Some(player));
    let most = holes
        .map(|hole| most_banked(position.play(hole).unwrap(), player))
        .max();
    most.unwrap_or(position.end_zone(player))
}

#[test]
fn avalanches_first_turn() {
    let banked =
        [1, 2, 3, 4, 5, 6].map(|label| most_banked(sown(Board::Avalanche, &[label]), Player::One));
    assert_eq!(banked, [5, 41, 27, 6, 21, 43]);
}

#[test]
fn a_deal_is_fair_and_depends_only_on_its_seed() {
    for (board, first) in [
        (Board::Avalanche, Player::One),
        (Board::Avalanche, Player::Two),
        (Board::Kalah, Player::One),
    ] {
        let deals: Vec<_> = (0..30)
            .map(|seed| Position::deal(board, seed, first).unwrap())
            .collect();
        for (index, &deal) in deals.iter().enumerate() {
            let [one, two] =
                [Player::One, Player::Two].map(|player| deal.row(player).collect::<Vec<_>>());
            assert!(
                one != two
                    && one
                        .iter()
                        .chain(&two)
                        .all(|marbles| (1..=5).contains(marbles))
            );
            assert_eq!(
                (one.iter().chain(&two).sum::<u8>(), deal.to_move()),
                (48, Some(first))
            );
            assert!(most_banked(deal, first) <= 24 && !deals[..index].contains(&deal));
        }
    }
    // Shared commands rely on this.
    let pinned = set_out(
        Board::Avalanche,
        [&[5, 5, 3, 3, 5, 5], &[3, 4, 4, 3, 4, 4]],
        [0, 0],
    );
    assert_eq!(
        Position::deal(Board::Avalanche, 1, Player::One),
        Some(pinned)
    );
    assert_eq!(Position::deal(Board::Oware, 1, Player::One), None);
}

#[test]
fn oware_feeds_an_empty_row_and_spares_a_whole_one() {
    let hole = |label| Board::Oware.hole(label).unwrap();
    let hungry = set_out(Board::Oware, [&[5, 0, 0, 0, 2, 1], &[0; 6]], [20, 20]);
    assert_eq!(hungry.legal_holes().collect::<Vec<_>>(), [hole(5), hole(6)]);
    assert_eq!(hungry.play(hole(1)), Err(IllegalSowing::Starves(hole(1))));
    assert_eq!(hungry.classic_choice(), Some(hole(5)));

    let slam = set_out(
        Board::Oware,
        [&[3, 0, 0, 0, 2, 2], &[1, 2, 0, 0, 0, 0]],
        [19, 19],
    );
    assert_eq!(end_zones(&slam.play(hole(6)).unwrap()), [19, 19]);
    assert_eq!(
        (
            end_zones(&slam.play(hole(5)).unwrap()),
            slam.classic_choice()
        ),
        ([21, 19], Some(hole(5)))
    );
}

#[test]
fn a_position_is_checked_and_swept_if_it_is_over() {
    let new = |board, rows, end_zones| Position::new(board, rows, end_zones, Player::One);
    let total = |board, found| Err(BadPosition::Total { board, found });
    assert_eq!(
        new(Board::Kalah, [&[6; 6], &[6; 6]], [1, 0]),
        total(Board::Kalah, 73)
    );
    assert_eq!(
        new(Board::Kalah, [&[255; 6], &[255; 6]], [255; 2]),
        total(Board::Kalah, 3570)
    );
    assert_eq!(
        new(Board::Cross, [&[3; 5], &[3; 5]], [0, 1]),
        total(Board::Cross, 28)
    );
    assert_eq!(
        new(Board::Cross, [&[3; 5], &[2; 5]], [0, 0]),
        Err(BadPosition::Centre(3, 2))
    );
    assert_eq!(
        new(Board::Cross, [&[0; 5], &[0; 5]], [4, 4]),
        Err(BadPosition::NoMove)
    );
    assert_eq!(
        new(Board::Oware, [&[4; 6], &[4; 5]], [4, 0]),
        Err(BadPosition::RowLength {
            board: Board::Oware,
            found: 5
        })
    );

    for (position, swept) in [
        (set_out(Board::Kalah, [&[1; 6], &[0; 6]], [2, 3]), [8, 3]),
        (set_out(Board::Cross, [&[1; 5], &[1; 5]], [5, 0]), [9, 4]),
        (
            set_out(Board::Oware, [&[2, 0, 0, 0, 0, 0], &[0; 6]], [22, 24]),
            [24, 24],
        ),
        // The Cross can run out of marbles only if it is set out with few.
        (
            set_out(Board::Cross, [&[0, 0, 0, 0, 1], &[0; 5]], [1, 3])
                .play(Board::Cross.hole(5).unwrap())
                .unwrap(),
            [2, 3],
        ),
    ] {
        assert_eq!((position.to_move(), end_zones(&position)), (None, swept));
    }
}

#[test]
fn classic_on_kalah_takes_the_extra_turn_or_else_its_fullest_hole() {
    let choice = |moves| sown(Board::Kalah, moves).classic_choice().unwrap().label();
    assert_eq!(choice(&[]), 3);
    // Holes 4, 5 and 6 hold five each, and 6 is nearest the end zone.
    assert_eq!(choice(&[3]), 6);
}
