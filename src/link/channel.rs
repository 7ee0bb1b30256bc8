//! Turns what is said into encrypted bytes, and back. The cryptography is all in `snow`.
//!
//! On the wire each frame is two bytes of length and then one Noise message. The guest speaks first,
//! and without the secret cannot make a frame that the host will answer.

use serde::{Deserialize, Serialize};
use snow::{Builder, HandshakeState, TransportState};

use super::{Contact, Key, Report, Side};

/// The version of all that is said after the handshake, and of the invitation.
pub const VERSION: u8 = 1;

/// `psk0` needs the secret from the first message on, and `XX` has each side prove a key of its own.
const PATTERN: &str = "Noise_XXpsk0_25519_ChaChaPoly_BLAKE2s";
const PROLOGUE: &[u8] = b"boardgames-tui";

const LONGEST_HANDSHAKE_FRAME: usize = 128;
/// Room for a game of 16,000 moves.
const LONGEST_FRAME: usize = 32 << 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Said {
    Report(Box<Report>),
    /// Only to show that the line is up.
    StillHere,
    /// From the host, to someone who has come after the friend.
    SeatTaken,
}

/// The other side has sent something that cannot be used, so the connection must end.
#[derive(Debug, PartialEq)]
pub struct Broken;

impl From<snow::Error> for Broken {
    fn from(_: snow::Error) -> Self {
        Self
    }
}

/// Cuts a stream of bytes into frames, however the network has split it.
#[derive(Default)]
pub struct Frames {
    unread: Vec<u8>,
}

impl Frames {
    pub fn add(&mut self, bytes: &[u8]) {
        self.unread.extend(bytes);
    }

    /// A frame that is too long is refused as soon as its length has come.
    fn next(&mut self, longest: usize) -> Result<Option<Vec<u8>>, Broken> {
        let Some((length, rest)) = self.unread.split_first_chunk() else {
            return Ok(None);
        };
        let length = usize::from(u16::from_be_bytes(*length));
        if length > longest {
            return Err(Broken);
        }
        let Some((frame, later)) = rest.split_at_checked(length) else {
            return Ok(None);
        };
        let frame = frame.to_vec();
        self.unread = later.to_vec();
        Ok(Some(frame))
    }
}

fn framed(message: &[u8]) -> Vec<u8> {
    [&(message.len() as u16).to_be_bytes(), message].concat()
}

/// Three messages: the guest's, the host's, and the guest's again. Each carries its sender's version.
pub struct Handshake {
    noise: HandshakeState,
    pub their_version: Option<u8>,
}

impl Handshake {
    pub fn new(contact: &Contact) -> Result<Self, Broken> {
        let shared_key = contact.secret.shared_key();
        let builder = Builder::new(PATTERN.parse()?)
            .prologue(PROLOGUE)?
            .psk(0, &shared_key)?
            .local_private_key(&contact.private_key)?;
        let noise = match contact.side {
            Side::Host(_) => builder.build_responder()?,
            Side::Guest(_) => builder.build_initiator()?,
        };
        Ok(Self {
            noise,
            their_version: None,
        })
    }

    /// The bytes of this side's next message.
    pub fn speak(&mut self, version: u8) -> Result<Vec<u8>, Broken> {
        let mut message = [0; LONGEST_HANDSHAKE_FRAME];
        let length = self.noise.write_message(&[version], &mut message)?;
        Ok(framed(&message[..length]))
    }

    /// Reads the other side's next message, and says whether all of it had come.
    pub fn listen(&mut self, frames: &mut Frames) -> Result<bool, Broken> {
        let Some(frame) = frames.next(LONGEST_HANDSHAKE_FRAME)? else {
            return Ok(false);
        };
        let mut payload = [0; LONGEST_HANDSHAKE_FRAME];
        let length = self.noise.read_message(&frame, &mut payload)?;
        self.their_version = payload[..length].first().copied();
        Ok(true)
    }

    /// The key that the other side has proved to be its own.
    pub fn their_key(&self) -> Result<Key, Broken> {
        let key = self.noise.get_remote_static().ok_or(Broken)?;
        key.try_into().map_err(|_| Broken)
    }

    pub fn finish(self) -> Result<Channel, Broken> {
        Ok(Channel(self.noise.into_transport_mode()?))
    }
}

/// A connection after its handshake.
pub struct Channel(TransportState);

impl Channel {
    /// The bytes to send.
    pub fn say(&mut self, said: &Said) -> Result<Vec<u8>, Broken> {
        let text = serde_json::to_vec(said).map_err(|_| Broken)?;
        let mut message = vec![0; LONGEST_FRAME];
        let length = self.0.write_message(&text, &mut message)?;
        Ok(framed(&message[..length]))
    }

    /// The next thing that the other side has said, if all of it has come.
    pub fn hear(&mut self, frames: &mut Frames) -> Result<Option<Said>, Broken> {
        let Some(frame) = frames.next(LONGEST_FRAME)? else {
            return Ok(None);
        };
        let mut text = vec![0; frame.len()];
        let length = self.0.read_message(&frame, &mut text)?;
        serde_json::from_slice(&text[..length])
            .map(Some)
            .map_err(|_| Broken)
    }
}
