//! One connection, from its handshake until it is lost.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use super::{Line, PAUSE};
use crate::link::{Broken, Channel, Frames, Handshake, LinkEvent, Report, Said, VERSION};

pub const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(6);
/// Each side says something this often.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// After this long with no word, the line is taken to be down.
const LONGEST_SILENCE: Duration = Duration::from_secs(4);
/// At most 50 messages a second are taken in. A faster sender only fills its own buffers.
pub const BETWEEN_MESSAGES: Duration = Duration::from_millis(20);
/// How long the other side is given to read the last words.
const LINGER: Duration = Duration::from_millis(400);

pub struct Connection {
    stream: TcpStream,
    frames: Frames,
    last_heard: Instant,
}

/// The connection is of no more use, whatever the cause.
pub struct Dropped;

/// How a conversation ended.
#[derive(PartialEq)]
pub enum Parting {
    Dropped,
    SeatTaken,
}

impl From<io::Error> for Dropped {
    fn from(_: io::Error) -> Self {
        Self
    }
}

impl From<Broken> for Dropped {
    fn from(_: Broken) -> Self {
        Self
    }
}

impl Connection {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        // On some systems it takes after the listener, which does not block.
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(PAUSE))?;
        stream.set_write_timeout(Some(LONGEST_SILENCE))?;
        Ok(Self {
            stream,
            frames: Frames::default(),
            last_heard: Instant::now(),
        })
    }

    /// Sends this side's next message of the handshake.
    pub fn speak(&mut self, handshake: &mut Handshake) -> Result<(), Dropped> {
        Ok(self.stream.write_all(&handshake.speak(VERSION)?)?)
    }

    /// Waits for the other side's next message of the handshake.
    pub fn listen(
        &mut self,
        handshake: &mut Handshake,
        gives_up: impl Fn() -> bool,
    ) -> Result<(), Dropped> {
        loop {
            self.read()?;
            if handshake.listen(&mut self.frames)? {
                return Ok(());
            }
            if gives_up() {
                return Err(Dropped);
            }
        }
    }

    pub fn say(&mut self, channel: &mut Channel, said: &Said) -> Result<(), Dropped> {
        Ok(self.stream.write_all(&channel.say(said)?)?)
    }

    /// Takes in whatever comes within a pause.
    fn read(&mut self) -> Result<(), Dropped> {
        let mut bytes = [0; 4096];
        match self.stream.read(&mut bytes) {
            Ok(0) => Err(Dropped),
            Ok(count) => {
                self.frames.add(&bytes[..count]);
                self.last_heard = Instant::now();
                Ok(())
            }
            Err(error) => match error.kind() {
                ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted => Ok(()),
                _ => Err(Dropped),
            },
        }
    }

    /// Exchanges reports until the connection is lost, the line is closed, or it `is_replaced`.
    pub fn converse(
        mut self,
        mut channel: Channel,
        line: &Line,
        is_replaced: impl Fn() -> bool,
    ) -> Parting {
        let mut sent = Sent::default();
        while !is_replaced() {
            // This is read first, so that the last report is sure to have been posted.
            let is_closed = line.is_closed();
            // Even if nothing can be sent, the friend's last words may still be there to read.
            let _ = self.send_news(&mut channel, line, &mut sent);
            if is_closed {
                self.hang_up();
                break;
            }
            match self.next_word(&mut channel) {
                Ok(Some(Said::Report(report))) => {
                    line.tell(LinkEvent::Connected);
                    line.tell(LinkEvent::Report(report));
                }
                Ok(Some(Said::SeatTaken)) => return Parting::SeatTaken,
                Ok(Some(Said::StillHere) | None) => {}
                Err(Dropped) => break,
            }
        }
        Parting::Dropped
    }

    fn send_news(
        &mut self,
        channel: &mut Channel,
        line: &Line,
        sent: &mut Sent,
    ) -> Result<(), Dropped> {
        let said = match line.report() {
            Some(report) if sent.report.as_ref() != Some(&report) => {
                sent.report = Some(report.clone());
                Said::Report(Box::new(report))
            }
            _ if sent.at.is_none_or(|at| at.elapsed() >= HEARTBEAT) => Said::StillHere,
            _ => return Ok(()),
        };
        sent.at = Some(Instant::now());
        self.say(channel, &said)
    }

    /// Nothing more is read while a whole message is waiting, so a flood takes no memory.
    fn next_word(&mut self, channel: &mut Channel) -> Result<Option<Said>, Dropped> {
        if let Some(said) = channel.hear(&mut self.frames)? {
            thread::sleep(BETWEEN_MESSAGES);
            return Ok(Some(said));
        }
        self.read()?;
        if self.last_heard.elapsed() > LONGEST_SILENCE {
            return Err(Dropped);
        }
        Ok(None)
    }

    /// Closing with something unread would reset the connection, and could wipe out the last words.
    pub fn hang_up(mut self) {
        let _ = self.stream.shutdown(Shutdown::Write);
        let began = Instant::now();
        while began.elapsed() < LINGER && self.read().is_ok() {
            self.frames = Frames::default();
        }
    }
}

/// What was last sent on a connection.
#[derive(Default)]
struct Sent {
    report: Option<Report>,
    at: Option<Instant>,
}
