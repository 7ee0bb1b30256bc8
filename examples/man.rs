//! Writes the man pages, from the argument definitions, into a folder: `cargo run --example man -- DIR`.

fn main() -> std::io::Result<()> {
    let folder = std::env::args_os()
        .nth(1)
        .ok_or(std::io::Error::other("name a folder"))?;
    clap_mangen::generate_to(boardgames_tui::internal::command(), folder)
}
