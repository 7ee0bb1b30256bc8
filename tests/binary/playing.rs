//! Whole games, with each way of pointing alone.

use crate::home;
use crate::pty::{BINARY, Pty};

/// Wins the Triangle from hole 1.
const JUMPS: [(u8, u8); 13] = [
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

#[test]
fn both_games_by_numbers() {
    let home = home();
    let mut pty = Pty::play(home.path(), &["--animation", "off"]);
    pty.wait_for("Choose a game")
        .send("1\r0\r2\r7\r1\r1\r1\r2\r")
        .wait_for("You win, 17 to 7!")
        .send("m21\r");
    for (from, to) in JUMPS {
        pty.send(&format!("{from} {to}\n"));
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
        .send("9")
        .wait_for("In hand")
        .wait_for("Computer wins, 17 to 10.");
}

#[test]
fn every_board_by_arrows() {
    let home = home();
    let cross_and_kalah = [(0, "was swept"), (1, "was swept")];
    let triangles_and_english = [5, 6, 7].map(|downs| (downs, "No jumps left"));
    for (downs, endings) in cross_and_kalah.into_iter().chain(triangles_and_english) {
        let mut pty = Pty::play(home.path(), &["--animation", "off"]);
        pty.wait_for("Choose a game").send("\x1b[B\x1b[B\r");
        pty.wait_for("Peg solitaire").send(&"\x1b[B".repeat(downs));
        // Only Enter on a hole that cannot be played is refused, and the next arrow moves on.
        let arrows = ["\x1b[A", "\x1b[C", "\x1b[B", "\x1b[D"]
            .into_iter()
            .cycle()
            .take(300);
        pty.send(
            &arrows
                .map(|arrow| format!("\r\r\r{arrow}"))
                .collect::<String>(),
        )
        .wait_for(endings)
        .send("q");
        assert_eq!(pty.finish(), 0);
    }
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

#[test]
fn every_board_by_the_numbers_in_the_prompt_or_by_clicking_their_labels() {
    const PROMPTS: [&str; 4] = [
        "Your turn: ",
        "Pick a peg to jump: ",
        "can land in hole ",
        "starts empty? ",
    ];
    let ways = [(false, "wood"), (true, "wood"), (true, "lines")];
    let boards = [
        ("1", "Cross"),
        ("2", "Kalah"),
        ("6", "Triangle"),
        ("7", "Triangle 21"),
        ("8", "English"),
    ];
    for ((entry, name), (by_mouse, theme)) in boards
        .into_iter()
        .flat_map(|board| ways.map(|way| (board, way)))
    {
        let home = home();
        let mut pty = Pty::spawn(
            home.path(),
            &[BINARY, "--animation", "off", "--theme", theme],
            (120, 40),
        );
        let choose = |pty: &mut Pty, number: &str, label: &str| {
            match by_mouse {
                true if label.is_empty() => pty.click_cursor(),
                true => pty.click(label),
                false => pty.send(&format!("{number}\r")),
            };
            // The answer to a dash shows that all before it has been handled and drawn.
            pty.send("-")
                .wait_for("No dash")
                .send("x")
                .wait_until("no dash", |pty| !pty.screen().contains("No dash"));
            pty.screen()
        };
        choose(pty.wait_for("Choose a game"), "3", "All boards");
        let mut screen = choose(&mut pty, entry, &format!(" {entry} {name}"));
        while let Some((before, rest)) = PROMPTS.iter().find_map(|prompt| screen.split_once(prompt))
        {
            let number = rest.split([' ', ',', '.']).next().unwrap();
            let label = if before.ends_with("Which hole ") {
                String::new()
            } else {
                format!("[{number}]")
            };
            screen = choose(&mut pty, number, &label);
        }
        assert!(
            ["You win", "Computer wins", "Draw", "No jumps left"]
                .iter()
                .any(|ending| screen.contains(ending)),
            "{screen}"
        );
    }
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
