//! All that one side needs to meet the same friend again.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use super::{Address, Advertised, Secret};

/// One half of a Curve25519 key pair.
pub type Key = [u8; 32];

#[derive(Clone, Serialize, Deserialize)]
pub struct Contact {
    pub secret: Secret,
    /// It is made for this one meeting, and never leaves this machine.
    pub private_key: Key,
    /// The key of whoever first came with the secret. From then on nobody else is let in.
    pub friends_key: Option<Key>,
    pub side: Side,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Host(Hosting),
    /// With the addresses that the invitation gave.
    Guest(Vec<Address>),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hosting {
    /// With none, it is every interface and any free port. The port is then kept for next time.
    pub listen: Option<SocketAddr>,
    /// With none, the invitation has the addresses of the interfaces.
    pub advertised: Option<Advertised>,
}

impl Contact {
    /// Whether this is the friend's key, or nobody has come yet.
    pub fn admits(&self, key: Key) -> bool {
        self.friends_key.is_none_or(|known| known == key)
    }
}
