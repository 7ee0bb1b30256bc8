//! Reads the values of the command line's options.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::engines::CommandLine;
use crate::formats::{self, records};
use crate::game::Seat;
use crate::learn::{Lesson, Recipe};
use crate::mancala::{self, Player};
use crate::matches::Entrant;
use crate::pegs::{self, Problem};

/// It takes any id that JSON may give, but lists only the boards of the usual sizes.
pub fn mancala_board() -> impl TypedValueParser<Value = mancala::Board> {
    let id = |board: mancala::Board| {
        PossibleValue::new(board.rules().id).hide(board != board.in_usual_size())
    };
    PossibleValuesParser::new(mancala::Board::in_every_size().map(id))
        .try_map(|typed| formats::positions::board_named(&typed).ok_or("there is no such board"))
}

pub fn mancala_puzzle_board() -> impl TypedValueParser<Value = mancala::Board> {
    one_of(Recipe::MANCALA_BOARDS, |board| board.rules().id)
}

pub fn peg_board() -> impl TypedValueParser<Value = pegs::Board> {
    one_of(pegs::Board::all(), |board| board.design().id)
}

pub fn peg_board_or_custom() -> impl TypedValueParser<Value = pegs::Board> {
    let boards = pegs::Board::all().chain([pegs::Board::ANY_CUSTOM]);
    one_of(boards, |board| board.design().id)
}

pub fn problem() -> impl TypedValueParser<Value = &'static Problem> {
    PossibleValuesParser::new(Problem::ids())
        .try_map(|id| Problem::find(&id).ok_or("there is no such problem"))
}

pub fn opponent() -> impl TypedValueParser<Value = Seat> {
    one_of(Seat::all(), Seat::id)
}

/// A computer by its name, or `engine:COMMAND`.
pub fn entrant(text: &str) -> Result<Entrant, &'static str> {
    if let Some((kind, command)) = text.split_once(':')
        && kind.trim().eq_ignore_ascii_case(Seat::Engine.id())
    {
        return CommandLine::split(command).map(Entrant::Engine);
    }
    match Seat::called(text) {
        Some(Seat::Computer(strength)) => Ok(Entrant::Computer(strength)),
        _ => Err(
            "give easy, classic, hard, master, a level from 1 to 10, or a program as in \"engine:python3 bot.py\"",
        ),
    }
}

pub fn move_time(text: &str) -> Result<Duration, &'static str> {
    const AN_HOUR: u64 = 3_600_000;
    match text.trim().parse() {
        Ok(millis @ 1..=AN_HOUR) => Ok(Duration::from_millis(millis)),
        _ => Err("give a whole number of milliseconds, from 1 to 3600000"),
    }
}

/// A value of a setting, by the name that the save file has for it.
pub fn setting<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + Copy + Send + Sync,
{
    one_of(T::VARIANTS.iter().copied(), T::into)
}

/// One of `choices`, by its id in either case.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = T>,
    id_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<T> = choices.into_iter().collect();
    let ids = PossibleValuesParser::new(choices.iter().copied().map(id_of));
    ids.try_map(move |typed| choice_called(&typed, &choices, id_of))
}

fn choice_called<T: Copy>(
    typed: &str,
    choices: &[T],
    id_of: fn(T) -> &'static str,
) -> Result<T, &'static str> {
    for &choice in choices {
        if id_of(choice).eq_ignore_ascii_case(typed) {
            return Ok(choice);
        }
    }
    Err("not one of the choices")
}

/// A lesson's id, for which its number in the list may be typed.
pub fn lesson() -> impl TypedValueParser<Value = String> {
    let mut names = Vec::new();
    for (number, id) in (1..).zip(Lesson::ids()) {
        names.push(PossibleValue::new(id).alias(format!("{number}")));
    }
    PossibleValuesParser::new(names).map(|typed| lesson_id(&typed))
}

fn lesson_id(typed: &str) -> String {
    let Ok(number) = typed.parse::<usize>() else {
        return typed.to_lowercase();
    };
    let id = Lesson::ids().nth(number.saturating_sub(1));
    id.unwrap_or_default().to_owned()
}

pub fn player() -> impl TypedValueParser<Value = Player> {
    PossibleValuesParser::new(["you", "computer", "1", "2"]).map(|typed| player_called(&typed))
}

fn player_called(typed: &str) -> Player {
    match typed.to_lowercase().as_str() {
        "you" | "1" => Player::One,
        _ => Player::Two,
    }
}

/// The name of a format that text may be in.
pub fn readable_format() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(formats::names()).map(|typed| typed.to_lowercase())
}

/// The name of a format that a record can be written in.
pub fn writable_format() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(records::writable_names())
}

pub fn at_least_one(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.trim()
        .parse()
        .map_err(|_| "give a whole number, 1 or more")
}

pub fn megabytes(text: &str) -> Result<NonZeroUsize, &'static str> {
    at_least_one(text).map_err(|_| "give a whole number of megabytes, such as 256")
}

/// A time that is too long to hold is taken as the longest that there is.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds, 0 or more, such as 10 or 0.5"),
    }
}

/// A port alone stands for every interface.
pub fn listening_address(text: &str) -> Result<SocketAddr, String> {
    let text = text.trim().replacen("localhost", "127.0.0.1", 1);
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok((Ipv4Addr::UNSPECIFIED, port).into());
    }
    text.parse()
        .map_err(|_| "give an IP address and a port, as in 0.0.0.0:4000 or [::]:4000".to_owned())
}
