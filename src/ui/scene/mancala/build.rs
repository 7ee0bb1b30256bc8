//! Builds a Mancala scene: first a position at rest, then each thing that a screen points out.

use super::{Bowl, Hand, Label, MancalaScene, Marbles, Rim};
use crate::mancala::{Hole, Player, Position, Sowing, Step, Waypoint};
use crate::ui::scene::Mark;
use crate::view::View;

impl MancalaScene {
    /// `owners` are the names on Player 1's end zone and on Player 2's.
    pub fn new(position: &Position, owners: [&'static str; 2]) -> Self {
        let board = position.board();
        let mut scene = Self {
            board,
            view: View::default(),
            bowls: Vec::new(),
            labels: Vec::new(),
            swept_scores: None,
            hand: None,
            marbles: Marbles::laid_out(position).at_rest(),
        };
        for waypoint in board.waypoints() {
            if board.is_first_pass(waypoint) {
                scene.bowls.push(Bowl::new(waypoint, position.at(waypoint)));
            }
            if let Some(hole) = board.hole_at(waypoint) {
                scene.labels.push(Label::new(waypoint, hole));
            }
        }
        for (player, name) in Player::BOTH.into_iter().zip(owners) {
            scene.change_bowl(board.end_zone(player), |zone| zone.owner = Some(name));
            if let Some(tuzdyk) = position.tuzdyk_waypoint(player) {
                scene.change_bowl(tuzdyk, |hole| hole.tuzdyk_of = Some(name));
            }
        }
        scene
    }

    /// Where a sweep decides the game, shows what it would leave and how near the end is.
    pub fn show_sweep(&mut self, position: &Position) {
        let rules = self.board.rules();
        if !rules.sweep_decides {
            return;
        }
        self.swept_scores = Some(Player::BOTH.map(|player| position.swept_score(player)));
        for zone in self.bowls.iter_mut().filter(|bowl| bowl.is_end_zone()) {
            zone.goal = rules.goal().filter(|&goal| zone.marbles <= goal);
        }
    }

    /// The position already counts the `arriving` marbles in the bowl that the hand is heading for.
    pub fn show_hand(&mut self, hand: Hand, arriving: u8) {
        self.change_bowl(hand.to, |bowl| bowl.marbles -= arriving);
        self.hand = Some(hand);
    }

    pub fn show_last_sown(&mut self, waypoint: Waypoint) {
        self.change_label(waypoint, |label| label.was_sown = true);
    }

    pub fn show_legal(&mut self, waypoint: Waypoint) {
        self.change_label(waypoint, |label| label.is_legal = true);
    }

    pub fn show_cursor(&mut self, waypoint: Waypoint) {
        self.change_bowl(waypoint, |bowl| bowl.rim = Rim::Cursor);
        self.change_label(waypoint, |label| label.has_cursor = true);
    }

    pub fn mark_rim(&mut self, waypoint: Waypoint) {
        self.change_bowl(waypoint, |bowl| bowl.rim = Rim::Marked);
    }

    /// A hole that has a mark keeps it.
    pub fn warn_of(&mut self, waypoint: Waypoint) {
        self.change_label(waypoint, |label| {
            label.mark.get_or_insert(Mark::WARNING);
        });
    }

    /// Its mark gives way to the hint's, and to no other.
    pub fn point_out(&mut self, waypoint: Waypoint) {
        self.change_label(waypoint, |label| {
            if label.mark != Some(Mark::HINT) {
                label.mark = Some(Mark::SUBJECT);
            }
        });
    }

    /// Shows the legal holes, each with the first of its `marks`, and what sowing the one under
    /// the cursor would do.
    pub fn offer_moves(&mut self, position: &Position, cursor: Hole, marks: &[(Hole, Mark)]) {
        for sowing in position.sowings() {
            self.show_legal(sowing.from);
            if let Some(&(_, mark)) = marks.iter().find(|(hole, _)| *hole == sowing.hole) {
                self.change_label(sowing.from, |label| label.mark = Some(mark));
            }
            if sowing.hole == cursor {
                self.preview(&sowing);
            }
        }
        // The cursor may rest on an empty hole too.
        if let Some(waypoint) = position.waypoint(cursor) {
            self.show_cursor(waypoint);
        }
    }

    fn preview(&mut self, sowing: &Sowing) {
        let is_chain = sowing.links > 0;
        sowing.replay(|step, _| match step {
            Step::Drop(waypoint) => self.change_bowl(waypoint, |bowl| bowl.coming += 1),
            Step::Capture(waypoint) => self.mark_rim(waypoint),
            Step::Lift(waypoint) if is_chain => {
                self.change_bowl(waypoint, |bowl| bowl.coming = -i16::from(bowl.marbles));
            }
            Step::Lift(_) | Step::Collect(..) | Step::Sweep(..) => {}
        });
        let leaves_one = self.board.rules().leaves_one;
        // Where the first marble stays behind, it is easy to count one hole too far.
        if is_chain || leaves_one {
            self.mark_rim(sowing.last);
        }
        // The marble that stays behind is no gain to its hole.
        if leaves_one && let Some(lifted) = sowing.before.waypoint(sowing.hole) {
            self.change_bowl(lifted, |bowl| bowl.coming = 0);
        }
    }

    fn change_bowl(&mut self, waypoint: Waypoint, change: impl FnOnce(&mut Bowl)) {
        if let Some(index) = self.bowl_index(waypoint) {
            change(&mut self.bowls[index]);
        }
    }

    /// An end zone has no label, so nothing changes there.
    fn change_label(&mut self, waypoint: Waypoint, change: impl FnOnce(&mut Label)) {
        let mut labels = self.labels.iter_mut();
        if let Some(label) = labels.find(|label| label.waypoint == waypoint) {
            change(label);
        }
    }
}

impl Bowl {
    fn new(waypoint: Waypoint, marbles: u8) -> Self {
        Self {
            waypoint,
            marbles,
            coming: 0,
            rim: Rim::Plain,
            owner: None,
            tuzdyk_of: None,
            goal: None,
        }
    }
}

impl Label {
    fn new(waypoint: Waypoint, hole: Hole) -> Self {
        Self {
            waypoint,
            hole,
            is_legal: false,
            has_cursor: false,
            was_sown: false,
            mark: None,
        }
    }
}
