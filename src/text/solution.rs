//! What `solve` says in any game.

use std::time::Duration;

use crate::formats::lists;
use crate::game::Move;

pub(super) fn out_of_time(time_limit: Duration) -> String {
    if time_limit.is_zero() {
        return "Unknown: with --time-limit 0 there is no search.".to_owned();
    }
    let seconds = time_limit.as_secs_f32();
    format!("Unknown: nothing was proved in {seconds} s. A longer --time-limit may settle it.")
}

/// The one line of an answer that `--moves` reads, under a heading that says what it holds.
pub fn to_read_back<M: Move>(played: &[M], line: &[M]) -> Option<String> {
    let heading = match (played, line) {
        ([], []) => return None,
        ([], _) => "To play that line",
        (_, []) => "To replay the moves so far",
        _ => "To replay the moves so far and then that line",
    };
    let option = lists::line_to_read_back(played.iter().chain(line).copied());
    Some(format!("{heading}, give the same start and:\n{option}"))
}
