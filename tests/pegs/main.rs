//! The rules and solvers of peg solitaire, through the public API.

#[path = "../common/mod.rs"]
mod common;
mod positions;
mod rules;
mod solvers;
