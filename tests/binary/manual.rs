//! Runs every command in the manual, and checks its links and its options.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use super::pty::BINARY;
use super::{home, run, saved_games};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// These build or install the program. `.ci/run` and `.ci/packages` run them.
const RUN_BY_CI: [&str; 4] = [
    "cargo ",
    "sudo apt ",
    "mkdir -p ~/.local ",
    "assets/package.sh",
];

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let mut pages: Vec<PathBuf> = docs.map(|page| page.unwrap().path()).collect();
    pages.push(Path::new(ROOT).join("README.md"));
    pages
}

/// A command, with what the manual says that it prints, if it does.
struct Example {
    command: String,
    output: Option<String>,
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples = Vec::new();
    let mut add = |command: &str, output: Option<&str>| {
        examples.push(Example {
            command: command.to_owned(),
            output: output.map(str::to_owned),
        });
    };
    for (index, part) in page.split("```").enumerate() {
        if index % 2 == 0 {
            let spans = part.split('`').skip(1).step_by(2);
            for span in spans.filter(|span| span.starts_with("boardgames-tui ")) {
                add(span, None);
            }
        } else if let Some(lines) = part.strip_prefix("sh\n") {
            lines.lines().for_each(|line| add(line, None));
        } else if let Some(session) = part.strip_prefix("console\n$ ") {
            let (command, output) = session.split_once('\n').unwrap();
            add(command, Some(output));
        }
    }
    examples
}

/// A reader's home, with what the manual's capital words stand for.
struct Reader {
    home: tempfile::TempDir,
    hosts: Vec<(Child, tempfile::TempDir)>,
}

impl Reader {
    fn new() -> Self {
        let home = home();
        run(home.path(), &["mancala", "--plain"], b"5\n9\n");
        let reader = Self {
            home,
            hosts: Vec::new(),
        };
        let folder = reader.home.path();
        let record = run(folder, &["games", "export", &reader.id()], b"").1;
        fs::write(folder.join("FILE"), record).unwrap();
        for bot in ["bot.py", "new.py"] {
            fs::copy(Path::new(ROOT).join("examples/bot.py"), folder.join(bot)).unwrap();
        }
        reader
    }

    fn id(&self) -> String {
        let games = saved_games(self.home.path());
        let finished = games.iter().find(|game| game["status"] == "over");
        finished.unwrap()["id"].as_str().unwrap().to_owned()
    }

    fn code(&mut self) -> String {
        let home = home();
        let mut host = Command::new(BINARY)
            .args(["host", "--plain", "--listen", "127.0.0.1:0"])
            .env_clear()
            .env("HOME", home.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(host.stdout.as_mut().unwrap()).lines();
        let code = lines.find_map(|line| Some(line.ok()?.split_once(" join ")?.1.to_owned()));
        self.hosts.push((host, home));
        code.unwrap()
    }

    /// A host is kept to the loopback, and to a port that is free.
    fn as_typed(&mut self, command: &str) -> String {
        if command.starts_with("boardgames-tui host") {
            let mut words: Vec<&str> = command.split(' ').collect();
            if let Some(place) = words.iter().position(|&word| word == "--listen") {
                words.drain(place..place + 2);
            }
            format!("{} --listen 127.0.0.1:0", words.join(" "))
        } else if command.contains(" CODE") {
            command.replace("CODE", &self.code())
        } else if command.contains(" ID") {
            command.replace("ID", &self.id())
        } else {
            command.to_owned()
        }
    }

    fn follow(&mut self, example: &Example) {
        let folder_of_binary = Path::new(BINARY).parent().unwrap().display();
        let done = Command::new("bash")
            .args(["-c", &self.as_typed(&example.command)])
            .env_clear()
            .env(
                "PATH",
                format!("{folder_of_binary}:{}", std::env::var("PATH").unwrap()),
            )
            .env("HOME", self.home.path())
            .env("TERM", "dumb")
            .current_dir(self.home.path())
            .stdin(Stdio::null())
            .output()
            .unwrap();
        let said = String::from_utf8([done.stdout, done.stderr].concat()).unwrap();
        match &example.output {
            Some(expected) => assert_eq!(&said, expected),
            None => assert!(done.status.success(), "{}\n{said}", example.command),
        }
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        for (host, _) in &mut self.hosts {
            let _ = host.kill();
            let _ = host.wait();
        }
    }
}

#[test]
fn every_command_runs() {
    let has_python = Command::new("python3").arg("--version").output().is_ok();
    let mut followed = 0;
    for page in pages() {
        let text = fs::read_to_string(page).unwrap();
        if text.contains("python3 bot.py") && !has_python {
            continue;
        }
        let mut reader = Reader::new();
        for example in examples(&text) {
            if !RUN_BY_CI
                .iter()
                .any(|start| example.command.starts_with(start))
            {
                reader.follow(&example);
                followed += 1;
            }
        }
    }
    assert!(followed > 40, "only {followed} commands were found");
}

/// What a link to this heading has after its `#`.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches(['#', ' ']).to_lowercase();
    let kept = words
        .chars()
        .filter(|letter| letter.is_alphanumeric() || " -".contains(*letter));
    kept.collect::<String>().replace(' ', "-")
}

/// A package holds only the manual and the changelog, and leaves the pictures out.
#[test]
fn every_link_leads_to_a_page_that_is_shipped() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let lines = text.lines().filter(|line| !line.starts_with("!["));
        for after_bracket in lines.flat_map(|line| line.split("](").skip(1)) {
            let link = after_bracket.split(')').next().unwrap();
            if link.starts_with("https://") {
                continue;
            }
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            assert!(
                pages().contains(&target) || file == "CHANGELOG.md",
                "{link} in {page:?}"
            );
            let linked = fs::read_to_string(target).unwrap();
            let is_that_heading = |line: &str| line.starts_with('#') && anchor(line) == heading;
            assert!(
                heading.is_empty() || linked.lines().any(is_that_heading),
                "{link} in {page:?}"
            );
        }
    }
}

fn add_options(command: &clap::Command, options: &mut BTreeSet<String>) {
    let names = command.get_arguments().filter_map(clap::Arg::get_long);
    options.extend(names.map(|name| format!("--{name}")));
    for subcommand in command.get_subcommands() {
        add_options(subcommand, options);
    }
}

#[test]
fn every_option_is_described() {
    let mut options = BTreeSet::new();
    add_options(&boardgames_tui::internal::command(), &mut options);
    let manual: String = pages()
        .iter()
        .map(|page| fs::read_to_string(page).unwrap())
        .collect();
    options.retain(|option| !manual.contains(option));
    assert_eq!(options, BTreeSet::new());
}
