//! Each side against another that has the secret, but is not an honest copy of this version.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::time::Instant;

use tempfile::TempDir;

use super::*;
use crate::game::{Game, History, Mancala, Meeting, Player, Seat, Terms};
use crate::link::{Channel, Frames, Handshake, Hosting, Invitation, Said, VERSION};
use crate::mancala::{Board, Position};

const SECRET: Secret = Secret([7; 16]);
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

/// The real threads, with nothing of the app behind them.
struct Honest {
    linker: Linker,
    events: Receiver<Event>,
    _home: TempDir,
}

impl Honest {
    fn open(link: Link) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (sender, events) = mpsc::channel();
        let mut linker = Linker::new(
            Some(Contacts::beside(&home.path().join("save.json"))),
            sender,
        );
        linker.open(link);
        Self {
            linker,
            events,
            _home: home,
        }
    }

    /// Also returns a guest who has called it, and has finished the handshake.
    fn hosting_guest_of_version(version: u8) -> (Self, Impostor, Channel) {
        let hosting = Hosting {
            listen: Some(([127, 0, 0, 1], 0).into()),
            advertised: None,
        };
        let host = Self::open(Link::Host(SECRET.meeting(), hosting));
        let LinkEvent::Listening(invited) = host.next() else {
            panic!("it does not listen");
        };
        let mut guest = Impostor::on(TcpStream::connect(("127.0.0.1", invited.port)).unwrap());
        let mut handshake = handshake(invited.invitation.secret, 1, Side::Guest(Vec::new()));
        guest.send(&handshake.speak(version).unwrap());
        assert!(guest.hears(&mut handshake));
        guest.send(&handshake.speak(version).unwrap());
        (host, guest, handshake.finish().unwrap())
    }

    fn joining(address: SocketAddr) -> Self {
        Self::open(Link::Join(Invitation {
            secret: SECRET,
            addresses: vec![address.into()],
        }))
    }

    fn next(&self) -> LinkEvent {
        match self.events.recv_timeout(PATIENCE).ok() {
            Some(Event::Found(finding)) => match finding.unless_cancelled() {
                Some(Message::Link(event)) => event,
                other => panic!("{other:?}"),
            },
            _ => panic!("nothing happened"),
        }
    }
}

impl Drop for Honest {
    fn drop(&mut self) {
        self.linker.close(&Saver::new(None, mpsc::channel().0));
    }
}

struct Impostor {
    stream: TcpStream,
    frames: Frames,
}

impl Impostor {
    fn on(stream: TcpStream) -> Self {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Self {
            stream,
            frames: Frames::default(),
        }
    }

    /// Takes a call as a host with this key, and says whether the guest finished the handshake.
    fn is_trusted_as_host(listener: &TcpListener, key: u8, version: u8) -> bool {
        let mut host = Self::on(listener.accept().unwrap().0);
        let mut handshake = handshake(SECRET, key, Side::Host(Hosting::default()));
        assert!(host.hears(&mut handshake));
        host.send(&handshake.speak(version).unwrap());
        host.hears(&mut handshake)
    }

    fn send(&mut self, bytes: &[u8]) {
        self.stream.write_all(bytes).unwrap();
    }

    fn hears(&mut self, handshake: &mut Handshake) -> bool {
        let mut byte = [0];
        while !handshake.listen(&mut self.frames).unwrap() {
            if self.stream.read_exact(&mut byte).is_err() {
                return false;
            }
            self.frames.add(&byte);
        }
        true
    }
}

fn handshake(secret: Secret, key: u8, side: Side) -> Handshake {
    let contact = Contact {
        secret,
        private_key: [key; 32],
        friends_key: None,
        side,
    };
    Handshake::new(&contact).unwrap()
}

#[test]
fn each_side_is_told_of_another_version() {
    let other_version = LinkEvent::Trouble(LinkTrouble::OtherVersion);
    let (host, ..) = Honest::hosting_guest_of_version(VERSION + 1);
    assert_eq!(host.next(), other_version);

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let guest = Honest::joining(listener.local_addr().unwrap());
    Impostor::is_trusted_as_host(&listener, 1, VERSION + 1);
    assert_eq!(guest.next(), other_version);
}

#[test]
fn a_guest_trusts_only_the_host_that_it_first_met() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _guest = Honest::joining(listener.local_addr().unwrap());
    assert!(Impostor::is_trusted_as_host(&listener, 1, VERSION));
    assert!(!Impostor::is_trusted_as_host(&listener, 2, VERSION));
    assert!(Impostor::is_trusted_as_host(&listener, 1, VERSION));
}

#[test]
fn a_flood_is_taken_in_no_faster_than_the_limit_and_an_overlong_message_ends_it() {
    const FLOOD: u32 = 25;
    let (host, mut guest, mut channel) = Honest::hosting_guest_of_version(VERSION);
    let start = Position::start(Board::Kalah, Player::One);
    let mut game = Game::<Mancala>::new(History::new(start), Terms::against(Seat::Remote, 0));
    game.meeting = Some(Box::new(Meeting::new(SECRET.meeting())));
    let said = Said::Report(Box::new(Report::of(&game).unwrap()));

    let began = Instant::now();
    for _ in 0..FLOOD {
        guest.send(&channel.say(&said).unwrap());
    }
    guest.send(&[0xff, 0xff]);
    let mut reports = 0;
    loop {
        match host.next() {
            LinkEvent::Report(_) => reports += 1,
            LinkEvent::Lost => break,
            _ => {}
        }
    }
    assert_eq!(reports, FLOOD);
    assert!(began.elapsed() >= FLOOD * connection::BETWEEN_MESSAGES);
}
