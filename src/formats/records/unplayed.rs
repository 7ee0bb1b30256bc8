//! Refuses the records of other games than Oware, by name.

use super::syntax::{Sheet, quoted};
use crate::formats::Fault;
use crate::formats::positions::fen::{BESTEMSHE, TOGUZ, not_played};

/// Whether the record says that it is of Oware. One that shows another game is refused.
pub fn names_oware(sheet: &Sheet) -> Result<bool, Fault> {
    let Some(variant) = sheet.tag("Variant") else {
        return match sheet.tag("Site") {
            // That site's records name no game, and Toguz is the only Mancala that it has.
            Some(site) if site.value.eq_ignore_ascii_case("PlayOK") => {
                Err(sheet.fault(site.offset, not_played(TOGUZ)))
            }
            _ => Ok(false),
        };
    };
    let game = match variant.value.to_lowercase().as_str() {
        "oware abapa" | "oware" | "abapa" => return Ok(true),
        "togyzqumalaq" | "togyzkumalak" => not_played(TOGUZ),
        "bestemshe" => not_played(BESTEMSHE),
        _ => format!("the variant is {}, not Oware", quoted(&variant.value)),
    };
    Err(sheet.fault(variant.offset, game))
}
