//! The thread that saves, so that a slow disk never delays a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::Event;
use crate::store::{Change, Problem, SaveFile};

enum Job {
    Change(Vec<Change>),
    /// Reply once all that came before has been tried.
    Flush(Sender<Result<(), Problem>>),
}

pub(super) struct Saver {
    /// The thread starts with the first change.
    idle: Option<(SaveFile, Receiver<Job>, Sender<Event>)>,
    jobs: Sender<Job>,
}

impl Saver {
    /// With no file, changes are dropped: the player has been told.
    pub fn new(file: Option<SaveFile>, events: Sender<Event>) -> Self {
        let (jobs, queue) = mpsc::channel();
        Self { idle: file.map(|file| (file, queue, events)), jobs }
    }

    pub fn save(&mut self, change: Vec<Change>) {
        if let Some((file, queue, events)) = self.idle.take() {
            thread::spawn(move || work(file, &queue, &events));
        }
        let _ = self.jobs.send(Job::Change(change));
    }

    /// Waits for the disk. `None` if there was nothing to wait for.
    pub fn flush(&self, patience: Duration) -> Option<Result<(), Problem>> {
        let (reply, replies) = mpsc::channel();
        self.idle.is_none().then(|| self.jobs.send(Job::Flush(reply)))?.ok()?;
        Some(replies.recv_timeout(patience).unwrap_or(Err(Problem::Slow)))
    }
}

fn work(mut file: SaveFile, queue: &Receiver<Job>, events: &Sender<Event>) {
    let tell = |problem| drop(events.send(Event::Problem(problem)));
    // Changes that could not be written wait here, in case the disk recovers.
    let mut pending = Vec::new();
    let mut last = Ok(());
    while let Ok(first) = queue.recv() {
        let mut replies = Vec::new();
        for job in [first].into_iter().chain(queue.try_iter()) {
            match job {
                Job::Change(change) => pending.extend(change),
                Job::Flush(reply) => replies.push(reply),
            }
        }
        if !pending.is_empty() {
            let had_failed = last.is_err();
            last = file.apply(&pending, tell);
            match &last {
                Ok(()) => pending.clear(),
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
