//! The app as a player meets it: keys in, screens out.

mod coaching;
mod keeping;
mod playing;
mod typing;

use super::driver::Driver;

/// From the menu: the Triangle with hole 1 empty, and twelve of the thirteen jumps that win it.
const NEARLY_WON: &str = "21⏎41⏎641⏎672103125136293101566131412";
