//! Calls the host, and calls again whenever the connection is lost.

use std::net::{SocketAddr, TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::connection::{Connection, Dropped, HANDSHAKE_PATIENCE, Parting};
use super::{Line, PAUSE, stopped};
use crate::link::{Address, Contact, Handshake, LinkEvent, LinkTrouble, MOST_ADDRESSES, VERSION};
use crate::store::ContactFile;

/// After this long the player is told that the host cannot be reached.
const PATIENCE: Duration = Duration::from_secs(8);
const CONNECT_PATIENCE: Duration = Duration::from_secs(3);
/// A call begins this often, even while earlier ones hang.
const BETWEEN_CALLS: Duration = Duration::from_secs(1);

/// A connection on which the host has shown the secret, and waits for the handshake's last message.
struct Answered {
    connection: Connection,
    handshake: Handshake,
}

pub fn call(
    addresses: &[Address],
    mut contact: Contact,
    file: &ContactFile,
    line: &Line,
) -> Result<(), LinkTrouble> {
    let mut is_stored = false;
    while let Some(Answered {
        mut connection,
        mut handshake,
    }) = reach(addresses, &contact, line)
    {
        let has_same_version = handshake.their_version == Some(VERSION);
        // The host is about to admit this key and no other, so the disk must have it first.
        if has_same_version && !is_stored {
            contact.friends_key = handshake.their_key().ok();
            file.write(&contact).map_err(stopped)?;
            is_stored = true;
        }
        let has_spoken = connection.speak(&mut handshake).is_ok();
        if !has_same_version {
            connection.hang_up();
            return Err(LinkTrouble::OtherVersion);
        }
        if has_spoken && let Ok(channel) = handshake.finish() {
            if connection.converse(channel, line, || false) == Parting::SeatTaken {
                return Err(LinkTrouble::SeatTaken);
            }
            line.tell(LinkEvent::Lost);
        }
        thread::sleep(PAUSE);
    }
    Ok(())
}

/// Calls every address at once, again and again, and takes the first to answer. Returns `None` once
/// the line is closed.
fn reach(addresses: &[Address], contact: &Contact, line: &Line) -> Option<Answered> {
    let (sender, answers) = mpsc::channel();
    let mut complain_at = Some(Instant::now() + PATIENCE);
    let mut next_call = Instant::now();
    while !line.is_closed() {
        if complain_at.take_if(|at| *at <= Instant::now()).is_some() {
            line.tell(LinkEvent::Trouble(LinkTrouble::Unreachable(
                addresses.to_vec(),
            )));
        }
        if next_call <= Instant::now() {
            next_call = Instant::now() + BETWEEN_CALLS;
            for address in addresses {
                call_name(address.clone(), contact.clone(), sender.clone());
            }
        }
        if let Ok(answered) = answers.recv_timeout(PAUSE) {
            return Some(answered);
        }
    }
    None
}

/// Looking a name up can take any time, and cannot be stopped, so these threads are never joined.
fn call_name(address: Address, contact: Contact, answers: Sender<Answered>) {
    in_background(move || {
        let found = address.to_string().to_socket_addrs().unwrap_or_default();
        for address in found.take(MOST_ADDRESSES) {
            let contact = contact.clone();
            let answers = answers.clone();
            in_background(move || {
                if let Ok(answered) = greet(address, &contact) {
                    let _ = answers.send(answered);
                }
            });
        }
    });
}

/// If the system has no thread to spare, the next call tries again.
fn in_background(work: impl FnOnce() + Send + 'static) {
    let _ = thread::Builder::new().spawn(work);
}

fn greet(address: SocketAddr, contact: &Contact) -> Result<Answered, Dropped> {
    let mut connection = Connection::new(TcpStream::connect_timeout(&address, CONNECT_PATIENCE)?)?;
    let mut handshake = Handshake::new(contact)?;
    let began = Instant::now();
    connection.speak(&mut handshake)?;
    connection.listen(&mut handshake, || began.elapsed() > HANDSHAKE_PATIENCE)?;
    // Whoever else has seen the invitation cannot pass for the host.
    if !contact.admits(handshake.their_key()?) {
        return Err(Dropped);
    }
    Ok(Answered {
        connection,
        handshake,
    })
}
