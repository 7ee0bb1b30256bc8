//! The thread that saves, so that a slow disk never delays a frame.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::Event;
use crate::store::{Backlog, Change, SaveFile, SavedGame, Trouble};

/// Every game, and what kept any from being listed.
type Listing = (Vec<SavedGame>, Option<Trouble>);

/// What the thread is woken for. It first tries to write the backlog, whatever the call.
enum Call {
    Save,
    Flush(Sender<Result<(), Trouble>>),
    List(Sender<Listing>),
}

pub(super) struct Saver {
    /// The thread starts with the first call that needs it.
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
        self.start();
        if let Some(calls) = &self.calls {
            hold(&self.backlog).extend(changes);
            let _ = calls.send(Call::Save);
        }
    }

    /// Waits for the disk. `None` if there was nothing to wait for.
    pub fn flush(&self, patience: Duration) -> Option<Result<(), Trouble>> {
        let (reply, replies) = mpsc::channel();
        self.calls.as_ref()?.send(Call::Flush(reply)).ok()?;
        Some(replies.recv_timeout(patience).unwrap_or(Err(Trouble::Slow)))
    }

    /// The list includes what a full disk has not taken yet. `None` if there is no file.
    pub fn list_games(&mut self, patience: Duration) -> Option<Result<Listing, Trouble>> {
        self.start();
        let (reply, replies) = mpsc::channel();
        self.calls.as_ref()?.send(Call::List(reply)).ok()?;
        Some(
            replies
                .recv_timeout(patience)
                .map_err(|_| Trouble::slow_list()),
        )
    }

    fn start(&mut self) {
        if let Some((file, events)) = self.idle.take() {
            let backlog = self.backlog.clone();
            let (calls, queue) = mpsc::channel();
            thread::spawn(move || work(file, &backlog, &queue, &events));
            self.calls = Some(calls);
        }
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
    let tell = |trouble| drop(events.send(Event::Trouble(trouble)));
    // Changes that could not be written wait here, in case the disk recovers.
    let mut unwritten = Backlog::default();
    let mut last = Ok(());
    while let Ok(first) = queue.recv() {
        let calls: Vec<Call> = [first].into_iter().chain(queue.try_iter()).collect();
        unwritten.extend(hold(backlog).take());
        if !unwritten.changes().is_empty() {
            let had_failed = last.is_err();
            last = file.apply(unwritten.changes(), tell);
            match &last {
                Ok(()) => unwritten = Backlog::default(),
                Err(trouble) => tell(trouble.clone()),
            }
            if had_failed && last.is_ok() {
                let _ = events.send(Event::SavingWorks);
            }
        }
        for call in calls {
            match call {
                Call::Save => {}
                Call::Flush(reply) => _ = reply.send(last.clone()),
                Call::List(reply) => _ = reply.send(file.list_games(unwritten.changes())),
            }
        }
    }
}
