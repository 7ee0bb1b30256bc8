//! The game as it stood before each of its moves, without a replay from the start for each.

use crate::game::{History, Ply, Rules};

pub(super) struct Moments<R: Rules> {
    plies: Vec<Ply<R>>,
}

impl<R: Rules> Moments<R> {
    pub(super) fn of(history: &History<R>) -> Self {
        Self {
            plies: history.plies().collect(),
        }
    }

    /// The game before the move with this index. It replays only the moves that still bear on it.
    pub(super) fn before(&self, index: usize) -> R::State {
        let earlier = &self.plies[..index];
        let last_to_forget = earlier.iter().rposition(|ply| R::forgets_past(&ply.played));
        let first = last_to_forget.map_or(0, |last| last + 1);
        let mut state = R::begin(self.plies[first].before);
        for ply in &earlier[first..] {
            R::play(&mut state, ply.step).expect("the rules accepted these moves before");
        }
        state
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::{self, for_every_start};

    #[test]
    fn a_moment_is_what_a_replay_from_the_start_gives() {
        fn check<R: Rules>(start: History<R>) {
            let history = testing::played_by(start, &Vec::from_iter(0..200));
            let moments = Moments::of(&history);
            for index in 0..history.played().len() {
                assert_eq!(&moments.before(index), history.at(index).state());
            }
        }
        for_every_start!(check);
    }
}
