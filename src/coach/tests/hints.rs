//! Hints in Mancala: nearly all must give a reason that sets their move apart from the others.
//! `cargo test hints -- --nocapture` prints them, and each board's count.

use std::cmp::Ordering;
use std::collections::HashSet;

use rand_core::Rng;
use rand_pcg::Pcg32;

use super::Checked;
use super::mancala::{beside_claim, makes, turns_of};
use crate::coach::mancala::{Instead, Sequel};
use crate::coach::{Advice, Advise, Coach, Extent, Proof, Question, Scope};
use crate::game::{self, History, Mancala, Player, Seat, Strength, Terms};
use crate::mancala::{Board, Game, Level, Position, Solver, Sowing};
use crate::search::Budget;
use crate::text::{reason, words};

const POSITIONS: usize = 200;
/// A player's hint has a hundred times as much.
const NODES: u64 = 80_000;
/// So many positions are taken from each game.
const FROM_EACH_GAME: usize = 4;
const MOST_MOVES: usize = 200;

#[test]
fn nine_in_ten_have_a_reason_on_the_cross_and_in_avalanche() {
    check_board(Board::Cross);
    check_board(Board::Avalanche);
}

#[test]
fn nine_in_ten_have_a_reason_in_kalah_and_mangala() {
    check_board(Board::Kalah);
    check_board(Board::EmptyCapture);
    check_board(Board::Mangala);
}

#[test]
fn nine_in_ten_have_a_reason_where_only_captures_score() {
    check_board(Board::Oware);
    check_board(Board::Toguz);
    check_board(Board::Bestemshe);
}

fn check_board(board: Board) {
    let mut coach = Coach::default();
    let mut explained = 0;
    let histories = (0..).flat_map(|seed| choices_in_a_game(board, seed));
    let mut seen = HashSet::new();
    for history in histories
        .filter(|history| seen.insert(*history.now()))
        .take(POSITIONS)
    {
        let question = Advise {
            history: history.clone(),
            scope: Scope::Best,
            is_against_classic: false,
        };
        let advice = question.answer(&mut coach, &mut Budget::nodes(NODES), &mut |_| {});
        let hint = in_words(&history, &advice);
        println!("{hint}");
        explained += usize::from(is_explained(history.state(), &advice, &hint));
    }
    println!("{board:?}: {explained} of {POSITIONS} hints are explained");
    assert!(10 * explained >= 9 * POSITIONS, "{explained} on {board:?}");
}

/// A few of the positions with a choice in a game between two amateurs.
fn choices_in_a_game(board: Board, seed: u64) -> Vec<History<Mancala>> {
    let amateur = Strength::Level(Level::all().nth(2).unwrap());
    let deal = Position::deal(board, seed, Player::One).filter(|_| board == Board::Avalanche);
    let mut history = History::<Mancala>::new(deal.unwrap_or(Position::start(board, Player::One)));
    let mut choices = Vec::new();
    for turn in 0..MOST_MOVES {
        let budget = &mut Budget::unlimited();
        let Some((hole, _)) =
            amateur.choose(history.state(), seed, turn, &mut Solver::new(), budget)
        else {
            break;
        };
        if history.legal_moves().len() > 1 {
            choices.push(turn);
        }
        history.play(hole).unwrap();
    }
    let mut random = Pcg32::new(seed, 0);
    choices.sort_by_cached_key(|_| random.next_u32());
    choices
        .iter()
        .take(FROM_EACH_GAME)
        .map(|&turn| history.at(turn).so_far())
        .collect()
}

fn in_words(history: &History<Mancala>, advice: &Advice<Mancala>) -> String {
    let now = history.now();
    let mover = now.to_move().unwrap();
    let mut terms = Terms::against(Seat::CLASSIC, 0);
    if mover == Player::Two {
        (terms.seats.one, terms.seats.two) = (Seat::CLASSIC, Seat::Person);
    }
    let why = reason::why(&game::Game::new(history.clone(), terms), advice);
    let [own, other] = [mover, mover.other()].map(|player| words::joined(now.row(player), " "));
    format!(
        "{:?} {own} / {other}, lead {}: hole {}. {}",
        now.board(),
        now.lead(mover),
        advice.chosen().unwrap(),
        words::joined(why.iter().map(|note| note.full()), " ")
    )
}

/// Checks every claim, and says whether one that the hint tells is untrue of some other move.
fn is_explained(game: &Game, advice: &Advice<Mancala>, hint: &str) -> bool {
    let reason = &advice.reason;
    for idea in &reason.ideas {
        assert!(
            Mancala::holds(idea, game, &reason.line),
            "{idea:?} in {hint}"
        );
    }
    if let Some(instead) = advice.findings.instead {
        let turn = &turns_of(game, &reason.line)[0];
        assert!(
            follows_only_that_hole(instead, game, turn, advice),
            "{instead:?} in {hint}"
        );
        return true;
    }
    let falls_short = |idea| {
        game.sowings()
            .any(|other| beside_claim(idea, &[other]) == Some(Ordering::Less))
    };
    reason.ideas.iter().take(2).any(falls_short)
}

fn follows_only_that_hole(
    instead: Instead,
    game: &Game,
    turn: &[Sowing],
    advice: &Advice<Mancala>,
) -> bool {
    let other = game.sow(instead.hole).unwrap();
    let replies_to = |sowing: &Sowing| {
        Vec::from_iter(
            sowing
                .after
                .sowings()
                .filter(|reply| reply.player != sowing.player),
        )
    };
    let allowed = replies_to(&other);
    let allowed_anyway = replies_to(turn.last().unwrap());
    let only_now = |hole, is_sharp: fn(&Sowing) -> bool| {
        allowed
            .iter()
            .any(|reply| reply.hole == hole && is_sharp(reply))
            && !allowed_anyway.iter().any(is_sharp)
    };
    match instead.sequel {
        Sequel::Capture(capture) => {
            makes(&allowed, capture)
                && allowed_anyway
                    .iter()
                    .all(|reply| reply.captured < capture.marbles)
        }
        Sequel::Tuzdyk(hole) => only_now(hole, |reply| reply.makes_tuzdyk),
        Sequel::ExtraTurn(hole) => only_now(hole, Sowing::extra_turn),
        Sequel::Setback { marbles, turns } => {
            let lead = |sowing| lead_within(game, sowing, turns, -1000, 1000);
            lead(&turn[0]) - lead(&other) == marbles
        }
        Sequel::Proved(proof) => {
            let verdict =
                Solver::new().judge_in(game, instead.hole, &mut Budget::nodes(30 * NODES));
            let again = Proof::from(verdict.unwrap());
            let is_same = |extent: Extent| again.extent == Some(extent);
            again.value == proof.value
                && proof.extent.is_none_or(is_same)
                && advice.rating.proof() != Some(proof)
        }
    }
}

/// The sower's lead in the end zones after so many turns, if that is between the bounds.
fn lead_within(game: &Game, sowing: &Sowing, turns: u8, mut low: i32, mut high: i32) -> i32 {
    let game = game.after(sowing);
    if sowing.ending.is_some() || (turns == 1 && !sowing.extra_turn()) {
        return game.position().lead(sowing.player);
    }
    for next in game.sowings().rev() {
        if low >= high {
            break;
        } else if sowing.extra_turn() {
            low = low.max(lead_within(&game, &next, turns, low, high));
        } else {
            high = high.min(-lead_within(&game, &next, turns - 1, -high, -low));
        }
    }
    if sowing.extra_turn() { low } else { high }
}

/// Hole 1 is the quickest to prove a win for, and gives 6 marbles away.
#[test]
fn a_win_without_its_margin_is_hinted_by_the_hole_that_looks_best() {
    let holes = [2, 3, 6, 5].map(|label| Board::Kalah.hole(label).unwrap());
    let question = Advise::<Mancala> {
        history: History::replay(Position::start(Board::Kalah, Player::Two), holes).unwrap(),
        scope: Scope::Best,
        is_against_classic: false,
    };
    let advice = question.answer(
        &mut Coach::default(),
        &mut Budget::nodes(20_000_000),
        &mut |_| {},
    );
    assert_eq!(advice.rating.value(), Some(game::Value::Win));
    assert_ne!(advice.chosen().unwrap().label(), 1);
}
