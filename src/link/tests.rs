//! The invitation, the handshake and the frames. What two games make of each other's reports is
//! tested through the app, in `app::tests::friends`.

use proptest::prelude::*;

use super::invitation::BadInvitation;
use super::*;
use crate::game::{Game, History, Mancala, Meeting, Player, Seat, Terms};
use crate::mancala::{Board, Position};

const SECRET: Secret = Secret([7; 16]);

fn invitation(addresses: &[&str]) -> Invitation {
    let address = |text: &&str| Address {
        machine: text.to_string().try_into().unwrap(),
        port: 4000,
    };
    Invitation {
        secret: SECRET,
        addresses: addresses.iter().map(address).collect(),
    }
}

#[test]
fn an_invitation_is_read_from_a_message_however_that_was_wrapped() {
    let sent = invitation(&["192.168.1.5", "2001:db8::1", "play.example.org"]);
    let code = sent.code();
    let (start, end) = code.split_at(30);
    for message in [
        code.clone(),
        code.to_lowercase(),
        code.replace('O', "0"),
        format!("boardgames-tui join {code}\r\n"),
        format!("Fancy a game? “boardgames-tui join {code}”. See you!"),
        format!("> {start}\n> {end}"),
        format!("\u{feff}`{start}\u{200b}{end}`"),
    ] {
        assert_eq!(
            Invitation::find_in(&message).as_ref(),
            Ok(&sent),
            "{message}"
        );
    }
}

#[test]
fn a_slip_anywhere_in_a_code_is_caught() {
    let code = invitation(&["10.0.0.1"]).code();
    for index in 3..code.len() {
        let other = if &code[index..=index] == "A" {
            "Q"
        } else {
            "A"
        };
        let mistyped = [&code[..index], other, &code[index + 1..]].concat();
        assert_eq!(Invitation::find_in(&mistyped), Err(BadInvitation::Damaged));
        assert_eq!(
            Invitation::find_in(&code[..index]),
            Err(BadInvitation::Damaged)
        );
    }
}

#[test]
fn other_text_and_another_versions_code_each_get_their_own_answer() {
    let code = invitation(&["10.0.0.1"]).code().replacen("BG1", "BG2", 1);
    assert_eq!(Invitation::find_in(&code), Err(BadInvitation::OtherVersion));
    assert_eq!(Invitation::find_in("3 5 big"), Err(BadInvitation::NoCode));
}

#[test]
fn a_name_that_could_reach_the_terminal_is_no_address() {
    let mut hostile = invitation(&["host"]);
    hostile.addresses[0].machine = Machine::Name("a\x1b[2J".to_owned());
    assert_eq!(
        Invitation::find_in(&hostile.code()),
        Err(BadInvitation::Damaged)
    );
}

#[test]
fn an_address_may_leave_its_port_out() {
    let port_of = |text: &str| text.parse::<Advertised>().map(|address| address.port).ok();
    for without in ["example.org", "10.0.0.1", "::1", "[2001:db8::1]"] {
        assert_eq!(port_of(without), Some(None), "{without}");
    }
    for with in ["example.org:22", " 10.0.0.1:22 ", "[::1]:22"] {
        assert_eq!(port_of(with), Some(Some(22)), "{with}");
    }
    for bad in [
        "",
        "a b",
        "10.0.0.256",
        "host:0",
        "host:70000",
        "0.0.0.0:22",
        "http://a",
    ] {
        assert_eq!(port_of(bad), None, "{bad}");
    }
}

fn handshake(secret: Secret, side: Side) -> Handshake {
    let contact = Contact {
        secret,
        private_key: [matches!(side, Side::Host(_)).into(); 32],
        friends_key: None,
        side,
    };
    Handshake::new(&contact).unwrap()
}

fn frames_of(bytes: &[u8]) -> Frames {
    let mut frames = Frames::default();
    frames.add(bytes);
    frames
}

fn pass(from: &mut Handshake, version: u8, to: &mut Handshake) -> Result<bool, Broken> {
    to.listen(&mut frames_of(&from.speak(version)?))
}

/// The host's end, and the guest's.
fn channels() -> (Channel, Channel) {
    let mut host = handshake(SECRET, Side::Host(Hosting::default()));
    let mut guest = handshake(SECRET, Side::Guest(Vec::new()));
    assert_eq!(pass(&mut guest, VERSION, &mut host), Ok(true));
    assert_eq!(pass(&mut host, VERSION, &mut guest), Ok(true));
    assert_eq!(pass(&mut guest, VERSION, &mut host), Ok(true));
    (host.finish().unwrap(), guest.finish().unwrap())
}

fn hosted_game() -> Game<Mancala> {
    let start = Position::start(Board::Kalah, Player::One);
    let mut game = Game::new(History::new(start), Terms::against(Seat::Remote, 0));
    game.meeting = Some(Box::new(Meeting::new(SECRET.meeting())));
    game
}

fn a_report() -> Said {
    Said::Report(Box::new(Report::of(&hosted_game()).unwrap()))
}

#[test]
fn without_the_secret_the_first_message_is_refused() {
    let mut host = handshake(SECRET, Side::Host(Hosting::default()));
    let mut stranger = handshake(Secret([8; 16]), Side::Guest(Vec::new()));
    assert_eq!(pass(&mut stranger, VERSION, &mut host), Err(Broken));
}

#[test]
fn each_side_learns_the_others_version() {
    let mut host = handshake(SECRET, Side::Host(Hosting::default()));
    let mut guest = handshake(SECRET, Side::Guest(Vec::new()));
    pass(&mut guest, 9, &mut host).unwrap();
    pass(&mut host, VERSION, &mut guest).unwrap();
    assert_eq!(
        (host.their_version, guest.their_version),
        (Some(9), Some(VERSION))
    );
}

#[test]
fn a_message_is_heard_once_its_last_byte_has_come_and_shows_nothing_on_the_way() {
    let (mut host, mut guest) = channels();
    let bytes = host.say(&a_report()).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains("kalah"));
    let mut frames = Frames::default();
    for byte in &bytes {
        assert_eq!(guest.hear(&mut frames), Ok(None));
        frames.add(&[*byte]);
    }
    assert_eq!(guest.hear(&mut frames), Ok(Some(a_report())));
}

#[test]
fn a_message_that_is_changed_repeated_or_too_long_breaks_the_connection() {
    let (mut host, mut guest) = channels();
    let bytes = host.say(&Said::StillHere).unwrap();
    let mut changed = bytes.clone();
    changed[5] ^= 1;
    assert_eq!(guest.hear(&mut frames_of(&changed)), Err(Broken));
    assert_eq!(
        guest.hear(&mut frames_of(&bytes)),
        Ok(Some(Said::StillHere))
    );
    assert_eq!(guest.hear(&mut frames_of(&bytes)), Err(Broken));
    assert_eq!(guest.hear(&mut frames_of(&[0xff, 0xff])), Err(Broken));
}

#[test]
fn a_guest_takes_only_a_game_that_the_rules_allow() {
    let text = serde_json::to_string(&Report::of(&hosted_game())).unwrap();
    let joins = |text: &str| join(SECRET.meeting(), &serde_json::from_str(text).unwrap()).is_some();
    assert!(joins(&text));
    for (sound, unsound) in [
        ("kalah", "triangle"),
        ("[4,4,4,4,4,4]", "[4,4]"),
        ("[4,4,4,4,4,4]", "[255,255,255,255,255,255]"),
        ("\"first\":1", "\"first\":3"),
        ("\"moves\":\"\"", "\"moves\":\"3 3\""),
    ] {
        assert!(!joins(&text.replace(sound, unsound)), "{unsound}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn no_text_but_a_code_is_an_invitation(text in "(BG1|[A-Z2-7]{1,9}|\\PC| ){0,30}") {
        prop_assert!(Invitation::find_in(&text).is_err());
    }
}
