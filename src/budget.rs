//! How much work a search may do.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A limit on a search. Searches draw on it, so one budget can bound several.
///
/// A budget of nodes gives the same answer on every machine; a budget of time does not.
#[derive(Clone, Debug)]
pub struct Budget {
    spent: u64,
    /// `spent` at which the limits are next looked at.
    checkpoint: u64,
    nodes: u64,
    deadline: Option<Instant>,
    cancelled: Option<Arc<AtomicBool>>,
}

/// The search must stop. What it proved so far still holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spent;

impl Budget {
    /// The clock is slow beside a node, so it is read only this often.
    const NODES_PER_CHECK: u64 = 4096;

    /// No limit.
    pub fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// About this many nodes. A node is a small, fixed amount of work, such as visiting a position.
    pub fn nodes(nodes: u64) -> Self {
        Self { spent: 0, checkpoint: 0, nodes, deadline: None, cancelled: None }
    }

    /// At most this long, from now.
    pub fn time(limit: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(limit), ..Self::unlimited() }
    }

    /// Also ends when another thread sets this flag.
    #[must_use]
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancelled: Some(flag), ..self }
    }

    /// The nodes spent so far.
    pub fn spent(&self) -> u64 {
        self.spent
    }

    #[inline]
    pub(crate) fn spend(&mut self) -> Result<(), Spent> {
        self.spend_many(1)
    }

    #[inline]
    pub(crate) fn spend_many(&mut self, nodes: u64) -> Result<(), Spent> {
        if self.spent >= self.checkpoint {
            self.check()?;
            self.checkpoint = self.nodes.min(self.spent + Self::NODES_PER_CHECK);
        }
        self.spent += nodes;
        Ok(())
    }

    #[cold]
    pub(crate) fn check(&self) -> Result<(), Spent> {
        let is_spent = self.spent >= self.nodes
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
            || self.cancelled.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed));
        if is_spent { Err(Spent) } else { Ok(()) }
    }

    pub(crate) fn time_left(&self) -> Duration {
        self.deadline.map_or(Duration::MAX, |it| it.saturating_duration_since(Instant::now()))
    }

    /// Runs `search` for at most this much of the budget's time.
    pub(crate) fn lend_time<T>(
        &mut self,
        time: Duration,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let whole = self.deadline;
        self.deadline = [whole, Instant::now().checked_add(time)].into_iter().flatten().min();
        self.checkpoint = 0;
        let found = search(self);
        self.deadline = whole;
        found
    }

    /// Runs `search` on at most `nodes` of this budget.
    pub(crate) fn lend<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let whole = self.nodes;
        (self.nodes, self.checkpoint) = (whole.min(self.spent.saturating_add(nodes)), 0);
        let found = search(self);
        self.nodes = whole;
        found
    }
}
