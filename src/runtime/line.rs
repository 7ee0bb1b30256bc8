//! The line mode's loop: lets the app settle, asks, and reads one line.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use super::line_reader::LineReader;
use super::terminal::BELL;
use super::{Error, Event, Face, Runner, Watcher};
use crate::app::{Action, App, Effect, Key, Message};
use crate::engines::Engines;
use crate::line::{Audience, Narrator, Response, choices};
use crate::store::SaveFile;
use crate::text::{friend, line, spelling::Spelling};
use crate::text_lines::Input;
use crate::visible::printable;

/// The next question waits for the disk, so the disk is not given long.
const SAVE_PATIENCE: Duration = Duration::from_secs(3);
/// At the end of a script, a friend who is there is given this long to finish the exchange.
const LAST_REPLY_PATIENCE: Duration = Duration::from_secs(3);
/// The most characters of a piped line that are shown after the prompt.
const LONGEST_ECHO: usize = 70;

struct Conversation<'a> {
    runner: Runner<'a>,
    narrator: Narrator,
    spelling: Spelling,
    reader: LineReader,
    /// Nothing is animated here, so a timer that the app sets runs out at once.
    wants_tick: bool,
    /// Whether the prompt is the last thing printed. News of a friend may come at any time.
    is_at_prompt: bool,
    /// Moves that were typed at a terminal before their turn, the earliest first.
    early_moves: VecDeque<String>,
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
        is_at_prompt: false,
        early_moves: VecDeque::new(),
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
        while self.runner.is_running() && self.runner.app.failure_to_join().is_none() {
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
        self.is_at_prompt = true;
        write!(io::stdout(), "> ")?;
        io::stdout().flush()
    }

    /// Returns `None` if it is time to leave, or to ask again because a friend has done something.
    fn wait_for_line(&mut self) -> io::Result<Option<Input>> {
        let asked = choices(self.runner.app);
        while self.runner.is_running() && self.is_at_prompt && choices(self.runner.app) == asked {
            if !self.runner.app.awaits_friend()
                && let Some(early) = self.early_moves.pop_front()
            {
                self.end_prompt(&early)?;
                return Ok(Some(Input::Line(early)));
            }
            match self.reader.unused.pop_front() {
                Some(Some(input)) => match self.unless_early(input)? {
                    Some(input) => return Ok(Some(input)),
                    None => continue,
                },
                Some(None) => self.end_input()?,
                None => {
                    self.reader.ask_for_line();
                    self.handle(self.runner.wait_for_event())?;
                }
            }
        }
        // It may fail, since the terminal may have gone.
        let _ = self.end_prompt("");
        Ok(None)
    }

    /// Returns the input, unless it is a move that has to wait for the friend.
    fn unless_early(&mut self, input: Input) -> io::Result<Option<Input>> {
        let typed = match &input {
            Input::Line(typed) => typed.as_str(),
            Input::TooLong | Input::Endless => "",
        };
        let is_early = self.narrator.must_wait(typed, self.runner.app);
        if io::stdin().is_terminal() {
            // A terminal shows what is typed by itself, and a command must not wait behind a move.
            self.is_at_prompt = false;
            if is_early {
                self.early_moves.push_back(typed.to_owned());
                self.print(&[friend::move_waits().full().to_owned()])?;
                return Ok(None);
            }
        } else if is_early {
            // The lines of a script keep their order.
            self.reader.unused.push_front(Some(input));
            self.handle(self.runner.wait_for_event())?;
            return Ok(None);
        }
        self.end_prompt(typed)?;
        Ok(Some(input))
    }

    /// The end of the input quits. A script first sees its call answered, and its last move.
    fn end_input(&mut self) -> io::Result<()> {
        let is_script = !io::stdin().is_terminal();
        let event = if is_script && self.runner.app.is_calling_friend() {
            Some(self.runner.wait_for_event())
        } else if is_script && self.runner.app.expects_reply() {
            self.runner.events.recv_timeout(LAST_REPLY_PATIENCE).ok()
        } else {
            None
        };
        self.reader.unused.push_front(None);
        match event {
            Some(event) => self.handle(event)?,
            None => self.runner.quit(),
        }
        Ok(())
    }

    /// Ends the prompt's line with what is taken as typed there.
    fn end_prompt(&mut self, typed: &str) -> io::Result<()> {
        if std::mem::take(&mut self.is_at_prompt) {
            self.print(&[printable(typed.trim(), LONGEST_ECHO)])?;
        }
        Ok(())
    }

    fn respond_to(&mut self, typed: &str) -> io::Result<()> {
        match self.narrator.read(typed, self.runner.app) {
            Response::Send(message) => self.update(message),
            Response::Print(lines) => self.print(&lines),
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        if let Event::Line(line) = event {
            self.reader.receive(line);
            return Ok(());
        }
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
        let stage = self.runner.app.stage_with_friend();
        let effects = self.runner.update(message);
        // After a take-back or a rematch, they were meant for another position.
        if stage.is_some() && stage != self.runner.app.stage_with_friend() {
            self.early_moves.clear();
        }
        if effects.contains(&Effect::Bell) && io::stdout().is_terminal() {
            write!(io::stdout(), "{BELL}")?;
        }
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

    fn print(&mut self, lines: &[String]) -> io::Result<()> {
        if !lines.is_empty() {
            self.end_prompt("")?;
        }
        for line in lines {
            writeln!(io::stdout(), "{}", self.spelling.spell(line))?;
        }
        Ok(())
    }
}

fn sets_timer(effect: &Effect) -> bool {
    matches!(effect, Effect::Timer(Some(_)))
}
