//! The menu's entries, and what each is for.

use time::OffsetDateTime;

use super::words::count;
use super::{Note, Tone, names, pegs};
use crate::game::{AnyGame, Seat, Seats, Strength, Variant};
use crate::learn::{Lesson, Recipe};
use crate::mancala::Board;
use crate::pegs::Problem;
use crate::store::{Challenge, GraphicsSetting, Learning, Records, Speed, ThemeName};

pub struct Caption {
    pub name: String,
    /// What stands beside the name, if there is room.
    pub detail: String,
    /// What is said below the list while the cursor is on the entry.
    pub about: Note,
}

fn caption(name: &str, detail: &str, about: &str) -> Caption {
    Caption {
        name: name.to_owned(),
        detail: detail.to_owned(),
        about: Tone::Plain.say(about),
    }
}

// The first page.

pub fn home() -> Caption {
    caption("Choose a game", "", "")
}

pub fn continue_game(game: Option<&AnyGame>) -> Caption {
    let mut caption = caption("Continue", "", "");
    if let Some(game) = game {
        caption.detail = game.variant().title();
        caption.about = resume(game);
    }
    caption
}

pub fn continue_layout(variant: Variant) -> Caption {
    let about = "Go on setting out your position.";
    caption("Continue", &variant.title(), about)
}

pub(super) fn resume(game: &AnyGame) -> Note {
    let progress = names::progress(game);
    let brief = match game.seats() {
        Some(seats) => format!("{progress}, {}.", names::against(seats)),
        None => format!("{progress}."),
    };
    Tone::Plain
        .say(format!("Go back to {}: {brief}", game.variant().title()))
        .or(brief)
}

/// A game by its own name, on its usual board. Choosing it resumes the unfinished game, if any.
pub fn usual_board(variant: Variant, opponent: Seat, unfinished: Option<&AnyGame>) -> Caption {
    let detail = match variant {
        Variant::Mancala(_) => names::against(Seats::against(opponent)),
        Variant::Pegs(_) => format!("on {}", variant.phrase()),
    };
    let about = match (unfinished, variant) {
        (Some(game), _) => resume(game),
        (None, Variant::Mancala(_)) => Tone::Plain
            .say("Gather the most marbles, on the Cross. ← → change the opponent.")
            .or("← → change the opponent."),
        (None, Variant::Pegs(_)) => Tone::Plain
            .say("Jump one peg over another, until only one is left.")
            .or("Jump pegs until only one is left."),
    };
    Caption {
        name: variant.game_name().to_owned(),
        detail,
        about,
    }
}

pub fn gallery() -> Caption {
    let detail = format!("{} to choose from", Variant::all().count());
    caption("All boards", &detail, "Kalah, Oware, English and more.")
}

pub fn friend() -> Caption {
    caption(
        "Play a friend",
        "live, from afar",
        "Mancala between two copies of this app.",
    )
}

pub fn host() -> Caption {
    caption(
        "Host a game",
        "send an invitation",
        "Choose a board, and invite your friend.",
    )
}

pub fn join() -> Caption {
    caption(
        "Join a game",
        "paste an invitation",
        "Use the invitation that your friend sent.",
    )
}

pub fn start() -> Caption {
    caption(
        "The start",
        "who is first, and more",
        "Set this first, and then choose a board.",
    )
}

pub fn phone() -> Caption {
    let about = "Follow a game in your phone's messages.";
    caption("On your phone", "Capture, Avalanche", about)
}

/// A board by the name that the phone's game gives it.
pub fn board_on_phone(board: Board) -> Caption {
    let name = match board {
        Board::Kalah => "Capture",
        _ => board.rules().name,
    };
    caption(name, "", "Copy the counts, and be told your turn.")
}

pub fn learn(learning: &Learning, now: OffsetDateTime) -> Caption {
    let about = if learning.daily.has_solved(now.date()) {
        "Learn by doing. Today's puzzle is done."
    } else {
        "Learn by doing, or solve today's puzzle."
    };
    caption("Learn", "lessons and puzzles", about)
}

pub fn copy_a_board() -> Caption {
    let about = "Set out a real board, and ask the coach.";
    caption("Copy a board", "table or phone", about)
}

pub fn your_games() -> Caption {
    let about = "Resume or review a game, or see your progress.";
    caption("Your games", "saved games, progress", about)
}

pub fn settings() -> Caption {
    caption("Settings", "", "Who you play, who starts, and the look.")
}

pub fn back() -> Caption {
    caption("Back", "", "Back to the page before.")
}

// The lists of boards.

pub const WITH_A_FRIEND: &str = "With a friend";

/// Over one game's boards.
pub fn group(variant: Variant) -> String {
    match variant {
        Variant::Mancala(_) => "Mancala".to_owned(),
        Variant::Pegs(_) => "Peg solitaire".to_owned(),
    }
}

pub fn mancala_against(opponent: Seat) -> String {
    format!("Mancala, ‹ {} ›", names::against(Seats::against(opponent)))
}

/// A board in the gallery. Choosing it resumes the unfinished game, if any.
pub fn board(variant: Variant, unfinished: Option<&AnyGame>) -> Caption {
    let about = match unfinished {
        Some(game) => resume(game),
        None => Tone::Plain.say(variant.summary()),
    };
    Caption {
        name: variant.name().to_owned(),
        detail: variant.about().to_owned(),
        about,
    }
}

pub fn board_to_copy(variant: Variant) -> Caption {
    let about = match variant {
        Variant::Mancala(_) => "Type how many marbles each hole has.",
        Variant::Pegs(_) => "Pick the holes that have a peg.",
    };
    caption(variant.name(), variant.about(), about)
}

// Learn.

pub fn lessons(learning: &Learning) -> Caption {
    let done = learning.lessons_done();
    let detail = format!("{done} of {} done", Lesson::ids().count());
    caption("Lessons", &detail, "Each takes about a minute.")
}

pub fn lesson(lesson: &Lesson, learning: &Learning) -> Caption {
    let is_done = learning.lessons.contains(lesson.id);
    let steps = count(lesson.length(), "step");
    let about = format!("{steps} on {}.", lesson.variant.phrase());
    caption(&lesson.title, if is_done { "done" } else { "" }, &about)
}

pub fn daily(learning: &Learning, now: OffsetDateTime) -> Caption {
    let recipe = Recipe::daily(now.date());
    let state = if learning.daily.has_solved(now.date()) {
        "done"
    } else {
        "to do"
    };
    let detail = match learning.daily.streak(now) {
        0 => state.to_owned(),
        days => format!("{state}, streak {days}"),
    };
    let board = recipe.variant.name();
    let brief = format!("Today: {board}, level {}.", recipe.level.number());
    let best = learning.daily.best_streak;
    let about = format!("{brief} It is the same for everyone. Your best streak is {best}.");
    Caption {
        name: "Daily puzzle".to_owned(),
        detail,
        about: Tone::Plain.say(about).or(brief),
    }
}

pub fn puzzles() -> Caption {
    caption("Puzzles", "at your level", "As many as you like.")
}

pub fn puzzles_on(variant: Variant, learning: &Learning) -> Caption {
    let level = format!("level {}", learning.level(variant).number());
    let about = "Of 5 levels, a clean solve takes you up one, and a slip down.";
    caption(variant.name(), &level, about)
}

pub fn problems(records: &Records) -> Caption {
    let book = Problem::all();
    let is_solved =
        |&problem: &&'static Problem| records.best(Challenge::Problem(problem)).is_some();
    let detail = format!(
        "{} of {} solved",
        book.iter().filter(is_solved).count(),
        book.len()
    );
    let mut caption = caption("Peg problems", &detail, "");
    caption.about = Tone::Plain
        .say("Figures and long sweeps. Par is the fewest moves, and a move is one peg's run of jumps.")
        .or("Figures and long sweeps, with a par.");
    caption
}

/// The heading over problems of about the same length.
pub fn chapter(problem: &Problem) -> String {
    let name = match problem.start.count() - problem.start.goal().pegs_left() {
        ..=10 => "Short",
        11..=20 => "Longer",
        21.. => "Longest",
    };
    name.to_owned()
}

pub fn problem(
    problem: &'static Problem,
    records: &Records,
    unfinished: Option<&AnyGame>,
) -> Caption {
    let mut about = problem.about.clone();
    let mut detail = pegs::par(problem);
    if !problem.is_par_proved() {
        about += " Par is only the best known.";
    }
    if let Some(best) = records.best(Challenge::Problem(problem)) {
        detail += &format!(", you {}", best.moves);
    }
    Caption {
        name: problem.name.clone(),
        detail,
        about: unfinished.map_or_else(|| Tone::Plain.say(about).or(&problem.about), resume),
    }
}

// Your games.

pub fn all_games() -> Caption {
    caption("Games", "resume or review", "Every game, finished or not.")
}

pub fn progress() -> Caption {
    let about = "Your ratings, wins and commonest mistake.";
    caption("Progress", "ratings and records", about)
}

// Settings.

pub fn opponent(opponent: Seat) -> Caption {
    let about = match opponent {
        Seat::Computer(Strength::Easy) => "Sows at random: a child can beat it.",
        Seat::Computer(Strength::Classic) => "Follows a few simple rules.",
        Seat::Computer(Strength::Hard) => "Looks a few turns ahead.",
        Seat::Computer(Strength::Master) => "Plays perfectly wherever it can prove.",
        Seat::Computer(Strength::Level(_)) => "Ten even steps, from a child to Master.",
        Seat::Engine => "The program that --engine names.",
        Seat::Remote | Seat::Phone => "A friend, somewhere else.",
        Seat::Person => "Two people at one keyboard.",
    };
    caption("Opponent", &names::opponent(opponent), about)
}

/// A setting that is not saved.
fn for_this_run(name: &str, detail: &str, about: &str) -> Caption {
    Caption {
        about: Tone::Plain
            .say(format!("{about} This lasts until you quit."))
            .or(about),
        ..caption(name, detail, about)
    }
}

pub fn first(name: &str) -> Caption {
    for_this_run("First to move", name, "Who opens a new game of Mancala.")
}

pub fn marbles(marbles: u8) -> Caption {
    let about = "How many a hole, unless they are dealt.";
    for_this_run("Marbles in Kalah", &marbles.to_string(), about)
}

pub fn size(holes: u8) -> Caption {
    for_this_run(
        "Holes in Kalah",
        &holes.to_string(),
        "How many in each row.",
    )
}

pub fn deal(deals: Option<bool>) -> Caption {
    let (name, about) = match deals {
        None => ("Avalanche", "Only Avalanche starts at random."),
        Some(true) => ("Kalah too", "Kalah and Avalanche start at random."),
        Some(false) => ("Never", "Every hole starts with the same."),
    };
    for_this_run("Random deal", name, about)
}

pub fn speed(speed: Speed) -> Caption {
    let name = match speed {
        Speed::Off => "Off",
        Speed::Fast => "Fast",
        Speed::Normal => "Normal",
        Speed::Slow => "Slow",
    };
    caption("Animation", name, "How quickly marbles and pegs move.")
}

pub fn coach(is_on: bool) -> Caption {
    let state = if is_on { "On" } else { "Off" };
    caption("Coach", state, "Marks each move as winning or losing.")
}

pub fn theme(theme: ThemeName) -> Caption {
    let name = match theme {
        ThemeName::Wood => "Wood",
        ThemeName::Lines => "Lines",
    };
    caption("Theme", name, "Wood needs a terminal with 256 colours.")
}

pub fn graphics(graphics: GraphicsSetting) -> Caption {
    let (name, about) = match graphics {
        GraphicsSetting::Auto => ("Auto", "Real pictures, where the terminal has them."),
        GraphicsSetting::Off => ("Off", "The board is drawn in text."),
    };
    caption("Graphics", name, about)
}
