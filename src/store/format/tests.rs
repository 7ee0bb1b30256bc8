use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::app::driver::{Driver, NOW};
use crate::game::{AnyGame, Command, Seat, Strength};
use crate::store::{Change, Data, SavedGame, Settings, Speed};

const SAMPLE_1: &str = include_str!("../../../tests/data/save-v1.json");
const SAMPLE_2: &str = include_str!("../../../tests/data/save-v2.json");
const SAMPLE_3: &str = include_str!("../../../tests/data/save-v3.json");
const OLD_LIST: &str = include_str!("../../../tests/data/games-v2.json");

const NO_COMPLAINTS: [&str; 0] = [];

/// The file of version 1, for a test to edit.
fn sample() -> Value {
    serde_json::from_str(SAMPLE_1).unwrap()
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
        assert!(fields.remove("id").is_some());
        assert!(fields.remove("order").is_some());
    }
    file
}

#[test]
fn the_version_1_sample_loads_whole() {
    let contents = read(&sample());
    assert_eq!(contents.version, 1);
    assert_eq!(contents.complaints, NO_COMPLAINTS);

    let mut expected = sample();
    expected["version"] = json!(VERSION);
    expected["settings"]["theme"] = json!("wood");
    expected["settings"]["graphics"] = json!("auto");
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
    assert_eq!(contents.version, 2);
    assert_eq!(contents.complaints, NO_COMPLAINTS);
    assert_eq!(contents.data.games.len(), 8);

    sample["version"] = json!(VERSION);
    sample["settings"]["graphics"] = json!("auto");
    assert_eq!(without_identities(written(&contents.data)), sample);
}

#[test]
fn the_version_3_sample_loads_whole() {
    let mut sample = serde_json::from_str(SAMPLE_3).unwrap();
    let contents = read(&sample);
    assert_eq!(contents.version, 3);
    assert_eq!(contents.complaints, NO_COMPLAINTS);

    sample["settings"]["graphics"] = json!("auto");
    assert_eq!(written(&contents.data), sample);
}

/// Puts a bad value into the sample, at a place such as `/games/3/board`. Checks that only that entry
/// is passed over, and that a rewrite keeps it. Returns the complaint.
fn complaint_about(place: &str, bad_value: Value) -> String {
    const ENTRIES_IN_SAMPLE: usize = 7;
    let (entry, field) = place.rsplit_once('/').unwrap();
    let (list, _) = entry.rsplit_once('/').unwrap();
    let mut file = sample();
    file.pointer_mut(entry).unwrap()[field] = bad_value;

    let mut contents = read(&file);
    let loaded = contents.data.games.len() + contents.data.records.iter().count();
    assert_eq!(loaded, ENTRIES_IN_SAMPLE - 1);

    let rewritten = without_identities(written(&contents.data));
    let kept = rewritten.pointer(list).unwrap().as_array().unwrap();
    assert!(kept.contains(file.pointer(entry).unwrap()));

    assert_eq!(contents.complaints.len(), 1, "{:?}", contents.complaints);
    contents.complaints.remove(0)
}

#[test]
fn a_game_on_an_unknown_board_costs_only_itself_and_stays() {
    let complaint = complaint_about("/games/3/board", json!("martian"));
    assert_eq!(complaint, "game 4: \"pegs\" has no board \"martian\"");
}

#[test]
fn a_game_with_an_illegal_move_costs_only_itself_and_stays() {
    let complaint = complaint_about("/games/0/moves", json!("3 3"));
    assert!(complaint.starts_with("game 1: move 2 (\"3\"): hole 3 is empty"));
}

#[test]
fn a_game_with_a_seed_out_of_range_costs_only_itself_and_stays() {
    let negative = complaint_about("/games/2/seed", json!(-1));
    assert!(negative.starts_with("game 3: invalid value"));
    let too_large = complaint_about("/games/2/seed", json!(9.844674407370955e19));
    assert!(too_large.starts_with("game 3: invalid type"));
}

#[test]
fn a_record_with_an_unknown_hole_costs_only_itself_and_stays() {
    let complaint = complaint_about("/records/2/conquered", json!([99]));
    assert!(complaint.starts_with("record 3: there is no hole 99"));
}

fn redo_in_first_game(data: &mut Data) {
    let before = data.games[0].game.clone();
    let AnyGame::Mancala(mut game) = before.clone() else {
        panic!("the first game is of Mancala")
    };
    game.apply(Command::Redo).unwrap();
    data.apply(&Change::Played {
        from: Some(before),
        to: SavedGame::new(game.into(), NOW),
    });
}

#[test]
fn unknown_fields_survive_a_rewrite_and_a_move() {
    let mut file = sample();
    let places = ["", "/settings", "/games/0", "/records/0"];
    for place in places {
        file.pointer_mut(place).unwrap()["future"] = json!({ "at": place });
    }
    let mut contents = read(&file);
    assert_eq!(contents.complaints, NO_COMPLAINTS);

    redo_in_first_game(&mut contents.data);
    let rewritten = written(&contents.data);
    assert_eq!(rewritten["games"][0]["moves"], "3 5 7 0 2");
    for place in places {
        assert_eq!(rewritten.pointer(place).unwrap()["future"]["at"], place);
    }
}

#[test]
fn whatever_is_missing_takes_its_default() {
    assert_eq!(read(&json!({ "version": 1 })).data, Data::default());
}

#[test]
fn an_unreadable_setting_takes_its_default_and_stays_until_another_is_chosen() {
    let file = json!({ "version": 2, "settings": { "opponent": "oracle", "animation": "slow" } });
    let contents = read(&file);
    assert_eq!(contents.complaints.len(), 1);

    let mut data = contents.data;
    let only_slow = Settings {
        speed: Speed::Slow,
        ..Settings::default()
    };
    assert_eq!(data.settings, only_slow);
    assert_eq!(written(&data)["settings"]["opponent"], "oracle");

    data.apply(&Change::Opponent(Seat::Computer(Strength::Easy)));
    assert_eq!(written(&data)["settings"]["opponent"], "easy");
}

#[test]
fn two_tallies_of_one_kind_become_one() {
    let mut file = sample();
    let tally = file["records"][1].clone();
    file["records"] = json!([tally, tally]);

    let rewritten = written(&read(&file).data);
    let records = rewritten["records"].as_array().unwrap();
    assert_eq!(records.len(), 1);
    assert_eq!(records[0]["losses"], 20);
    assert_eq!(records[0]["pegs_left"]["3"], 10);
}

#[test]
fn any_number_of_games_is_read() {
    let mut file = sample();
    file["games"] = json!(vec![file["games"][3].clone(); 100]);
    let rewritten = written(&read(&file).data);
    assert_eq!(read(&rewritten).data.games.len(), 100);
}

#[test]
fn an_editors_line_ends_and_byte_order_marks_change_nothing() {
    let edited = format!("\u{feff}{}", SAMPLE_1.replace('\n', "\r\n"));
    let utf16: Vec<_> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.as_bytes(), &utf16] {
        assert_eq!(decode(bytes).unwrap().data, read(&sample()).data);
    }
}

#[test]
fn every_cut_off_file_is_damaged() {
    for length in 0..SAMPLE_1.trim_end().len() {
        let cut_off = &SAMPLE_1.as_bytes()[..length];
        assert!(matches!(decode(cut_off), Err(Unreadable::Damaged(_))));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(2000))]
    #[test]
    fn a_changed_byte_is_refused_or_gives_a_file_that_saves_and_loads(
        sample in prop::sample::select(vec![SAMPLE_1, SAMPLE_2, SAMPLE_3, OLD_LIST]),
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

    let mut driver = Driver::on("avalanche");
    driver.press(Choose).wait();
    driver.open("oware").press(Edit).enter_counts(&[3, 5]);
    driver.press(Turn).press(Edit);
    driver.open("hexagon").press(Finish).choose(9);
    driver.press(Edit).toggle_pegs(&[4, 5]);

    let file = written(&driver.disk);
    let copied = &file["games"][0];
    assert_eq!(copied["holes"][0], json!([3, 5, 4, 4, 4, 4]));
    assert_eq!(copied["first"], 2);
    assert_eq!(file["games"][1]["dealt"], true);
    assert_eq!(
        file["layouts"][0],
        json!({"game": "pegs", "board": "hexagon", "pegs": "4 5", "finish": 9, "open": true})
    );
    assert_eq!(read(&file).data, driver.disk);
}

#[test]
fn a_pattern_and_the_fewest_moves_are_written_and_read_back() {
    let mut file: Value = serde_json::from_str(SAMPLE_3).unwrap();
    file["settings"]["graphics"] = json!("auto");
    file["games"][0]["pattern"] = json!("1 7 10");
    let records = file["records"].as_array_mut().unwrap();
    let pegs = records
        .iter_mut()
        .find(|record| record["game"] == "pegs")
        .unwrap();
    pegs["fewest_moves"] = json!({"1": 11, "tripod": 9, "of-a-later-version": 30});

    let contents = read(&file);
    assert_eq!(contents.complaints, NO_COMPLAINTS);
    assert_eq!(written(&contents.data), file);
}

#[test]
fn ratings_are_written_and_read_back_and_a_bad_one_costs_only_itself() {
    let mut file: Value = serde_json::from_str(SAMPLE_3).unwrap();
    let rating = json!({"rating": 1175.25, "deviation": 249.5, "volatility": 0.06, "games": 1, "history": [1000]});
    let on_board = |board: &str| {
        let mut entry = rating.clone();
        entry["board"] = json!(board);
        entry["last_game"] = json!("0997fea2ec88");
        entry["of_a_later_version"] = json!(true);
        entry
    };
    file["settings"]["graphics"] = json!("auto");
    file["settings"]["opponent"] = json!("7");
    file["games"][1]["conceded"] = json!(true);
    file["ratings"] = json!([on_board("kalah-4"), on_board("martian")]);
    file["learning"]["puzzles_solved"] = json!(14);
    file["learning"]["puzzle_rating"] = rating;

    let contents = read(&file);
    assert_eq!(
        contents.complaints,
        ["rating 2: there is no board \"martian\""]
    );
    assert_eq!(
        contents.data.ratings.iter().next().unwrap().rating.points(),
        1175
    );
    assert_eq!(written(&contents.data), file);
}
