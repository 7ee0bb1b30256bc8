//! Copying a Mancala board: a count for each hole, one for each end zone, and who is to move.

mod typed;

use super::COLUMN_WIDTH;
use crate::app::cursor::{self, Point};
use crate::app::keys::ARROWS;
use crate::app::screen::editor::{Edit, Editing};
use crate::app::{Action, Direction, Input, Offer, Setup, Status, Target};
use crate::game::{Game, History, Mancala, Picture, Seat, Seats, Terms};
use crate::mancala::{Board, Draft, Player, Position, Waypoint};
use crate::text::mancala::editing;
use crate::text::words::count;
use crate::text::{Note, notice};
use crate::view::View;

const HIGHEST_DIGIT: u32 = 9;
const HIGHEST_TWO_DIGITS: u32 = 99;

#[derive(Clone, Debug)]
pub struct MarbleEditor {
    pub draft: Draft,
    /// `None` after the last count, when the question is who is to move.
    pub cursor: Option<Waypoint>,
    pub seats: Seats,
    /// Whether a `+` has asked for a count of two digits.
    wants_two_digits: bool,
}

impl MarbleEditor {
    pub fn new(position: &Position, mut seats: Seats) -> Self {
        // A friend who plays from afar knows nothing of an edited game.
        for seat in [&mut seats.one, &mut seats.two] {
            if *seat == Seat::Remote {
                *seat = Seat::Person;
            }
        }
        Self {
            draft: Draft::of(position),
            cursor: position.board().waypoints().next(),
            seats,
            wants_two_digits: false,
        }
    }

    pub fn board(&self) -> Board {
        self.draft.picture().board()
    }

    fn most_marbles(&self) -> u8 {
        *self.board().rules().total.end()
    }

    fn is_on_end_zone(&self) -> bool {
        self.cursor
            .is_some_and(|waypoint| self.board().hole_at(waypoint).is_none())
    }

    /// The holes and then the end zones, in the order of `--holes` and `--end-zones`.
    fn bowls(&self) -> Vec<Waypoint> {
        let board = self.board();
        let mut bowls: Vec<Waypoint> = board.hole_waypoints().collect();
        bowls.retain(|&waypoint| board.is_first_pass(waypoint));
        bowls.extend(Player::BOTH.map(|player| board.end_zone(player)));
        bowls
    }

    /// Goes on to the next question, or back.
    fn advance(&mut self, by: isize) {
        let bowls = self.bowls();
        let index = bowls.iter().position(|&bowl| Some(bowl) == self.cursor);
        let next = index.unwrap_or(bowls.len()).saturating_add_signed(by);
        self.cursor = bowls.get(next).copied();
    }

    fn steer(&mut self, direction: Direction, view: View) {
        let Some(from) = self.cursor else {
            return self.advance(-1);
        };
        let mut bowls = Vec::new();
        for bowl in self.bowls() {
            let coordinates = view.coordinates(self.board(), bowl);
            let across = COLUMN_WIDTH * coordinates.column;
            let row = coordinates.row;
            bowls.push((bowl, Point { across, row }));
        }
        self.cursor = Some(cursor::step(&bowls, from, direction));
    }

    fn add(&mut self, marbles: i8) {
        if let Some(bowl) = self.cursor {
            let count = self.draft.picture().at(bowl).saturating_add_signed(marbles);
            self.draft.set(bowl, count.min(self.most_marbles()));
        }
    }

    fn clear(&mut self) {
        for bowl in self.bowls() {
            self.draft.set(bowl, 0);
        }
        // Having none is never refused.
        let _ = self.draft.set_tuzdyks([None, None]);
        self.cursor = self.board().waypoints().next();
    }

    /// Makes the hole under the cursor the tuzdyk of the other row's player, or an ordinary hole again.
    fn toggle_tuzdyk(&mut self) -> Result<Edit, String> {
        let board = self.board();
        let waypoint = self.cursor.ok_or(notice::TUZDYK_IS_A_HOLE)?;
        let hole = board.hole_at(waypoint).ok_or(notice::TUZDYK_IS_A_HOLE)?;
        let mut labels = self.draft.picture().tuzdyk_labels();
        let own = &mut labels[board.side(waypoint).other() as usize];
        let is_new = *own != Some(hole.label());
        *own = is_new.then_some(hole.label());
        self.draft
            .set_tuzdyks(labels)
            .map_err(|why| why.to_string())?;
        if is_new {
            return self.answer(0);
        }
        Ok(Edit::Made)
    }

    /// Changes between a friend and the computer that is chosen in the settings.
    fn swap_opponent(&mut self, chosen: Seat) {
        let opponent = match (self.seats.opponent(), chosen) {
            (Seat::Computer(_) | Seat::Engine, _) => Seat::Person,
            (_, Seat::Person) => Seat::CLASSIC,
            (_, computer) => computer,
        };
        self.seats = Seats::against(opponent);
    }

    fn act(&mut self, action: Action, setup: &Setup) -> Edit {
        // A `+` turns this on or off, and any other key turns it off.
        self.wants_two_digits = action == Action::TwoDigits && !self.wants_two_digits;
        match action {
            Action::TwoDigits => {}
            Action::Move(direction) => self.steer(direction, setup.view(&self.picture())),
            Action::Choose if self.cursor.is_none() => return Edit::Finished,
            Action::Choose => self.add(1),
            Action::Fewer => self.add(-1),
            Action::Scroll(lines) => self.add(if lines < 0 { 1 } else { -1 }),
            Action::Erase => self.advance(-1),
            Action::Clear => self.clear(),
            Action::Turn => self.draft.set_mover(self.draft.mover().other()),
            Action::BothSides => self.swap_opponent(setup.settings.opponent),
            _ => return Edit::Unknown,
        }
        Edit::Made
    }

    /// A click chooses a hole, and each further one adds a marble.
    fn click(&mut self, waypoint: Waypoint) -> Edit {
        // The path passes the Cross's centre twice, and the editor asks for it at Player 1's pass.
        let bowl = self.board().sharing(waypoint).last();
        if bowl == self.cursor {
            self.add(1);
        } else {
            self.cursor = bowl;
        }
        Edit::Made
    }

    /// Answers the present question with a number.
    fn answer(&mut self, number: u32) -> Result<Edit, String> {
        self.wants_two_digits = false;
        let Some(bowl) = self.cursor else {
            self.draft
                .set_mover(Player::numbered(number).ok_or(notice::ONE_OR_TWO)?);
            return Ok(Edit::Finished);
        };
        match u8::try_from(number) {
            Ok(count) if count <= self.most_marbles() => self.draft.set(bowl, count),
            _ => return Err(notice::too_many(self.board())),
        }
        self.advance(1);
        Ok(Edit::Made)
    }
}

impl Editing<Mancala> for MarbleEditor {
    const NOUN: &'static str = "a count of";
    const NOT_FOR_THIS_GAME: &'static str = notice::FOR_PEGS;

    fn picture(&self) -> Picture {
        Picture::Mancala(*self.draft.picture(), self.seats)
    }

    fn pieces(&self) -> String {
        count(self.draft.total(), "marble")
    }

    fn change(&mut self, input: &Input, setup: &Setup) -> Result<Edit, String> {
        match input {
            Input::Action(Action::Tuzdyk) => self.toggle_tuzdyk(),
            Input::Action(action) => Ok(self.act(*action, setup)),
            Input::Number(label) => self.answer(label.0),
            Input::Line(line) => self.read(line),
            Input::Click(Target::Waypoint(waypoint)) => Ok(self.click(*waypoint)),
            Input::Click(_) => Ok(Edit::Unknown),
        }
    }

    fn game(&self) -> Result<Game<Mancala>, Note> {
        let start = self.draft.check().map_err(notice::refused)?;
        if start.outcome().is_some() {
            return Err(notice::refused(notice::ALREADY_OVER));
        }
        let terms = Terms {
            seats: self.seats,
            seed: 0,
            is_dealt: false,
        };
        Ok(Game::new(History::new(start), terms))
    }

    /// An end zone so often holds 10 or more that it always waits for a second digit.
    fn highest_label(&self) -> u32 {
        if self.is_on_end_zone() || (self.wants_two_digits && self.cursor.is_some()) {
            u32::from(self.most_marbles()).min(HIGHEST_TWO_DIGITS)
        } else {
            HIGHEST_DIGIT
        }
    }

    fn offers(&self) -> Vec<Offer> {
        let other_opponent = match self.seats.opponent() {
            Seat::Computer(_) | Seat::Engine => "friend",
            Seat::Person | Seat::Remote | Seat::Phone => "computer",
        };
        let mut offers = vec![
            (Action::Edit, "play"),
            (Action::Back, "cancel"),
            (Action::Turn, "turn"),
            (Action::BothSides, other_opponent),
        ];
        if self.board().rules().has_tuzdyks {
            offers.push((Action::Tuzdyk, "tuzdyk"));
        }
        if self.cursor.is_some() {
            offers.extend([
                (Action::Fewer, "take one"),
                (Action::Choose, "add one"),
                (ARROWS, "move"),
            ]);
        }
        offers.push((Action::Clear, "clear"));
        offers
    }

    fn status(&self) -> Status {
        let how_to_type = match self.cursor {
            None => Vec::new(),
            Some(_) if self.wants_two_digits => vec![editing::how_to_type_two_digits()],
            Some(_) if self.is_on_end_zone() => vec![editing::how_to_type_an_end_zone()],
            Some(_) => vec![editing::how_to_type_a_hole()],
        };
        Status {
            happened: vec![editing::sides(&self.draft, self.seats)],
            prompt: vec![editing::question(self.board(), self.cursor, self.seats)],
            coach: how_to_type,
            ..Status::default()
        }
    }
}
