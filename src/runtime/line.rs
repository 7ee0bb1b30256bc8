//! The line mode's loop: lets the app settle, asks, and reads one line.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use super::{Engine, Error, Event, Exit, Watcher};
use crate::app::{Action, App, Effect, Key, Message};
use crate::line::{Audience, Narrator, Response};
use crate::store::SaveFile;
use crate::text::{line, spelling::Spelling};
use crate::visible::{LONGEST_TEXT, printable};

/// A line that goes on this long will never end, so there is no waiting for the next.
const ENDLESS: usize = 16 << 20;
/// The next question waits for the disk, so that does not get long.
const PATIENCE: Duration = Duration::from_secs(3);

pub(super) enum Input {
    Line(String),
    TooLong,
    Endless,
}

struct Console<'a> {
    engine: Engine<'a>,
    narrator: Narrator,
    spelling: Spelling,
    /// Asks the reading thread for one line.
    reader: Sender<()>,
    wants_tick: bool,
}

/// Plays until the player quits or the input ends.
pub fn run(
    app: &mut App,
    audience: Audience,
    spelling: Spelling,
    file: Option<SaveFile>,
) -> Result<(), Error> {
    app.setup.can_animate = false;
    let engine = Engine::new(app, file, true);
    Watcher::new()?.watch(&engine.sender);
    let (reader, narrator) = (spawn_reader(engine.sender.clone()), Narrator::new(audience));
    let mut console = Console {
        engine,
        narrator,
        spelling,
        reader,
        wants_tick: false,
    };
    let result = console.converse();
    console.engine.exit.get_or_insert(Exit::Quit);
    console.engine.finish();
    match result {
        // Whoever was reading has seen enough.
        Err(Error::Terminal(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

impl Console<'_> {
    fn converse(&mut self) -> Result<(), Error> {
        self.update(Message::Fits(true))?;
        while self.settle()? {
            let question = self.narrator.ask(self.engine.app);
            self.print(&question)?;
            match self.read()? {
                Some(Input::Line(typed)) => match self.narrator.read(&typed, self.engine.app) {
                    Response::Send(message) => self.update(message)?,
                    Response::Print(lines) => self.print(&lines)?,
                },
                Some(Input::TooLong) => self.narrator.refuse(&line::too_long()),
                Some(Input::Endless) => return Err(Error::EndlessLine),
                None => {}
            }
        }
        Ok(())
    }

    /// Lets the computer, the coach and the disk finish, so that a script always plays the same.
    /// Says whether the game goes on.
    fn settle(&mut self) -> io::Result<bool> {
        while self.engine.exit.is_none() {
            if std::mem::take(&mut self.wants_tick) {
                self.update(Message::Tick)?;
            } else if self.engine.app.is_searching() {
                self.handle(
                    self.engine
                        .events
                        .recv()
                        .unwrap_or(Event::Exit(Exit::HungUp)),
                )?;
            } else {
                self.engine.saver.flush(PATIENCE);
                while let Ok(event) = self.engine.events.try_recv() {
                    self.handle(event)?;
                }
                break;
            }
        }
        Ok(self.engine.exit.is_none())
    }

    /// `None` if it is time to leave.
    fn read(&mut self) -> io::Result<Option<Input>> {
        write!(io::stdout(), "> ")?;
        io::stdout().flush()?;
        let _ = self.reader.send(());
        while self.engine.exit.is_none() {
            match self
                .engine
                .events
                .recv()
                .unwrap_or(Event::Exit(Exit::HungUp))
            {
                Event::Line(input) => {
                    // A terminal shows what is typed by itself.
                    if !io::stdin().is_terminal() {
                        let typed = if let Input::Line(typed) = &input {
                            typed.trim()
                        } else {
                            ""
                        };
                        self.print(&[printable(typed, 70)])?;
                    }
                    return Ok(Some(input));
                }
                event => self.handle(event)?,
            }
        }
        // The terminal may have gone.
        let _ = writeln!(io::stdout());
        Ok(None)
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        self.engine
            .message(event)
            .map_or(Ok(()), |message| self.update(message))
    }

    fn update(&mut self, message: Message) -> io::Result<()> {
        let answers_line = matches!(
            message,
            Message::Typed(_) | Message::Key(_) | Message::Click(_)
        );
        let effects = self.engine.update(message);
        self.wants_tick |= effects
            .iter()
            .any(|effect| matches!(effect, Effect::Timer(Some(_))));
        let lines = self
            .narrator
            .report(self.engine.app, &effects, answers_line);
        self.print(&lines)?;
        // A line that has been printed needs no closing.
        if self.engine.app.sheet.is_some() {
            self.update(Message::Key(Key::Action(Action::Back)))?;
        }
        Ok(())
    }

    fn print(&self, lines: &[String]) -> io::Result<()> {
        lines
            .iter()
            .try_for_each(|line| writeln!(io::stdout(), "{}", self.spelling.spell(line)))
    }
}

/// Reads a line only when asked, so that a flood of input takes no memory. It is never joined.
fn spawn_reader(events: Sender<Event>) -> Sender<()> {
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = Lines::new(io::stdin());
        requests.iter().try_for_each(|()| {
            events.send(lines.read().map_or(Event::Exit(Exit::Quit), Event::Line))
        })
    });
    sender
}

/// Lines in any encoding that a byte-order mark names, with any of the three line ends.
struct Lines<R> {
    source: R,
    decoder: encoding_rs::Decoder,
    decoded: VecDeque<char>,
    follows_return: bool,
}

impl<R: Read> Lines<R> {
    fn new(source: R) -> Self {
        Self {
            source,
            decoder: encoding_rs::UTF_8.new_decoder(),
            decoded: VecDeque::new(),
            follows_return: false,
        }
    }

    /// `None` at the end of the input.
    fn read(&mut self) -> Option<Input> {
        let (mut line, mut length) = (String::new(), 0);
        while length < ENDLESS {
            let letter = self.letter();
            let is_second_half = std::mem::replace(&mut self.follows_return, letter == Some('\r'));
            match letter {
                None if length == 0 => return None,
                Some('\n') if is_second_half => {}
                None | Some('\n' | '\r') if length > LONGEST_TEXT => return Some(Input::TooLong),
                None | Some('\n' | '\r') => return Some(Input::Line(line)),
                Some(letter) => {
                    length += letter.len_utf8();
                    line.extend(Some(letter).filter(|_| length <= LONGEST_TEXT));
                }
            }
        }
        Some(Input::Endless)
    }

    fn letter(&mut self) -> Option<char> {
        while self.decoded.is_empty() {
            let mut bytes = [0; 4096];
            let count = self
                .source
                .read(&mut bytes)
                .ok()
                .filter(|&count| count > 0)?;
            let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(count)?);
            let _ = self
                .decoder
                .decode_to_string(&bytes[..count], &mut text, false);
            self.decoded.extend(text.chars());
        }
        self.decoded.pop_front()
    }
}
