use proptest::prelude::*;

use super::testing::{TWO_PEOPLE, mancala_start};
use super::*;
use crate::formats::play_on;
use crate::mancala::{Board, Hole, IllegalSowing};

/// Both sides' moves in a game of the Cross that Player 2 wins.
const WHOLE_GAME: [u32; 7] = [5, 8, 7, 0, 9, 0, 8];

fn hole(label: u32) -> Hole {
    Board::Cross.hole(label).unwrap()
}

fn cross_after(moves: &str) -> History<Mancala> {
    play_on(&mancala_start(Board::Cross), moves)
        .unwrap()
        .history
}

fn new_cross() -> Game<Mancala> {
    Game::new(mancala_start(Board::Cross), TWO_PEOPLE)
}

impl Game<Mancala> {
    /// Gives each hole to `command`, and says how often the game was counted.
    fn times_counted(&mut self, command: fn(Hole) -> Command<Mancala>, labels: &[u32]) -> usize {
        let mut events = Vec::new();
        for &label in labels {
            events.extend(self.apply(command(hole(label))).unwrap());
        }
        events
            .iter()
            .filter(|&&event| event == Event::Counted)
            .count()
    }
}

fn check_undo_and_redo<R: Rules>(mut game: Game<R>, picks: &[usize]) {
    for pick in picks {
        let before = *game.now();
        let legal = game.history().legal_moves();
        if legal.is_empty() {
            break;
        }
        let step = legal[pick % legal.len()];
        game.apply(Command::Play(step)).unwrap();
        let after = game.history().clone();

        assert_eq!(game.apply(Command::Undo), Ok(vec![Event::Undone(1)]));
        assert_eq!(*game.now(), before);
        assert_eq!(game.history().undone(), [step]);

        assert_eq!(game.apply(Command::Redo), Ok(vec![Event::Redone(1)]));
        assert_eq!(*game.history(), after);
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]
    #[test]
    fn undo_inverts_a_move_and_redo_repeats_it(picks: Vec<usize>) {
        for variant in Variant::all() {
            with_game!(testing::start(variant), game => check_undo_and_redo(game, &picks));
        }
    }
}

#[test]
fn a_new_move_replaces_the_undone_ones_but_a_refused_one_does_not() {
    let mut game = Game::new(cross_after("3 5 7"), TWO_PEOPLE);
    game.apply(Command::GoTo(1)).unwrap();

    let refusal = Refusal::Illegal(IllegalSowing::Empty(hole(3)));
    assert_eq!(game.apply(Command::Play(hole(3))), Err(refusal));
    assert_eq!(game.history().undone().len(), 2);

    game.apply(Command::Play(hole(6))).unwrap();
    assert_eq!(*game.history(), cross_after("3 6"));
}

#[test]
fn only_the_first_ending_is_counted() {
    let mut game = new_cross();
    assert_eq!(game.times_counted(Command::Play, &WHOLE_GAME), 1);
    assert!(!game.credit().is_helped);

    game.apply(Command::GoTo(0)).unwrap();
    assert_eq!(game.times_counted(Command::Play, &WHOLE_GAME), 0);
}

#[test]
fn an_ending_by_the_best_line_is_not_counted_but_the_players_own_later_one_is() {
    let mut game = new_cross();
    assert_eq!(game.times_counted(Command::Show, &WHOLE_GAME), 0);

    game.apply(Command::GoTo(0)).unwrap();
    assert_eq!(game.times_counted(Command::Play, &WHOLE_GAME), 1);
    assert!(game.credit().is_helped);
}

#[test]
fn a_copy_of_a_game_is_never_counted() {
    let mut copy = new_cross().tried_from(0);
    assert_eq!(copy.times_counted(Command::Play, &WHOLE_GAME), 0);
}

#[test]
fn advice_is_help_only_while_the_game_goes_on() {
    let mut unfinished = new_cross();
    unfinished.take_advice();
    assert!(unfinished.credit().is_helped);

    let mut finished = new_cross();
    finished.times_counted(Command::Play, &WHOLE_GAME);
    finished.take_advice();
    assert!(!finished.credit().is_helped);
}
