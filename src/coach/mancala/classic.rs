//! Whether the Classic computer can still be beaten.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::coach::Slip;
use crate::coach::slip::doubtful_moves;
use crate::game::{self, Mancala, Ply, Seat};
use crate::mancala::{Game, Hole, Player, Position, Value};
use crate::search::{Budget, Spent};

/// This bounds the memory that the search takes.
const MOST_NODES: u64 = 200_000;
/// Copying this many earlier positions costs about as much as one sowing.
const POSITIONS_PER_NODE: u64 = 4;

/// Whether the Classic computer can still be beaten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Classic {
    BeatenBy(Hole),
    /// It cannot be beaten, but this hole leads to a draw.
    HeldBy(Hole),
    Unbeatable,
}

/// A game that the player can bring about, and the hole that they sow first on the way to it.
#[derive(Clone)]
struct Reached {
    game: Game,
    first: Option<Hole>,
}

impl Classic {
    /// The hole that does better than a loss.
    pub fn way_out(self) -> Option<Hole> {
        match self {
            Self::BeatenBy(hole) | Self::HeldBy(hole) => Some(hole),
            Self::Unbeatable => None,
        }
    }
}

pub fn beat_classic(game: &Game, budget: &mut Budget) -> Result<Classic, Spent> {
    match game.position().to_move() {
        Some(player) => budget.lend(MOST_NODES, |budget| search(game, player, budget)),
        None => Ok(Classic::Unbeatable),
    }
}

/// Classic never varies, so this is a puzzle for one: a search of all that `player` can bring about.
fn search(start: &Game, player: Player, budget: &mut Budget) -> Result<Classic, Spent> {
    let at_stake = start.position().at_stake();
    let most_moves = start.position().board().holes().count();
    let mut reached = vec![Reached {
        game: start.clone(),
        first: None,
    }];
    let mut seen = HashSet::from([*start.position()]);
    let mut queue = BinaryHeap::from([(0, Reverse(0))]);
    let mut first_draw = None;
    while let Some((_, Reverse(index))) = queue.pop() {
        let Reached { game, first } = reached[index].clone();
        reached.try_reserve(most_moves)?;
        seen.try_reserve(most_moves)?;
        queue.try_reserve(most_moves)?;
        for sowing in game.sowings() {
            budget.spend_many(1 + game.earlier().len() as u64 / POSITIONS_PER_NODE)?;
            let first = first.unwrap_or(sowing.hole);
            let next = after_classics_turn(game.after(&sowing), player.other());
            let position = *next.position();
            let is_over = position.outcome().is_some();
            if is_over && position.lead(player) > 0 {
                return Ok(Classic::BeatenBy(first));
            }
            if is_over && position.lead(player) == 0 {
                first_draw.get_or_insert(first);
            }
            if is_over || is_hopeless(&position, player, at_stake) {
                continue;
            }
            // With another past, the same position may be worth something else.
            if !next.earlier().is_empty() || seen.insert(position) {
                queue.push((priority(&position, player), Reverse(reached.len())));
                reached.push(Reached {
                    game: next,
                    first: Some(first),
                });
            }
        }
    }
    Ok(first_draw.map_or(Classic::Unbeatable, Classic::HeldBy))
}

/// Where play can go round in circles the search takes the shortest way, which always makes progress.
/// Elsewhere there are too many ways for that, and it takes the most promising.
fn priority(position: &Position, player: Player) -> i32 {
    if position.board().rules().can_cycle {
        0
    } else {
        position.lead(player)
    }
}

/// Whether the opponent has banked half of the marbles, and will keep them.
fn is_hopeless(position: &Position, player: Player, at_stake: u8) -> bool {
    let banked = u32::from(position.end_zone(player.other()));
    !position.board().rules().sweep_decides && 2 * banked >= at_stake.into()
}

fn after_classics_turn(mut game: Game, classic: Player) -> Game {
    while game.position().to_move() == Some(classic)
        && let Some(hole) = game.position().classic_choice()
        && let Ok(sowing) = game.sow(hole)
    {
        game.follow(&sowing);
    }
    game
}

/// The last move in place of which another would have beaten Classic.
pub fn last_chance(game: &game::Game<Mancala>, budget: &mut Budget) -> Option<Slip<Mancala>> {
    if game.terms.seats.opponent() != Seat::CLASSIC {
        return None;
    }
    // `--moves` and the best line can make the computer play unlike Classic, and nothing before
    // such a move can be compared.
    let is_unlike_classic = |ply: &Ply<Mancala>| {
        !game.is_person(ply.player) && ply.before.classic_choice() != Some(ply.step)
    };
    let last_unlike = game.history().plies().filter(is_unlike_classic).last();
    for ply in doubtful_moves(game) {
        if last_unlike.is_some_and(|unlike| ply.index < unlike.index) {
            break;
        }
        let before = game.history().at(ply.index);
        if let Classic::BeatenBy(hole) = beat_classic(before.state(), budget).ok()? {
            return Some(Slip::at(&ply, hole, Value::Win));
        }
    }
    None
}
