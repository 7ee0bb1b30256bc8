//! A relay on the loopback that delays, splits, cuts and stalls what passes through it.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

#[derive(Default)]
pub struct Faults {
    /// Where it leads. Until that is known, every caller is hung up on.
    pub target: Option<SocketAddr>,
    /// The connection is cut once this many more bytes have passed, in either direction.
    pub cut_after: Option<usize>,
    /// The connections so far. Those that were made before `stalled` pass nothing, and stay open.
    pub connections: usize,
    pub stalled: usize,
    /// All that has passed.
    pub seen: Vec<u8>,
}

pub struct Relay {
    pub address: SocketAddr,
    pub faults: Arc<Mutex<Faults>>,
}

impl Relay {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Self {
            address: listener.local_addr().unwrap(),
            faults: Arc::default(),
        };
        let faults = relay.faults.clone();
        thread::spawn(move || {
            for caller in listener.incoming().flatten() {
                connect(caller, &faults);
            }
        });
        relay
    }

    pub fn set(&self, change: impl FnOnce(&mut Faults)) {
        change(&mut self.faults.lock().unwrap());
    }
}

fn connect(caller: TcpStream, faults: &Arc<Mutex<Faults>>) {
    let mut now = faults.lock().unwrap();
    let Some(Ok(host)) = now.target.map(TcpStream::connect) else {
        return;
    };
    let number = now.connections;
    now.connections += 1;
    for (from, to) in [(&caller, &host), (&host, &caller)] {
        let from = from.try_clone().unwrap();
        let to = to.try_clone().unwrap();
        let faults = faults.clone();
        thread::spawn(move || pass_on(from, to, number, &faults));
    }
}

/// Passes a few bytes at a time, each piece a moment late.
fn pass_on(mut from: TcpStream, mut to: TcpStream, number: usize, faults: &Mutex<Faults>) {
    to.set_nodelay(true).unwrap();
    let mut piece = [0; 13];
    for size in (1..=piece.len()).cycle() {
        let count = from.read(&mut piece[..size]).unwrap_or(0);
        thread::sleep(Duration::from_micros(300));
        let mut faults = faults.lock().unwrap();
        if number < faults.stalled {
            drop(faults);
            loop {
                thread::park();
            }
        }
        let allowed = faults.cut_after.map_or(count, |left| left.min(count));
        faults.seen.extend(&piece[..allowed]);
        faults.cut_after = faults.cut_after.map(|left| left - allowed);
        let is_cut = faults.cut_after.take_if(|left| *left == 0).is_some();
        if to.write_all(&piece[..allowed]).is_err() || is_cut {
            let _ = from.shutdown(Shutdown::Both);
        } else if count > 0 {
            continue;
        }
        let _ = to.shutdown(Shutdown::Write);
        return;
    }
}
