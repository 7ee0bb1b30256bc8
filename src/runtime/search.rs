//! The thread that searches, so that the screen never waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::Event;
use crate::app::{Message, Search};
use crate::coach::Coaches;

pub(super) struct SearchThread {
    events: Sender<Event>,
    /// Whether the face waits for each search.
    is_hurried: bool,
    /// The thread starts with the first job, so a game that needs none pays nothing for it.
    jobs: Option<Sender<Job>>,
    /// The flag that cancels the latest job.
    cancel: Arc<AtomicBool>,
}

struct Job {
    search: Search,
    cancelled: Arc<AtomicBool>,
}

impl SearchThread {
    pub fn new(events: Sender<Event>, is_hurried: bool) -> Self {
        Self {
            events,
            is_hurried,
            jobs: None,
            cancel: Arc::default(),
        }
    }

    pub fn cancel(&mut self) {
        std::mem::take(&mut self.cancel).store(true, Ordering::Relaxed);
    }

    /// Starts a search. One that is instant is done here and now, and its messages are returned.
    pub fn start(&mut self, search: Search) -> Vec<Message> {
        let mut messages = Vec::new();
        if search.is_instant() {
            let mut budget = search.budget(self.is_hurried);
            search.run(&mut Coaches::default(), &mut budget, |message| {
                messages.push(message)
            });
        } else {
            let cancelled = self.cancel.clone();
            let jobs = self
                .jobs
                .get_or_insert_with(|| spawn(self.events.clone(), self.is_hurried));
            // The thread ends only with the process.
            let _ = jobs.send(Job { search, cancelled });
        }
        messages
    }
}

fn spawn(events: Sender<Event>, is_hurried: bool) -> Sender<Job> {
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || {
        let mut coaches = Coaches::default();
        for Job { search, cancelled } in jobs {
            let mut budget = search.budget(is_hurried).cancelled_by(cancelled.clone());
            search.run(&mut coaches, &mut budget, |message| {
                let _ = events.send(Event::Found(Box::new(message), cancelled.clone()));
            });
        }
    });
    sender
}
