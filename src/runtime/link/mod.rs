//! The sockets between two friends. One thread listens or calls, and each connection has another.

mod connection;
mod guest;
mod host;
mod interfaces;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

pub use host::can_listen_on;

use super::Event;
use super::saver::Saver;
use super::searcher::Finding;
use crate::app::Message;
use crate::link::{Contact, Link, LinkEvent, LinkTrouble, Report, Secret, Side};
use crate::store::{ContactFile, Contacts, Trouble};

/// How long a thread waits before it looks again for something to send, or a reason to stop.
const PAUSE: Duration = Duration::from_millis(25);
/// How long a quit waits for the last report to go.
const PARTING_PATIENCE: Duration = Duration::from_secs(1);

/// The loop's way to reach those threads.
pub(super) struct Linker {
    /// `None` where nothing can be saved.
    contacts: Option<Contacts>,
    events: Sender<Event>,
    line: Option<Arc<Line>>,
    /// Nothing is sent on this. It is cut off when the latest line's thread ends.
    ended: Option<Receiver<()>>,
}

/// What the loop and the threads of one line share.
struct Line {
    events: Sender<Event>,
    /// This side's latest report. Every connection sends it, and sends it again when it changes.
    report: Mutex<Option<Report>>,
    /// The app has left the game, and wants to hear no more.
    is_left: Arc<AtomicBool>,
    /// The last report is in, so the threads may end.
    is_closed: AtomicBool,
}

impl Linker {
    pub fn new(contacts: Option<Contacts>, events: Sender<Event>) -> Self {
        Self {
            contacts,
            events,
            line: None,
            ended: None,
        }
    }

    pub fn open(&mut self, link: Link) {
        let line = Arc::new(Line {
            events: self.events.clone(),
            report: Mutex::default(),
            is_left: Arc::default(),
            is_closed: AtomicBool::default(),
        });
        let (alive, ended) = mpsc::channel();
        let contacts = self.contacts.clone();
        self.line = Some(line.clone());
        self.ended = Some(ended);
        thread::spawn(move || {
            if let Err(trouble) = keep_up(&link, contacts, &line) {
                line.tell(LinkEvent::Trouble(trouble));
            }
            drop::<Sender<()>>(alive);
        });
    }

    /// The report goes only once the disk has the game, so the friend never has a move of ours that
    /// a crash could make us forget.
    pub fn send(&self, report: Report, saver: &Saver) {
        if let Some(line) = self.line.clone() {
            saver.after_saving(move || {
                *line.report.lock().unwrap_or_else(PoisonError::into_inner) = Some(report);
            });
        }
    }

    pub fn close(&mut self, saver: &Saver) {
        if let Some(line) = self.line.take() {
            line.is_left.store(true, Ordering::SeqCst);
            saver.after_saving(move || line.is_closed.store(true, Ordering::SeqCst));
        }
    }

    pub fn wait_until_closed(&self) {
        if let Some(ended) = &self.ended {
            let _ = ended.recv_timeout(PARTING_PATIENCE);
        }
    }
}

impl Line {
    fn tell(&self, event: LinkEvent) {
        let finding = Finding::new(Message::Link(event), self.is_left.clone());
        let _ = self.events.send(Event::Found(finding));
    }

    fn report(&self) -> Option<Report> {
        self.report
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::SeqCst)
    }
}

/// Returns when the line is closed, or at a trouble that trying again cannot mend.
fn keep_up(link: &Link, contacts: Option<Contacts>, line: &Line) -> Result<(), LinkTrouble> {
    let contacts =
        contacts.ok_or_else(|| LinkTrouble::Stopped("there is no home directory".to_owned()))?;
    let file = contacts.open(&link.meeting()).map_err(stopped)?;
    let contact = contact_for(link, &file)?;
    match contact.side.clone() {
        Side::Host(hosting) => host::serve(hosting, contact, &file, line),
        Side::Guest(addresses) => guest::call(&addresses, contact, &file, line),
    }
}

fn contact_for(link: &Link, file: &ContactFile) -> Result<Contact, LinkTrouble> {
    let first_contact = |secret, side| {
        Ok(Contact {
            secret,
            private_key: random()?,
            friends_key: None,
            side,
        })
    };
    match (link, file.read().map_err(stopped)?) {
        (Link::Host(_, hosting), None) => {
            first_contact(Secret(random()?), Side::Host(hosting.clone()))
        }
        (Link::Join(invitation), known) => {
            // The host may have moved since the last invitation.
            let side = Side::Guest(invitation.addresses.clone());
            match known {
                Some(contact) => Ok(Contact { side, ..contact }),
                None => first_contact(invitation.secret, side),
            }
        }
        (_, Some(contact)) => Ok(contact),
        (Link::Resume(_), None) => Err(LinkTrouble::Stopped(
            "its file in the folder friends is gone".to_owned(),
        )),
    }
}

fn random<const COUNT: usize>() -> Result<[u8; COUNT], LinkTrouble> {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).map_err(|error| LinkTrouble::Stopped(error.to_string()))?;
    Ok(bytes)
}

fn stopped(trouble: Trouble) -> LinkTrouble {
    LinkTrouble::Stopped(trouble.cause())
}
