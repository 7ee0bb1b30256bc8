//! A layout as the file has it.

use serde::{Deserialize, Serialize};

use super::start::StoredStart;
use crate::store::Layout;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredLayout {
    #[serde(flatten)]
    start: StoredStart,
    open: bool,
}

impl StoredLayout {
    pub fn new(layout: &Layout) -> Self {
        Self {
            start: StoredStart::new(&layout.picture),
            open: layout.is_open,
        }
    }

    pub fn load(self) -> Result<Layout, String> {
        Ok(Layout {
            picture: self.start.picture()?,
            is_open: self.open,
        })
    }
}
