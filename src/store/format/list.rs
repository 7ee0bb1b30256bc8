//! A list in a file. Each entry is read by itself, so a bad one costs none of the others.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub struct Entries<T> {
    pub readable: Vec<T>,
    /// These are as they were found.
    pub unreadable: Vec<Value>,
}

/// Each entry that cannot be read is a complaint, which names it by its `kind` and its number.
pub fn load<Stored: DeserializeOwned, T>(
    kind: &str,
    entries: Vec<Value>,
    load_entry: fn(Stored) -> Result<T, String>,
    complaints: &mut Vec<String>,
) -> Entries<T> {
    let mut readable = Vec::new();
    let mut unreadable = Vec::new();
    for (number, entry) in (1..).zip(entries) {
        let stored = Stored::deserialize(&entry).map_err(|error| error.to_string());
        match stored.and_then(load_entry) {
            Ok(loaded) => readable.push(loaded),
            Err(cause) => {
                complaints.push(format!("{kind} {number}: {cause}"));
                unreadable.push(entry);
            }
        }
    }
    Entries {
        readable,
        unreadable,
    }
}

/// The entries to write, with those that could not be read at the end.
pub fn stored(
    readable: impl Iterator<Item = impl Serialize>,
    unreadable: &[Value],
) -> serde_json::Result<Vec<Value>> {
    let mut entries = Vec::new();
    for entry in readable {
        entries.push(serde_json::to_value(entry)?);
    }
    entries.extend_from_slice(unreadable);
    Ok(entries)
}
