//! Where the save file and the cache are kept on each system.

use std::env;
use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::search::Cache;

const FOLDER: &str = "boardgames-tui";

/// Returns `None` if there is no home directory to keep it in.
pub fn of_save_file() -> Option<PathBuf> {
    let folder = chosen_folder("XDG_DATA_HOME").or_else(|| Some(usual_folders()?.data_dir()))?;
    Some(folder.join(FOLDER).join("save.json"))
}

/// Where the solvers keep their endgame tables.
pub fn cache() -> Cache {
    let folder = chosen_folder("XDG_CACHE_HOME").or_else(|| Some(usual_folders()?.cache_dir()));
    Cache::in_folder(folder.map(|folder| folder.join(FOLDER)))
}

/// These variables are honoured on every system.
fn chosen_folder(variable: &str) -> Option<PathBuf> {
    let folder = env::var_os(variable).map(PathBuf::from);
    folder.filter(|folder| folder.is_absolute())
}

fn usual_folders() -> Option<impl BaseStrategy> {
    let folders = etcetera::base_strategy::choose_native_strategy().ok()?;
    let home = folders.home_dir();
    (home.is_absolute() && home.is_dir()).then_some(folders)
}
