//! The thread that saves, so that a slow disk never delays a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::Event;
use crate::store::{Backlog, Change, Problem, SaveFile};

/// Wakes the thread, perhaps with a way to reply once the backlog has been tried.
type Call = Option<Sender<Result<(), Problem>>>;

pub(super) struct Saver {
    /// The thread starts with the first change.
    idle: Option<(SaveFile, Sender<Event>)>,
    calls: Option<Sender<Call>>,
    backlog: Arc<Mutex<Backlog>>,
}

impl Saver {
    /// With no file, changes are dropped: the player has been told.
    pub fn new(file: Option<SaveFile>, events: Sender<Event>) -> Self {
        Self {
            idle: file.map(|file| (file, events)),
            calls: None,
            backlog: Arc::default(),
        }
    }

    pub fn save(&mut self, changes: Vec<Change>) {
        if let Some((file, events)) = self.idle.take() {
            let (backlog, (calls, queue)) = (self.backlog.clone(), mpsc::channel());
            thread::spawn(move || work(file, &backlog, &queue, &events));
            self.calls = Some(calls);
        }
        if let Some(calls) = &self.calls {
            hold(&self.backlog).extend(changes);
            let _ = calls.send(None);
        }
    }

    /// Waits for the disk. `None` if there was nothing to wait for.
    pub fn flush(&self, patience: Duration) -> Option<Result<(), Problem>> {
        let (reply, replies) = mpsc::channel();
        self.calls.as_ref()?.send(Some(reply)).ok()?;
        Some(replies.recv_timeout(patience).unwrap_or(Err(Problem::Slow)))
    }
}

fn hold(backlog: &Mutex<Backlog>) -> MutexGuard<'_, Backlog> {
    backlog.lock().unwrap_or_else(PoisonError::into_inner)
}

fn work(
    mut file: SaveFile,
    backlog: &Mutex<Backlog>,
    queue: &Receiver<Call>,
    events: &Sender<Event>,
) {
    let tell = |problem| drop(events.send(Event::Problem(problem)));
    // Changes that could not be written wait here, in case the disk recovers.
    let mut unwritten = Backlog::default();
    let mut last = Ok(());
    while let Ok(first) = queue.recv() {
        let replies: Vec<_> = [first]
            .into_iter()
            .chain(queue.try_iter())
            .flatten()
            .collect();
        unwritten.extend(hold(backlog).take());
        if !unwritten.changes().is_empty() {
            let had_failed = last.is_err();
            last = file.apply(unwritten.changes(), tell);
            match &last {
                Ok(()) => unwritten = Backlog::default(),
                Err(problem) => tell(problem.clone()),
            }
            if had_failed && last.is_ok() {
                let _ = events.send(Event::SavingWorks);
            }
        }
        for reply in replies {
            let _ = reply.send(last.clone());
        }
    }
}
