//! Says what to do next in a game of Pegs, and how it ended.

use crate::app::{PegsScreen, Phase};
use crate::pegs::{Jump, Outcome};
use crate::ui::notes::{Note, Rank};
use crate::ui::theme;
use crate::words;

pub fn notes(screen: &PegsScreen) -> Vec<Note> {
    let prompt = |text: String| Note::new(Rank::Prompt, text, theme::STRONG);
    let extra = |text: &str| Note::new(Rank::Extra, text, theme::PLAIN);
    let (position, size) = (screen.position(), screen.board.size());
    let game = match &screen.phase {
        Phase::Asking => {
            let tip = format!("Hole {} is the usual start.", screen.board.suggested_hole());
            return vec![prompt(format!("Which hole starts empty? 1 to {size}.")), extra(&tip)];
        }
        Phase::Placing(_) => {
            return vec![
                prompt(format!("Place or remove pegs: 1 to {size}.")),
                extra("Press e when the board is ready."),
            ];
        }
        Phase::Playing(game) => game,
    };

    let last = game.history.played().last();
    let report = last.map(|jump| {
        Note::new(Rank::Extra, format!("Jumped {jump}, taking peg {}.", jump.over()), theme::INFO)
    });
    let now = match (position.outcome(), screen.picked) {
        (Some(Outcome::Won), _) => {
            Note::new(Rank::Prompt, "You win! One peg left: perfect.", theme::GOOD)
        }
        (Some(Outcome::Lost), _) => {
            let pegs = position.count();
            Note::new(
                Rank::Prompt,
                format!("No jumps left, with {pegs} pegs. {}", rating(pegs)),
                theme::EVEN,
            )
        }
        (None, _) if screen.aids.plays_line() => return report.into_iter().collect(),
        (None, Some(peg)) => {
            let holes = words::list(screen.landings().into_iter().map(Jump::to), "or");
            prompt(format!("Peg {peg} is picked up. It can land in hole {holes}."))
                .or(format!("Peg {peg} can land in hole {holes}."))
        }
        (None, None) => {
            let pegs = position.pegs().filter(|&peg| position.jumps_from(peg).next().is_some());
            prompt(format!("Pick a peg to jump: {}.", words::list(pegs, "or")))
        }
    };
    report.into_iter().chain([now]).collect()
}

fn rating(pegs: usize) -> &'static str {
    match pegs {
        2 => "So close!",
        3 => "Well played.",
        4 | 5 => "A fair try.",
        _ => "Try again!",
    }
}
