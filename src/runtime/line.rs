//! The line mode's loop: lets the app settle, asks, and reads one line.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::line_reader::LineReader;
use super::{Error, Event, Face, Runner, Watcher};
use crate::app::{Action, App, Effect, Key, Message};
use crate::engines::Engines;
use crate::line::{Audience, Narrator, Response};
use crate::store::SaveFile;
use crate::text::{line, spelling::Spelling};
use crate::text_lines::Input;
use crate::visible::printable;

/// The next question waits for the disk, so the disk is not given long.
const SAVE_PATIENCE: Duration = Duration::from_secs(3);
/// The most characters of a piped line that are shown after the prompt.
const LONGEST_ECHO: usize = 70;

struct Conversation<'a> {
    runner: Runner<'a>,
    narrator: Narrator,
    spelling: Spelling,
    reader: LineReader,
    /// Nothing is animated here, so a timer that the app sets runs out at once.
    wants_tick: bool,
}

/// Plays until the player quits or the input ends.
pub fn run(
    app: &mut App,
    audience: Audience,
    spelling: Spelling,
    file: Option<SaveFile>,
    engines: Engines,
) -> Result<(), Error> {
    app.setup.can_animate = false;
    let runner = Runner::new(app, file, engines, Face::LineMode);
    Watcher::new()?.watch(&runner.sender);
    let mut conversation = Conversation {
        reader: LineReader::spawn(runner.sender.clone()),
        runner,
        narrator: Narrator::new(audience),
        spelling,
        wants_tick: false,
    };
    let result = conversation.run();
    conversation.runner.quit();
    conversation.runner.finish();
    match result {
        // Whoever was reading has seen enough.
        Err(Error::Terminal(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

impl Conversation<'_> {
    fn run(&mut self) -> Result<(), Error> {
        self.update(Message::Fits(true))?;
        self.settle()?;
        while self.runner.is_running() {
            self.ask()?;
            match self.wait_for_line()? {
                Some(Input::Line(typed)) => self.respond_to(&typed)?,
                Some(Input::TooLong) => self.narrator.refuse(&line::too_long()),
                Some(Input::Endless) => return Err(Error::EndlessLine),
                None => {}
            }
            self.settle()?;
        }
        Ok(())
    }

    /// Lets the computer, the coach and the disk finish, so that a script always plays the same.
    fn settle(&mut self) -> io::Result<()> {
        while self.runner.is_running() {
            if self.wants_tick {
                self.wants_tick = false;
                self.update(Message::Tick)?;
            } else if self.runner.app.is_searching() {
                let news = self.narrator.before_waiting(self.runner.app);
                self.print(&news)?;
                self.handle(self.runner.wait_for_event())?;
            } else {
                self.wait_for_disk()?;
                // What the disk has sent may be something more to think about.
                if !self.runner.app.is_searching() {
                    break;
                }
            }
        }
        Ok(())
    }

    fn wait_for_disk(&mut self) -> io::Result<()> {
        self.runner.saver.flush(SAVE_PATIENCE);
        while let Ok(event) = self.runner.events.try_recv() {
            self.handle(event)?;
        }
        Ok(())
    }

    fn ask(&mut self) -> io::Result<()> {
        let question = self.narrator.ask(self.runner.app);
        self.print(&question)?;
        write!(io::stdout(), "> ")?;
        io::stdout().flush()
    }

    /// Returns `None` if it is time to leave.
    fn wait_for_line(&mut self) -> io::Result<Option<Input>> {
        self.reader.ask_for_line();
        while self.runner.is_running() {
            match self.runner.wait_for_event() {
                Event::Line(input) => {
                    self.echo(&input)?;
                    return Ok(Some(input));
                }
                event => self.handle(event)?,
            }
        }
        // This ends the prompt's line. It may fail, since the terminal may have gone.
        let _ = writeln!(io::stdout());
        Ok(None)
    }

    /// Shows a line that came from a pipe or a file. A terminal shows what is typed by itself.
    fn echo(&self, input: &Input) -> io::Result<()> {
        if io::stdin().is_terminal() {
            return Ok(());
        }
        let typed = match input {
            Input::Line(typed) => typed.trim(),
            Input::TooLong | Input::Endless => "",
        };
        self.print(&[printable(typed, LONGEST_ECHO)])
    }

    fn respond_to(&mut self, typed: &str) -> io::Result<()> {
        match self.narrator.read(typed, self.runner.app) {
            Response::Send(message) => self.update(message),
            Response::Print(lines) => self.print(&lines),
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match self.runner.receive(event) {
            Some(message) => self.update(message),
            None => Ok(()),
        }
    }

    fn update(&mut self, message: Message) -> io::Result<()> {
        let answers_line = matches!(
            message,
            Message::Typed(_) | Message::Key(_) | Message::Click(_)
        );
        let effects = self.runner.update(message);
        if effects.iter().any(sets_timer) {
            self.wants_tick = true;
        }
        let lines = self
            .narrator
            .report(self.runner.app, &effects, answers_line);
        self.print(&lines)?;
        // A sheet that has been printed is done with, so the player need not close it.
        if self.runner.app.sheet.is_some() {
            self.update(Message::Key(Key::Action(Action::Back)))?;
        }
        Ok(())
    }

    fn print(&self, lines: &[String]) -> io::Result<()> {
        for line in lines {
            writeln!(io::stdout(), "{}", self.spelling.spell(line))?;
        }
        Ok(())
    }
}

fn sets_timer(effect: &Effect) -> bool {
    matches!(effect, Effect::Timer(Some(_)))
}
