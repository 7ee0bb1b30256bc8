//! The formats of drawings.

use super::Format;

pub static FORMATS: &[Format<(), ()>] = &[];
