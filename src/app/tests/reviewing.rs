use super::{Driver, LOSS, TEN_LEFT, WIN};
use crate::app::{Action, Key, Message, Target};
use crate::game::Seat;
use crate::store::Speed;

const LOST: &str = "5 8 7 0 9 0 8";

fn reviewing_a_loss() -> Driver {
    let mut driver = Driver::on("cross");
    driver.pick(LOSS).keys("v.");
    driver
}

#[test]
fn a_review_marks_every_move_and_sums_the_game_up() {
    let mut driver = Driver::on("cross");
    driver
        .pick(LOSS)
        .keys("v")
        .shows("analysing: 0 of 7")
        .keys(".")
        .lacks("analysing");
    driver
        .shows("Computer wins, 17 to 10")
        .shows("You: 0 of 2 moves best (0%)");
    driver
        .shows("The result turned on your move 5")
        .shows("5. You 9 ✗ loses");
    driver
        .keys("g")
        .has_played("5 8 7 0")
        .shows("Move 5: your hole 9 throws away a win; hole 2 wins");
    driver.shows("★[2]").shows("✗[9]").shows("![8]").shows(
        "Computer replies 8, 0: that earns an extra turn, for hole 0, and sets up a sweep of 12",
    );
    driver
        .keys("←←")
        .has_played("5 8")
        .keys("→")
        .has_played("5 8 7")
        .send(Message::Click(Target::Ply(0)));
    driver
        .keys("←")
        .shows("This is the first move")
        .keys("⎋")
        .has_played(LOST)
        .shows("n new game");
}

#[test]
fn a_bad_jump_names_its_cost_and_the_peg_that_it_strands() {
    let mut driver = Driver::new();
    driver
        .triangle(TEN_LEFT)
        .keys("v.g")
        .shows("Jump 2: 3 → 8 throws away a win;");
    driver.keys("→→").shows("Jump 4: 8 → 3").shows("costs");
    Driver::on("triangle")
        .keys("e")
        .pick("1 7 8 10 13")
        .keys("e")
        .pick("13-4")
        .keys("v.←")
        .shows("strands the peg in 10")
        .shows("!");
}

#[test]
fn other_moves_are_tried_in_a_copy_and_the_game_is_as_it_was() {
    let mut driver = reviewing_a_loss();
    driver
        .keys("g5")
        .shows("Hole 5 is empty")
        .shows("Review")
        .keys("2.")
        .shows("trying other moves");
    assert!(driver.moves().starts_with("5 8 7 0 2"));
    driver
        .keys("⎋")
        .shows("Move 5: your hole 9")
        .keys("⎋")
        .has_played(LOST);
    driver.keys("w2⎋").has_played(LOST);
    // Esc leaves the copy saved, beside the game itself, which alone is counted.
    assert_eq!(driver.disk.games.len(), 2);
    assert_eq!(driver.disk.records.finished(), 1);

    // With the board free, a copy outlives a quit.
    Driver::with(driver.keys(".w2").disk.clone(), Speed::Off)
        .keys("⏎")
        .shows("Resumed");

    let mut driver = Driver::on("cross");
    let before = driver.pick("3 5").moves();
    driver.keys("v.←←←←6.");
    Driver::with(driver.disk.clone(), Speed::Off)
        .keys("⏎")
        .has_played(&before);
    let [copy, game] = &driver.disk.games[..] else {
        panic!("there should be the game and its copy")
    };
    assert!(copy.set_aside && game.game.credit().is_helped);
}

#[test]
fn a_move_at_the_end_of_an_unfinished_game_goes_on_with_it() {
    let mut driver = Driver::on("cross");
    driver
        .keys("v")
        .shows("no move to review")
        .keys("3v.5")
        .has_played("3 5 7 0")
        .lacks("trying");
    driver.keys("mv.2").has_played("3 5 7 0 2");
    assert_eq!(driver.disk.games.len(), 1);
}

#[test]
fn mistakes_are_tried_again_with_the_answer_hidden_and_any_equal_move_is_right() {
    let coached = Driver::on("cross").keys("5c.").screen();
    let (mut right, mut wrong) = (0, 0);
    for hole in (0..10).filter(|hole| coached.contains(&format!("[{hole}]"))) {
        let mut driver = reviewing_a_loss();
        driver
            .keys("w")
            .shows("1 of 1")
            .shows("Find a better one")
            .lacks("★")
            .lacks("✗");
        let is_right = driver.keys(&format!("{hole}.")).screen().contains("Right");
        assert_eq!(
            is_right,
            coached.contains(&format!("✓[{hole}]")) || coached.contains(&format!("[{hole}]✓"))
        );
        *if is_right { &mut right } else { &mut wrong } += 1;
    }
    assert!(right > 0 && wrong > 0);
    let mut driver = reviewing_a_loss();
    driver
        .keys("w9.")
        .has_played("5 8 7 0 9 8 0")
        .shows("Computer replies")
        .keys("⏎")
        .has_played("5 8 7 0");
    driver
        .keys("t")
        .shows("★[2]")
        .keys("2.⏎")
        .shows("You mended 0 of 1")
        .shows("Review");
    assert_eq!(driver.disk.games.len(), 1);
}

#[test]
fn the_reply_that_punishes_a_move_is_played_out() {
    reviewing_a_loss()
        .keys("gb.")
        .has_played("5 8 7 0 9 8 0")
        .keys("←")
        .has_played("5 8 7 0 9 8")
        .keys("⎋")
        .shows("Move 5");
}

#[test]
fn what_kalahs_review_cannot_prove_is_called_an_estimate() {
    let mut driver = Driver::new();
    driver.nodes = 4_000_000;
    driver
        .against(Seat::Person)
        .change(crate::app::Choice::Marbles)
        .open("kalah")
        .keys("12v.")
        .shows("0 of 2 proved");
    driver
        .keys("←←")
        .shows("by an estimate")
        .shows("looks better")
        .keys("w")
        .shows("no mistake for that")
        .lacks("w try again");
}

#[test]
fn the_arrows_pause_the_best_line_and_step_through_it() {
    let whole = Driver::on("triangle").pick("1").keys("b.").moves();
    let first = |jumps| whole.split(' ').take(jumps).collect::<Vec<_>>().join(" ");
    let mut driver = Driver::at(Speed::Normal);
    driver.open("triangle").pick("1").keys("b").step();
    driver
        .shows("← step back")
        .keys("→.")
        .has_played(&first(1))
        .shows("Paused");
    driver
        .keys("→.→.")
        .has_played(&first(3))
        .keys("←←.")
        .has_played(&first(1))
        .keys("←←")
        .shows("starts here");
    driver
        .keys("→.b.")
        .has_played(&whole)
        .keys("←")
        .has_played(&first(12))
        .keys("u")
        .has_played("");
}

#[test]
fn the_best_line_starts_as_the_hint_does_and_its_ending_is_not_the_players() {
    let line = |keys| {
        let mut driver = Driver::on("cross");
        driver
            .pick("3 1")
            .keys(keys)
            .shows("You win")
            .shows("not in your records");
        assert_eq!(
            driver.keys("ur.r.r.r.r.r.r.r.r.").disk.records.finished(),
            0
        );
        driver.moves()
    };
    Driver::on("cross")
        .pick("3 1")
        .has_played("3 1 0")
        .keys("t.")
        .shows("Hint: hole 1");
    assert!(line("b.").starts_with("3 1 0 1"));
    assert_eq!([line("t.b."), line("c.cb.")], [line("b."), line("b.")]);

    let mut driver = Driver::on("cross");
    assert_eq!(driver.keys("b.u").pick(WIN).disk.records.finished(), 1);
}

#[test]
fn the_games_page_lists_the_latest_games_and_opens_any_in_the_review() {
    let mut driver = Driver::on("cross");
    driver
        .pick(LOSS)
        .keys("ur.n3")
        .triangle(TEN_LEFT)
        .games_page();
    driver
        .shows("2 15 Jan Cross, Classic")
        .shows("1 move in")
        .shows("10 pegs left")
        .shows("lost 10–17");
    driver
        .keys("↓v")
        .shows("Review")
        .has_played("3")
        .keys("⎋3")
        .shows("Review")
        .has_played(LOST);
    driver.keys("⎋").shows("▸ 3").open("triangle");

    for _ in 0..200 {
        driver.keys("n").pick("5").pick(TEN_LEFT);
    }
    driver
        .games_page()
        .send(Message::Key(Key::Action(Action::Scroll(i16::MAX))));
    driver.shows("203 15 Jan Cross").keys("203").shows("Review");
}

#[test]
fn sharing_shows_the_command_until_it_is_closed() {
    let mut driver = Driver::on("cross");
    driver
        .keys("3s")
        .shows("boardgames-tui mancala --board cross --opponent classic --id ")
        .shows(" --moves 3");
    assert!(!driver.keys("5⎋").has_played("3").lacks("--moves").has_quit);
}
