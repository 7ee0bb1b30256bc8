//! The `host` and `join` commands.

use super::args::Host;
use super::setup::Purpose;
use super::{Failure, usage};
use crate::app::{App, Destination};
use crate::game::Seat;
use crate::link::{Hosting, Invitation};
use crate::runtime;
use crate::text::words::joined;
use crate::text::{Note, friend, notice};
use crate::visible::cause_of;

pub(super) fn host(request: &Host, app: &mut App) -> Result<(), Failure> {
    let game = request
        .setup
        .game(Seat::Remote, app.fresh_seed(), Purpose::Play)?;
    if game.is_over() {
        return Err(Failure::Usage(notice::ALREADY_OVER.to_owned()));
    }
    if let Some(address) = request.listen {
        runtime::can_listen_on(address)
            .map_err(|error| usage("--listen", format!("{address}: {}", cause_of(&error))))?;
    }
    app.setup.hosting = Hosting {
        listen: request.listen,
        advertised: request.address.clone(),
    };
    let game = app.hosted(game);
    app.open(Destination::New(game));
    Ok(())
}

pub(super) fn join(words: &[String], app: &mut App) -> Result<(), Failure> {
    let invitation =
        Invitation::find_in(&words.join(" ")).map_err(|bad| Failure::Usage(bad.to_string()))?;
    app.setup.is_run_to_join = true;
    app.open(Destination::Join(Some(invitation)));
    Ok(())
}

/// A `join` that is left where it failed ends with the reason, and with what to try.
pub(super) fn check_joined(app: &App) -> Result<(), Failure> {
    let Some(trouble) = app.failure_to_join() else {
        return Ok(());
    };
    let notes = friend::why_not_joined(trouble);
    Err(Failure::NotJoined(joined(
        notes.iter().map(Note::full),
        "\n",
    )))
}
