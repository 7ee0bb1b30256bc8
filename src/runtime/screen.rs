//! The full screen's loop: waits for an event, hands `update` a message, and draws.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::event::{KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};

use super::escape::Escapes;
use super::terminal::{self, Terminal};
use super::{Error, Event, Face, Mouse, Runner, Watcher, key_reader};
use crate::app::{Action, App, Effect, Key, Message, keys};
use crate::store::SaveFile;
use crate::ui::{self, Backdrops, Drawn, Theme};

/// In a flood of input, a frame is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

struct FullScreen<'a> {
    runner: Runner<'a>,
    theme: Theme,
    backdrops: Backdrops,
    terminal: Terminal,
    escapes: Escapes,
    /// When the app wants its next tick.
    timer: Option<Instant>,
    /// The last frame, or `None` once the model has changed since.
    drawn: Option<Drawn>,
    size: Size,
    /// Whether the window may have changed since `size` was measured.
    needs_refit: bool,
}

/// Plays until the player quits. On return the terminal is restored.
pub fn run(app: &mut App, theme: Theme, mouse: Mouse, file: Option<SaveFile>) -> Result<(), Error> {
    if !io::stdout().is_terminal() {
        return Err(Error::NoTerminal);
    }
    let watcher = Watcher::for_full_screen()?;
    let terminal = take_terminal(mouse)?;
    let mut screen = FullScreen {
        runner: Runner::new(app, file, Face::FullScreen),
        theme,
        backdrops: Backdrops::default(),
        terminal,
        escapes: Escapes::default(),
        timer: None,
        drawn: None,
        size: Size::ZERO,
        needs_refit: true,
    };
    let result = screen.run(watcher);
    // The player has the terminal back while the last save is waited for.
    drop(screen.terminal);
    screen.runner.finish();
    Ok(result?)
}

fn take_terminal(mouse: Mouse) -> Result<Terminal, Error> {
    match Terminal::take(mouse) {
        Ok(terminal) => Ok(terminal),
        Err(error) if io::stdin().is_terminal() => Err(Error::SetUp(error)),
        Err(_) => Err(Error::NoTerminal),
    }
}

impl FullScreen<'_> {
    fn run(&mut self, watcher: Watcher) -> io::Result<()> {
        // The first frame does not wait for the threads to start.
        self.draw()?;
        watcher.watch(&self.runner.sender);
        key_reader::spawn(self.runner.sender.clone());
        loop {
            let event = self.wait();
            let woke_at = Instant::now();
            if let Some(event) = event {
                self.handle(event)?;
                self.handle_waiting_events(woke_at)?;
            }
            self.handle_deadlines(woke_at)?;
            if !self.runner.is_running() {
                return Ok(());
            }
            self.draw()?;
        }
    }

    /// Sleeps until an event comes, or returns `None` at a deadline. An idle app never wakes.
    fn wait(&self) -> Option<Event> {
        let deadlines = [self.timer, self.escapes.deadline()];
        let Some(deadline) = deadlines.into_iter().flatten().min() else {
            return Some(self.runner.wait_for_event());
        };
        let time_left = deadline.saturating_duration_since(Instant::now());
        self.runner.events.recv_timeout(time_left).ok()
    }

    /// One frame shows the outcome of all the events that have piled up.
    fn handle_waiting_events(&mut self, woke_at: Instant) -> io::Result<()> {
        while self.runner.is_running()
            && woke_at.elapsed() < LONGEST_BATCH
            && let Ok(event) = self.runner.events.try_recv()
        {
            self.handle(event)?;
        }
        Ok(())
    }

    fn handle_deadlines(&mut self, now: Instant) -> io::Result<()> {
        let has_passed = |deadline: Instant| deadline <= now;
        if self.escapes.deadline().is_some_and(has_passed)
            && let Some(key) = self.escapes.expire()
        {
            self.press(key)?;
        }
        if self.timer.is_some_and(has_passed) {
            self.timer = None;
            self.update(Message::Tick)?;
        }
        Ok(())
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Key(key, read_at) => self.handle_key(key, read_at)?,
            Event::Mouse(mouse) => self.handle_mouse(mouse)?,
            Event::Resized => self.needs_refit = true,
            Event::Pasted => self.update(Message::Key(Key::Paste))?,
            #[cfg(unix)]
            Event::Suspend => self.suspend()?,
            #[cfg(unix)]
            Event::Continued => self.resume()?,
            event => {
                if let Some(message) = self.runner.receive(event) {
                    self.update(message)?;
                }
            }
        }
        Ok(())
    }

    fn handle_key(&mut self, key: KeyEvent, read_at: Instant) -> io::Result<()> {
        // The window may just have become too small to play in.
        self.refit()?;
        for whole_key in self.escapes.press(key, read_at) {
            self.press(whole_key)?;
        }
        Ok(())
    }

    fn press(&mut self, key: KeyEvent) -> io::Result<()> {
        self.update(Message::Key(keys::meaning(key)))
    }

    fn handle_mouse(&mut self, mouse: MouseEvent) -> io::Result<()> {
        let scroll = |lines| Message::Key(Key::Action(Action::Scroll(lines)));
        let cell = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => self.click(cell),
            MouseEventKind::ScrollUp => self.update(scroll(-keys::WHEEL_NOTCH)),
            MouseEventKind::ScrollDown => self.update(scroll(keys::WHEEL_NOTCH)),
            _ => Ok(()),
        }
    }

    fn click(&mut self, cell: Position) -> io::Result<()> {
        // Only a frame that is up to date can say what lies under the pointer.
        self.draw()?;
        if let Some(drawn) = &self.drawn
            && let Some(target) = drawn.target_at(cell)
        {
            self.update(Message::Click(target))?;
        }
        Ok(())
    }

    fn update(&mut self, message: Message) -> io::Result<()> {
        self.drawn = None;
        for effect in self.runner.update(message) {
            match effect {
                Effect::Timer(delay) => self.timer = delay.map(|delay| Instant::now() + delay),
                Effect::Copy(text) => terminal::copy(&text),
                #[cfg(unix)]
                Effect::Suspend => self.suspend()?,
                // Another board may need a larger window.
                Effect::Opened => self.say_whether_it_fits()?,
                _ => {}
            }
        }
        Ok(())
    }

    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        terminal::restore();
        // A stopped process must not be holding the lock that other copies need.
        self.runner.saver.flush(super::runner::QUIT_PATIENCE);
        super::unix::suspend()?;
        self.resume()
    }

    #[cfg(unix)]
    fn resume(&mut self) -> io::Result<()> {
        self.needs_refit = true;
        self.terminal.enter()
    }

    fn refit(&mut self) -> io::Result<()> {
        if !self.needs_refit {
            return Ok(());
        }
        self.needs_refit = false;
        self.size = self.terminal.refit()?;
        self.say_whether_it_fits()
    }

    fn say_whether_it_fits(&mut self) -> io::Result<()> {
        self.update(Message::Fits(ui::fits(self.size, self.runner.app)))
    }

    /// Draws a frame, unless the last one still stands.
    fn draw(&mut self) -> io::Result<()> {
        self.refit()?;
        if self.drawn.is_some() {
            return Ok(());
        }
        let drawn = self
            .terminal
            .draw(|buf| ui::view(self.runner.app, self.theme, &mut self.backdrops, buf))?;
        if let Some(scroll) = drawn.scroll
            && scroll != self.runner.app.scroll
        {
            self.update(Message::ScrolledTo(scroll))?;
        }
        self.drawn = Some(drawn);
        Ok(())
    }
}
