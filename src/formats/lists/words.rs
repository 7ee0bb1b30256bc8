//! The words that a list may have among its moves, in lower case. Any other word is refused.

pub type Words = &'static [&'static str];

/// Between one move and the next.
pub const JOINERS: Words = &["and", "then"];
/// Before the name of a hole.
pub const HOLE_NOUNS: Words = &["hole", "pit", "house", "peg", "position", "pos"];

pub const SOWING_VERBS: Words = &[
    "sow", "sows", "sowed", "play", "plays", "played", "pick", "picks", "picked", "chooses",
    "chose",
];
pub const MOVING_VERBS: Words = &["move", "moves", "moved"];
/// Before a number of marbles, which is no hole.
pub const GAINING_VERBS: Words = &["captures", "capturing", "takes", "taking", "banks"];

/// Before the hole that a peg lands in.
pub const TO: Words = &["to", "into", "onto", "lands", "landing"];
/// Before the hole that a peg jumps over.
pub const OVER: Words = &[
    "over",
    "jumps",
    "jumping",
    "takes",
    "taking",
    "captures",
    "capturing",
    "remove",
    "removes",
    "removing",
];
pub const DIRECTIONS: Words = &["up", "down", "left", "right"];
/// These say nothing about a jump.
pub const JUMP_FILLERS: Words = &[
    "the", "in", "at", "it", "you", "jump", "jumped", "take", "row", "col", "column",
];

/// Before a step's number.
pub const STEP_NOUNS: Words = &["step", "turn", "ply", "move"];

/// A number after one of these belongs to that word, and is not a step's.
pub const BEFORE_A_NUMBER: &[Words] = &[
    HOLE_NOUNS,
    SOWING_VERBS,
    MOVING_VERBS,
    GAINING_VERBS,
    TO,
    OVER,
    JOINERS,
    &["player", "from", "in", "at"],
];
