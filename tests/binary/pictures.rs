//! Boards as pictures, on terminals that have each protocol, none, or a slow link.

use std::collections::HashSet;

use rustix::process::Signal;
use tempfile::TempDir;

use crate::keys::{BEST_LINE, CTRL_L, ESC, HELP, LEFT, RIGHT};
use crate::pty::{Answers, BINARY, Pty, WITH_ITERM2, WITH_KITTY, WITH_SIXEL, WITHOUT_PICTURES};
use crate::{home, saved_games};

const KITTY_IMAGE: &str = "\x1b_Ga=t";
const SIXEL_IMAGE: &str = "\x1bP9;1q";
const ITERM2_IMAGE: &str = "\x1b]1337;File=";
const QUESTION: &str = "\x1b[c";
/// Only a board in cells has its labels as text in brackets.
const LABEL_IN_CELLS: &str = "[3]";

/// The Cross, with these variables before the command and these flags after it.
fn cross(home: &TempDir, variables: &[&str], flags: &[&str], answers: Answers) -> Pty {
    let command = [variables, &[BINARY, "mancala"], flags].concat();
    Pty::spawn(home.path(), &command, (80, 24)).answering(answers)
}

impl Pty {
    fn count(&self, text: &str) -> usize {
        self.count_since(0, text)
    }

    /// Waits for a whole frame that has such an image, after the first `start` bytes.
    #[track_caller]
    fn wait_for_image(&mut self, start: usize, image: &str) -> &mut Self {
        self.wait_until("a picture", |pty| {
            let written = String::from_utf8_lossy(&pty.written[start..]);
            let after_image = written.rsplit_once(image).map(|(_, after)| after);
            after_image.is_some_and(|after| after.contains(crate::pty::END_OF_FRAME))
        })
    }
}

/// What a terminal with kitty's protocol holds, after all that it has been sent.
#[derive(Default)]
struct KittyMemory {
    images: HashSet<String>,
    /// Each by its image's id and its own.
    placements: HashSet<[String; 2]>,
    most_images: usize,
}

impl KittyMemory {
    fn of(pty: &Pty) -> Self {
        let mut memory = Self::default();
        for command in String::from_utf8_lossy(&pty.written)
            .split("\x1b_G")
            .skip(1)
        {
            let Some((fields, _)) = command.split_once([';', '\x1b']) else {
                // The rest of it has not come yet.
                break;
            };
            let field = |name: &str| {
                let mut values = fields
                    .split(',')
                    .filter_map(|field| field.strip_prefix(name));
                values.next().unwrap_or_default().to_owned()
            };
            memory.obey(&field("a="), &field("d="), [field("i="), field("p=")]);
        }
        memory
    }

    fn obey(&mut self, action: &str, deletes: &str, placement: [String; 2]) {
        let [image, _] = placement.clone();
        match (action, deletes) {
            ("t", _) => assert!(self.images.insert(image)),
            ("p", _) => {
                assert!(self.images.contains(&image));
                self.placements.insert(placement);
            }
            ("d", "i") => assert!(self.placements.remove(&placement)),
            ("d", "I") => {
                self.images.remove(&image);
                self.placements.retain(|[of, _]| *of != image);
            }
            _ => {}
        }
        self.most_images = self.most_images.max(self.images.len());
    }
}

#[test]
fn each_terminal_is_sent_its_own_kind_of_picture() {
    let terminals = [
        (WITH_KITTY, KITTY_IMAGE),
        (WITH_SIXEL, SIXEL_IMAGE),
        (WITH_ITERM2, ITERM2_IMAGE),
    ];
    for (answers, image) in terminals {
        let home = home();
        let mut pty = cross(&home, &[], &[], answers);
        pty.wait_for_image(0, image).wait_for("Your turn");
        assert!(!pty.screen().contains(LABEL_IN_CELLS));
        assert_eq!(pty.quit(), 0);
        assert!(pty.is_restored());
        for (_, other) in terminals {
            assert_eq!(pty.count(other) > 0, other == image);
        }
    }
}

#[test]
fn a_flag_insists_on_a_protocol() {
    let home = home();
    cross(&home, &[], &["--graphics", "sixel"], &[]).wait_for_image(0, SIXEL_IMAGE);
}

#[test]
fn a_terminal_that_has_no_pictures_or_never_answers_gets_cells_and_loses_no_key() {
    for answers in [WITHOUT_PICTURES, &[]] {
        let home = home();
        let mut pty = cross(&home, &[], &["--animation", "off"], answers);
        pty.wait_until("the question", |pty| pty.count(QUESTION) > 0);
        pty.sow(3).wait_for("You 3").wait_for("[5]");
        assert!(!pty.screen().contains("AAAA"));
    }
}

#[test]
fn the_terminal_is_not_even_asked_where_pictures_are_not_wanted() {
    let ways: [(&[&str], &[&str]); 6] = [
        (&[], &["--graphics", "off"]),
        (&[], &["--theme", "lines"]),
        (&[], &["--ascii"]),
        (&["NO_COLOR=1"], &[]),
        (&["TMUX=1"], &[]),
        (&["TERM=screen-256color"], &[]),
    ];
    for (variables, flags) in ways {
        let home = home();
        let mut pty = cross(&home, variables, flags, WITH_KITTY);
        pty.wait_for(LABEL_IN_CELLS).quit();
        assert_eq!(pty.count("\x1b_G"), 0);
    }
}

#[test]
fn a_late_answer_plays_no_move_and_brings_the_picture() {
    let home = home();
    let mut pty = cross(&home, &[], &[], &[]);
    pty.wait_for(LABEL_IN_CELLS);
    for (_, answer) in WITH_KITTY {
        pty.send(answer);
    }
    pty.wait_for_image(0, KITTY_IMAGE).quit();
    assert!(saved_games(home.path()).is_empty());
}

#[test]
fn the_picture_is_sent_again_for_another_font_or_after_ctrl_l() {
    let home = home();
    let mut pty = cross(&home, &[], &[], WITH_KITTY);
    pty.wait_for_image(0, KITTY_IMAGE);
    for keys in ["\x1b[6;30;15t", CTRL_L] {
        let images = KittyMemory::of(&pty).images.len();
        let start = pty.written.len();
        pty.send(keys).wait_for_image(start, KITTY_IMAGE);
        assert_eq!(KittyMemory::of(&pty).images.len(), images);
    }
}

#[test]
fn help_takes_the_board_away_and_closing_it_sends_no_pixels() {
    let home = home();
    let mut pty = cross(&home, &[], &[], WITH_KITTY);
    pty.wait_for_image(0, KITTY_IMAGE);
    let board = KittyMemory::of(&pty).placements;
    pty.send(HELP).wait_until("no board", |pty| {
        KittyMemory::of(pty).placements.is_disjoint(&board)
    });

    let start = pty.written.len();
    pty.send(ESC).wait_until("the board", |pty| {
        pty.screen().contains("Labels") && KittyMemory::of(pty).placements.len() == board.len()
    });
    assert_eq!(pty.count_since(start, KITTY_IMAGE), 0);
}

#[test]
fn a_whole_game_does_not_pile_pictures_up_and_a_quit_leaves_none() {
    let home = home();
    let mut pty = cross(&home, &[], &["--animation", "fast"], WITH_KITTY);
    pty.wait_for_image(0, KITTY_IMAGE);
    let at_start = KittyMemory::of(&pty).placements.len();
    pty.send(BEST_LINE).wait_for("You win");
    assert!(KittyMemory::of(&pty).placements.len() < 2 * at_start);
    pty.quit();
    let memory = KittyMemory::of(&pty);
    assert!(memory.most_images < 300);
    assert!(memory.images.is_empty() && memory.placements.is_empty());
}

#[test]
fn a_signal_leaves_no_picture() {
    for signal in [Signal::TERM, Signal::TSTP] {
        let home = home();
        let mut pty = cross(&home, &[], &[], WITH_KITTY);
        pty.wait_for_image(0, KITTY_IMAGE).signal(signal);
        let leaving = "\x1b[?1049l";
        pty.wait_until("the shell's screen", |pty| pty.count(leaving) > 0);
        let left_at = String::from_utf8_lossy(&pty.written).find(leaving).unwrap();
        pty.written.truncate(left_at);
        assert!(KittyMemory::of(&pty).images.is_empty());
    }
}

#[test]
fn while_a_slow_link_catches_up_frames_are_dropped_and_keys_still_act() {
    let home = home();
    let mut pty = cross(&home, &[], &["--opponent", "human"], WITH_SIXEL);
    pty.wait_for_image(0, SIXEL_IMAGE);
    pty.answers = &[];
    pty.frame_after(RIGHT);
    pty.frame_after(LEFT);
    pty.sow(3);
    pty.wait_until("the move in the save", |_| {
        saved_games(home.path()).len() == 1
    });

    let frames_before = pty.frames.len();
    pty.wait_for("Player 1 sowed");
    let frames_of_one_drop = 7;
    assert!(pty.frames.len() - frames_before < frames_of_one_drop);
}
