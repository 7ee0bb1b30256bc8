//! `include_dir!` cannot tell when a lesson is added, so this has Cargo watch their folder.

fn main() {
    println!("cargo::rerun-if-changed=assets/lessons");
}
