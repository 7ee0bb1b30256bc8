//! Mancala and peg solitaire in the terminal. Start reading at `cli::run`.

use std::process::ExitCode;

fn main() -> color_eyre::Result<ExitCode> {
    // First, so that the terminal's panic hook wraps this one and restores the screen for its report.
    color_eyre::install()?;
    Ok(boardgames_tui::internal::run())
}
