//! The loop: waits for an event, hands `update` a message, carries out its effects, and draws.

mod escape;
mod saver;
mod search;
mod terminal;
#[cfg(unix)]
mod unix;

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};

use escape::Escapes;
use saver::Saver;
use search::Searcher;
use terminal::Terminal;

use crate::app::{Action, App, Effect, Key, Message, keys};
use crate::coach::{Answer, Question};
use crate::store::{Problem, SaveFile};
use crate::ui::{self, Drawn, Theme};

/// In a flood of input, a frame is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);
/// How long the disk may take at the end. With the terminal gone, the process must go within a second.
const QUIT_PATIENCE: Duration = Duration::from_secs(30);
const HANG_UP_PATIENCE: Duration = Duration::from_millis(800);

/// What the other threads report.
enum Event {
    Key(KeyEvent, Instant),
    Mouse(MouseEvent),
    Resized,
    Problem(Problem),
    SavingWorks,
    /// With the flag that cancels its search.
    Answer(Box<Question>, Box<Answer>, Arc<AtomicBool>),
    #[cfg(unix)]
    Terminated,
    HungUp,
}

#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Quit,
    /// There is no terminal left to write to.
    HungUp,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("boardgames-tui needs an interactive terminal to play in.")]
    NoTerminal,
    #[error("the terminal failed: {0}")]
    Terminal(#[from] io::Error),
}

struct Runtime<'a> {
    app: &'a mut App,
    theme: Theme,
    terminal: Terminal,
    events: Receiver<Event>,
    searcher: Searcher,
    saver: Saver,
    escapes: Escapes,
    timer: Option<Instant>,
    /// The last frame, or `None` once the model has changed since.
    drawn: Option<Drawn>,
    resized: bool,
    exit: Option<Exit>,
}

/// Plays until the player quits. On return the terminal is restored, and the game is on disk or
/// else `app` holds the problem.
pub fn run(app: &mut App, theme: Theme, file: Option<SaveFile>) -> Result<(), Error> {
    if !io::IsTerminal::is_terminal(&io::stdout()) {
        return Err(Error::NoTerminal);
    }
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    let watcher = unix::Watcher::new()?;
    let mut runtime = Runtime {
        app,
        theme,
        terminal: Terminal::take().map_err(|_| Error::NoTerminal)?,
        events,
        searcher: Searcher::new(sender.clone()),
        saver: Saver::new(file, sender.clone()),
        escapes: Escapes::default(),
        timer: None,
        drawn: None,
        resized: true,
        exit: None,
    };

    // The first frame does not wait for the threads to start.
    let exit = runtime.draw().and_then(|()| {
        #[cfg(unix)]
        watcher.watch(&sender);
        thread::spawn(move || read_input(&sender));
        runtime.run()
    });
    runtime.finish(if matches!(exit, Ok(Exit::Quit)) { QUIT_PATIENCE } else { HANG_UP_PATIENCE });
    Ok(exit.map(drop)?)
}

/// Blocks for ever, and is never joined.
fn read_input(events: &Sender<Event>) {
    loop {
        let event = match event::read() {
            Ok(event::Event::Key(key)) if key.kind == KeyEventKind::Press => {
                Event::Key(key, Instant::now())
            }
            Ok(event::Event::Mouse(mouse)) if mouse.kind != MouseEventKind::Moved => {
                Event::Mouse(mouse)
            }
            Ok(event::Event::Resize(..)) => Event::Resized,
            // Pasted text is never played.
            Ok(_) => continue,
            Err(_) => Event::HungUp,
        };
        let is_last = matches!(event, Event::HungUp);
        if events.send(event).is_err() || is_last {
            return;
        }
    }
}

impl Runtime<'_> {
    fn run(&mut self) -> io::Result<Exit> {
        loop {
            // With no deadline this sleeps until something happens, so an idle app never wakes.
            let deadline = self.timer.into_iter().chain(self.escapes.deadline()).min();
            let mut next = match deadline {
                Some(deadline) => self
                    .events
                    .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                    .ok(),
                None => Some(self.events.recv().unwrap_or(Event::HungUp)),
            };
            // Everything that is waiting is handled before one frame is drawn.
            let began = Instant::now();
            while let Some(event) = next {
                self.handle(event)?;
                let more = self.exit.is_none() && began.elapsed() < LONGEST_BATCH;
                next = more.then(|| self.events.try_recv().ok()).flatten();
            }
            self.expire(began)?;
            if let Some(exit) = self.exit {
                return Ok(exit);
            }
            self.draw()?;
        }
    }

    fn finish(mut self, patience: Duration) {
        self.searcher.ask(None);
        drop(self.terminal);
        let saved = self.saver.flush(patience);
        for event in self.events.try_iter() {
            if let Event::Problem(problem) = event {
                self.app.report(problem);
            }
        }
        match saved {
            Some(Ok(())) => self.app.keeper.saving_works(),
            Some(Err(problem)) => self.app.report(problem),
            None => {}
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Key(key, at) => {
                // The window may just have become too small to play in.
                self.refit()?;
                for key in self.escapes.press(key, at) {
                    self.update(Message::Key(keys::meaning(key)))?;
                }
            }
            Event::Mouse(mouse) => self.mouse(mouse)?,
            // A cancelled search ends early, and its answer must not pass for a full one if the same question is asked again.
            Event::Answer(_, _, cancelled) if cancelled.load(Ordering::Relaxed) => {}
            Event::Answer(question, answer, _) => self.update(Message::Answer(question, answer))?,
            Event::Problem(problem) => self.update(Message::Problem(problem))?,
            Event::SavingWorks => self.update(Message::SavingWorks)?,
            Event::Resized => self.resized = true,
            #[cfg(unix)]
            Event::Terminated => self.exit = Some(Exit::Quit),
            Event::HungUp => self.exit = Some(Exit::HungUp),
        }
        Ok(())
    }

    fn mouse(&mut self, mouse: MouseEvent) -> io::Result<()> {
        let scroll = |lines| Some(Message::Key(Key::Action(Action::Scroll(lines))));
        let message = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.draw()?;
                let target = self
                    .drawn
                    .as_ref()
                    .and_then(|drawn| drawn.target_at((mouse.column, mouse.row).into()));
                target.map(Message::Click)
            }
            MouseEventKind::ScrollUp => scroll(-3),
            MouseEventKind::ScrollDown => scroll(3),
            _ => None,
        };
        message.map_or(Ok(()), |message| self.update(message))
    }

    fn expire(&mut self, now: Instant) -> io::Result<()> {
        if self.escapes.deadline().is_some_and(|deadline| deadline <= now)
            && let Some(key) = self.escapes.expire()
        {
            self.update(Message::Key(keys::meaning(key)))?;
        }
        if self.timer.take_if(|deadline| *deadline <= now).is_some() {
            self.update(Message::Tick)?;
        }
        Ok(())
    }

    fn update(&mut self, message: Message) -> io::Result<()> {
        if self.exit.is_some() {
            return Ok(());
        }
        self.drawn = None;
        for effect in self.app.update(message, Instant::now()) {
            match effect {
                Effect::Timer(delay) => self.timer = delay.map(|delay| Instant::now() + delay),
                Effect::Search(question) => self.searcher.ask(question),
                Effect::Save(changes) => self.saver.save(changes),
                Effect::Announce(_) => {}
                Effect::Suspend => self.suspend()?,
                Effect::Quit => self.exit = Some(Exit::Quit),
            }
        }
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        terminal::restore();
        // A stopped process must not be holding the lock that other copies need.
        self.saver.flush(QUIT_PATIENCE);
        #[cfg(unix)]
        unix::suspend()?;
        self.resized = true;
        terminal::enter()
    }

    fn refit(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.resized) {
            let size = self.terminal.refit()?;
            self.update(Message::Fits(ui::fits(size)))?;
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.refit()?;
        if self.drawn.is_none() {
            let drawn = self.terminal.draw(|buf| ui::view(self.app, self.theme, buf))?;
            if let Some(scroll) = drawn.scroll.filter(|&scroll| scroll != self.app.scroll) {
                self.update(Message::ScrolledTo(scroll))?;
            }
            self.drawn = Some(drawn);
        }
        Ok(())
    }
}
