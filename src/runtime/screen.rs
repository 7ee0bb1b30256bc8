//! The full screen's loop: waits for an event, hands `update` a message, and draws.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Size;

use super::escape::Escapes;
use super::terminal::{self, Terminal};
use super::{Engine, Error, Event, Exit, Watcher, input};
use crate::app::{Action, App, Effect, Key, Message, keys};
use crate::store::SaveFile;
use crate::ui::{self, Backdrops, Drawn, Theme};

/// In a flood of input, a frame is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

struct Runtime<'a> {
    engine: Engine<'a>,
    theme: Theme,
    backdrops: Backdrops,
    terminal: Terminal,
    escapes: Escapes,
    timer: Option<Instant>,
    /// The last frame, or `None` once the model has changed since.
    drawn: Option<Drawn>,
    resized: bool,
    size: Size,
}

/// Plays until the player quits. On return the terminal is restored.
pub fn run(
    app: &mut App,
    theme: Theme,
    has_mouse: bool,
    file: Option<SaveFile>,
) -> Result<(), Error> {
    if !io::stdout().is_terminal() {
        return Err(Error::NoTerminal);
    }
    let watcher = Watcher::for_full_screen()?;
    let terminal = Terminal::take(has_mouse).map_err(|error| {
        if io::stdin().is_terminal() {
            Error::SetUp(error)
        } else {
            Error::NoTerminal
        }
    })?;
    let mut runtime = Runtime {
        engine: Engine::new(app, file, false),
        theme,
        terminal,
        backdrops: Backdrops::default(),
        escapes: Escapes::default(),
        timer: None,
        drawn: None,
        resized: true,
        size: Size::ZERO,
    };

    // The first frame does not wait for the threads to start.
    let result = runtime.draw().and_then(|()| {
        let sender = runtime.engine.sender.clone();
        watcher.watch(&sender);
        thread::spawn(move || input::read(&sender));
        runtime.run()
    });
    drop(runtime.terminal);
    runtime.engine.finish();
    Ok(result?)
}

impl Runtime<'_> {
    fn run(&mut self) -> io::Result<()> {
        loop {
            // With no deadline this sleeps until something happens, so an idle app never wakes.
            let deadline = self.timer.into_iter().chain(self.escapes.deadline()).min();
            let mut next = match deadline {
                Some(deadline) => self
                    .engine
                    .events
                    .recv_timeout(deadline.saturating_duration_since(Instant::now()))
                    .ok(),
                None => Some(
                    self.engine
                        .events
                        .recv()
                        .unwrap_or(Event::Exit(Exit::HungUp)),
                ),
            };
            // Everything that is waiting is handled before one frame is drawn.
            let began = Instant::now();
            while let Some(event) = next {
                self.handle(event)?;
                let more = self.engine.exit.is_none() && began.elapsed() < LONGEST_BATCH;
                next = more.then(|| self.engine.events.try_recv().ok()).flatten();
            }
            self.expire(began)?;
            if self.engine.exit.is_some() {
                return Ok(());
            }
            self.draw()?;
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
            Event::Resized => self.resized = true,
            Event::Pasted => self.update(Message::Key(Key::Paste))?,
            #[cfg(unix)]
            Event::Suspend => self.suspend()?,
            #[cfg(unix)]
            Event::Continued => self.resume()?,
            event => {
                if let Some(message) = self.engine.message(event) {
                    self.update(message)?;
                }
            }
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
            MouseEventKind::ScrollUp => scroll(-keys::WHEEL_NOTCH),
            MouseEventKind::ScrollDown => scroll(keys::WHEEL_NOTCH),
            _ => None,
        };
        message.map_or(Ok(()), |message| self.update(message))
    }

    fn expire(&mut self, now: Instant) -> io::Result<()> {
        if self
            .escapes
            .deadline()
            .is_some_and(|deadline| deadline <= now)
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
        self.drawn = None;
        for effect in self.engine.update(message) {
            match effect {
                Effect::Timer(delay) => self.timer = delay.map(|delay| Instant::now() + delay),
                Effect::Copy(text) => terminal::copy(&text),
                #[cfg(unix)]
                Effect::Suspend => self.suspend()?,
                // Another board may need a larger window.
                Effect::Opened => {
                    self.update(Message::Fits(ui::fits(self.size, self.engine.app)))?
                }
                _ => {}
            }
        }
        Ok(())
    }

    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        terminal::restore();
        // A stopped process must not be holding the lock that other copies need.
        self.engine.saver.flush(super::QUIT_PATIENCE);
        super::unix::suspend()?;
        self.resume()
    }

    #[cfg(unix)]
    fn resume(&mut self) -> io::Result<()> {
        self.resized = true;
        self.terminal.enter()
    }

    fn refit(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.resized) {
            self.size = self.terminal.refit()?;
            self.update(Message::Fits(ui::fits(self.size, self.engine.app)))?;
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.refit()?;
        if self.drawn.is_none() {
            let drawn = self
                .terminal
                .draw(|buf| ui::view(self.engine.app, self.theme, &mut self.backdrops, buf))?;
            if let Some(scroll) = drawn
                .scroll
                .filter(|&scroll| scroll != self.engine.app.scroll)
            {
                self.update(Message::ScrolledTo(scroll))?;
            }
            self.drawn = Some(drawn);
        }
        Ok(())
    }
}
