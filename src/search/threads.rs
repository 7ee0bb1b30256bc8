//! Shares a search, and its budget, among threads.

use std::sync::{Mutex, PoisonError};
use std::{panic, thread};

use super::{Budget, Spent};

impl Budget {
    /// Whether more than one thread may work on the search.
    pub(crate) fn is_shared(&self) -> bool {
        self.threads() > 1
    }

    /// Runs `search` once on each thread, with an equal share of the nodes that are left.
    pub(crate) fn share<T: Send>(&mut self, search: impl Fn(&mut Self) -> T + Sync) -> Vec<T> {
        let nodes_each = self.nodes_left().div_ceil(self.threads() as u64);
        self.run_on_each_thread(nodes_each, search)
    }

    /// Hands the items to the threads as they fall free. The results come back in no order.
    /// Since the items may be uneven, any one thread may spend all the nodes that are left.
    pub(crate) fn share_out<I: Send, T: Send>(
        &mut self,
        items: impl Iterator<Item = I> + Send,
        work: impl Fn(I, &mut Self) -> Result<T, Spent> + Sync,
    ) -> Result<Vec<T>, Spent> {
        let queue = Mutex::new(items);
        let results = self.run_on_each_thread(self.nodes_left(), |budget| {
            work_through(&queue, &work, budget)
        });
        results.into_iter().flatten().collect()
    }

    /// Gives each thread a budget of its own, and charges this one with all that they spend.
    fn run_on_each_thread<T: Send>(
        &mut self,
        nodes_each: u64,
        search: impl Fn(&mut Self) -> T + Sync,
    ) -> Vec<T> {
        let finished = run_at_once(self.threads(), || {
            let mut share = self.for_one_thread(nodes_each);
            (search(&mut share), share)
        });
        let mut results = Vec::new();
        for (result, share) in finished {
            self.charge(share.spent());
            results.push(result);
        }
        results
    }
}

/// Runs `job` on this many threads, of which the caller's is one.
fn run_at_once<T: Send>(threads: usize, job: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let mut spawned = Vec::new();
        for _ in 1..threads {
            // If the system refuses a thread, the others do the work without it.
            if let Ok(handle) = thread::Builder::new().spawn_scoped(scope, &job) {
                spawned.push(handle);
            }
        }
        let own_result = job();
        let mut results: Vec<T> = spawned.into_iter().map(join).collect();
        results.push(own_result);
        results
    })
}

/// Waits for a thread's result, and passes on its panic if it had one.
fn join<T>(handle: thread::ScopedJoinHandle<T>) -> T {
    handle
        .join()
        .unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// Takes items from the queue, and works on each, until there are none left.
fn work_through<I, T>(
    queue: &Mutex<impl Iterator<Item = I>>,
    work: impl Fn(I, &mut Budget) -> T,
    budget: &mut Budget,
) -> Vec<T> {
    let mut results = Vec::new();
    while let Some(item) = take_next(queue) {
        results.push(work(item, budget));
    }
    results
}

/// The lock is let go on return, so that no thread holds it while it works.
fn take_next<I>(queue: &Mutex<impl Iterator<Item = I>>) -> Option<I> {
    queue.lock().unwrap_or_else(PoisonError::into_inner).next()
}
