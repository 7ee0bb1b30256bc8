//! Says what is happening in a game of Mancala, and what to do next.

use crate::app::{MancalaScreen, SowingFrame};
use crate::game::MancalaGame;
use crate::mancala::{Board, Hole, Opponent, Outcome, Player, Position, Rule, Sowing, Step};
use crate::ui::notes::{Note, Rank};
use crate::ui::theme;
use crate::words::{self, count};

pub fn name(game: &MancalaGame, player: Player) -> &'static str {
    game.opponent.names()[player as usize]
}

pub fn notes(screen: &MancalaScreen) -> Vec<Note> {
    let (game, position) = (&screen.game, screen.position());
    if let (Some(frame), Some(sowing)) = (screen.animation.frame(), game.sowings().next_back()) {
        let note = Note::new(
            Rank::Prompt,
            commentary(game, frame, &sowing),
            theme::side(Some(sowing.player)).bold(),
        );
        return report(game, 1).into_iter().chain([note]).collect();
    }
    let mut notes = Vec::from_iter(report(game, 0));
    match position.outcome() {
        Some(outcome) => notes.extend(ending(game, outcome)),
        None if screen.aids.plays_line() => {}
        None if screen.is_waiting() => {
            notes.push(prompt(game));
            notes.extend(screen.cursor.map(|hole| preview(position, hole)));
        }
        None => notes.push(Note::new(Rank::Prompt, "Computer is thinking…", theme::STRONG)),
    }
    notes
}

fn prompt(game: &MancalaGame) -> Note {
    let holes = words::list(game.history.now().legal_holes(), "or");
    match game.history.now().to_move().filter(|_| game.opponent == Opponent::Human) {
        Some(player) => Note::new(
            Rank::Prompt,
            format!("Your turn, {}: {holes}.", name(game, player)),
            theme::side(Some(player)).bold(),
        ),
        None => Note::new(Rank::Prompt, format!("Your turn: {holes}."), theme::STRONG),
    }
}

fn commentary(game: &MancalaGame, frame: &SowingFrame, sowing: &Sowing) -> String {
    let who = name(game, sowing.player);
    let s = if who == "You" { "" } else { "s" };
    match frame.step {
        None => format!("{who} pick{s} hole {}.", sowing.hole),
        Some(Step::Drop(_)) if frame.in_hand == 0 && sowing.extra_turn() => {
            format!(
                "{who} end{s} in the end zone, and go{} again.",
                if s.is_empty() { "" } else { "es" }
            )
        }
        Some(Step::Lift(_) | Step::Drop(_)) => format!("{who} sow{s} hole {}.", sowing.hole),
        Some(Step::Capture(_)) => format!("{who} capture{s} {}.", count(sowing.captured, "marble")),
        Some(Step::Sweep(_)) => {
            format!("{}, so the board is swept.", why_over(sowing.after.board()))
        }
    }
}

fn why_over(board: Board) -> &'static str {
    match board {
        Board::Cross => "An end zone reached 5",
        Board::Kalah => "A row is empty",
    }
}

/// Why a hole was sown, or what came of it: in full, and in a word for the move list.
pub fn reason(game: &MancalaGame, before: &Position, sowing: &Sowing) -> (String, String) {
    let by_classic = game.opponent == Opponent::Classic && !game.is_human(sowing.player);
    let rule = before
        .classic()
        .filter(|&(hole, _)| by_classic && hole == sowing.hole)
        .map(|(_, rule)| rule);
    let (full, word) = match (rule, before.board()) {
        _ if sowing.extra_turn() => ("ends in the end zone, for another turn", "again"),
        (Some(Rule::EndsInEndZone), _) => ("ends in the end zone", "end zone"),
        (Some(Rule::FullestInOwnRow), Board::Cross) => {
            ("the fullest on the right-to-left path", "fullest")
        }
        (Some(Rule::FullestInOwnRow), Board::Kalah) => ("the fullest in its row", "fullest"),
        (Some(Rule::NearestOpponent), _) => {
            ("its path is empty, and this is nearest your end zone", "nearest")
        }
        (None, _) => ("", ""),
    };
    if sowing.captured == 0 {
        return (full.to_owned(), word.to_owned());
    }
    let capture =
        format!("captures {} ({} from the hole opposite)", sowing.captured, sowing.captured - 1);
    let full = if full.is_empty() { capture } else { format!("{full}; {capture}") };
    (full, format!("takes {}", sowing.captured))
}

/// Each sowing of the latest turn with its reason, leaving out the last `unseen`.
fn report(game: &MancalaGame, unseen: usize) -> Option<Note> {
    let player = game.sowings().next_back()?.player;
    let latest_first =
        game.history.steps().rev().take_while(|(before, _)| before.to_move() == Some(player));
    let mut turn: Vec<_> = latest_first
        .skip(unseen)
        .filter_map(|(before, hole)| Some((hole, reason(game, before, &before.sow(hole).ok()?))))
        .collect();
    turn.reverse();

    let (mut full, mut brief) = (Vec::new(), Vec::new());
    for alike in turn.chunk_by(|a, b| a.1 == b.1) {
        let holes = words::joined(alike.iter().map(|(hole, _)| hole), " and ");
        let (why, word) = &alike[0].1;
        let (noun, each) = if alike.len() > 1 { ("holes", "each ") } else { ("hole", "") };
        full.push(if why.is_empty() {
            format!("{noun} {holes}")
        } else {
            format!("{noun} {holes}: {each}{why}")
        });
        brief.push(if word.is_empty() { holes } else { format!("{holes} ({word})") });
    }
    let (who, short) = (name(game, player), game.opponent.short_names()[player as usize]);
    let note = Note::new(
        Rank::Report,
        format!("{who} sowed {}.", full.join(". Then ")),
        theme::side(Some(player)),
    );
    (!turn.is_empty()).then(|| note.or(format!("{short} sowed {}.", brief.join(", "))))
}

fn preview(position: &Position, hole: Hole) -> Note {
    let note =
        Note::new(Rank::Extra, format!("Hole {hole} {}.", effect(position, hole)), theme::PLAIN);
    let again = position.sow(hole).is_ok_and(|sowing| sowing.extra_turn());
    if again { note.or(format!("Hole {hole} earns another turn.")) } else { note }
}

/// What sowing a hole would do.
pub fn effect(position: &Position, hole: Hole) -> String {
    let Ok(sowing) = position.sow(hole) else { return "is empty".to_owned() };
    let [own, other] =
        [sowing.player, sowing.player.other()].map(|player| sowing.after.end_zone(player));
    match position.board().hole_at(sowing.last) {
        _ if sowing.after.outcome().is_some() => format!("ends the game, {own} to {other}"),
        _ if sowing.captured > 0 => format!("captures {}", count(sowing.captured, "marble")),
        None => "ends in your end zone, so you go again".to_owned(),
        Some(last) if position.board().stop(sowing.player, last) == sowing.last => {
            format!("ends in hole {last}")
        }
        Some(last) => format!("ends in your opponent's hole {last}"),
    }
}

fn ending(game: &MancalaGame, outcome: Outcome) -> [Note; 2] {
    let position = game.history.now();
    let score = |player| position.end_zone(player);
    let (text, style) = match outcome {
        Outcome::Draw => (format!("Draw, {0} to {0}.", score(Player::One)), theme::EVEN),
        Outcome::Won(winner) => {
            let (who, scores) =
                (name(game, winner), format!("{} to {}", score(winner), score(winner.other())));
            match game.is_human(winner) {
                true => (
                    format!("{who} win{}, {scores}!", if who == "You" { "" } else { "s" }),
                    theme::GOOD,
                ),
                false => (format!("{who} wins, {scores}."), theme::BAD),
            }
        }
    };
    let swept = format!("{}, so the board was swept.", why_over(position.board()));
    [
        Note::new(Rank::Extra, swept, theme::PLAIN).or("The board was swept."),
        Note::new(Rank::Prompt, text, style),
    ]
}
