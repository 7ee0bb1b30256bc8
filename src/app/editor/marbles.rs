//! Copying a Mancala board: a count for each hole, one for each end zone, and who is to move.

use crate::app::keys::ARROWS;
use crate::app::screen::{open, refuse};
use crate::app::{
    Action, Context, Destination, Direction, Offer, Request, Screen, Status, Target, cursor,
};
use crate::formats::positions::{self, Counts, Expected};
use crate::game::{Game, History, Label, Position};
use crate::mancala::{self, Board, Draft, Opponent, Player, Waypoint};
use crate::text::{editing, notice};

#[derive(Clone, Debug)]
pub struct MarbleEditor {
    pub draft: Draft,
    /// `None` after the last count, when the question is who is to move.
    pub cursor: Option<Waypoint>,
    pub opponent: Opponent,
    /// A `+` has asked for a count of two digits.
    is_long: bool,
}

impl MarbleEditor {
    pub fn new(position: &mancala::Position, opponent: Opponent) -> Self {
        let cursor = position.board().waypoints().next();
        Self {
            draft: Draft::of(position),
            cursor,
            opponent,
            is_long: false,
        }
    }

    fn board(&self) -> Board {
        self.draft.picture().board()
    }

    /// In the order of `--holes` and `--end-zones`.
    fn places(&self) -> Vec<Waypoint> {
        let board = self.board();
        let holes = board
            .hole_waypoints()
            .filter(|&waypoint| board.is_first_pass(waypoint));
        holes
            .chain(Player::BOTH.map(|player| board.end_zone(player)))
            .collect()
    }

    /// Goes on to the next place, or back.
    fn advance(&mut self, by: isize) {
        let places = self.places();
        let index = places
            .iter()
            .position(|&waypoint| Some(waypoint) == self.cursor)
            .unwrap_or(places.len());
        self.cursor = places.get(index.saturating_add_signed(by)).copied();
    }

    fn point(&mut self, direction: Direction) {
        let board = self.board();
        let spots = self
            .places()
            .into_iter()
            .map(|waypoint| (waypoint, board.coordinates(waypoint)));
        let spots = spots.map(|(waypoint, at)| (waypoint, (4 * at.column, at.row)));
        match self.cursor {
            Some(waypoint) => self.cursor = Some(cursor::step(spots, waypoint, direction)),
            None => self.advance(-1),
        }
    }

    fn add(&mut self, marbles: i8) {
        if let Some(waypoint) = self.cursor {
            let count = self
                .draft
                .picture()
                .at(waypoint)
                .saturating_add_signed(marbles);
            self.draft
                .set(waypoint, count.min(*self.board().rules().total.end()));
        }
    }

    /// Answers the present question with a number, and says whether that was the last.
    fn answer(&mut self, number: u8) -> Result<bool, String> {
        self.is_long = false;
        let Some(waypoint) = self.cursor else {
            let player = Player::BOTH
                .into_iter()
                .find(|player| player.number() == number);
            self.draft.set_mover(player.ok_or(notice::ONE_OR_TWO)?);
            return Ok(true);
        };
        let board = self.board();
        if number > *board.rules().total.end() {
            return Err(notice::too_many(board));
        }
        self.draft.set(waypoint, number);
        self.advance(1);
        Ok(false)
    }

    /// A whole position, or else answers to the questions from here on.
    fn answer_all(&mut self, line: &str) -> Result<bool, String> {
        match positions::counts(line) {
            Ok(numbers) if !self.is_position(line, &numbers) => self.answer_each(&numbers),
            Err(cause) if !line.contains(['/', '[', '{', '-']) => Err(cause),
            _ => self.copy(self.counts_in(line)?),
        }
    }

    /// Whether these numbers are meant as the rows, and not as the next answers.
    fn is_position(&self, line: &str, numbers: &[u8]) -> bool {
        let board = self.board();
        let is_first_question = self.cursor == board.waypoints().next();
        let both_rows = board.hole_waypoints().count();
        line.contains('[') || is_first_question && numbers.len() == both_rows
    }

    fn answer_each(&mut self, numbers: &[u8]) -> Result<bool, String> {
        if self.may_be_pasted_board(numbers) {
            return Err(notice::BOTH_ROWS.to_owned());
        }
        let mut is_done = false;
        for &number in numbers {
            if is_done {
                return Err(notice::TOO_MANY_COUNTS.to_owned());
            }
            is_done = self.answer(number)?;
        }
        Ok(is_done)
    }

    /// A board that is pasted arrives a line at a time, and its first row may be either player's.
    /// Many programs also list each end zone after its own row, where the questions have them last.
    fn may_be_pasted_board(&self, numbers: &[u8]) -> bool {
        let board = self.board();
        let is_in_first_row = board
            .row(Player::One)
            .any(|waypoint| Some(waypoint) == self.cursor);
        let lengths = [board.row(Player::One).count(), board.waypoints().count()];
        !board.rules().layout.shares_holes && is_in_first_row && lengths.contains(&numbers.len())
    }

    fn counts_in(&self, line: &str) -> Result<Counts, String> {
        let expected = Expected {
            board: self.board(),
            is_board_named: true,
        };
        let reading = positions::read(line, &expected, &[]);
        Ok(reading.map_err(|why| why.cause)?.meaning)
    }

    /// Takes what a position says, and goes on to the first question that it leaves open.
    fn copy(&mut self, counts: Counts) -> Result<bool, String> {
        let board = self.board();
        let mut every_count = counts
            .rows
            .iter()
            .flatten()
            .chain(counts.end_zones.iter().flatten());
        if every_count.any(|count| count > board.rules().total.end()) {
            return Err(notice::too_many(board));
        }
        let [one, two] = &counts.rows;
        self.draft
            .set_rows([one, two])
            .map_err(|why| why.to_string())?;
        if let Some(player) = counts.to_move {
            self.draft.set_mover(player);
        }
        let Some(end_zones) = counts.end_zones else {
            self.cursor = Some(board.end_zone(Player::One));
            return Ok(false);
        };
        self.draft.set_end_zones(end_zones);
        self.cursor = None;
        Ok(counts.to_move.is_some())
    }

    fn respond(&self, answered: Result<bool, String>) -> Vec<Request> {
        answered.map_or_else(
            refuse,
            |is_done| if is_done { self.play() } else { Vec::new() },
        )
    }

    fn play(&self) -> Vec<Request> {
        match self.draft.check() {
            Err(why) => refuse(why),
            Ok(start) if start.outcome().is_some() => refuse(notice::ALREADY_OVER),
            Ok(start) => {
                let game = Game::new(
                    History::new(Position::Mancala(start)),
                    Some(self.opponent),
                    0,
                );
                open(Destination::Edited(game))
            }
        }
    }
}

impl Screen for MarbleEditor {
    fn act(&mut self, action: Action, context: Context) -> Vec<Request> {
        self.is_long = action == Action::TwoDigits && !self.is_long;
        match action {
            Action::Move(direction) => self.point(direction),
            Action::Choose if self.cursor.is_some() => self.add(1),
            Action::Fewer => self.add(-1),
            Action::Scroll(lines) => self.add(-lines.signum() as i8),
            Action::Erase => self.advance(-1),
            Action::Clear => {
                self.places()
                    .into_iter()
                    .for_each(|waypoint| self.draft.set(waypoint, 0));
                self.cursor = self.board().waypoints().next();
            }
            Action::Turn => self.draft.set_mover(self.draft.mover().other()),
            Action::BothSides => {
                let chosen =
                    Some(context.setup.settings.opponent).filter(|&it| it != Opponent::Human);
                let is_shared = self.opponent == Opponent::Human;
                self.opponent = if is_shared {
                    chosen.unwrap_or_default()
                } else {
                    Opponent::Human
                };
            }
            Action::Choose | Action::Edit => return self.play(),
            Action::Back => return open(Destination::Back),
            _ if action.needs_editor() && action != Action::TwoDigits => {
                return refuse(notice::FOR_PEGS);
            }
            _ if action.needs_game() => return refuse(notice::NO_GAME),
            _ => {}
        }
        Vec::new()
    }

    fn pick(&mut self, label: Label, _: Context) -> Vec<Request> {
        let answered = self.answer(label.0.try_into().unwrap_or(u8::MAX));
        self.respond(answered)
    }

    fn read(&mut self, line: &str, _: Context) -> Vec<Request> {
        let mut next = self.clone();
        let answered = next.answer_all(line);
        if answered.is_ok() {
            *self = next;
        }
        self.respond(answered)
    }

    /// A click chooses a hole, and each further one adds a marble.
    fn click(&mut self, target: Target, _: Context) -> Vec<Request> {
        if let Target::Waypoint(waypoint) = target {
            match self.board().sharing(waypoint).last() {
                waypoint if waypoint == self.cursor => self.add(1),
                waypoint => self.cursor = waypoint,
            }
        }
        Vec::new()
    }

    /// An end zone so often holds 10 or more that it always waits for a second digit.
    fn highest_label(&self) -> u32 {
        let is_long = |waypoint| self.is_long || self.board().hole_at(waypoint).is_none();
        if self.cursor.is_some_and(is_long) {
            u32::from(*self.board().rules().total.end())
        } else {
            9
        }
    }

    fn noun(&self) -> &'static str {
        "a count of"
    }

    fn offers(&self, _: Context) -> Vec<Offer> {
        let both = if self.opponent == Opponent::Human {
            "computer"
        } else {
            "friend"
        };
        let mut offers = vec![(Action::Edit, "play"), (Action::Back, "cancel")];
        offers.extend([(Action::Turn, "turn"), (Action::BothSides, both)]);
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

    fn status(&self, _: Context) -> Status {
        let question = editing::question(self.board(), self.cursor, self.opponent);
        let how = self
            .cursor
            .map(|waypoint| editing::how(self.is_long, self.board().hole_at(waypoint).is_none()));
        Status {
            happened: vec![editing::sides(&self.draft, self.opponent)],
            prompt: vec![question],
            coach: Vec::from_iter(how),
            ..Status::default()
        }
    }
}
