//! What `--graphics` asks for.

use strum::{IntoStaticStr, VariantArray};

use crate::store::GraphicsSetting;
use crate::ui::graphics::Protocol;

#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GraphicsFlag {
    Auto,
    Kitty,
    Sixel,
    Iterm2,
    Off,
}

impl GraphicsFlag {
    pub fn setting(self) -> GraphicsSetting {
        match self {
            Self::Off => GraphicsSetting::Off,
            _ => GraphicsSetting::Auto,
        }
    }

    /// The protocol that it insists on.
    pub fn protocol(self) -> Option<Protocol> {
        match self {
            Self::Kitty => Some(Protocol::Kitty),
            Self::Sixel => Some(Protocol::Sixel),
            Self::Iterm2 => Some(Protocol::Iterm2),
            Self::Auto | Self::Off => None,
        }
    }
}
