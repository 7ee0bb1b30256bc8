//! No option's text does harm.

use clap::Parser;
use proptest::prelude::*;

use crate::cli::Failure;
use crate::cli::args::{Cli, Command};
use crate::cli::setup::Purpose;
use crate::game::Seat;
use crate::store::Learning;

/// Each option that reads text of the product's own, after the command that it needs.
const READERS: [&str; 10] = [
    "mancala --holes",
    "mancala --board kalah --holes",
    "mancala --board oware --holes",
    "mancala --board avalanche --end-zones",
    "mancala --board oware --moves",
    "pegs --drawing",
    "pegs --empty",
    "pegs --board hexagon --pegs",
    "pegs --board english --finish",
    "puzzle daily --date",
];

/// Any text at all, or text that comes close to what one of the options reads.
fn texts() -> impl Strategy<Value = String> {
    let holes_and_marks = "([0-9]{1,3}|[-/,: .Xo\\[\\]\x1b]|[a-g][1-7]|9{20}){0,30}";
    let rows = "([0-9]{1,3} ){5,6}/( [0-9]{1,3}){5,6}";
    let date = "-?[0-9]{1,6}-[0-9]{1,2}-[0-9]{1,2}";
    let json = r#"\{"holes":\[\[([0-9]{1,3},){5}0\],\[([0-9],){5}1\]\],"end_zones":\[[0-9]{1,3},255\],"to_move":[0-3]\}"#;
    prop_oneof![any::<String>(), holes_and_marks, rows, date, json]
        .prop_filter("that is standard input", |text| text != "-")
}

/// Sets up what the option asks for, and returns the product's own refusal if there is one.
fn refusal(reader: &str, text: &str) -> Option<Failure> {
    let (command, option) = reader.rsplit_once(' ').unwrap();
    let option = format!("{option}={text}");
    let mut arguments = vec!["boardgames-tui"];
    arguments.extend(command.split(' '));
    arguments.push(&option);
    match Cli::try_parse_from(arguments).ok()?.command? {
        Command::Mancala { setup, .. } => setup.game(Seat::CLASSIC, 1, Purpose::Play).err(),
        Command::Pegs { setup, .. } => setup.history().err(),
        Command::Puzzle(request) => {
            request.recipe(&Learning::default());
            None
        }
        _ => None,
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(1000))]
    #[test]
    fn no_options_text_panics_or_reaches_the_terminal(text in texts()) {
        for reader in READERS {
            if let Some(refusal) = refusal(reader, &text) {
                prop_assert!(!refusal.to_string().contains(char::is_control));
            }
        }
    }
}

#[test]
fn only_one_option_reads_standard_input() {
    for option in ["--file", "--drawing"] {
        let cli = Cli::parse_from(["boardgames-tui", "pegs", option, "-", "--moves", "-"]);
        let Some(Command::Pegs { setup, .. }) = cli.command else {
            panic!("the command is pegs")
        };
        let refusal = setup.history().unwrap_err();
        assert!(refusal.to_string().contains("only one of"));
    }
}
