//! Advice on a Mancala position, and the review of a finished game.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::{Scope, in_rounds};
use crate::budget::{Budget, Spent};
use crate::game::MancalaGame;
use crate::mancala::{
    Board, Detail, Estimate, Hole, Opponent, Player, Position, Solver, Value, Verdict, estimates,
};

/// About a tenth of a second each: the first answer comes well within one.
const FIRST_PROOF_NODES: u64 = 1_000_000;
const ESTIMATE_NODES: u64 = 1_000_000;
/// Bounds the memory that the search against Classic takes.
const CLASSIC_NODES: u64 = 200_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    pub best: Option<(Hole, Verdict)>,
    /// The moves that are proved so far.
    pub each: Vec<(Hole, Verdict)>,
    /// Best first. Empty where a proof came at once.
    pub estimates: Vec<(Hole, Estimate)>,
    pub classic: Option<Classic>,
}

/// Whether the Classic computer can still be beaten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Classic {
    BeatenBy(Hole),
    Unbeatable,
}

impl Advice {
    /// The hole to recommend: a way out against Classic, else the proved best, else the likeliest.
    pub fn hole(&self) -> Option<Hole> {
        let best = self.best.map(|(hole, _)| hole);
        self.escape().or(best).or(self.estimates.first().map(|&(hole, _)| hole))
    }

    /// A hole that beats Classic, where every hole loses to perfect play.
    pub fn escape(&self) -> Option<Hole> {
        match (self.best?.1.value, self.classic?) {
            (Value::Loss, Classic::BeatenBy(hole)) => Some(hole),
            _ => None,
        }
    }

    /// `best`, unless it is a loss of unknown margin: any hole at all keeps that.
    pub fn proved_best(&self, board: Board) -> Option<(Hole, Verdict)> {
        self.best.filter(|(_, verdict)| verdict.value != Value::Loss || verdict.is_complete(board))
    }

    pub fn verdict(&self, hole: Hole) -> Option<Verdict> {
        self.each.iter().find(|(judged, _)| *judged == hole).map(|&(_, verdict)| verdict)
    }

    fn record(&mut self, hole: Hole, verdict: Verdict) {
        self.each.retain(|(judged, _)| *judged != hole);
        self.each.push((hole, verdict));
    }
}

/// For a player who is waiting: something quick first, then `prove`.
pub fn advise(
    solver: &mut Solver,
    position: &Position,
    scope: Scope,
    against_classic: bool,
    budget: &mut Budget,
    mut progress: impl FnMut(&Advice),
) -> Advice {
    let holes: Vec<_> = position.legal_holes().collect();
    let best = budget.lend(FIRST_PROOF_NODES, |budget| solver.best(position, budget));
    let mut advice = Advice {
        best: best.filter(|(_, verdict)| verdict.is_complete(position.board())),
        ..Advice::default()
    };
    if advice.best.is_none() {
        advice.estimates =
            budget.lend(ESTIMATE_NODES, |budget| estimates(position, &holes, u8::MAX, budget));
    }
    progress(&advice);
    if against_classic {
        advice.classic = match advice.best {
            Some((hole, verdict)) if verdict.value == Value::Win => Some(Classic::BeatenBy(hole)),
            _ => beat_classic(position, budget).ok(),
        };
        progress(&advice);
    }
    prove(solver, position, scope, advice, budget, progress)
}

/// Adds what can be proved: the values first, since Kalah's margins cost far more.
pub fn prove(
    solver: &mut Solver,
    position: &Position,
    scope: Scope,
    mut advice: Advice,
    budget: &mut Budget,
    mut progress: impl FnMut(&Advice),
) -> Advice {
    let mut holes: Vec<_> = position.legal_holes().collect();
    holes.sort_by_key(|&hole| advice.estimates.iter().position(|(likely, _)| *likely == hole));
    for detail in [Detail::Value, Detail::Margin] {
        let is_open = |known: Option<Verdict>| {
            known.is_none_or(|it| detail == Detail::Margin && !it.is_complete(position.board()))
        };
        if is_open(advice.best.map(|(_, verdict)| verdict)) {
            advice.best = solver.best_to(detail, position, &holes, 1, budget).or(advice.best);
            progress(&advice);
        }
        if let Some((hole, verdict)) = advice.best {
            advice.record(hole, verdict);
        }
        let open: Vec<_> = holes
            .iter()
            .copied()
            .filter(|&hole| scope == Scope::Each && is_open(advice.verdict(hole)))
            .collect();
        in_rounds(open, budget, |hole, budget| {
            let Some(verdict) = solver.judge_to(detail, position, hole, budget) else {
                return false;
            };
            advice.record(hole, verdict);
            progress(&advice);
            true
        });
    }
    advice
}

/// Classic never varies, so this is a puzzle for one: a search of everything the player to move can bring about.
fn beat_classic(start: &Position, budget: &mut Budget) -> Result<Classic, Spent> {
    let Some(player) = start.to_move() else { return Ok(Classic::Unbeatable) };
    // The Cross can go round in circles, so it takes the shortest way, which always makes progress.
    // Kalah has too many ways for that, and takes the most promising.
    let promise =
        |position: &Position| if start.board() == Board::Kalah { position.lead(player) } else { 0 };
    let half = Player::BOTH.iter().map(|&side| start.swept_score(side)).sum::<u8>() / 2;
    let is_hopeless = |position: &Position| {
        start.board() == Board::Kalah && position.end_zone(player.other()) >= half
    };

    let mut found = vec![(*start, None)];
    let mut seen = HashSet::from([*start]);
    let mut queue = BinaryHeap::from([(0, Reverse(0))]);
    budget.lend(CLASSIC_NODES, |budget| {
        while let Some((_, Reverse(index))) = queue.pop() {
            let (position, first) = found[index];
            for sowing in position.sowings() {
                budget.spend()?;
                let (mut after, first) = (sowing.after, first.unwrap_or(sowing.hole));
                while after.to_move() == Some(player.other())
                    && let Some(reply) =
                        after.classic_choice().and_then(|hole| after.play(hole).ok())
                {
                    after = reply;
                }
                if after.outcome().is_some() && after.lead(player) > 0 {
                    return Ok(Classic::BeatenBy(first));
                }
                if after.outcome().is_none() && !is_hopeless(&after) && seen.insert(after) {
                    queue.push((promise(&after), Reverse(found.len())));
                    found.push((after, Some(first)));
                }
            }
        }
        Ok(Classic::Unbeatable)
    })
}

/// The move that threw a result away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slip {
    /// How many moves came before it.
    pub index: usize,
    pub player: Player,
    pub played: Hole,
    pub better: Hole,
    /// What the better hole would have kept.
    pub kept: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// Against perfect play. An error if time ran out before any was found.
    pub slip: Result<Option<Slip>, Spent>,
    /// The last moment at which Classic could still be beaten.
    pub last_chance: Option<Slip>,
}

impl Review {
    /// The moment to try again from.
    pub fn turning_point(&self) -> Option<Slip> {
        self.slip.ok().flatten().or(self.last_chance)
    }
}

/// Works back from the end, where positions are quickest to prove, through the moves of each person who did not win.
pub fn review(solver: &mut Solver, game: &MancalaGame, budget: &mut Budget) -> Review {
    let result = |player| Value::of_lead(game.history.now().lead(player));
    let decisions = || {
        let steps = game.history.steps().enumerate().rev();
        let steps = steps.filter_map(|(index, (position, played))| {
            Some((index, position, position.to_move()?, played))
        });
        steps.filter(|&(_, _, player, _)| game.is_human(player) && result(player) != Value::Win)
    };

    // `--moves` and the best line can make the computer play unlike Classic, and nothing before that is comparable.
    let is_unlike_classic = |(position, played): (&Position, Hole)| {
        !game.awaits_human(position) && position.classic_choice() != Some(played)
    };
    let since = game.history.steps().rposition(is_unlike_classic);
    let against_classic = decisions()
        .take_while(|&(index, ..)| game.opponent == Opponent::Classic && Some(index) > since);
    let chances =
        against_classic.map_while(|(index, position, player, played)| {
            match beat_classic(position, budget).ok()? {
                Classic::BeatenBy(better) => {
                    Some(Some(Slip { index, player, played, better, kept: Value::Win }))
                }
                Classic::Unbeatable => Some(None),
            }
        });
    let last_chance = chances.flatten().next();
    let slip = decisions().find_map(|(index, position, player, played)| {
        let holes: Vec<_> = position.legal_holes().collect();
        let Some((better, verdict)) = solver.best_to(Detail::Value, position, &holes, 1, budget)
        else {
            return Some(Err(Spent));
        };
        (verdict.value > result(player)).then_some(Ok(Slip {
            index,
            player,
            played,
            better,
            kept: verdict.value,
        }))
    });
    let slip = slip.transpose();
    // Where one moment lost both, one better hole is enough to name.
    let both = slip.ok().flatten().filter(|slip| {
        slip.kept == Value::Win && last_chance.is_some_and(|chance| chance.index == slip.index)
    });
    Review { slip, last_chance: both.or(last_chance) }
}
