use proptest::prelude::*;

use super::*;
use crate::mancala::Board;

proptest! {
    #![proptest_config(crate::testing::seeded(64))]
    #[test]
    fn undo_inverts_a_move_and_redo_repeats_it(picks: Vec<usize>) {
        for start in Variant::all().map(testing::start) {
            let mut game = Game::new(History::new(start), Some(Opponent::Human), 0);
            for pick in &picks {
                let (before, moves) = (*game.now(), game.now().legal_moves());
                let Some(&step) = moves.get(pick % moves.len().max(1)) else { break };
                let events = game.apply(Command::Play(step));
                prop_assert_eq!(events.contains(&Event::Ended), game.is_over());
                let after = game.history.clone();
                prop_assert_eq!(game.apply(Command::Undo), [Event::Undone(1)]);
                prop_assert_eq!((game.now(), game.history.undone()), (&before, &[step][..]));
                prop_assert_eq!(game.apply(Command::Redo)[0], Event::Redone(1));
                prop_assert_eq!(&game.history, &after);
            }
        }
    }
}

#[test]
fn a_new_move_replaces_the_undone_ones_but_a_refused_one_does_not() {
    let mut game = Game::new(testing::cross("3 5 7"), Some(Opponent::Classic), 0);
    game.apply(Command::GoTo(1));
    let [three, six] = [3, 6].map(|label| Board::Cross.hole(label).unwrap());
    let refusal = Event::Refused(IllegalSowing::Empty(three).into());
    assert_eq!(game.apply(Command::Play(Move::Sow(three))), [refusal]);
    assert_eq!(game.history.undone().len(), 2);
    game.apply(Command::Play(Move::Sow(six)));
    assert_eq!(game.history, testing::cross("3 6"));
}
