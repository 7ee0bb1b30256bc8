//! What there is to see on a Mancala board, and the words and figures that both themes write on it.

use super::geometry::Geometry;
use super::point::Point;
use super::{Inks, Mark};
use crate::app::{Flight, Frame, MarbleEditor, Marking, Table, Target};
use crate::game::{Event, Move, Seat};
use crate::mancala::{Board, Opponent, Player, Position, Step, Waypoint};
use crate::ui::{Canvas, draw};

pub struct Scene {
    pub board: Board,
    pub heaps: Vec<Heap>,
    labels: Vec<Label>,
    /// What a sweep would leave each player, where that is what decides the game.
    swept: Option<[u8; 2]>,
    flight: Option<Flight>,
}

/// A hole or an end zone.
pub struct Heap {
    pub waypoint: Waypoint,
    pub marbles: u8,
    /// Marbles that the hole under the cursor would add. A chain may take some away.
    pub coming: i8,
    pub rim: Rim,
    /// An end zone's owner.
    pub name: Option<&'static str>,
    /// The count that ends the game, while it is within reach.
    goal: Option<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rim {
    Plain,
    Cursor,
    /// The hand is here, or the hole under the cursor would capture it or end a chain in it.
    Marked,
}

struct Label {
    waypoint: Waypoint,
    is_legal: bool,
    is_chosen: bool,
    was_sown: bool,
    mark: Option<Mark>,
}

impl Scene {
    pub fn still(position: &Position, opponent: Option<Opponent>) -> Self {
        let board = position.board();
        let heap = |waypoint| Heap {
            waypoint,
            marbles: position.at(waypoint),
            coming: 0,
            rim: Rim::Plain,
            name: board
                .hole_at(waypoint)
                .is_none()
                .then(|| Seat::of(board.side(waypoint), opponent).short_name()),
            goal: None,
        };
        let heaps = board
            .waypoints()
            .filter(|&waypoint| board.is_first_pass(waypoint))
            .map(heap);
        let label = |waypoint| Label {
            waypoint,
            is_legal: false,
            is_chosen: false,
            was_sown: false,
            mark: None,
        };
        Self {
            board,
            heaps: heaps.collect(),
            labels: board.hole_waypoints().map(label).collect(),
            swept: None,
            flight: None,
        }
    }

    pub fn editing(editor: &MarbleEditor) -> Self {
        let mut scene = Self::still(editor.draft.picture(), Some(editor.opponent));
        for label in &mut scene.labels {
            label.is_legal = scene
                .board
                .sowable(editor.draft.mover())
                .any(|waypoint| waypoint == label.waypoint);
            label.is_chosen = Some(label.waypoint) == editor.cursor;
        }
        if let Some(waypoint) = editor.cursor {
            scene.mark(waypoint, |heap| heap.rim = Rim::Cursor);
        }
        scene
    }

    pub fn play(now: &Position, table: &Table, marking: &Marking) -> Self {
        let frame = match table.animation.frame() {
            Some(Frame::Sowing(frame)) => Some(frame),
            _ => None,
        };
        let position = frame.map_or(now, |frame| &frame.position);
        let mut scene = Self::still(position, table.game.opponent);
        let is_swept = frame.map_or(now.outcome().is_some(), |it| {
            matches!(it.step, Some(Step::Sweep(_)))
        });
        let rules = scene.board.rules();
        if rules.sweep_decides && !is_swept {
            scene.swept = Some(Player::BOTH.map(|player| position.swept_score(player)));
            for zone in scene.heaps.iter_mut().filter(|heap| heap.name.is_some()) {
                zone.goal = rules.goal().filter(|&goal| zone.marbles <= goal);
            }
        }
        if let Some(frame) = frame {
            scene.flight = frame.flight;
            match frame.flight {
                Some(flight) => scene.mark(flight.to, |heap| heap.marbles -= flight.arriving),
                None => scene.mark(frame.waypoint, |heap| heap.rim = Rim::Marked),
            }
        } else if let Some(Event::Sown(sowing)) =
            table.game.history.plies().last().map(|ply| ply.event)
        {
            scene
                .labels
                .iter_mut()
                .for_each(|label| label.was_sown = label.waypoint == sowing.from);
        }
        if marking.is_open {
            scene.offer_moves(now, table, marking);
        }
        for label in scene
            .labels
            .iter_mut()
            .filter(|it| marking.warnings.contains(&Target::Waypoint(it.waypoint)))
        {
            label.mark.get_or_insert(Mark::WARNING);
        }
        scene
    }

    /// Shows the legal holes, and what sowing the one under the cursor would do.
    fn offer_moves(&mut self, position: &Position, table: &Table, marking: &Marking) {
        for sowing in position.sowings() {
            let is_chosen = table.cursor.at == sowing.hole.into();
            let mark = Mark::among(marking, |step| step == Move::Sow(sowing.hole));
            for label in self
                .labels
                .iter_mut()
                .filter(|label| label.waypoint == sowing.from)
            {
                (label.is_legal, label.mark) = (true, mark);
            }
            if is_chosen {
                sowing.replay(|step, _| match step {
                    Step::Drop(waypoint) => self.mark(waypoint, |heap| heap.coming += 1),
                    Step::Capture(waypoint) => self.mark(waypoint, |heap| heap.rim = Rim::Marked),
                    Step::Lift(waypoint) if sowing.links > 0 => {
                        self.mark(waypoint, |heap| heap.coming = -(heap.marbles as i8))
                    }
                    _ => {}
                });
                if sowing.links > 0 {
                    self.mark(sowing.last, |heap| heap.rim = Rim::Marked);
                }
            }
        }
        // The cursor may rest on an empty hole too.
        let hole = self.board.hole(table.cursor.at.0).ok();
        if let Some(waypoint) = hole.and_then(|hole| position.waypoint(hole)) {
            self.mark(waypoint, |heap| heap.rim = Rim::Cursor);
            self.labels
                .iter_mut()
                .for_each(|label| label.is_chosen = label.waypoint == waypoint);
        }
    }

    /// Where marbles are in the air, and how many.
    pub fn hand(&self, geometry: &Geometry) -> Option<(Point, u8)> {
        let flight = self.flight?;
        let [from, to] =
            [flight.from, flight.to].map(|waypoint| Point::centre(geometry.area(waypoint)));
        Some((
            from.towards(to, flight.progress, f32::from(geometry.hole_width) / 4.0),
            flight.marbles,
        ))
    }

    fn mark(&mut self, waypoint: Waypoint, change: impl FnOnce(&mut Heap)) {
        let board = self.board;
        if let Some(heap) = self
            .heaps
            .iter_mut()
            .find(|it| board.bowl(it.waypoint) == board.bowl(waypoint))
        {
            change(heap);
        }
    }

    /// Writes over what a theme has painted.
    pub(super) fn write(&self, canvas: &mut Canvas, geometry: &Geometry, inks: &Inks) {
        for heap in &self.heaps {
            heap.write(canvas, geometry, inks);
        }
        for label in &self.labels {
            let is_ringed = |heap: &Heap| {
                heap.rim == Rim::Marked && self.board.bowl(label.waypoint) == heap.waypoint.index()
            };
            label.write(canvas, geometry, inks, self.heaps.iter().any(is_ringed));
        }
        if let (Some([right, left]), Some(bay)) = (self.swept, geometry.bay()) {
            let words = if bay.width < 56 {
                "end now"
            } else {
                "if it ended now"
            };
            draw::centred(
                canvas.buf,
                bay,
                bay.y,
                &format!("{left:>2} ← {words} → {right:<2}"),
                inks.caption,
            );
        }
    }
}

impl Heap {
    fn write(&self, canvas: &mut Canvas, geometry: &Geometry, inks: &Inks) {
        let area = geometry.area(self.waypoint);
        let (buf, bottom) = (&mut *canvas.buf, area.bottom() - 1);
        if let Some(name) = self.name {
            draw::centred(buf, area, area.y + geometry.name_row(), name, inks.count);
        }
        let goal = self.goal.map(|goal| format!("/{goal}")).unwrap_or_default();
        let style = if self.marbles == 0 && self.name.is_none() {
            inks.zero
        } else {
            inks.count
        };
        draw::centred(
            buf,
            area,
            bottom - inks.inset,
            &format!("{}{goal}", self.marbles),
            style,
        );
        let coming = format!("{:+}", self.coming);
        match self.name {
            _ if self.coming == 0 => {}
            Some(_) => draw::centred(
                buf,
                area,
                area.y + geometry.name_row() + 1,
                &coming,
                inks.pointer,
            ),
            None => {
                let x = area.right() - coming.len() as u16 - inks.inset;
                draw::text(buf, (x, bottom), &coming, inks.pointer);
            }
        }
    }
}

impl Label {
    fn write(&self, canvas: &mut Canvas, geometry: &Geometry, inks: &Inks, is_ringed: bool) {
        let (area, share) = (geometry.area(self.waypoint), geometry.share(self.waypoint));
        let Some(hole) = geometry.board.hole_at(self.waypoint) else {
            return;
        };
        // Two labels on one hole stand back to back, with their marks outside.
        let (x, mark_x) = match share {
            _ if share == area => (area.x + area.width / 2 - 1, area.x + area.width / 2 - 2),
            _ if share.x == area.x => (share.right() - 3, share.right() - 4),
            _ => (share.x + area.width % 2, share.x + area.width % 2 + 3),
        };
        let (text, style) = match self.is_legal {
            // A pale ring would swallow the pale ink.
            true => (
                format!("[{hole}]"),
                if is_ringed { inks.label } else { inks.legal },
            ),
            false => (format!("({hole})"), inks.label),
        };
        let style = if self.is_chosen { inks.chosen } else { style };
        draw::text(canvas.buf, (x, area.y), &text, style);
        let outwards = if mark_x < x { -1 } else { 1 };
        for (step, mark) in (0..).zip(
            self.mark
                .into_iter()
                .chain(self.was_sown.then_some(Mark::LAST_MOVE)),
        ) {
            let at = (mark_x.saturating_add_signed(step * outwards), area.y);
            draw::letter(canvas.buf, at, mark.letter, inks.mark(mark.tone));
        }
        if self.is_chosen {
            canvas.drawn.cursor = Some((x + 1, area.y).into());
        }
    }
}
