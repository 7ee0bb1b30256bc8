//! The full screen's loop: waits for an event, hands `update` a message, and draws.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::event::{KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::display::Display;
use super::input::{self, Decoder, Heard};
use super::terminal::Terminal;
use super::{Error, Event, Face, Inquiry, Mouse, Runner, Watcher, courier};
use crate::app::{Action, App, Effect, Key, Message, keys};
use crate::engines::Engines;
use crate::store::SaveFile;
use crate::ui::{self, Backdrops, Drawn, Theme};

/// In a flood of input, a frame is still drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// How long a quit waits for the answers that the terminal still owes.
const PARTING_PATIENCE: Duration = Duration::from_secs(2);

struct FullScreen<'a> {
    runner: Runner<'a>,
    theme: Theme,
    backdrops: Backdrops,
    display: Display,
    decoder: Decoder,
    /// When the app wants its next tick.
    timer: Option<Instant>,
    /// The last frame.
    drawn: Drawn,
    /// Whether the model has changed since the last frame.
    is_stale: bool,
    /// Whether the window may have changed since it was measured.
    needs_refit: bool,
}

/// Plays until the player quits. On return the terminal is restored.
pub fn run(
    app: &mut App,
    theme: Theme,
    mouse: Mouse,
    inquiry: Inquiry,
    file: Option<SaveFile>,
    engines: Engines,
) -> Result<(), Error> {
    if !io::stdout().is_terminal() {
        return Err(Error::NoTerminal);
    }
    let watcher = Watcher::for_full_screen()?;
    let terminal = take_terminal(mouse)?;
    let runner = Runner::new(app, file, engines, Face::FullScreen);
    let mut screen = FullScreen {
        display: Display::new(terminal, inquiry, runner.sender.clone()),
        runner,
        theme,
        backdrops: Backdrops::default(),
        decoder: Decoder::default(),
        timer: None,
        drawn: Drawn::default(),
        is_stale: true,
        needs_refit: true,
    };
    let result = screen.run(watcher);
    // The player has the terminal back while the last save is waited for.
    drop(screen.display);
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
        input::spawn(self.runner.sender.clone());
        loop {
            let event = self.wait();
            let woke_at = Instant::now();
            if let Some(event) = event {
                self.handle(event)?;
                self.handle_waiting_events(woke_at)?;
            }
            self.handle_deadlines(woke_at)?;
            if !self.runner.is_running() {
                return self.take_leave();
            }
            self.draw()?;
        }
    }

    /// Sleeps until an event comes, or returns `None` at a deadline. An idle app never wakes.
    fn wait(&self) -> Option<Event> {
        let mut deadlines = vec![self.timer, self.decoder.deadline()];
        if self.wants_frame() && !self.display.is_delivering() {
            deadlines.push(Some(self.display.deadline().unwrap_or_else(Instant::now)));
        }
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
        if self.decoder.deadline().is_some_and(has_passed)
            && let Some(heard) = self.decoder.expire()
        {
            self.hear(heard)?;
        }
        if self.timer.is_some_and(has_passed) {
            self.timer = None;
            self.update(Message::Tick)?;
        }
        Ok(())
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Bytes(bytes, read_at) => {
                for heard in self.decoder.decode(&bytes, read_at) {
                    self.hear(heard)?;
                }
            }
            Event::Heard(heard) => self.hear(heard)?,
            Event::Delivered(delivery) => self.display.delivered(delivery)?,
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

    fn hear(&mut self, heard: Heard) -> io::Result<()> {
        match heard {
            Heard::Answer(answer) => self.display.note(answer),
            Heard::Focus => self.display.regain_focus(),
            Heard::Resize => self.needs_refit = true,
            _ if !self.runner.is_running() => {}
            Heard::Key(key) => self.press(key)?,
            Heard::Mouse(mouse) => self.handle_mouse(mouse)?,
            Heard::Paste(text) => self.update(Message::Pasted(text))?,
        }
        Ok(())
    }

    fn press(&mut self, key: KeyEvent) -> io::Result<()> {
        if keys::is_repaint(key) {
            self.display.repaint();
            return Ok(());
        }
        // The window may just have become too small to play in.
        self.refit()?;
        let meaning = if self.runner.app.takes_text() {
            keys::meaning_in_text(key)
        } else {
            keys::meaning(key)
        };
        self.update(Message::Key(meaning))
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
        // A click that comes right after a key is meant for what that key has brought up.
        self.draw()?;
        if let Some(target) = self.drawn.target_at(cell) {
            self.update(Message::Click(target))?;
        }
        Ok(())
    }

    fn update(&mut self, message: Message) -> io::Result<()> {
        self.is_stale = true;
        for effect in self.runner.update(message) {
            match effect {
                Effect::Timer(delay) => self.timer = delay.map(|delay| Instant::now() + delay),
                Effect::Copy(text) => self.display.copy(&text)?,
                Effect::Bell => self.display.ring()?,
                #[cfg(unix)]
                Effect::Suspend => self.suspend()?,
                // Another board may need a larger window.
                Effect::Opened => self.say_whether_it_fits()?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Stops any picture that is on its way, and reads the answers that the terminal still owes.
    /// Keys that come meanwhile are dropped.
    fn take_leave(&mut self) -> io::Result<()> {
        if self.runner.has_hung_up() {
            return Ok(());
        }
        courier::stop();
        let latest = Instant::now() + PARTING_PATIENCE;
        let mut put_off = Vec::new();
        while let Some(event) = self.wait_for_terminal(latest) {
            match event {
                Event::Bytes(bytes, read_at) => self.note_answers(&bytes, read_at),
                Event::Delivered(delivery) => self.display.delivered(delivery)?,
                event => put_off.push(event),
            }
        }
        for event in put_off {
            let _ = self.runner.sender.send(event);
        }
        Ok(())
    }

    /// The next event, unless the terminal owes nothing or it is too late.
    fn wait_for_terminal(&self, latest: Instant) -> Option<Event> {
        let until = if self.display.is_delivering() {
            latest
        } else {
            self.display.expects_answer_until()?.min(latest)
        };
        let time_left = until.checked_duration_since(Instant::now())?;
        self.runner.events.recv_timeout(time_left).ok()
    }

    fn note_answers(&mut self, bytes: &[u8], read_at: Instant) {
        for heard in self.decoder.decode(bytes, read_at) {
            if let Heard::Answer(answer) = heard {
                self.display.note(answer);
            }
        }
    }

    #[cfg(unix)]
    fn suspend(&mut self) -> io::Result<()> {
        self.take_leave()?;
        super::terminal::restore();
        // A stopped process must not be holding the lock that other copies need.
        self.runner.saver.flush(super::runner::QUIT_PATIENCE);
        super::unix::suspend()?;
        self.resume()
    }

    #[cfg(unix)]
    fn resume(&mut self) -> io::Result<()> {
        self.needs_refit = true;
        self.display.resume()
    }

    fn refit(&mut self) -> io::Result<()> {
        if !self.needs_refit {
            return Ok(());
        }
        self.needs_refit = false;
        self.display.measure()?;
        self.say_whether_it_fits()
    }

    fn say_whether_it_fits(&mut self) -> io::Result<()> {
        self.update(Message::Fits(ui::fits(self.display.size, self.runner.app)))
    }

    fn wants_frame(&self) -> bool {
        self.is_stale || self.display.needs_frame()
    }

    /// Draws a frame, unless the last one still stands or the terminal is not ready for another.
    fn draw(&mut self) -> io::Result<()> {
        self.refit()?;
        let settings = self.runner.app.setup.settings;
        self.display
            .choose_graphics(self.theme.wants_pictures(settings))?;
        if !self.wants_frame() || !self.display.is_ready() {
            return Ok(());
        }
        self.theme.pixels = self.display.pixels();
        self.drawn = self
            .display
            .draw(|buf| ui::view(self.runner.app, self.theme, &mut self.backdrops, buf))?;
        if let Some(scroll) = self.drawn.scroll
            && scroll != self.runner.app.scroll
        {
            self.update(Message::ScrolledTo(scroll))?;
        }
        self.is_stale = false;
        Ok(())
    }
}
