//! The thread that saves, so that a slow disk never delays a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::Event;
use crate::store::{Backlog, Change, Listing, SaveFile, Trouble};

/// How long the disk may take to list the games.
const LIST_PATIENCE: Duration = Duration::from_secs(10);

/// What the thread is woken for. It first tries to write the backlog, whatever the request.
enum Request {
    Save,
    Flush(Sender<Result<(), Trouble>>),
    List(Sender<Listing>),
    Then(Box<dyn FnOnce() + Send>),
}

/// The loop's way to reach the thread.
pub(super) struct Saver {
    /// This waits here until the first request that needs the thread.
    unstarted: Option<Writer>,
    requests: Option<Sender<Request>>,
    backlog: Arc<Mutex<Backlog>>,
}

impl Saver {
    /// With no file, changes are dropped: the player has been told.
    pub fn new(file: Option<SaveFile>, events: Sender<Event>) -> Self {
        let backlog = Arc::default();
        Self {
            unstarted: file.map(|file| Writer::new(file, Arc::clone(&backlog), events)),
            requests: None,
            backlog,
        }
    }

    pub fn save(&mut self, changes: Vec<Change>) {
        self.start();
        if let Some(requests) = &self.requests {
            lock(&self.backlog).extend(changes);
            let _ = requests.send(Request::Save);
        }
    }

    /// Waits for the disk. Returns `None` if there was nothing to wait for.
    pub fn flush(&self, patience: Duration) -> Option<Result<(), Trouble>> {
        let (reply, replies) = mpsc::channel();
        self.requests.as_ref()?.send(Request::Flush(reply)).ok()?;
        Some(replies.recv_timeout(patience).unwrap_or(Err(Trouble::Slow)))
    }

    /// Does something once the changes so far have been written, or have failed to be.
    pub fn after_saving(&self, then: impl FnOnce() + Send + 'static) {
        match &self.requests {
            Some(requests) => send(requests, Request::Then(Box::new(then))),
            None => then(),
        }
    }

    /// The list includes what a full disk has not taken yet. Returns `None` if there is no file.
    pub fn list_games(&mut self) -> Option<Result<Listing, Trouble>> {
        self.start();
        let (reply, replies) = mpsc::channel();
        self.requests.as_ref()?.send(Request::List(reply)).ok()?;
        let listing = replies.recv_timeout(LIST_PATIENCE);
        Some(listing.map_err(|_| Trouble::slow_list()))
    }

    fn start(&mut self) {
        if let Some(writer) = self.unstarted.take() {
            let (requests, queue) = mpsc::channel();
            thread::spawn(move || writer.work(&queue));
            self.requests = Some(requests);
        }
    }
}

/// What the thread itself holds.
struct Writer {
    file: SaveFile,
    /// The loop adds to this while the thread is writing.
    backlog: Arc<Mutex<Backlog>>,
    /// Changes that could not be written wait here, in case the disk recovers.
    unwritten: Backlog,
    last_write: Result<(), Trouble>,
    events: Sender<Event>,
}

impl Writer {
    fn new(file: SaveFile, backlog: Arc<Mutex<Backlog>>, events: Sender<Event>) -> Self {
        Self {
            file,
            backlog,
            unwritten: Backlog::default(),
            last_write: Ok(()),
            events,
        }
    }

    fn work(mut self, queue: &Receiver<Request>) {
        while let Ok(first) = queue.recv() {
            // One write serves every request that is waiting.
            let mut requests = vec![first];
            requests.extend(queue.try_iter());
            self.write_backlog();
            for request in requests {
                self.answer(request);
            }
        }
    }

    fn write_backlog(&mut self) {
        self.unwritten.extend(lock(&self.backlog).take());
        if self.unwritten.changes().is_empty() {
            return;
        }
        let had_failed = self.last_write.is_err();
        let warn = |trouble| send(&self.events, Event::Trouble(trouble));
        self.last_write = self.file.apply(self.unwritten.changes(), warn);
        if let Err(trouble) = &self.last_write {
            warn(trouble.clone());
            return;
        }
        self.unwritten = Backlog::default();
        if had_failed {
            send(&self.events, Event::SavingWorks);
        }
    }

    fn answer(&self, request: Request) {
        match request {
            Request::Save => {}
            Request::Then(then) => then(),
            Request::Flush(reply) => send(&reply, self.last_write.clone()),
            Request::List(reply) => send(&reply, self.file.list_games(self.unwritten.changes())),
        }
    }
}

/// The loop may have stopped waiting, which is no failure.
fn send<T>(to_loop: &Sender<T>, news: T) {
    let _ = to_loop.send(news);
}

fn lock(backlog: &Mutex<Backlog>) -> MutexGuard<'_, Backlog> {
    backlog.lock().unwrap_or_else(PoisonError::into_inner)
}
