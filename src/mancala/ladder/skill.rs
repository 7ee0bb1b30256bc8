//! How a level of the ladder chooses a hole. It either thinks, or moves in haste as a person does: it
//! takes what looks best at once, overlooks the reply, and may count a long sowing wrongly.

use rand_core::Rng;
use rand_pcg::Pcg32;

use crate::mancala::solver::rank;
use crate::mancala::{Game, Hole, Sowing};
use crate::search::Budget;

/// Fewer marbles than this are taken in at a glance, and never miscounted.
const LONG_SOWING: u8 = 5;
/// In haste, this percentage of the long sowings is counted one marble too long or too short.
const MISCOUNTS: u8 = 70;
/// More than any sowing can take.
const WORTH_OF_A_WIN: i32 = 1000;
const SEARCH_MEGABYTES: usize = 1;

#[derive(Clone, Copy)]
pub(super) struct Skill {
    /// What it spends when it thinks, on Master's own estimate.
    pub nodes: u64,
    /// The percentage of its moves that it makes in haste.
    pub haste: u8,
    /// The percentage of its own holes that it then looks at.
    pub notices: u8,
}

impl Skill {
    /// Takes the first of equally good `holes`.
    pub fn choose(
        self,
        game: &Game,
        holes: &[Hole],
        random: &mut Pcg32,
        budget: &mut Budget,
    ) -> Option<Hole> {
        if happens(self.haste, random) {
            return self.choose_in_haste(game, holes, random);
        }
        let likeliest = budget.lend(self.nodes, |budget| {
            rank(game, holes, SEARCH_MEGABYTES, budget)
        });
        likeliest.first().copied()
    }

    fn choose_in_haste(self, game: &Game, holes: &[Hole], random: &mut Pcg32) -> Option<Hole> {
        let mut sowings = holes.iter().filter_map(|&hole| game.sow(hole).ok());
        // It always has two to compare, so no move is ever made blindly.
        let mut noticed: Vec<Sowing> = sowings.by_ref().take(2).collect();
        noticed.extend(sowings.filter(|_| happens(self.notices, random)));
        // Of equals, `max_by_key` takes the last.
        let best = noticed
            .iter()
            .rev()
            .max_by_key(|sowing| appeal(&imagine(sowing, random)));
        best.map(|sowing| sowing.hole)
    }
}

fn happens(percent: u8, random: &mut Pcg32) -> bool {
    random.next_u32() % 100 < percent.into()
}

/// What a hasty player expects this sowing to do.
fn imagine(sowing: &Sowing, random: &mut Pcg32) -> Sowing {
    let marbles = sowing.before.at(sowing.from);
    if marbles < LONG_SOWING || !happens(MISCOUNTS, random) {
        return *sowing;
    }
    let mut miscounted = sowing.before;
    miscounted.bowls[miscounted.board.bowl(sowing.from)] = if happens(50, random) {
        marbles + 1
    } else {
        marbles - 1
    };
    miscounted.sow(sowing.hole).unwrap_or(*sowing)
}

fn appeal(sowing: &Sowing) -> i32 {
    match sowing.ending {
        Some(_) => WORTH_OF_A_WIN * sowing.after.lead(sowing.player).signum(),
        None => sowing.temptation(),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::mancala::{Board, Player, Position};

    /// The holes that a level with so much haste chooses in Oware, over many tries.
    fn choices(rows: [&[u8]; 2], haste: u8) -> Vec<u8> {
        let captured = 48 - rows.concat().iter().sum::<u8>();
        let end_zones = [captured / 2, captured - captured / 2];
        let game = Game::new(Position::new(Board::Oware, rows, end_zones, Player::One).unwrap());
        let skill = Skill {
            nodes: 1000,
            haste,
            notices: 100,
        };
        let holes: Vec<Hole> = game.position().legal_holes().collect();
        let choice = |seed| {
            skill.choose(
                &game,
                &holes,
                &mut Pcg32::new(seed, 0),
                &mut Budget::unlimited(),
            )
        };
        let labels: BTreeSet<u8> = (0..50).filter_map(choice).map(Hole::label).collect();
        labels.into_iter().collect()
    }

    #[test]
    fn in_haste_it_takes_a_capture_and_overlooks_a_bigger_reply() {
        // Hole 6 captures 2, but then the opponent's hole 6 captures 9.
        let rows: [&[u8]; 2] = [&[2, 2, 2, 0, 4, 1], &[1, 0, 0, 0, 0, 3]];
        assert_eq!(choices(rows, 100), [6]);
        assert!(!choices(rows, 0).contains(&6));
    }

    #[test]
    fn only_a_long_sowing_is_miscounted() {
        // Hole 2 would capture 3 if it had one marble more, and hole 6 does capture 2.
        let long: [&[u8]; 2] = [&[0, 6, 0, 0, 0, 1], &[1, 4, 2, 0, 0, 0]];
        assert_eq!(choices(long, 100), [2, 6]);
        let short: [&[u8]; 2] = [&[0, 0, 0, 4, 0, 1], &[1, 4, 2, 0, 0, 0]];
        assert_eq!(choices(short, 100), [6]);
    }
}
