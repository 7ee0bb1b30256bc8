use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::game::{AnyGame, Command, Strength};
use crate::store::{Change, Speed};

const SAMPLE: &str = include_str!("../../../tests/data/save-v1.json");

const SAMPLE_2: &str = include_str!("../../../tests/data/save-v2.json");
const SAMPLE_3: &str = include_str!("../../../tests/data/save-v3.json");
const OLD_LIST: &str = include_str!("../../../tests/data/games-v2.json");

fn sample() -> Value {
    serde_json::from_str(SAMPLE).unwrap()
}

fn read(file: &Value) -> Contents {
    decode(file.to_string().as_bytes()).unwrap()
}

fn written(data: &Data) -> Value {
    serde_json::from_str(&encode(data).unwrap()).unwrap()
}

/// A file without the two fields that version 3 gives to each game.
fn without_identities(mut file: Value) -> Value {
    for game in file["games"].as_array_mut().unwrap() {
        let fields = game.as_object_mut().unwrap();
        assert!(fields.remove("id").is_some() && fields.remove("order").is_some());
    }
    file
}

#[test]
fn the_version_1_sample_loads_whole() {
    let contents = read(&sample());
    assert_eq!((contents.version, contents.complaints.len()), (1, 0));

    let mut expected = sample();
    expected["version"] = json!(VERSION);
    expected["settings"]["theme"] = json!("wood");
    for game in expected["games"].as_array_mut().unwrap() {
        let fields = game.as_object_mut().unwrap();
        fields.retain(|_, value| !value.is_null());
    }
    assert_eq!(without_identities(written(&contents.data)), expected);
}

#[test]
fn the_version_2_sample_loads_whole() {
    let mut sample = serde_json::from_str(SAMPLE_2).unwrap();
    let contents = read(&sample);
    assert_eq!((contents.version, contents.complaints.len()), (2, 0));
    assert_eq!(contents.data.games.len(), 8);

    sample["version"] = json!(VERSION);
    assert_eq!(without_identities(written(&contents.data)), sample);
}

#[test]
fn the_version_3_sample_is_written_as_it_was_read() {
    let sample = serde_json::from_str(SAMPLE_3).unwrap();
    let contents = read(&sample);
    assert_eq!((contents.version, contents.complaints.len()), (3, 0));
    assert_eq!(written(&contents.data), sample);
}

#[test]
fn an_entry_that_cannot_be_read_costs_only_itself_and_stays() {
    for (list, index, field, value, cause) in [
        (
            "games",
            3,
            "board",
            json!("martian"),
            "game 4: \"pegs\" has no board \"martian\"",
        ),
        (
            "games",
            0,
            "moves",
            json!("3 3"),
            "game 1: move 2 (\"3\"): hole 3 is empty",
        ),
        ("games", 2, "seed", json!(-1), "game 3: invalid value"),
        (
            "games",
            2,
            "seed",
            json!(9.844674407370955e19),
            "game 3: invalid type",
        ),
        (
            "records",
            2,
            "conquered",
            json!([99]),
            "record 3: there is no hole 99",
        ),
    ] {
        let mut file = sample();
        file[list][index][field] = value;
        let Contents {
            data, complaints, ..
        } = read(&file);
        assert!(
            matches!(&complaints[..], [only] if only.starts_with(cause)),
            "{complaints:?}"
        );
        assert_eq!(data.games.len() + data.records.0.len(), 6);
        let rewritten = without_identities(written(&data));
        assert!(
            rewritten[list]
                .as_array()
                .unwrap()
                .contains(&file[list][index])
        );
    }
}

#[test]
fn unknown_fields_survive_a_rewrite_and_a_move() {
    let mut file = sample();
    let places = ["", "/settings", "/games/0", "/records/0"];
    for place in places {
        file.pointer_mut(place).unwrap()["future"] = json!({ "at": place });
    }
    let Contents {
        mut data,
        complaints,
        ..
    } = read(&file);
    let AnyGame::Mancala(mut game) = data.games[0].game.clone() else {
        panic!("the first game is of Mancala")
    };
    game.apply(Command::Redo).unwrap();
    data.apply(&Change::Played {
        from: Some(data.games[0].game.clone()),
        to: SavedGame::new(game.into(), crate::app::driver::NOW),
    });
    let file = written(&data);
    assert_eq!(
        (&file["games"][0]["moves"], complaints.len()),
        (&json!("3 5 7 0 2"), 0)
    );
    for place in places {
        assert_eq!(file.pointer(place).unwrap()["future"]["at"], place);
    }
}

#[test]
fn a_missing_or_unreadable_setting_takes_its_default() {
    assert_eq!(read(&json!({ "version": 1 })).data, Data::default());
    let file = json!({ "version": 2, "settings": { "opponent": "oracle", "animation": "slow" } });
    let Contents {
        mut data,
        complaints,
        ..
    } = read(&file);
    assert_eq!(
        data.settings,
        Settings {
            speed: Speed::Slow,
            ..Settings::default()
        }
    );
    assert_eq!(
        (complaints.len(), &written(&data)["settings"]["opponent"]),
        (1, &json!("oracle"))
    );
    data.apply(&Change::Opponent(Seat::Computer(Strength::Easy)));
    assert_eq!(written(&data)["settings"]["opponent"], "easy");
}

#[test]
fn two_tallies_of_one_kind_become_one() {
    let mut file = sample();
    file["records"] = json!([file["records"][1], file["records"][1]]);
    let records = written(&read(&file).data)["records"].take();
    assert_eq!(
        json!([
            records[0]["losses"],
            records[0]["pegs_left"]["3"],
            records[1]
        ]),
        json!([20, 10, null])
    );
}

#[test]
fn any_number_of_games_is_read() {
    let mut file = sample();
    file["games"] = json!(vec![file["games"][3].clone(); 100]);
    assert_eq!(read(&written(&read(&file).data)).data.games.len(), 100);
}

#[test]
fn an_editors_line_ends_and_byte_order_marks_change_nothing() {
    let edited = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    let utf16: Vec<_> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.as_bytes(), &utf16] {
        assert_eq!(decode(bytes).unwrap().data, read(&sample()).data);
    }
}

#[test]
fn every_cut_off_file_is_damaged() {
    for length in 0..SAMPLE.trim_end().len() {
        assert!(matches!(
            decode(&SAMPLE.as_bytes()[..length]),
            Err(Unreadable::Damaged(_))
        ));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(2000))]
    #[test]
    fn a_changed_byte_is_refused_or_gives_a_file_that_saves_and_loads(
        sample in prop::sample::select(vec![SAMPLE, SAMPLE_2, SAMPLE_3, OLD_LIST]),
        at: prop::sample::Index,
        byte in prop_oneof![b' '..=b'z', b'0'..=b'9'],
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        *at.get_mut(&mut bytes) = byte;
        if let Ok(Contents { data, .. }) = decode(&bytes) {
            prop_assert_eq!(read(&written(&data)).data, data);
        }
        if let Ok(list) = OldList::decode(&bytes) {
            let mut complaints = Vec::new();
            list.games(&mut complaints);
            prop_assert!(!complaints.concat().contains(char::is_control));
        }
    }
}

#[test]
fn a_deal_a_copied_board_and_a_layout_are_saved() {
    use crate::app::Action::{Choose, Edit, Finish, Turn};

    let mut driver = crate::app::driver::Driver::on("avalanche");
    driver.press(Choose).wait();
    driver.open("oware").press(Edit).enter_counts(&[3, 5]);
    driver.press(Turn).press(Edit);
    driver.open("hexagon").press(Finish).choose(9);
    driver.press(Edit).toggle_pegs(&[4, 5]);
    let file = written(&driver.disk);
    let copied = json!([
        file["games"][0]["holes"][0],
        file["games"][0]["first"],
        file["games"][1]["dealt"]
    ]);
    assert_eq!(copied, json!([[3, 5, 4, 4, 4, 4], 2, true]));
    assert_eq!(
        file["layouts"][0],
        json!({"game": "pegs", "board": "hexagon", "pegs": "4 5", "finish": 9, "open": true})
    );
    assert_eq!(read(&file).data, driver.disk);
}
