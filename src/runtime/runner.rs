//! The app, with the threads that search, save and reach a friend for it. Both faces run it through this.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::link::Linker;
use super::saver::Saver;
use super::searcher::Searcher;
use super::{Event, Exit, Face, export};
use crate::app::{App, Effect, Message};
use crate::engines::Engines;
use crate::store::{self, Listing, SaveFile};

/// How long the disk may take when the player leaves.
pub(super) const QUIT_PATIENCE: Duration = Duration::from_secs(30);
/// With the terminal gone, the process must go within a second.
const HANG_UP_PATIENCE: Duration = Duration::from_millis(800);

pub(super) struct Runner<'a> {
    pub app: &'a mut App,
    /// Each thread that reports an event has a copy of this.
    pub sender: Sender<Event>,
    pub events: Receiver<Event>,
    pub saver: Saver,
    searcher: Searcher,
    linker: Linker,
    exit: Option<Exit>,
}

impl<'a> Runner<'a> {
    pub fn new(app: &'a mut App, file: Option<SaveFile>, engines: Engines, face: Face) -> Self {
        let (sender, events) = mpsc::channel();
        Self {
            app,
            searcher: Searcher::new(sender.clone(), face, engines),
            linker: Linker::new(file.as_ref().map(SaveFile::contacts), sender.clone()),
            saver: Saver::new(file, sender.clone()),
            sender,
            events,
            exit: None,
        }
    }

    pub fn is_running(&self) -> bool {
        self.exit.is_none()
    }

    pub fn has_hung_up(&self) -> bool {
        self.exit == Some(Exit::HungUp)
    }

    /// Ends the run as a quit, unless it has ended already.
    pub fn quit(&mut self) {
        self.exit.get_or_insert(Exit::Quit);
    }

    /// Sleeps until another thread has something to report.
    pub fn wait_for_event(&self) -> Event {
        self.events.recv().unwrap_or(Event::Exit(Exit::HungUp))
    }

    /// Hands the app a message, and then any that come straight back from its effects.
    /// Returns the effects that are the face's to carry out.
    pub fn update(&mut self, message: Message) -> Vec<Effect> {
        let mut for_face = Vec::new();
        let mut messages = VecDeque::from([message]);
        while self.is_running()
            && let Some(message) = messages.pop_front()
        {
            self.app.saves.now = store::now();
            for effect in self.app.update(message, Instant::now()) {
                match effect {
                    Effect::Search(Some(search)) => messages.extend(self.searcher.start(search)),
                    Effect::Search(None) => self.searcher.cancel(),
                    Effect::Save(changes) => self.saver.save(changes),
                    Effect::Link(link) => {
                        self.linker.close(&self.saver);
                        if let Some(link) = link {
                            self.linker.open(link);
                        }
                    }
                    Effect::Tell(report) => self.linker.send(*report, &self.saver),
                    Effect::ListGames => messages.extend(self.list_games()),
                    Effect::Export(record) => {
                        messages.push_back(Message::Exported(export::write(&record)));
                    }
                    Effect::Quit => self.quit(),
                    effect => for_face.push(effect),
                }
            }
        }
        for_face
    }

    /// Without the disk's list, the app has only the games that it holds itself.
    fn list_games(&mut self) -> Vec<Message> {
        let own_games = |trouble| Listing {
            games: self.app.saves.data.games.clone(),
            trouble,
        };
        let listing = match self.saver.list_games() {
            Some(Ok(listing)) => listing,
            Some(Err(trouble)) => own_games(Some(trouble)),
            None => own_games(None),
        };
        let mut messages = vec![Message::Games(listing.games)];
        if let Some(trouble) = listing.trouble {
            messages.push(Message::Trouble(trouble));
        }
        messages
    }

    /// Takes an event that means the same under both faces, and returns any message for the app.
    pub fn receive(&mut self, event: Event) -> Option<Message> {
        match event {
            Event::Found(finding) => finding.unless_cancelled(),
            Event::Trouble(trouble) => Some(Message::Trouble(trouble)),
            Event::SavingWorks => Some(Message::SavingWorks),
            Event::Exit(exit) => {
                self.exit = Some(exit);
                None
            }
            _ => None,
        }
    }

    /// Waits for the last save. Afterwards the game is on disk, or else the app knows why not.
    pub fn finish(mut self) {
        self.searcher.cancel();
        let patience = match self.exit {
            Some(Exit::Quit) => QUIT_PATIENCE,
            Some(Exit::HungUp) | None => HANG_UP_PATIENCE,
        };
        self.linker.close(&self.saver);
        let last_save = self.saver.flush(patience);
        if self.exit == Some(Exit::Quit) {
            self.linker.wait_until_closed();
        }
        for event in self.events.try_iter() {
            if let Event::Trouble(trouble) = event {
                self.app.report(trouble);
            }
        }
        match last_save {
            Some(Ok(())) => {
                self.app.saves.saving_works();
            }
            Some(Err(trouble)) => self.app.report(trouble),
            None => {}
        }
    }
}
