use super::{Driver, LOSS, TEN_LEFT};
use crate::app::{Choice, Message, Search};
use crate::coach::mancala::Findings;
use crate::coach::{self, Advice, Advise, AnyAnswer, Basis, Rating, Reason};
use crate::game::{Mancala, Seat, Strength};
use crate::mancala::Board;
use crate::store::Speed;

fn cross_against(opponent: Seat) -> Driver {
    let mut driver = Driver::new();
    driver.against(opponent).open("cross");
    driver
}

#[test]
fn a_hint_shows_a_best_move_and_does_not_play_it() {
    let mut driver = Driver::new();
    driver
        .open("cross")
        .keys("t")
        .shows("thinking")
        .keys(".")
        .shows("Hint: hole 3 forces a win in 12 sowings")
        .shows("★");
    driver
        .has_played("")
        .keys("⏎")
        .has_played("3")
        .lacks("Hint");
    Driver::new()
        .open("triangle")
        .pick("1")
        .keys("t.")
        .shows("Hint: 4 → 1 keeps the win, and can end in the hole that started empty")
        .has_played("")
        .keys("⏎⏎")
        .has_played("4-1");
}

#[test]
fn the_coach_is_off_until_asked_and_then_marks_every_move() {
    let mut driver = Driver::new();
    assert!(driver.open("cross").lacks("Coach").search.is_none());
    driver
        .keys("c.")
        .shows("Coach: you can force a win in 12 sowings");
    for mark in [
        "✗[1]", "✗[2]", "[3]✓", "✗[4]", "✓[5]", "✓[6]", "✓[7]", "✗[8]", "✗[9]", "✗[0]",
    ] {
        driver.shows(mark);
    }
    driver.keys("c").lacks("✓").lacks("Coach");
}

#[test]
fn the_coach_knows_when_classic_can_still_be_beaten() {
    for opening in 0..10 {
        let screen = Driver::on("cross").keys(&format!("{opening}c.")).screen();
        assert_ne!(
            screen.contains("still beats"),
            screen.contains("force a win")
        );
    }
    // Following the hints must really beat it.
    let mut driver = Driver::new();
    driver
        .open("cross")
        .pick("7 4 6")
        .keys("c.")
        .shows("Coach: a perfect opponent would win")
        .shows("still beats");
    while !driver.screen().contains("You win") {
        driver.keys("t.").lacks("no longer").keys("⏎.");
    }
    Driver::on("cross")
        .pick("6 0 4")
        .keys("c.")
        .shows("Classic can no longer be beaten");
}

#[test]
fn the_pegs_coach_rates_starts_and_counts_the_ways_left() {
    let mut driver = Driver::new();
    driver
        .open("triangle")
        .keys("c.")
        .shows("Hole 1: 29,760 ways to win")
        .shows("★★★")
        .shows("★☆☆");
    driver
        .pick("1 4-1")
        .keys(".")
        .shows("Coach: 14,880 ways to win")
        .shows("✓")
        .pick("6-4")
        .keys(".")
        .shows("Coach: 8,824 ways");
    driver
        .shows("✗ 13 → 6  ")
        .pick("13-6")
        .keys(".")
        .shows("Coach: no win; 2 pegs at best");
}

#[test]
fn a_move_an_undo_or_the_menu_cancels_a_search_and_its_answer_is_never_shown() {
    for keys in ["3", "u", "m"] {
        let mut driver = Driver::new();
        let asked = driver.open("cross").pick("3 5").keys("c").search.clone();
        let late = driver.answers();
        assert_ne!(driver.keys(keys).search, asked);
        late.into_iter().for_each(|answer| driver.send(answer));
        driver.lacks("force a win");
    }
}

#[test]
fn the_best_line_plays_to_the_end_and_one_undo_takes_it_back() {
    Driver::new()
        .triangle("4-1")
        .keys("b.")
        .shows("You win")
        .keys("u")
        .has_played("4-1");
    let mut driver = Driver::new();
    driver.open("cross").keys("b.").shows("You win");
    assert_eq!(driver.moves().split(' ').count(), 12);
    driver.keys("u").has_played("");
}

#[test]
fn any_key_stops_the_best_line_and_does_nothing_else() {
    for key in ["x", "6", "⎋", "⏎", "n"] {
        let mut driver = Driver::at(Speed::Normal);
        driver.open("triangle").pick("1").keys("b").step();
        assert!(
            !driver
                .keys(key)
                .keys(".")
                .has_played("4-1")
                .shows("Pick a peg")
                .has_quit
        );
    }
}

fn advice_to_sow(label: u32) -> AnyAnswer {
    let step = Board::Cross.hole(label).unwrap();
    AnyAnswer::given::<Advise<Mancala>>(Advice {
        choice: Some(coach::Choice {
            step,
            basis: Basis::Estimate,
        }),
        rest_of_turn: Vec::new(),
        reason: Reason::default(),
        rating: Rating::Unknown,
        moves: Vec::new(),
        findings: Findings {
            turn: Vec::new(),
            classic: None,
        },
    })
}

#[test]
fn the_best_line_stops_at_a_repeated_position() {
    const PREFIX: &str = "636291032";
    const CYCLE: &str = "1829801290";
    // Perfect play so seldom needs a cycle that the coach's part is played here.
    let mut driver = cross_against(Seat::Person);
    driver.keys(PREFIX).keys("b");
    for label in CYCLE.chars().filter_map(|label| label.to_digit(10)) {
        let Some(Search::Coach(question)) = driver.search.take() else {
            panic!("the coach was not asked")
        };
        driver.send(Message::Answer(question, advice_to_sow(label)));
        driver.lacks("repeats").send(Message::Tick);
    }
    driver.shows("repeats this position").shows("Your turn");
    assert_eq!(driver.moves().replace(' ', ""), format!("{PREFIX}{CYCLE}"));
}

#[test]
fn the_review_names_the_slip_and_w_goes_back_to_it() {
    let mut driver = Driver::new();
    driver
        .open("cross")
        .pick(LOSS)
        .keys(".")
        .shows("move 5, hole 9, threw away a win; hole 2 would have kept it");
    driver
        .keys("w")
        .has_played("5 8 7 0")
        .keys("c.")
        .shows("✗[9]")
        .shows("force a win");

    let mut driver = Driver::new();
    driver
        .triangle(TEN_LEFT)
        .keys(".")
        .shows("jump 2, 3 → 8, threw away a win")
        .keys("w")
        .has_played("12-5");
    Driver::on("triangle")
        .keys("e")
        .pick("4 5 15")
        .keys("e")
        .pick("4-6")
        .keys(".")
        .shows("this start could never be won")
        .lacks("try again");
}

#[test]
fn two_people_are_player_1_and_player_2() {
    let mut driver = cross_against(Seat::Person);
    driver
        .keys("5")
        .shows("Your turn, Player 2")
        .lacks("Computer")
        .lacks("CPU")
        .keys("8u")
        .has_played("5");
    driver.pick("8 7 0 9 0 8").shows("Player 2 wins, 17 to 10!");
}

#[test]
fn a_thinking_opponent_says_so_and_ignores_hole_keys() {
    let mut driver = cross_against(Seat::Computer(Strength::Master));
    driver
        .keys("1")
        .shows("Computer is thinking")
        .keys("2")
        .has_played("1")
        .keys(".")
        .shows("Your turn");
    driver.keys("u1u").has_played("").send(Message::Tick);
    assert!(driver.search.is_none());
}

#[test]
fn a_seed_repeats_a_game_whatever_the_coach_is_asked_and_seeds_differ() {
    let game = |opponent, seed, keys: &str| {
        let mut driver = cross_against(opponent);
        driver.mancala().terms.seed = seed;
        driver.keys(&keys.repeat(6)).moves()
    };
    for opponent in [
        Seat::Computer(Strength::Hard),
        Seat::Computer(Strength::Master),
        Seat::Computer(Strength::Easy),
    ] {
        assert_eq!(game(opponent, 1, "x⏎."), game(opponent, 1, "c.c⏎."));
        let varies = |opening| {
            (2..8).any(|seed| game(opponent, seed, opening) != game(opponent, 1, opening))
        };
        assert!(["⏎.", "↑⏎.", "→⏎."].into_iter().any(varies), "{opponent:?}");
    }
}

#[test]
fn the_first_hints_in_kalah_are_exact_at_once() {
    let mut driver = Driver::new();
    driver.nodes = 1_000_000;
    driver
        .open("kalah")
        .keys("t.")
        .shows("Hint: hole 3")
        .shows("by 8 marbles");
    driver
        .keys("3.c.")
        .shows("force a win by 8")
        .lacks("estimate")
        .lacks("unknown");
}

#[test]
fn kalah_marks_an_estimate_as_one_until_it_is_proved() {
    let mut driver = Driver::new();
    driver.nodes = 3_000_000;
    driver
        .change(Choice::Marbles)
        .open("kalah")
        .keys("c.")
        .shows("estimate, not proved")
        .keys("t")
        .shows("by an estimate")
        .lacks("force a win");
    driver.keys("b").step();
    driver.shows("the likeliest line, an estimate").keys("u");
    driver.nodes = 40_000_000;
    for _ in [6, 3] {
        driver.change(Choice::Marbles);
    }
    driver
        .open("kalah")
        .keys(".")
        .shows("you can force a win by 2 marbles")
        .shows("✓[5]")
        .shows("=[6]")
        .lacks("estimate");
}

#[test]
fn kalah_shows_a_capture_coming_and_says_what_was_taken() {
    let mut driver = Driver::at(Speed::Normal);
    driver
        .against(Seat::Person)
        .open("kalah")
        .keys("5.1.←←←←←")
        .shows("Hole 1 captures 7 marbles")
        .shows("╔")
        .keys("1");
    while !driver.screen().contains("Player 1 captures 7 marbles") {
        assert!(driver.timer_is_set);
        driver.step();
    }
    driver
        .keys(".")
        .shows("Player 1 sowed hole 1 (capturing 7)")
        .shows("takes 7");
}

#[test]
fn the_english_coach_is_exact_from_the_centre_and_never_guesses_elsewhere() {
    let mut driver = Driver::new();
    driver
        .open("english")
        .pick("17")
        .keys("c")
        .pick("15-17 4-16 17-15 5-17 18-16 29-17")
        .keys(".")
        .shows("no win; 2 pegs at best")
        .lacks("✓");
    driver.keys("t.").shows("cannot win");
    driver.nodes = 100;
    driver
        .keys("n1⏎")
        .shows("thinking")
        .keys(".")
        .shows("unknown")
        .lacks("✓")
        .lacks("✗");
}

#[test]
fn a_review_is_searched_for_once() {
    let mut driver = Driver::new();
    driver.triangle(TEN_LEFT).step();
    assert!(driver.shows("threw away").search.is_none());
}
