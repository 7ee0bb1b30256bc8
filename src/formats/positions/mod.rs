//! The formats of positions.

use super::Format;

pub static FORMATS: &[Format<(), ()>] = &[];
