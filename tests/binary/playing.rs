//! Whole games, with each way of pointing alone.

use crate::home;
use crate::keys::{self, ALL_BOARDS_ENTRY, MANCALA_ENTRY, PEGS_ENTRY};
use crate::pty::{BINARY, Pty};

/// Wins the Triangle from hole 1.
const JUMPS: [(u32, u32); 13] = [
    (4, 1),
    (6, 4),
    (1, 6),
    (7, 2),
    (10, 3),
    (12, 5),
    (13, 6),
    (2, 9),
    (3, 10),
    (15, 6),
    (6, 13),
    (14, 12),
    (11, 13),
];

struct Board {
    /// Its number under All boards.
    entry: u32,
    name: &'static str,
}

const BOARDS: [Board; 6] = [
    Board {
        entry: 1,
        name: "Cross",
    },
    Board {
        entry: 2,
        name: "Kalah",
    },
    Board {
        entry: 6,
        name: "Toguz",
    },
    Board {
        entry: 9,
        name: "Triangle",
    },
    Board {
        entry: 10,
        name: "Triangle 21",
    },
    Board {
        entry: 11,
        name: "English",
    },
];

#[test]
fn both_games_by_numbers() {
    let home = home();
    let mut pty = Pty::play(home.path(), &["--animation", "off"]);
    pty.wait_for("Choose a game");
    pty.choose(MANCALA_ENTRY).send(keys::ENTER);
    for hole in [0, 2, 7, 1, 1, 1, 2] {
        pty.sow(hole).send(keys::ENTER);
    }
    pty.wait_for("You win, 17 to 7!");

    pty.send(keys::MENU).choose(PEGS_ENTRY);
    pty.choose(1).send(keys::ENTER);
    for (from, to) in JUMPS {
        pty.send(&format!("{from} {to}")).send(keys::LINE_FEED);
    }
    pty.wait_for("One peg left");
}

#[test]
fn the_computer_finishes_an_animated_game_without_a_key() {
    let home = home();
    let mut pty = Pty::play(
        home.path(),
        &["mancala", "--animation", "fast", "--moves", "5 8 7 0"],
    );
    pty.wait_for("Your turn")
        .sow(9)
        .wait_for("In hand")
        .wait_for("Computer wins, 17 to 10.");
}

/// Enough of Enter and the arrows to end any game.
/// Only Enter on a hole that cannot be played is refused, and the next arrow moves on.
fn enters_and_arrows() -> String {
    let mut round = String::new();
    for arrow in [keys::UP, keys::RIGHT, keys::DOWN, keys::LEFT] {
        round += &keys::ENTER.repeat(3);
        round += arrow;
    }
    round.repeat(75)
}

#[test]
fn every_board_by_arrows() {
    for board in BOARDS {
        let home = home();
        let mut pty = Pty::play(home.path(), &["--animation", "off"]);
        pty.wait_for("Choose a game");
        go_down_to(&mut pty, ALL_BOARDS_ENTRY).send(keys::ENTER);
        pty.wait_for("Peg solitaire");
        go_down_to(&mut pty, board.entry);
        // Past the end, the same keys go on to another game.
        assert_eq!(pty.send(&enters_and_arrows()).quit(), 0);
        let games = super::saved_games(home.path());
        assert!(games.iter().any(|game| game["status"] == "over"));
    }
}

/// Moves the cursor from a page's first entry to this one.
fn go_down_to(pty: &mut Pty, entry: u32) -> &mut Pty {
    pty.send(&keys::DOWN.repeat(entry as usize - 1))
}

#[test]
fn both_games_by_mouse() {
    let home = home();
    let mut pty = Pty::play(home.path(), &["--animation", "off"]);
    pty.click("1 Mancala")
        .click("[8]")
        .wait_for("CPU 0")
        .click("[2]")
        .wait_for("You 2");
    pty.click("[7]")
        .wait_for("Draw, 13 to 13.")
        .click("m menu")
        .click("2 Pegs")
        .wait_for("Which hole")
        .click_cursor();
    for (index, (from, to)) in JUMPS.into_iter().enumerate() {
        pty.wait_for(&format!("{} pegs left", 14 - index))
            .wait_for("Pick a peg")
            .click(&format!("[{from}]"));
        pty.wait_for("is picked up").click(&format!("[{to}]"));
    }
    // The footer is drawn last, and its keys move when the game ends.
    pty.wait_for("You win")
        .wait_for("Esc/-1 quit")
        .click("u undo")
        .wait_for("2 pegs left")
        .click("quit");
    assert_eq!(pty.finish(), 0);
}

#[derive(Clone, Copy)]
enum Hand {
    Keyboard,
    Mouse,
}

/// Something that the screen offers.
struct Offer {
    number: u32,
    /// What to click. With none, the click is where the cursor is.
    label: Option<String>,
}

/// The first hole that the prompt names, unless the game is over.
fn first_offer(screen: &str) -> Option<Offer> {
    const PROMPTS: [&str; 4] = [
        "Your turn: ",
        "Pick a peg to jump: ",
        "can land in hole ",
        "starts empty? ",
    ];
    let (before, rest) = PROMPTS
        .iter()
        .find_map(|prompt| screen.split_once(prompt))?;
    let number = rest.split([' ', ',', '.']).next().unwrap().parse().unwrap();
    let label = if before.ends_with("Which hole ") {
        None
    } else {
        Some(format!("[{number}]"))
    };
    Some(Offer { number, label })
}

fn menu_entry(number: u32, label: &str) -> Offer {
    Offer {
        number,
        label: Some(label.to_owned()),
    }
}

/// Takes an offer, and waits until the screen shows what came of it.
fn take(pty: &mut Pty, hand: Hand, offer: Offer) {
    match (hand, offer.label) {
        (Hand::Keyboard, _) => pty.choose(offer.number).send(keys::ENTER),
        (Hand::Mouse, Some(label)) => pty.click(&label),
        (Hand::Mouse, None) => pty.click_cursor(),
    };
    // The answer to a dash shows that all before it has been handled and drawn.
    pty.send(keys::DASH).wait_for("No dash");
    pty.send(keys::IDLE);
    pty.wait_until("no dash", |pty| !pty.screen().contains("No dash"));
}

fn play_every_board(hand: Hand, theme: &str) {
    const ENDINGS: [&str; 4] = ["You win", "Computer wins", "Draw", "No jumps left"];
    for Board { entry, name, .. } in BOARDS {
        let home = home();
        let command = [BINARY, "--animation", "off", "--theme", theme];
        let mut pty = Pty::spawn(home.path(), &command, (120, 40));
        pty.wait_for("Choose a game");
        take(&mut pty, hand, menu_entry(ALL_BOARDS_ENTRY, "All boards"));
        take(
            &mut pty,
            hand,
            menu_entry(entry, &format!("{entry} {name}")),
        );
        while let Some(offer) = first_offer(&pty.screen()) {
            take(&mut pty, hand, offer);
        }
        let screen = pty.screen();
        let has_ended = ENDINGS.iter().any(|ending| screen.contains(ending));
        assert!(has_ended, "{screen}");
    }
}

#[test]
fn every_board_by_the_numbers_in_the_prompt() {
    play_every_board(Hand::Keyboard, "wood");
}

#[test]
fn every_board_by_clicking_its_labels() {
    play_every_board(Hand::Mouse, "wood");
    play_every_board(Hand::Mouse, "lines");
}

#[test]
fn a_key_that_the_footer_has_no_room_for_can_be_clicked_in_the_help() {
    let home = home();
    let mut pty = Pty::spawn(home.path(), &[BINARY, "pegs", "--empty", "1"], (80, 70));
    assert!(!pty.wait_for("quit").screen().contains("b best"));
    pty.click("? help")
        .click("↓ more")
        .click("play the best line")
        .wait_for("13 pegs left");
}
