//! How much work a search may do.

use std::collections::TryReserveError;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use crate::memory;

/// A limit on a search. Searches draw on it, so one budget can bound several.
///
/// A budget of nodes on one thread gives the same answer on every machine with memory enough. With a limit of time, or
/// more threads, how much gets proved may vary, but never what is true.
#[derive(Clone, Debug)]
pub struct Budget {
    spent: u64,
    /// `spent` at which the limits are next looked at.
    checkpoint: u64,
    nodes: u64,
    deadline: Option<Instant>,
    cancelled: Option<Arc<AtomicBool>>,
    threads: usize,
    megabytes: usize,
}

/// The search must stop, for want of nodes, time or memory. What it proved so far still holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spent;

impl From<TryReserveError> for Spent {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

impl Budget {
    /// The clock is slow beside a node, so it is read only this often.
    const NODES_PER_CHECK: u64 = 4096;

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
        Self {
            threads: thread::available_parallelism().map_or(1, |it| it.min(threads).get()),
            ..self
        }
    }

    /// Bounds the tables of searches that have no limit of their own.
    pub(crate) fn within(self, megabytes: usize) -> Self {
        Self { megabytes, ..self }
    }

    /// As many of the megabytes that a search would like as it may have, and can.
    pub(crate) fn megabytes(&self, wanted: usize) -> usize {
        memory::obtainable(wanted.min(self.megabytes))
    }

    /// For a table that is of no use in part.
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

    #[cold]
    pub(crate) fn check(&self) -> Result<(), Spent> {
        let is_spent = self.spent >= self.nodes
            || self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
            || self
                .cancelled
                .as_ref()
                .is_some_and(|flag| flag.load(Ordering::Relaxed));
        if is_spent { Err(Spent) } else { Ok(()) }
    }

    pub(crate) fn nodes_left(&self) -> u64 {
        self.nodes.saturating_sub(self.spent)
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.threads > 1
    }

    pub(crate) fn time_left(&self) -> Duration {
        self.deadline.map_or(Duration::MAX, |it| {
            it.saturating_duration_since(Instant::now())
        })
    }

    /// Runs `search` for at most this much of the budget's time.
    pub(crate) fn lend_time<T>(
        &mut self,
        time: Duration,
        search: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let whole = self.deadline;
        self.deadline = [whole, Instant::now().checked_add(time)]
            .into_iter()
            .flatten()
            .min();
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

    /// Runs `search` once on each thread, with an equal share of what is left.
    pub(crate) fn share<T: Send>(&mut self, search: impl Fn(&mut Self) -> T + Sync) -> Vec<T> {
        self.on_each_thread(self.nodes_left().div_ceil(self.threads as u64), search)
    }

    fn on_each_thread<T: Send>(
        &mut self,
        nodes: u64,
        search: impl Fn(&mut Self) -> T + Sync,
    ) -> Vec<T> {
        let run = || {
            let mut share = Self {
                spent: 0,
                checkpoint: 0,
                nodes,
                threads: 1,
                ..self.clone()
            };
            (search(&mut share), share.spent)
        };
        let (found, spent): (_, Vec<_>) = thread::scope(|scope| {
            // A thread that cannot be had is done without.
            let helpers: Vec<_> = (1..self.threads)
                .flat_map(|_| thread::Builder::new().spawn_scoped(scope, run))
                .collect();
            let own = run();
            helpers
                .into_iter()
                .map(|helper| helper.join().unwrap_or_else(|it| panic::resume_unwind(it)))
                .chain([own])
                .unzip()
        });
        self.spent += spent.iter().sum::<u64>();
        found
    }

    /// Hands the items to the threads as they fall free. The results come back in no order.
    /// Since the items may be uneven, any one thread may spend all the nodes that are left.
    pub(crate) fn share_out<I: Send, T: Send>(
        &mut self,
        items: impl Iterator<Item = I> + Send,
        work: impl Fn(I, &mut Self) -> Result<T, Spent> + Sync,
    ) -> Result<Vec<T>, Spent> {
        let items = Mutex::new(items);
        let next = || items.lock().unwrap_or_else(PoisonError::into_inner).next();
        let done = self.on_each_thread(self.nodes_left(), |budget| {
            Vec::from_iter(std::iter::from_fn(next).map(|item| work(item, budget)))
        });
        done.into_iter().flatten().collect()
    }
}
