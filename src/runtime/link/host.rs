//! Listens for the friend, and turns everyone else away without a word.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use socket2::{Domain, Socket, Type};

use super::connection::{Connection, Dropped, HANDSHAKE_PATIENCE};
use super::{Line, PAUSE, interfaces, stopped};
use crate::link::{
    Contact, Handshake, Hosting, Invitation, Invited, Key, LinkEvent, LinkTrouble, Said, Side,
    VERSION,
};
use crate::store::ContactFile;
use crate::visible::cause_of;

/// How many callers may be at one step of the handshake. One more pushes out the earliest.
const MOST_WAITING: usize = 64;
/// This bounds the threads that a flood of connections can start before the earliest have left.
const BETWEEN_CALLERS: Duration = Duration::from_millis(1);
const BACKLOG: i32 = 1024;

struct Host<'a> {
    line: &'a Line,
    file: &'a ContactFile,
    contact: Mutex<Contact>,
    /// Those who have yet to show the secret. They can never push out a caller who has.
    strangers: Queue,
    secret_holders: Queue,
    /// The friend's connections, of which only the latest counts.
    admitted: Queue,
}

/// Counts arrivals, so that each can tell how many have come since.
#[derive(Default)]
struct Queue(AtomicUsize);

impl Queue {
    fn arrive(&self) -> usize {
        self.0.fetch_add(1, Ordering::SeqCst) + 1
    }

    fn arrivals_since(&self, ticket: usize) -> usize {
        self.0.load(Ordering::SeqCst) - ticket
    }
}

pub fn serve(
    mut hosting: Hosting,
    mut contact: Contact,
    file: &ContactFile,
    line: &Line,
) -> Result<(), LinkTrouble> {
    let Some((listener, address)) = listen_patiently(hosting.listen, line) else {
        return Ok(());
    };
    let invitation = Invitation {
        secret: contact.secret,
        addresses: interfaces::addresses_to_give(address, hosting.advertised.as_ref()),
    };
    hosting.listen = Some(address);
    contact.side = Side::Host(hosting);
    file.write(&contact).map_err(stopped)?;
    let port = address.port();
    line.tell(LinkEvent::Listening(Invited { port, invitation }));

    let host = Host {
        line,
        file,
        contact: Mutex::new(contact),
        strangers: Queue::default(),
        secret_holders: Queue::default(),
        admitted: Queue::default(),
    };
    host.take_calls(listener);
    Ok(())
}

/// Tries until it works, since the port of an earlier run may be in use for a while.
fn listen_patiently(address: Option<SocketAddr>, line: &Line) -> Option<(TcpListener, SocketAddr)> {
    let mut has_complained = false;
    while !line.is_closed() {
        match listen(address).and_then(|listener| Ok((listener.local_addr()?, listener))) {
            Ok((address, listener)) => return Some((listener, address)),
            Err(_) if has_complained => thread::sleep(PAUSE),
            Err(error) => {
                line.tell(LinkEvent::Trouble(LinkTrouble::CannotListen(cause_of(
                    &error,
                ))));
                has_complained = true;
            }
        }
    }
    None
}

pub fn can_listen_on(address: SocketAddr) -> io::Result<()> {
    bind(address).map(drop)
}

fn listen(address: Option<SocketAddr>) -> io::Result<TcpListener> {
    match address {
        Some(address) => bind(address),
        // Some machines have no IPv6.
        None => bind((Ipv6Addr::UNSPECIFIED, 0).into())
            .or_else(|_| bind((Ipv4Addr::UNSPECIFIED, 0).into())),
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // It frees the port of a killed host at once. On Windows it would let another program share it.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    socket.set_nonblocking(true)?;
    Ok(socket.into())
}

impl Host<'_> {
    fn take_calls(&self, listener: TcpListener) {
        thread::scope(|scope| {
            while !self.line.is_closed() {
                let Ok((stream, _)) = listener.accept() else {
                    thread::sleep(PAUSE);
                    continue;
                };
                // A caller for whom there is no thread is hung up on, and may call again.
                let _ = thread::Builder::new().spawn_scoped(scope, || drop(self.answer(stream)));
                thread::sleep(BETWEEN_CALLERS);
            }
            drop(listener);
        });
    }

    fn answer(&self, stream: TcpStream) -> Result<(), Dropped> {
        let mut connection = Connection::new(stream)?;
        let mut handshake = Handshake::new(&self.contact())?;
        self.wait_in(&self.strangers, &mut connection, &mut handshake)?;
        connection.speak(&mut handshake)?;
        self.wait_in(&self.secret_holders, &mut connection, &mut handshake)?;

        let key = handshake.their_key()?;
        if handshake.their_version != Some(VERSION) {
            if self.contact().admits(key) {
                self.line
                    .tell(LinkEvent::Trouble(LinkTrouble::OtherVersion));
            }
            return Ok(());
        }
        let mut channel = handshake.finish()?;
        if !self.admit(key)? {
            connection.say(&mut channel, &Said::SeatTaken)?;
            connection.hang_up();
            return Ok(());
        }
        let ticket = self.admitted.arrive();
        let is_replaced = || self.admitted.arrivals_since(ticket) > 0;
        connection.converse(channel, self.line, is_replaced);
        if !is_replaced() {
            self.line.tell(LinkEvent::Lost);
        }
        Ok(())
    }

    /// Waits for a caller's next message of the handshake.
    fn wait_in(
        &self,
        queue: &Queue,
        connection: &mut Connection,
        handshake: &mut Handshake,
    ) -> Result<(), Dropped> {
        let ticket = queue.arrive();
        let began = Instant::now();
        connection.listen(handshake, || {
            queue.arrivals_since(ticket) >= MOST_WAITING
                || began.elapsed() > HANDSHAKE_PATIENCE
                || self.line.is_closed()
        })
    }

    /// The first to come is the friend from then on. The disk knows so before they are told anything.
    fn admit(&self, key: Key) -> Result<bool, Dropped> {
        let mut contact = self.contact.lock().unwrap_or_else(PoisonError::into_inner);
        if contact.friends_key.is_none() {
            let joined = Contact {
                friends_key: Some(key),
                ..contact.clone()
            };
            if let Err(trouble) = self.file.write(&joined) {
                self.line.tell(LinkEvent::Trouble(stopped(trouble)));
                return Err(Dropped);
            }
            *contact = joined;
        }
        Ok(contact.admits(key))
    }

    fn contact(&self) -> Contact {
        self.contact
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}
