//! The thread that searches, so that the screen never waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::{Event, Face};
use crate::app::{Message, Search};
use crate::coach::Coaches;
use crate::engines::Engines;
use crate::search::Budget;
use crate::store;

pub(super) struct Searcher {
    events: Sender<Event>,
    face: Face,
    engines: Engines,
    /// The thread starts with the first job, so a game that needs none pays nothing for it.
    jobs: Option<Sender<Job>>,
    /// The flag that cancels the latest job.
    cancelled: Arc<AtomicBool>,
}

struct Job {
    search: Search,
    cancelled: Arc<AtomicBool>,
}

/// What a search has found, or a line to a friend has brought.
pub(super) struct Finding {
    message: Box<Message>,
    cancelled: Arc<AtomicBool>,
}

impl Finding {
    pub fn new(message: Message, cancelled: Arc<AtomicBool>) -> Self {
        let message = Box::new(message);
        Self { message, cancelled }
    }

    /// A cancelled search ends early, and its answer must not pass for a full one if the same
    /// question is asked again.
    pub fn unless_cancelled(self) -> Option<Message> {
        if self.cancelled.load(Ordering::Relaxed) {
            return None;
        }
        Some(*self.message)
    }
}

impl Searcher {
    pub fn new(events: Sender<Event>, face: Face, engines: Engines) -> Self {
        Self {
            events,
            face,
            engines,
            jobs: None,
            cancelled: Arc::default(),
        }
    }

    pub fn cancel(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
        // The next job needs a flag of its own.
        self.cancelled = Arc::default();
    }

    /// Starts a search in place of any other. One that is instant is done at once, and its messages
    /// are returned.
    pub fn start(&mut self, search: Search) -> Vec<Message> {
        self.cancel();
        if search.is_instant() {
            return run_at_once(&search, self.face);
        }
        let job = Job {
            search,
            cancelled: self.cancelled.clone(),
        };
        let jobs = self
            .jobs
            .get_or_insert_with(|| spawn(self.events.clone(), self.face, self.engines.clone()));
        // This cannot fail, since the thread ends only with the process.
        let _ = jobs.send(job);
        Vec::new()
    }
}

/// The line mode waits for each search, so its searches are given less time.
fn budget_for(search: &Search, face: Face) -> Budget {
    let is_hurried = face == Face::LineMode;
    let budget = search.budget(is_hurried);
    if search.may_use_cache() {
        budget.with_cache(store::cache())
    } else {
        budget
    }
}

fn run_at_once(search: &Search, face: Face) -> Vec<Message> {
    let mut messages = Vec::new();
    let mut budget = budget_for(search, face);
    let keep = |message| messages.push(message);
    search.run(
        &mut Coaches::default(),
        &Engines::default(),
        &mut budget,
        keep,
    );
    messages
}

fn spawn(events: Sender<Event>, face: Face, engines: Engines) -> Sender<Job> {
    let (sender, jobs) = mpsc::channel();
    thread::spawn(move || work(jobs, &events, face, &engines));
    sender
}

fn work(jobs: Receiver<Job>, events: &Sender<Event>, face: Face, engines: &Engines) {
    let mut coaches = Coaches::default();
    for job in jobs {
        let mut budget = budget_for(&job.search, face).cancelled_by(job.cancelled.clone());
        let report = |message| job.report(message, events);
        job.search.run(&mut coaches, engines, &mut budget, report);
    }
}

impl Job {
    fn report(&self, message: Message, events: &Sender<Event>) {
        let finding = Finding::new(message, self.cancelled.clone());
        let _ = events.send(Event::Found(finding));
    }
}
