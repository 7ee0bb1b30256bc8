//! Solves one level by working backwards from its captures and its ends.
//!
//! It asks first who is sure of all the marbles, then of one fewer, and so on. A mover is sure of
//! so many if any move makes them so, and a waiter if every move does. Each position that is
//! settled tells those that lead to it. Of the rest, a player is sure of so many where they can keep
//! that many at home for ever.

use bytemuck::Zeroable;

use super::level::{Level, Numbering, Role, Share, share_by_capture, share_by_sweep};
use crate::mancala::solver::guesser::Guessable;
use crate::mancala::solver::packed::Oware;
use crate::search::memory;

/// What solving a level takes for each position, with the level itself.
pub(super) const BYTES_FOR_A_POSITION: usize = size_of::<Node>() + size_of::<[Share; 2]>();

#[derive(Clone, Copy, Zeroable)]
struct Node {
    /// By role. Each is empty until it is settled.
    shares: [Share; 2],
    /// By role: what the player gets by the mover's best move that leaves the level.
    by_leaving: [u8; 2],
    /// The quiet moves after which the waiter is not yet sure of enough.
    open_moves: u8,
    in_movers_row: u8,
}

/// A share that has just been settled.
type News = (u32, Role);

struct Retrograde {
    numbering: Numbering,
    nodes: Vec<Node>,
    news: Vec<News>,
}

/// The next level after `lower`, unless the system refuses the memory.
pub(super) fn solve(lower: &[&Level]) -> Option<Level> {
    let numbering = Numbering::new(lower.len());
    let mut nodes: Vec<Node> = memory::zeroed(numbering.count)?;
    memory::prefer_huge_pages(&mut nodes);
    for (number, node) in nodes.iter_mut().enumerate() {
        *node = Node::new(numbering.position(number), lower);
    }
    let mut retrograde = Retrograde {
        numbering,
        nodes,
        news: Vec::new(),
    };
    for marbles in (1..=numbering.marbles as u8).rev() {
        retrograde.settle_by_leaving(marbles);
        // A plan with more steps than a share can count goes on with one marble fewer.
        let mut shares = (1..=u8::MAX).map(|steps| Share::new(marbles, steps));
        retrograde.spread_all_news(&mut shares);
        // A second search for circles, after this one's news, would find next to nothing.
        if let Some(share) = shares.next() {
            retrograde.settle_safe_circles(share)?;
            retrograde.spread_all_news(&mut shares);
        }
    }
    let mut shares = memory::zeroed(numbering.count)?;
    for (shares, node) in shares.iter_mut().zip(retrograde.nodes) {
        *shares = node.shares;
    }
    Some(Level { numbering, shares })
}

impl Node {
    fn new(position: Oware, lower: &[&Level]) -> Self {
        let mut node = Self {
            by_leaving: [0, u8::MAX],
            in_movers_row: share_by_sweep(position, Role::Mover),
            ..Self::zeroed()
        };
        let mut has_move = false;
        for after in position.moves() {
            has_move = true;
            match Role::BOTH.map(|role| share_by_capture(lower, after, role)) {
                [Some(for_mover), Some(for_waiter)] => {
                    let [best, worst] = node.by_leaving;
                    node.by_leaving = [best.max(for_mover), worst.min(for_waiter)];
                }
                _ => node.open_moves += 1,
            }
        }
        if !has_move {
            node.by_leaving = Role::BOTH.map(|role| share_by_sweep(position, role));
        }
        node
    }

    #[inline]
    fn is_settled(&self, role: Role) -> bool {
        self.shares[role as usize] != Share::default()
    }

    /// Whether the player has so many of the marbles `in_play` at home, and no capture takes them away.
    #[inline]
    fn may_be_safe(&self, marbles: u8, in_play: u8, role: Role) -> bool {
        let at_worst = match role {
            Role::Mover => self.in_movers_row,
            Role::Waiter => (in_play - self.in_movers_row).min(self.by_leaving[role as usize]),
        };
        at_worst >= marbles && !self.is_settled(role)
    }

    /// Whether the player is sure of so many, with no further news of the quiet moves.
    #[inline]
    fn is_sure_of(&self, marbles: u8, role: Role) -> bool {
        self.by_leaving[role as usize] >= marbles && (role == Role::Mover || self.open_moves == 0)
    }
}

impl Retrograde {
    fn settle_by_leaving(&mut self, marbles: u8) {
        for (number, node) in (0..).zip(&mut self.nodes) {
            for role in Role::BOTH {
                if node.is_sure_of(marbles, role) && !node.is_settled(role) {
                    node.shares[role as usize] = Share::new(marbles, 0);
                    self.news.push((number, role));
                }
            }
        }
    }

    /// Each step away from the first news takes the next of these shares.
    fn spread_all_news(&mut self, shares: &mut impl Iterator<Item = Share>) {
        while !self.news.is_empty()
            && let Some(share) = shares.next()
        {
            self.spread_news(share);
        }
    }

    /// Settles with this share each player who can keep that many marbles in their own row for ever,
    /// and so has them whichever position returns. `None` if the system refuses the memory.
    fn settle_safe_circles(&mut self, share: Share) -> Option<()> {
        let mut is_safe: Vec<[bool; 2]> = memory::zeroed(self.nodes.len())?;
        for (is_safe, node) in is_safe.iter_mut().zip(&self.nodes) {
            *is_safe = Role::BOTH
                .map(|role| node.may_be_safe(share.sure(), self.numbering.marbles as u8, role));
        }
        for number in 0..self.nodes.len() {
            for role in Role::BOTH {
                if is_safe[number][role as usize] {
                    self.strike_out_if_unsafe(self.numbering.position(number), role, &mut is_safe);
                }
            }
        }
        for (number, (node, is_safe)) in (0..).zip(self.nodes.iter_mut().zip(is_safe)) {
            for role in Role::BOTH
                .into_iter()
                .filter(|&role| is_safe[role as usize])
            {
                node.shares[role as usize] = share;
                self.news.push((number, role));
            }
        }
        Some(())
    }

    /// Striking one position out puts in doubt those that lead to it.
    fn strike_out_if_unsafe(&self, position: Oware, role: Role, is_safe: &mut [[bool; 2]]) {
        let mut in_doubt = vec![(position, role)];
        while let Some((position, role)) = in_doubt.pop() {
            let number = self.numbering.number(position);
            if is_safe[number][role as usize] && !self.can_stay_safe(position, role, is_safe) {
                is_safe[number][role as usize] = false;
                position.each_quiet_predecessor(|before| in_doubt.push((before, role.swapped())));
            }
        }
    }

    fn can_stay_safe(&self, position: Oware, role: Role, is_safe: &[[bool; 2]]) -> bool {
        let is_quiet = |after: &Oware| after.marbles_in_play() == position.marbles_in_play();
        let mut quiet_moves = position.moves().filter(is_quiet);
        let is_enough = |after| {
            let number = self.numbering.number(after);
            is_safe[number][role.swapped() as usize]
                || self.nodes[number].is_settled(role.swapped())
        };
        match role {
            Role::Mover => quiet_moves.any(is_enough),
            Role::Waiter => quiet_moves.all(is_enough),
        }
    }

    /// Settles with this share whatever the latest news makes sure of it.
    fn spread_news(&mut self, share: Share) {
        let numbering = self.numbering;
        for (number, later_role) in std::mem::take(&mut self.news) {
            let role = later_role.swapped();
            numbering
                .position(number as usize)
                .each_quiet_predecessor(|before| {
                    let number = numbering.number(before);
                    let node = &mut self.nodes[number];
                    if role == Role::Waiter {
                        node.open_moves -= 1;
                    }
                    let is_sure = role == Role::Mover || node.is_sure_of(share.sure(), role);
                    if is_sure && !node.is_settled(role) {
                        node.shares[role as usize] = share;
                        self.news.push((number as u32, role));
                    }
                });
        }
    }
}
