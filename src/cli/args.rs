//! The command line. The man page and the shell completions are generated from this.
//!
//! Every doc comment below is help text that users see.

use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use super::graphics::GraphicsFlag;
use super::setup::{MancalaSetup, PegsSetup};
use super::values;
use crate::engines::CommandLine;
use crate::game::{GameId, Seat};
use crate::link::Advertised;
use crate::matches::Entrant;
use crate::store::{self, Speed, ThemeName};
use crate::{mancala, pegs};

/// Mancala and peg solitaire in the terminal, with a coach that knows the exact answer.
#[derive(Parser)]
#[command(name = "boardgames-tui", version)]
#[command(
    after_help = "With no command, opens the menu. In a game, ? shows the rules and keys, and Esc or -1 quits."
)]
#[command(after_long_help = "\
With no command, opens the menu. In a game, move with the arrows, pick holes by number or with the
mouse, press ? for the rules and keys, and quit with Esc or -1.

Every move is saved, in the folder boardgames-tui under $XDG_DATA_HOME or the system's usual place.
NO_COLOR turns colour off. TERM=dumb stands for --plain, and ACCESSIBLE=1 for --screen-reader.

Exit status: 0 for a quit or an answer, 2 for bad arguments or moves, 1 for any other failure.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Play in lines of text, from a terminal or a pipe, with no full screen
    #[arg(long, global = true, help_heading = "Display", display_order = 88)]
    pub plain: bool,
    /// Play in lines of text with no drawing, for the ear
    #[arg(long, global = true, help_heading = "Display", display_order = 89)]
    pub screen_reader: bool,
    /// Draw with ASCII characters only: for missing symbols, or a terminal that draws them double width
    #[arg(long, global = true, help_heading = "Display", display_order = 90)]
    pub ascii: bool,
    /// Leave the mouse to the terminal, as under GNU screen
    #[arg(long, global = true, help_heading = "Display", display_order = 93)]
    pub no_mouse: bool,
    /// How the board is drawn, for this run; wood needs 256 colours
    #[arg(long, global = true, help_heading = "Display", display_order = 92, value_parser = values::setting::<ThemeName>(), ignore_case = true)]
    pub theme: Option<ThemeName>,
    /// Whether the board is a real picture, for this run; auto asks the terminal
    #[arg(long, global = true, help_heading = "Display", display_order = 92, value_parser = values::setting::<GraphicsFlag>(), ignore_case = true)]
    pub graphics: Option<GraphicsFlag>,
    /// How quickly moves are shown, for this run
    #[arg(long, global = true, help_heading = "Display", display_order = 91, value_name = "SPEED", value_parser = values::setting::<Speed>(), ignore_case = true)]
    pub animation: Option<Speed>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play Mancala, resuming the board's saved game unless an option sets up another
    Mancala {
        #[command(flatten)]
        setup: MancalaSetup,
        /// Who plays Player 2; a number is a level of the ladder [default: the last one chosen in the menu, at first classic]
        #[arg(long, value_parser = values::opponent(), ignore_case = true)]
        opponent: Option<Seat>,
        /// Seat another program as Player 2, such as "python3 bot.py"; it is run with no shell
        #[arg(long, value_name = "COMMAND", value_parser = CommandLine::split, conflicts_with = "opponent")]
        engine: Option<CommandLine>,
        /// The milliseconds that the engine may think about a move
        #[arg(long, value_name = "MS", default_value = "1000", value_parser = values::move_time, requires = "engine", allow_negative_numbers = true)]
        movetime: Duration,
        /// Stand a board of two rows on end, as a phone shows it
        #[arg(long)]
        upright: bool,
        /// Start afresh; an unfinished game is kept under Your games
        #[arg(long)]
        new: bool,
        /// The saved game that these moves continue; with no other option, resumes it
        #[arg(long)]
        id: Option<GameId>,
    },
    /// Play peg solitaire, resuming the board's saved game unless an option sets up another
    Pegs {
        #[command(flatten)]
        setup: PegsSetup,
        /// Start afresh; an unfinished game is kept under Your games
        #[arg(long)]
        new: bool,
        /// The saved game that these moves continue; with no other option, resumes it
        #[arg(long)]
        id: Option<GameId>,
    },
    /// Invite a friend to a game of Mancala over the network; you are Player 1
    Host(Box<Host>),
    /// Join the game that a friend has invited you to
    Join {
        /// The code in the invitation
        #[arg(required = true)]
        code: Vec<String>,
    },
    /// Take a lesson, or choose one from the list
    Learn {
        /// A lesson's name, or its number in the list
        #[arg(value_parser = values::lesson(), ignore_case = true)]
        lesson: Option<String>,
    },
    /// Solve a puzzle
    #[command(subcommand)]
    Puzzle(Puzzle),
    /// Give the exact verdict on a position, and the best moves
    #[command(subcommand)]
    Solve(Solve),
    /// List the saved games, or export or delete one
    Games {
        #[command(subcommand)]
        command: Option<Games>,
        /// Print JSON, for programs
        #[arg(long)]
        json: bool,
    },
    /// Step through a record or a saved game, with the coach's judgement of each move
    Review(Review),
    /// Show your ratings and results, and the games in progress
    Stats {
        /// Print JSON, for programs
        #[arg(long)]
        json: bool,
    },
    /// Play many games of Mancala between two computers or engines, and compare them
    #[command(
        after_help = "Example: boardgames-tui match \"engine:python3 bot.py\" classic --board kalah"
    )]
    Match(Box<Match>),
    /// Be a Mancala engine, which another program drives in UCI on standard input and output
    Engine {
        /// The board to play, until the other program names one
        #[arg(long, default_value = "oware", value_parser = values::mancala_board(), ignore_case = true)]
        board: mancala::Board,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

#[derive(Subcommand)]
pub enum Games {
    /// Print a game as a record that other programs read
    Export {
        /// As `games` lists it
        id: GameId,
        /// The record's format [default: ogn for Oware, playok for Toguz, else pgn]
        #[arg(long, value_name = "NAME", value_parser = values::writable_format(), ignore_case = true)]
        format: Option<String>,
    },
    /// Delete a game for good; its result still counts
    Delete {
        /// As `games` lists it
        id: GameId,
    },
}

#[derive(Args)]
pub struct Host {
    /// Where to wait for the friend [default: every interface, on any free port]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = values::listening_address)]
    pub listen: Option<SocketAddr>,
    /// What goes into the invitation, for a tunnel or a forwarded port [default: this machine's addresses]
    #[arg(long, value_name = "NAME[:PORT]")]
    pub address: Option<Advertised>,
    #[command(flatten, next_help_heading = "The start")]
    pub setup: MancalaSetup,
}

#[derive(Args)]
pub struct Match {
    /// easy, classic, hard, master, a level from 1 to 10, or engine:COMMAND
    #[arg(value_parser = values::entrant)]
    pub a: Entrant,
    /// Its opponent, named in the same way
    #[arg(value_parser = values::entrant)]
    pub b: Entrant,
    /// How many games; on a terminal, a single one is shown on the board
    #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u32).range(1..=1_000_000), allow_negative_numbers = true)]
    pub games: u32,
    /// The milliseconds that an engine may think about a move
    #[arg(long, value_name = "MS", default_value = "100", value_parser = values::move_time, allow_negative_numbers = true)]
    pub movetime: Duration,
    /// The sowings at random that open each pair of games [default: 4 from an even start, else 0]
    #[arg(long, value_name = "N")]
    pub opening: Option<u8>,
    /// Play at most this many games at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::at_least_one, allow_negative_numbers = true)]
    pub threads: Option<NonZeroUsize>,
    /// Write up to 10,000 of the games to this file, which review opens
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// Print JSON, for programs
    #[arg(long)]
    pub json: bool,
    #[command(flatten, next_help_heading = "The start")]
    pub setup: MancalaSetup,
}

#[derive(Args)]
pub struct Review {
    /// A file of records, where - reads standard input; or a saved game's id
    #[arg(value_name = "FILE|ID")]
    pub source: PathBuf,
    /// Which game, from 1, in a file of several [default: choose from a list]
    #[arg(long, value_name = "N", value_parser = values::at_least_one, allow_negative_numbers = true)]
    pub nth: Option<NonZeroUsize>,
    /// The format of the file, where that is in doubt
    #[arg(long, value_name = "NAME", value_parser = values::readable_format(), ignore_case = true, hide_possible_values = true)]
    pub format: Vec<String>,
}

#[derive(Subcommand)]
pub enum Solve {
    /// Whether the player to move wins, draws or loses against perfect play
    Mancala {
        #[command(flatten)]
        setup: MancalaSetup,
        #[command(flatten)]
        options: SolveOptions,
        #[command(flatten)]
        book: BookOptions,
    },
    /// Whether one peg can be left, and how
    Pegs {
        #[command(flatten)]
        setup: PegsSetup,
        #[command(flatten)]
        line: LineOptions,
        #[command(flatten)]
        options: SolveOptions,
    },
}

#[derive(Subcommand)]
pub enum Puzzle {
    /// Find the one hole that wins
    Mancala {
        /// The board
        #[arg(long, default_value = "cross", value_parser = values::mancala_puzzle_board(), ignore_case = true)]
        board: mancala::Board,
        #[command(flatten)]
        options: PuzzleOptions,
    },
    /// Leave one peg
    Pegs {
        /// The board
        #[arg(long, default_value = "triangle", value_parser = values::peg_board(), ignore_case = true)]
        board: pegs::Board,
        #[command(flatten)]
        options: PuzzleOptions,
    },
    /// The day's puzzle, which is the same for everyone
    Daily {
        /// Which day's [default: today, by the local calendar]
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = store::parse_date)]
        date: Option<time::Date>,
        /// Print it with its solution as JSON, for programs
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct PuzzleOptions {
    /// From 1 to 5 [default: your own; 1 with --seed or --json]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=5))]
    pub level: Option<u8>,
    /// Makes the same puzzle again
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Print it with its solution as JSON, for programs
    #[arg(long)]
    pub json: bool,
}

#[derive(Args, Clone, Copy)]
pub struct BookOptions {
    /// In Kalah, work the opening out afresh, and do not look it up
    #[arg(long)]
    pub no_book: bool,
}

/// What is wanted of the winning line in Pegs.
#[derive(Args, Clone, Copy)]
pub struct LineOptions {
    /// Search on for the win with the fewest moves, and try to prove it
    #[arg(long)]
    pub shortest: bool,
    /// Draw the board after each move, to follow on a real one
    #[arg(long)]
    pub steps: bool,
}

#[derive(Args)]
pub struct SolveOptions {
    /// Also value every legal move
    #[arg(long)]
    pub each: bool,
    /// Also judge each move that was played
    #[arg(long)]
    pub review: bool,
    /// How long to search before answering "unknown"; with 0 nothing is proved
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = values::seconds, allow_negative_numbers = true)]
    pub time_limit: Duration,
    /// Search on at most this many threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = values::at_least_one, allow_negative_numbers = true)]
    pub threads: Option<NonZeroUsize>,
    /// The most megabytes that a search's tables may take
    #[arg(long, value_name = "MB", default_value = "384", value_parser = values::megabytes, allow_negative_numbers = true)]
    pub memory: NonZeroUsize,
    /// Print JSON, for programs
    #[arg(long)]
    pub json: bool,
}
