//! Lists the files in `assets/lessons`, so that a new lesson needs no code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/lessons");
    let mut names = Vec::new();
    for entry in fs::read_dir("assets/lessons")? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    let entry = |name: &String| {
        let (_place, id) = name.strip_suffix(".json")?.split_once('-')?;
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/lessons/{name}\")");
        Some(format!("({id:?}, include_str!({path})),"))
    };
    let list = format!("&[{}]", names.iter().filter_map(entry).collect::<String>());
    fs::write(
        Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("lessons.rs"),
        list,
    )
}
