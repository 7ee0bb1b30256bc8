//! The game as it stood before each of its moves, without a replay from the start for each.

use crate::game::{Event, History, Ply};

pub(super) struct Moments {
    plies: Vec<Ply>,
}

impl Moments {
    pub(super) fn of(history: &History) -> Self {
        Self {
            plies: history.plies().collect(),
        }
    }

    /// The game before the move with this index. It goes back only as far as a position could still return.
    pub(super) fn before(&self, index: usize) -> History {
        let earlier = &self.plies[..index];
        let remembered = earlier.iter().rev().take_while(|ply| is_remembered(ply));
        let first = index - remembered.count();
        let moves = earlier[first..].iter().map(|ply| ply.played);
        History::replay(self.plies[first].before, moves)
            .expect("the rules accepted these moves before")
    }
}

fn is_remembered(ply: &Ply) -> bool {
    matches!(ply.event, Event::Sown(sowing) if !sowing.forgets_past())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Variant, testing};

    #[test]
    fn a_moment_is_what_a_replay_from_the_start_gives() {
        for variant in Variant::all() {
            let history = testing::played_by(testing::start(variant), &Vec::from_iter(0..200));
            let moments = Moments::of(&history);
            for index in 0..history.played().len() {
                let found = moments.before(index);
                let replayed = history.at(index);
                assert_eq!(found.now(), replayed.now());
                assert_eq!(found.mancala(), replayed.mancala());
            }
        }
    }
}
