//! The settings as the file has them.

use serde_json::{Map, Value};

use super::Unknown;
use crate::game::Seat;
use crate::store::Settings;

/// Why a field was not taken into the settings.
enum Unused {
    UnknownName,
    BadValue,
}

/// Returns the settings, and the fields that could not be used. A bad value is also a complaint.
pub fn load(fields: Map<String, Value>, complaints: &mut Vec<String>) -> (Settings, Unknown) {
    let mut settings = Settings::default();
    let mut unused = Unknown::new();
    for (name, value) in fields {
        match set(&mut settings, &name, &value) {
            Ok(()) => continue,
            Err(Unused::UnknownName) => {}
            Err(Unused::BadValue) => {
                complaints.push(format!(
                    "the setting \"{name}\": {value} is not one of its values"
                ));
            }
        }
        unused.insert(name, value);
    }
    (settings, unused)
}

fn set(settings: &mut Settings, name: &str, value: &Value) -> Result<(), Unused> {
    let text = value.as_str().unwrap_or_default();
    match name {
        "opponent" => settings.opponent = Seat::called(text).ok_or(Unused::BadValue)?,
        "animation" => settings.speed = text.parse().map_err(|_| Unused::BadValue)?,
        "coach" => settings.coach = value.as_bool().ok_or(Unused::BadValue)?,
        "theme" => settings.theme = text.parse().map_err(|_| Unused::BadValue)?,
        "graphics" => settings.graphics = text.parse().map_err(|_| Unused::BadValue)?,
        _ => return Err(Unused::UnknownName),
    }
    Ok(())
}

/// The fields to write, together with those that `load` could not use.
pub fn stored(settings: Settings, unused: &Unknown) -> Map<String, Value> {
    let defaults = fields_of(Settings::default());
    let mut fields = unused.clone();
    for (name, value) in fields_of(settings) {
        // A value that could not be read stands until the player chooses another.
        let is_chosen = value != defaults[&name];
        if is_chosen || !unused.contains_key(&name) {
            fields.insert(name, value);
        }
    }
    fields
}

fn fields_of(settings: Settings) -> Map<String, Value> {
    let speed: &str = settings.speed.into();
    let theme: &str = settings.theme.into();
    let graphics: &str = settings.graphics.into();
    let mut fields = Map::new();
    fields.insert("opponent".to_owned(), settings.opponent.id().into());
    fields.insert("animation".to_owned(), speed.into());
    fields.insert("coach".to_owned(), settings.coach.into());
    fields.insert("theme".to_owned(), theme.into());
    fields.insert("graphics".to_owned(), graphics.into());
    fields
}
