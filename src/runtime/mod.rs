//! Carries out the app's effects, under either face: the full screen or the line mode.

mod escape;
mod export;
mod input;
pub mod line;
mod saver;
pub mod screen;
mod search;
mod terminal;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use crossterm::event::{KeyEvent, MouseEvent};

use saver::Saver;
use search::SearchThread;
#[cfg(unix)]
use unix::Watcher;
#[cfg(windows)]
use windows::Watcher;

use crate::app::{App, Effect, Message};

use crate::store::{self, SaveFile, Trouble};

/// How long the disk may take at the end. With the terminal gone, the process must go within a second.
const QUIT_PATIENCE: Duration = Duration::from_secs(30);
const HANG_UP_PATIENCE: Duration = Duration::from_millis(800);

const LIST_PATIENCE: Duration = Duration::from_secs(10);

/// What the other threads report.
enum Event {
    Key(KeyEvent, Instant),
    Mouse(MouseEvent),
    Pasted,
    Resized,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    Line(line::Input),
    Trouble(Trouble),
    SavingWorks,
    /// What a search has found, with the flag that cancels that search.
    Found(Box<Message>, Arc<AtomicBool>),
    Exit(Exit),
}

#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Quit,
    /// There is nobody left to write to.
    HungUp,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("boardgames-tui needs an interactive terminal to play in; --plain plays without one.")]
    NoTerminal,
    #[error("error: cannot set the terminal up: {0}. --plain plays without the full screen.")]
    SetUp(io::Error),
    #[error("the terminal failed: {0}")]
    Terminal(#[from] io::Error),
    #[error("error: a line of input is longer than 64 KiB, and seems never to end")]
    EndlessLine,
}

/// The app, with the threads that search and save for it.
struct Engine<'a> {
    app: &'a mut App,
    sender: Sender<Event>,
    events: Receiver<Event>,
    searcher: SearchThread,
    saver: Saver,

    exit: Option<Exit>,
}

impl<'a> Engine<'a> {
    /// With `is_hurried`, the face waits for each search.
    fn new(app: &'a mut App, file: Option<SaveFile>, is_hurried: bool) -> Self {
        let (sender, events) = mpsc::channel();
        Self {
            app,
            searcher: SearchThread::new(sender.clone(), is_hurried),
            saver: Saver::new(file, sender.clone()),
            sender,
            events,
            exit: None,
        }
    }

    /// Returns the effects that are the face's to carry out.
    fn update(&mut self, message: Message) -> Vec<Effect> {
        let mut for_face = Vec::new();
        let mut messages = VecDeque::from([message]);
        while self.exit.is_none()
            && let Some(message) = messages.pop_front()
        {
            self.app.saves.now = store::now();
            for effect in self.app.update(message, Instant::now()) {
                match effect {
                    Effect::Search(search) => {
                        self.searcher.cancel();
                        if let Some(search) = search {
                            messages.extend(self.searcher.start(search));
                        }
                    }
                    Effect::Save(changes) => self.saver.save(changes),
                    Effect::ListGames => messages.extend(self.list_games()),
                    Effect::Export(record) => {
                        messages.push_back(Message::Exported(export::write(&record)))
                    }
                    Effect::Quit => self.exit = Some(Exit::Quit),
                    effect => for_face.push(effect),
                }
            }
        }
        for_face
    }

    /// Without the disk's list, the app has only the games that it holds itself.
    fn list_games(&mut self) -> Vec<Message> {
        let at_hand = || self.app.saves.data.games.clone();
        let (games, trouble) = match self.saver.list_games(LIST_PATIENCE) {
            Some(Ok(listing)) => listing,
            Some(Err(trouble)) => (at_hand(), Some(trouble)),
            None => (at_hand(), None),
        };
        let mut messages = vec![Message::Games(games)];
        messages.extend(trouble.map(Message::Trouble));
        messages
    }

    /// The message for the app, if this is news from the searcher or the saver.
    fn message(&mut self, event: Event) -> Option<Message> {
        match event {
            // A cancelled search ends early, and its answer must not pass for a full one if the same question is asked again.
            Event::Found(_, cancelled) if cancelled.load(Ordering::Relaxed) => None,
            Event::Found(message, _) => Some(*message),
            Event::Trouble(trouble) => Some(Message::Trouble(trouble)),
            Event::SavingWorks => Some(Message::SavingWorks),
            Event::Exit(exit) => {
                self.exit = Some(exit);
                None
            }
            _ => None,
        }
    }

    /// Afterwards the game is on disk, or else the app holds the problem.
    fn finish(mut self) {
        self.searcher.cancel();
        let saved = self.saver.flush(if self.exit == Some(Exit::Quit) {
            QUIT_PATIENCE
        } else {
            HANG_UP_PATIENCE
        });
        for event in self.events.try_iter() {
            if let Event::Trouble(trouble) = event {
                self.app.report(trouble);
            }
        }
        match saved {
            Some(Ok(())) => drop(self.app.saves.saving_works()),
            Some(Err(trouble)) => self.app.report(trouble),
            None => {}
        }
    }
}
