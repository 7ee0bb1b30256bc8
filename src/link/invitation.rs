//! The code that a host sends to a friend: a secret, and where to bring it.
//!
//! It is `BG`, the version's digit, and then these bytes in base 32: the secret, the port, each
//! address after a byte that says its kind, and two bytes of a CRC-32 that catch a slip in copying.

use std::fmt;
use std::net::IpAddr;

use blake2::{Blake2s256, Digest};
use data_encoding::BASE32_NOPAD_VISUAL;
use serde::{Deserialize, Serialize};

use super::{Address, Machine, VERSION};
use crate::game::GameId;

const PREFIX: &str = "BG";
/// More would make the code too long to send.
pub const MOST_ADDRESSES: usize = 4;
/// No code is longer, even with the longest name in it.
const LONGEST_CODE: usize = 500;
/// A pasted message is searched this far.
const MOST_WORDS: usize = 500;

const IPV4: u8 = 4;
const IPV6: u8 = 6;
/// The byte after this one is the name's length.
const NAME: u8 = 1;

/// 128 random bits.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Secret(pub [u8; 16]);

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub secret: Secret,
    /// There is at least one, and all have the same port.
    pub addresses: Vec<Address>,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum BadInvitation {
    #[error("there is no invitation in that; its code begins with {PREFIX}{VERSION}")]
    NoCode,
    #[error("that invitation is cut short or mistyped; ask for it again")]
    Damaged,
    #[error(
        "that invitation is from another version of boardgames-tui; you both need the same one"
    )]
    OtherVersion,
}

impl Secret {
    /// The key that the handshake begins with.
    pub(super) fn shared_key(self) -> [u8; 32] {
        self.hashed("key")
    }

    /// What a guest calls the meeting. It is the same each time, and gives nothing away.
    pub fn meeting(self) -> GameId {
        let hash = self.hashed("meeting");
        GameId::from_random(u64::from_be_bytes(std::array::from_fn(|index| hash[index])))
    }

    fn hashed(self, purpose: &str) -> [u8; 32] {
        let hasher = Blake2s256::new().chain_update(purpose);
        hasher.chain_update(self.0).finalize().into()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl Invitation {
    pub fn code(&self) -> String {
        let port = self.addresses.first().map_or(0, |address| address.port);
        let mut bytes = self.secret.0.to_vec();
        bytes.extend(port.to_be_bytes());
        for address in &self.addresses {
            write_machine(&address.machine, &mut bytes);
        }
        bytes.extend(checksum(&bytes));
        format!("{PREFIX}{VERSION}{}", BASE32_NOPAD_VISUAL.encode(&bytes))
    }

    /// Whether the text has a code in it, even a damaged one.
    pub fn seems_to_be_in(text: &str) -> bool {
        Self::find_in(text) != Err(BadInvitation::NoCode)
    }

    /// Finds the code in a whole message, even if it has been wrapped over several lines.
    pub fn find_in(text: &str) -> Result<Self, BadInvitation> {
        let text = text.to_ascii_uppercase();
        let pieces = text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let words: Vec<&str> = pieces
            .filter(|word| !word.is_empty())
            .take(MOST_WORDS)
            .collect();
        let mut found = Err(BadInvitation::NoCode);
        for first in 0..words.len() {
            match Self::starting(&words[first..]) {
                Ok(invitation) => return Ok(invitation),
                Err(BadInvitation::NoCode) => {}
                bad => found = bad,
            }
        }
        found
    }

    /// Joins as many words to the first as make a whole code.
    fn starting(words: &[&str]) -> Result<Self, BadInvitation> {
        let after_prefix = words[0].strip_prefix(PREFIX).ok_or(BadInvitation::NoCode)?;
        let mut letters = after_prefix.chars();
        match letters.next().and_then(|letter| letter.to_digit(10)) {
            None => return Err(BadInvitation::NoCode),
            Some(version) if version != u32::from(VERSION) => {
                return Err(BadInvitation::OtherVersion);
            }
            Some(_) => {}
        }
        let mut code = String::new();
        for word in [letters.as_str()].iter().chain(&words[1..]) {
            code.push_str(word);
            if code.len() > LONGEST_CODE {
                break;
            }
            if let Some(invitation) = Self::decode(&code) {
                return Ok(invitation);
            }
        }
        Err(BadInvitation::Damaged)
    }

    fn decode(code: &str) -> Option<Self> {
        let bytes = BASE32_NOPAD_VISUAL.decode(code.as_bytes()).ok()?;
        let (mut rest, stated) = bytes.split_last_chunk()?;
        if checksum(rest) != *stated {
            return None;
        }
        let secret = Secret(take(&mut rest)?);
        let port = u16::from_be_bytes(take(&mut rest)?);
        let mut addresses = Vec::new();
        while !rest.is_empty() {
            let machine = read_machine(&mut rest)?;
            addresses.push(Address { machine, port });
        }
        let is_sound = (1..=MOST_ADDRESSES).contains(&addresses.len());
        is_sound.then_some(Self { secret, addresses })
    }
}

fn checksum(bytes: &[u8]) -> [u8; 2] {
    let [first, second, ..] = crc32fast::hash(bytes).to_be_bytes();
    [first, second]
}

fn write_machine(machine: &Machine, bytes: &mut Vec<u8>) {
    match machine {
        Machine::Ip(IpAddr::V4(ip)) => {
            bytes.push(IPV4);
            bytes.extend(ip.octets());
        }
        Machine::Ip(IpAddr::V6(ip)) => {
            bytes.push(IPV6);
            bytes.extend(ip.octets());
        }
        Machine::Name(name) => {
            bytes.extend([NAME, name.len() as u8]);
            bytes.extend(name.bytes());
        }
    }
}

fn read_machine(bytes: &mut &[u8]) -> Option<Machine> {
    match take(bytes)? {
        [IPV4] => Some(Machine::Ip(take::<4>(bytes)?.into())),
        [IPV6] => Some(Machine::Ip(take::<16>(bytes)?.into())),
        [NAME] => {
            let [length] = take(bytes)?;
            let name = bytes.split_off(..usize::from(length))?;
            String::from_utf8(name.to_vec()).ok()?.try_into().ok()
        }
        _ => None,
    }
}

/// Takes some bytes off the front, if there are that many.
fn take<const COUNT: usize>(bytes: &mut &[u8]) -> Option<[u8; COUNT]> {
    bytes.split_off(..COUNT)?.try_into().ok()
}
