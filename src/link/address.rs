//! Where a host can be reached: an IP address or a name, and a port.

use std::fmt;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The longest name that DNS allows.
const LONGEST_NAME: usize = 253;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Address {
    pub machine: Machine,
    pub port: u16,
}

/// A name holds only what DNS allows, so it is safe to show.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Machine {
    Ip(IpAddr),
    Name(String),
}

/// What `--address` puts in an invitation. Without a port, it takes the one that is listened on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advertised {
    pub machine: Machine,
    pub port: Option<u16>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BadAddress {
    #[error(
        "give a name or an IP address, and perhaps a port, as in example.org:4000 or [2001:db8::1]:4000"
    )]
    Machine,
    #[error("a port is a number from 1 to 65535")]
    Port,
    #[error("a friend cannot reach that; give this machine's name or address as they know it")]
    Unspecified,
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self {
            machine: Machine::Ip(address.ip()),
            port: address.port(),
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.machine {
            Machine::Ip(ip) => SocketAddr::new(*ip, self.port).fmt(f),
            Machine::Name(name) => write!(f, "{name}:{}", self.port),
        }
    }
}

impl TryFrom<String> for Machine {
    type Error = BadAddress;

    fn try_from(text: String) -> Result<Self, BadAddress> {
        if let Ok(ip) = text.trim_matches(['[', ']']).parse() {
            return Ok(Self::Ip(ip));
        }
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-._".contains(letter);
        // Digits and dots alone are an IP address with a slip in it.
        let has_letter = text.contains(|letter: char| letter.is_ascii_alphabetic());
        if has_letter && text.len() <= LONGEST_NAME && text.chars().all(is_allowed) {
            Ok(Self::Name(text))
        } else {
            Err(BadAddress::Machine)
        }
    }
}

impl From<Machine> for String {
    fn from(machine: Machine) -> Self {
        match machine {
            Machine::Ip(ip) => ip.to_string(),
            Machine::Name(name) => name,
        }
    }
}

impl FromStr for Advertised {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim();
        // The colons of an IPv6 address are not followed by a port.
        let advertised = match Machine::try_from(text.to_owned()) {
            Ok(machine) => Self {
                machine,
                port: None,
            },
            Err(bad) => {
                let (machine, port) = text.rsplit_once(':').ok_or(bad)?;
                Self {
                    machine: machine.to_owned().try_into()?,
                    port: Some(
                        port.parse()
                            .ok()
                            .filter(|&port| port > 0)
                            .ok_or(BadAddress::Port)?,
                    ),
                }
            }
        };
        match advertised.machine {
            Machine::Ip(ip) if ip.is_unspecified() => Err(BadAddress::Unspecified),
            _ => Ok(advertised),
        }
    }
}
