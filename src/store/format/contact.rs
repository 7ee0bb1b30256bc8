//! The private file that says how to reach one friend.

use serde::{Deserialize, Serialize};

use super::{Unreadable, VERSION, parse};
use crate::link::Contact;

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    #[serde(flatten)]
    contact: Contact,
}

pub fn encode_contact(contact: &Contact) -> serde_json::Result<String> {
    serde_json::to_string(&File {
        version: VERSION,
        contact: contact.clone(),
    })
}

pub fn decode_contact(bytes: &[u8]) -> Result<Contact, Unreadable> {
    parse(bytes).map(|file: File| file.contact)
}
