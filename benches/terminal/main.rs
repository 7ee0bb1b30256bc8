//! Start-up, key latency, idle wake-ups and memory at 120×40, beside Debian's `nudoku` if installed.
//! Then how long searches and saves keep a player waiting. Linux only: it reads `/proc`.
//! Name parts to run only those: `cargo bench --bench terminal -- keys frames pictures search save`.

#[cfg(target_os = "linux")]
mod frames;
#[cfg(target_os = "linux")]
mod keys;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/binary/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod save;
#[cfg(target_os = "linux")]
mod search;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    let arguments = std::env::args().skip(1);
    let wanted: Vec<_> = arguments.filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 5] = [
        ("keys", keys::run),
        ("frames", frames::run),
        ("pictures", pictures::run),
        ("search", search::run),
        ("save", save::run),
    ];
    for (name, run) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
