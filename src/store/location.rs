//! Where the save file is kept on each system.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

/// Returns `None` if there is no home directory to keep it in.
pub fn of_save_file() -> Option<PathBuf> {
    let folder = chosen_data_folder().or_else(usual_data_folder)?;
    Some(folder.join("boardgames-tui").join("save.json"))
}

/// `XDG_DATA_HOME` is honoured on every system.
fn chosen_data_folder() -> Option<PathBuf> {
    let folder = env::var_os("XDG_DATA_HOME").map(PathBuf::from);
    folder.filter(|folder| folder.is_absolute())
}

fn usual_data_folder() -> Option<PathBuf> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    let home = folders.home_dir();
    if !home.is_absolute() || !home.is_dir() {
        return None;
    }
    Some(folders.data_dir())
}
