//! How much work a search may do.

use std::collections::TryReserveError;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use super::{Cache, memory};

/// A limit on a search. Searches draw on it, so one budget can bound several.
///
/// A budget of nodes on one thread gives the same answer on every machine with memory enough. With a limit of time, or
/// more threads, how much gets proved may vary, but never what is true.
#[derive(Clone, Debug)]
pub struct Budget {
    spent: u64,
    /// The limits are next checked when `spent` reaches this.
    checkpoint: u64,
    nodes: u64,
    deadline: Option<Instant>,
    cancelled: Option<Arc<AtomicBool>>,
    threads: usize,
    megabytes: usize,
    cache: Option<Cache>,
}

/// The search must stop, for want of nodes, time or memory. What it proved so far still holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spent;

impl From<TryReserveError> for Spent {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

impl Budget {
    /// The clock is slow beside a node, so it is read only this often.
    const NODES_PER_CHECK: u64 = 512;

    /// No limit.
    pub fn unlimited() -> Self {
        Self::nodes(u64::MAX)
    }

    /// About this many nodes. A node is a small, fixed amount of work, such as visiting a position.
    pub fn nodes(nodes: u64) -> Self {
        Self {
            spent: 0,
            checkpoint: 0,
            nodes,
            deadline: None,
            cancelled: None,
            threads: 1,
            megabytes: usize::MAX,
            cache: None,
        }
    }

    /// At most this long, from now.
    pub fn time(limit: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(limit),
            ..Self::unlimited()
        }
    }

    /// Also ends when another thread sets this flag.
    #[must_use]
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        Self {
            cancelled: Some(flag),
            ..self
        }
    }

    /// Lets a long search use this many threads, and not only the caller's. More than the machine
    /// has cores count as that many.
    #[must_use]
    pub fn on_threads(self, threads: NonZeroUsize) -> Self {
        let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self {
            threads: threads.min(cores).get(),
            ..self
        }
    }

    /// Bounds the tables of searches that have no limit of their own.
    pub(crate) fn within(self, megabytes: usize) -> Self {
        Self { megabytes, ..self }
    }

    /// Lets a search use tables from earlier runs, and keep its own. How much it proves then depends
    /// on what is there, so nothing that a seed must repeat has a cache.
    pub(crate) fn with_cache(self, cache: Cache) -> Self {
        Self {
            cache: Some(cache),
            ..self
        }
    }

    pub(crate) fn cache(&self) -> Option<&Cache> {
        self.cache.as_ref()
    }

    /// How many of the `wanted` megabytes both this budget and the system allow.
    pub(crate) fn megabytes(&self, wanted: usize) -> usize {
        memory::obtainable(wanted.min(self.megabytes))
    }

    /// Fails unless all of these megabytes can be had, for a table that is of no use in part.
    pub(crate) fn afford(&self, megabytes: usize) -> Result<(), Spent> {
        if self.megabytes(megabytes) == megabytes {
            Ok(())
        } else {
            Err(Spent)
        }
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

    /// Fails if any limit has been reached.
    #[cold]
    pub(crate) fn check(&self) -> Result<(), Spent> {
        if self.spent >= self.nodes || self.is_out_of_time() || self.is_cancelled() {
            Err(Spent)
        } else {
            Ok(())
        }
    }

    fn is_out_of_time(&self) -> bool {
        self.time_left().is_zero()
    }

    fn is_cancelled(&self) -> bool {
        match &self.cancelled {
            Some(flag) => flag.load(Ordering::Relaxed),
            None => false,
        }
    }

    pub(crate) fn nodes_left(&self) -> u64 {
        self.nodes.saturating_sub(self.spent)
    }

    pub(crate) fn time_left(&self) -> Duration {
        match self.deadline {
            Some(deadline) => deadline.saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        }
    }

    /// Runs `search` for at most this much of the budget's time.
    pub(crate) fn lend_time<T>(
        &mut self,
        time: Duration,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let own_deadline = self.deadline;
        if let Some(end_of_loan) = Instant::now().checked_add(time)
            && own_deadline.is_none_or(|deadline| end_of_loan < deadline)
        {
            self.deadline = Some(end_of_loan);
        }
        self.checkpoint = 0;
        let found = search(self);
        self.deadline = own_deadline;
        found
    }

    /// Runs `search` on at most `nodes` of this budget.
    pub(crate) fn lend<T>(&mut self, nodes: u64, search: impl FnOnce(&mut Self) -> T) -> T {
        let own_limit = self.nodes;
        self.nodes = own_limit.min(self.spent.saturating_add(nodes));
        self.checkpoint = 0;
        let found = search(self);
        self.nodes = own_limit;
        found
    }

    pub(crate) fn threads(&self) -> usize {
        self.threads
    }

    /// A fresh budget of so many nodes, which ends when this one runs out of time or is cancelled.
    pub(super) fn for_one_thread(&self, nodes: u64) -> Self {
        Self {
            spent: 0,
            checkpoint: 0,
            nodes,
            threads: 1,
            ..self.clone()
        }
    }

    /// Counts nodes that another thread has already spent.
    pub(super) fn charge(&mut self, nodes: u64) {
        self.spent += nodes;
    }
}
