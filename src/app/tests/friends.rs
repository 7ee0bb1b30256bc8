//! Two apps that play each other. The tests carry the reports between them, or fail to.

use proptest::prelude::*;

use crate::app::Action::{
    BestLine, Choose, Coach, Help, Hint, Menu, New, No, Rematch, Resign, Retry, Review, Share,
    Undo, Yes,
};
use crate::app::driver::{Driver, RIGHT};
use crate::app::{Effect, Message};
use crate::game::{Move, Player, Seat};
use crate::link::{Link, LinkEvent, LinkTrouble, Report};
use crate::mancala::Board;
use crate::store::Speed;
use crate::text::friend;

struct Friends {
    host: Driver,
    guest: Driver,
}

impl Friends {
    fn on(board: Board) -> Self {
        let mut friends = Self {
            host: Driver::new(),
            guest: Driver::new(),
        };
        friends.host.host(board);
        friends.guest.paste_invitation();
        friends.talk();
        friends
    }

    /// Carries reports both ways until neither has anything new.
    fn talk(&mut self) -> &mut Self {
        for _ in 0..4 {
            self.guest.hear_from(&self.host);
            self.host.hear_from(&self.guest);
        }
        self
    }

    /// Whoever's turn it is sows each hole.
    fn play(&mut self, holes: &[u32]) -> &mut Self {
        for &hole in holes {
            if self.host.mancala().awaits_person() {
                self.host.sow(hole);
            } else {
                self.guest.sow(hole);
            }
            self.talk();
        }
        self
    }

    #[track_caller]
    fn have_played(&mut self, moves: &str) -> &mut Self {
        self.host.has_played(moves);
        self.guest.has_played(moves);
        self
    }
}

fn finished() -> Friends {
    let mut friends = Friends::on(Board::Cross);
    while !friends.host.mancala().is_over() {
        let hole = friends.host.mancala().history().legal_moves()[0];
        friends.play(&[hole.label().into()]);
    }
    friends
}

fn rings(driver: &Driver) -> usize {
    driver
        .for_face
        .iter()
        .filter(|effect| **effect == Effect::Bell)
        .count()
}

fn link(driver: &Driver) -> Option<&Link> {
    let mut effects = driver.for_face.iter().rev();
    effects.find_map(|effect| match effect {
        Effect::Link(link) => Some(link.as_ref()),
        _ => None,
    })?
}

#[test]
fn the_host_shows_the_invitation_and_cannot_move_until_the_friend_has_joined() {
    let mut host = Driver::new();
    host.host(Board::Kalah)
        .shows("boardgames-tui join BG1")
        .shows("Port 4000 is open");
    host.sow(3)
        .shows("Your friend has not joined yet.")
        .has_played("");
}

#[test]
fn each_has_their_own_row_near_and_is_told_whose_turn_it_is() {
    let mut friends = Friends::on(Board::Kalah);
    assert_eq!(friends.host.app.view().near, Player::One);
    assert_eq!(friends.guest.app.view().near, Player::Two);
    friends.host.shows("Your turn").shows("friend here");
    friends
        .guest
        .shows("Your friend's turn.")
        .sow(1)
        .shows("It is your friend's turn.");
    friends
        .play(&[3, 1])
        .have_played("3 1")
        .guest
        .shows("Your turn");
    friends.guest.lacks("It is your friend's turn.");
}

#[test]
fn a_friends_whole_turn_is_shown_one_sowing_at_a_time() {
    let mut friends = Friends::on(Board::Kalah);
    friends.guest.app.setup.settings.speed = Speed::Normal;
    friends.host.sow(3).sow(1);
    friends
        .talk()
        .guest
        .has_played("3")
        .wait()
        .has_played("3 1");
}

#[test]
fn the_game_is_saved_before_the_friend_is_told() {
    let mut friends = Friends::on(Board::Kalah);
    let key = Message::Typed("1".to_owned());
    let effects = friends.host.app.update(key, friends.host.now);
    let saved = effects
        .iter()
        .position(|effect| matches!(effect, Effect::Save(_)));
    let told = effects
        .iter()
        .position(|effect| matches!(effect, Effect::Tell(_)));
    assert!(saved.unwrap() < told.unwrap());
}

#[test]
fn only_a_slow_friend_rings_the_bell() {
    let mut friends = Friends::on(Board::Kalah);
    friends.play(&[1]);
    assert_eq!(rings(&friends.host), 0);
    friends.host.now += std::time::Duration::from_secs(10);
    friends.host.press(Help);
    friends.guest.sow(3);
    friends.talk();
    assert_eq!(rings(&friends.host), 1);
}

#[test]
fn a_take_back_needs_the_friends_yes() {
    let mut friends = Friends::on(Board::Kalah);
    friends
        .play(&[1, 1])
        .host
        .press(Undo)
        .sow(2)
        .shows("has not answered yet");
    friends
        .talk()
        .guest
        .shows("asks to take back 2 moves")
        .press(No);
    friends
        .talk()
        .have_played("1 1")
        .host
        .shows("Your friend said no.");

    friends.host.press(Undo);
    friends.talk().guest.press(Yes);
    friends.talk().have_played("").play(&[2]).have_played("2");
}

#[test]
fn enter_says_no_unless_an_arrow_has_chosen_yes_and_so_does_a_move() {
    let mut friends = Friends::on(Board::Kalah);
    friends.play(&[1]).host.press(Undo);
    friends.talk().guest.wait().press(Choose);
    friends.talk().have_played("1").host.press(Undo);
    friends.talk().guest.sow(1);
    friends.talk().have_played("1 1").host.press(Undo);
    friends.talk().guest.wait().press(RIGHT).press(Choose);
    friends.talk().have_played("");
}

#[test]
fn the_coach_is_silent_until_both_agree() {
    let mut friends = Friends::on(Board::Cross);
    friends.host.app.setup.settings.coach = true;
    friends.play(&[3]).host.wait().lacks("Coach");
    friends.host.press(Review).shows("The coach is off");
    friends
        .host
        .press(Menu)
        .press(Review)
        .shows("The coach is off")
        .choose(0);
    friends.talk().host.press(Hint).wait().lacks("Hint:");
    friends.talk().guest.shows("allow the coach").press(Yes);
    friends.talk().host.press(Hint).wait().shows("Hint:");
    friends
        .host
        .press(BestLine)
        .shows("would move for your friend")
        .has_played("3");
}

#[test]
fn a_resignation_is_confirmed_saved_and_exported() {
    let mut friends = Friends::on(Board::Kalah);
    friends
        .play(&[1, 1])
        .guest
        .press(Resign)
        .press(No)
        .lacks("wins");
    friends
        .guest
        .press(Resign)
        .press(Yes)
        .shows("Your friend wins by resignation");
    friends
        .talk()
        .host
        .shows("You win by resignation")
        .lacks("0 to 0");
    let saved = &friends.host.disk.games[0];
    assert!(saved.game.is_over() && !saved.is_in_progress());
    let record = crate::formats::records::write(&saved.game.record(None), None).unwrap();
    assert!(record.text.contains("[Result \"1-0\"]"));
    friends
        .host
        .press(Review)
        .wait()
        .press(crate::app::keys::LEFT)
        .press(RIGHT)
        .sow(2)
        .shows("Step back");
}

#[test]
fn both_have_the_review_and_a_rematch_swaps_the_seats() {
    let mut friends = finished();
    friends.guest.wait().press(Review).wait().shows("Review");
    assert!(link(&friends.guest).is_some());
    friends.host.wait().press(Rematch);
    friends
        .talk()
        .guest
        .shows("Your friend is waiting")
        .press(New);
    friends.talk().have_played("").guest.shows("Your turn");
    assert_eq!(friends.host.mancala().seat(Player::One), Seat::Remote);
    friends.play(&[3]).have_played("3");
    assert_eq!(friends.host.disk.games.len(), 2);
}

#[test]
fn two_who_ask_for_a_rematch_at_once_get_one() {
    let mut friends = finished();
    friends.host.press(Rematch);
    friends.guest.press(Rematch);
    friends.talk().play(&[3]).have_played("3");
    assert_eq!(friends.guest.disk.games.len(), 2);
}

#[test]
fn the_loser_tries_again_against_the_computer() {
    let mut friends = finished();
    let loser = if friends.host.mancala().is_won() {
        &mut friends.guest
    } else {
        &mut friends.host
    };
    loser
        .wait()
        .shows("Your friend wins")
        .press(Retry)
        .shows("trying other moves");
    assert!(!loser.mancala().is_remote());
}

#[test]
fn a_last_move_that_never_arrived_is_sent_from_continue() {
    let mut friends = Friends::on(Board::Kalah);
    friends.play(&[1]).host.press(Resign).press(Yes);
    assert!(
        friends
            .host
            .app
            .farewell()
            .unwrap()
            .contains("may not have seen the end")
    );
    friends.host = friends.host.reopened();
    friends.host.shows("Continue").choose(0);
    friends.talk().guest.shows("You win");
    friends.host.reopened().lacks("Continue");
}

#[test]
fn a_friends_game_leaves_the_boards_own_game_alone_and_the_menu_closes_the_line() {
    let mut host = Driver::on("cross");
    host.sow(3).wait().host(Board::Cross);
    assert!(link(&host).is_some());
    host.open("cross").shows("against Classic");
    assert_eq!(link(&host), None);
    host.has_played("3");
    assert_eq!(host.disk.in_progress().count(), 2);
}

#[test]
fn a_share_sets_up_a_game_by_message_and_has_no_secret() {
    let mut friends = Friends::on(Board::Kalah);
    friends
        .play(&[1])
        .guest
        .press(Share)
        .shows("--opponent human")
        .lacks("BG1");
}

#[test]
fn a_report_cannot_break_the_rules_or_move_for_the_player() {
    let mut friends = Friends::on(Board::Kalah);
    friends.play(&[1]);
    let honest = friends.guest.last_report().unwrap();
    let mut send = |moves: &str| {
        let report = Report {
            moves: moves.to_owned(),
            ..honest.clone()
        };
        friends
            .host
            .send(Message::Link(LinkEvent::Report(Box::new(report))));
        friends.host.screen()
    };
    assert!(send("1 9").contains("against the rules"));
    assert!(send("1 \x1b[2J").contains("against the rules"));
    assert!(send("2 1").contains("game differs"));
    assert!(send("1 1 2").contains("game differs"));
    friends.host.has_played("1 1");
}

#[test]
fn a_player_whose_save_is_behind_may_go_on_from_the_friends_game() {
    let mut friends = Friends::on(Board::Kalah);
    let old_save = friends.play(&[1, 1]).host.disk.clone();
    friends.play(&[2, 3]).host = Driver::with(old_save, Speed::Off);
    friends.host.choose(0);
    friends
        .talk()
        .host
        .shows("it has 4 moves, and yours 2")
        .press(Yes);
    friends.talk().play(&[4]).have_played("1 1 2 3 4");
    assert_eq!(friends.host.disk.games.len(), 2);
}

#[test]
fn a_guest_who_cannot_get_in_is_told_why() {
    for (trouble, told) in [
        (LinkTrouble::Unreachable(Vec::new()), "play by message"),
        (LinkTrouble::OtherVersion, "another version"),
        (LinkTrouble::SeatTaken, "already joined"),
    ] {
        let mut guest = Driver::new();
        guest
            .paste_invitation()
            .send(Message::Link(LinkEvent::Trouble(trouble)));
        assert!(link(guest.shows(told)).is_none());
        assert!(link(guest.press(Choose)).is_some());
    }
}

#[test]
fn a_pasted_move_is_no_invitation() {
    let mut guest = Driver::new();
    guest.send(Message::Pasted("1 3 5".to_owned()));
    guest
        .shows("Pasted text is not played")
        .lacks(friend::JOIN_TITLE);
}

/// One of the things that may happen to one side.
fn befall(own: &mut Driver, other: &Driver, what: u8, choice: usize) {
    match what {
        0..=4 => {
            let legal = own.mancala().history().legal_moves();
            if let Some(hole) = legal.get(choice % legal.len().max(1)) {
                own.sow(hole.first_hole().0);
            }
        }
        5..=10 => {
            own.hear_from(other);
        }
        11 => {
            own.press(Undo);
        }
        12 | 13 => {
            own.press(Yes);
        }
        14 => {
            own.press([No, Coach, Rematch][choice % 3]);
        }
        15 if choice.is_multiple_of(4) => {
            own.press(Resign).press(Yes);
        }
        15 => {
            own.press(Rematch);
        }
        // The process is killed. A game that has ended for both has no Continue.
        _ if own.disk.in_progress().next().is_some() => {
            *own = own.reopened();
            own.choose(0);
        }
        _ => {}
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn whatever_is_lost_crossed_or_killed_both_end_with_the_same_game(
        events in prop::collection::vec((any::<bool>(), 0..17_u8, 0..12_usize), 0..120)
    ) {
        let mut friends = Friends::on(Board::Cross);
        for (is_hosts, what, choice) in events {
            let Friends { host, guest } = &mut friends;
            let (own, other) = if is_hosts { (host, guest) } else { (guest, host) };
            befall(own, other, what, choice);
            let report = own.app.friend.report.clone();
            let news = report.and_then(|report| crate::link::news(own.mancala(), &report));
            prop_assert_ne!(news, Some(crate::link::News::Disagreement));
        }
        let Friends { host, guest } = friends.talk();
        let have_both_resigned = host.mancala().resigned() != guest.mancala().resigned();
        prop_assert!(have_both_resigned || host.moves() == guest.moves());
        prop_assert_eq!(host.mancala().is_over(), guest.mancala().is_over());
        prop_assert_eq!(host.app.stage_with_friend(), guest.app.stage_with_friend());
        let first_seats = [host, guest].map(|side| side.mancala().seat(Player::One));
        prop_assert_ne!(first_seats[0], first_seats[1]);
    }
}
