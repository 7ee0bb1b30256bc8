//! What is particular to Mancala on screen: a move is one pick, and a sowing is told as it is shown.

mod animation;
mod editor;
mod start;

pub use animation::SowingFrame;
pub use editor::MarbleEditor;

use start::NothingToAsk;

use super::animation::Timed;
use super::drill::Miss;
use super::playable::Pick;
use super::table::Cursor;
use super::{Marking, Playable, Screen};
use crate::app::cursor::Point;
use crate::app::{Destination, EngineTurn, Model, Page, Search, Setup, Target};
use crate::coach::mancala::{ComputerTurn, Idea, Instead};
use crate::coach::{Advice, Judgement};
use crate::game::{Game, Label, Mancala, Seat};
use crate::learn::Exercise;
use crate::mancala::{self, Board, Player, Position, Sowing, Waypoint};
use crate::text::mancala::{prompt, story};
use crate::text::{Note, Wording, drill, notice};
use crate::view::View;

/// How many of the cursor's units lie between two columns of holes.
const COLUMN_WIDTH: u16 = 4;

impl Playable for Mancala {
    type Start = NothingToAsk;
    type Editing = MarbleEditor;
    type Frame = SowingFrame;

    const ASKS_FOR_START: bool = false;

    fn into_model(screen: Screen<Self>) -> Model {
        Model::Mancala(screen)
    }

    fn again(game: &Game<Self>, setup: &Setup, seed: u64) -> Destination {
        match game.terms.seats.opponent() {
            Seat::Remote => Destination::Page(Page::Friend),
            // The phone deals the next game, so its counts must be copied too.
            Seat::Phone => Destination::Phone(game.start().board()),
            _ => Destination::New(setup.game_like(game, seed).into()),
        }
    }

    fn computers_turn(game: &Game<Self>) -> Option<Search> {
        if game.seat(game.player_to_move()?) == Seat::Engine {
            return Some(Search::Engine(Box::new(EngineTurn {
                history: game.history().clone(),
                seed: game.terms.seed,
            })));
        }
        ComputerTurn::of(game).map(|turn| Search::Computer(Box::new(turn)))
    }

    fn first_cursor(_: &Position) -> Label {
        Label(1)
    }

    fn holes_to_point_at(position: &Position, _: Option<Label>, view: View) -> Vec<(Label, Point)> {
        let board = position.board();
        let mut holes = Vec::new();
        for waypoint in board.sowable(position.to_move().unwrap_or(Player::One)) {
            if let Some(hole) = board.hole_at(waypoint) {
                holes.push((hole.into(), point_of_label(board, waypoint, view)));
            }
        }
        holes
    }

    fn pick(game: &mancala::Game, _: Option<Label>, label: Label) -> Result<Pick<Self>, String> {
        let hole = game.position().board().hole(label.0);
        match hole.and_then(|hole| game.sow(hole)) {
            Ok(sowing) => Ok(Pick::Move(sowing.hole)),
            Err(why) => Err(why.to_string()),
        }
    }

    fn clicked(position: &Position, target: Target) -> Result<Option<Label>, &'static str> {
        let Target::Waypoint(waypoint) = target else {
            return Ok(None);
        };
        match position.board().hole_at(waypoint) {
            Some(hole) if position.waypoint(hole) == Some(waypoint) => Ok(Some(hole.into())),
            Some(_) => Err(notice::OTHER_ROW),
            None => Err(notice::END_ZONE),
        }
    }

    fn prompt(game: &Game<Self>, cursor: Cursor) -> Vec<Note> {
        let mut notes = vec![Self::turn_prompt(game)];
        notes.extend(prompt::preview(game, cursor.at));
        notes
    }

    fn pick_word(_: Cursor) -> &'static str {
        "sow"
    }

    fn frames(sowing: &Sowing) -> Vec<Timed<SowingFrame>> {
        animation::frames(sowing)
    }

    fn commentary(game: &Game<Self>, frame: &SowingFrame) -> Option<Note> {
        Some(story::commentary(
            game,
            &frame.sowing,
            frame.step,
            frame.in_hand,
        ))
    }

    fn show_reason(now: &Position, advice: &Advice<Self>, marking: &mut Marking<Self>) {
        let (board, Some(player)) = (now.board(), now.to_move()) else {
            return;
        };
        // A narrow window tells only the first idea.
        let idea = advice.reason.ideas.first();
        let subject = idea.and_then(|idea| idea.subject(board, player));
        let punishing_reply = advice.findings.instead.and_then(Instead::reply);
        let danger = idea.and_then(Idea::danger).or(punishing_reply);
        let dangerous = danger.and_then(|hole| board.waypoint(player.other(), hole));
        marking.subjects.extend(subject.map(Target::Waypoint));
        marking.warnings.extend(dangerous.map(Target::Waypoint));
    }

    /// The opponent's hole that replies to the mistake.
    fn punished_at(before: &Position, judgement: &Judgement<Self>) -> Vec<Target> {
        if let Some(punishment) = judgement.punishment()
            && let Some(&hole) = punishment.reply.first()
            && let Some(waypoint) = before.board().waypoint(judgement.player.other(), hole)
        {
            vec![Target::Waypoint(waypoint)]
        } else {
            Vec::new()
        }
    }

    fn missed_goal(exercise: &Exercise<Self>, game: &Game<Self>) -> Miss<Self> {
        let reply = exercise.refutation(game.history());
        let what_it_did = match (reply, game.history().plies().last()) {
            (Some(reply), _) => prompt::threat(&reply),
            (None, Some(ply)) => prompt::would_do(game, &ply.played),
            (None, None) => drill::leads_elsewhere(game),
        };
        Miss {
            notes: vec![drill::not_quite(&what_it_did)],
            refutation: reply.iter().map(|reply| reply.hole).collect(),
        }
    }
}

/// Where a hole's label lies. The two labels of the Cross's centre lie side by side.
fn point_of_label(board: Board, waypoint: Waypoint, view: View) -> Point {
    let coordinates = view.coordinates(board, waypoint);
    // Unless the board is upright, the first column holds an end zone, which has no label.
    let middle = COLUMN_WIDTH * coordinates.column.saturating_sub(1);
    let across = match board.shared_side(view.place_of(board, waypoint)) {
        None => middle,
        Some(Player::One) => middle + 1,
        Some(Player::Two) => middle - 1,
    };
    Point {
        across,
        row: coordinates.row,
    }
}
