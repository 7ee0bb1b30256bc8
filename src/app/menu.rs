//! The menu and its pages.

use super::keys::ARROWS;
use super::{Action, Direction, Model, Offer, Screen, Shared, Target};
use crate::game::Variant;
use crate::mancala::Board;
use crate::named::Named;
use crate::store::Change;

#[derive(Debug)]
pub struct Menu {
    pub page: Page,
    /// Each entry with the number that chooses it.
    pub entries: Vec<(u8, Entry)>,
    pub cursor: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    Setup,
    Saved,
    Records,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// An unfinished game, by its place among those kept.
    Resume(usize),
    Play(Variant),
    Open(Page),
    Change(Choice),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Opponent,
    First,
    Marbles,
    Speed,
    Coach,
}

impl Menu {
    pub fn new(shared: &Shared) -> Self {
        Self::on(Page::Home, shared)
    }

    fn on(page: Page, shared: &Shared) -> Self {
        let games = &shared.data.games;
        let entries: Vec<_> = match page {
            Page::Home => {
                let pages = [Page::Setup, Page::Saved, Page::Records].map(Entry::Open);
                Variant::all().into_iter().map(Entry::Play).chain(pages).collect()
            }
            Page::Setup => Choice::ALL.map(Entry::Change).into(),
            Page::Records => Vec::new(),
            Page::Saved => (0..games.len()).map(Entry::Resume).collect(),
        };
        let mut entries: Vec<_> = (1..=u8::MAX).zip(entries).collect();
        // Continue and Back are 0, so that no other entry's number ever changes.
        if page != Page::Home {
            entries.push((0, Entry::Open(Page::Home)));
        } else if let Some(latest) = games.iter().position(|kept| !kept.set_aside) {
            entries.insert(0, (0, Entry::Resume(latest)));
        }
        Self { page, entries, cursor: 0 }
    }

    pub fn selected(&self) -> Entry {
        self.entries[self.cursor].1
    }

    /// Whether the page is text that the up and down arrows scroll.
    pub fn is_text(&self) -> bool {
        self.page == Page::Records
    }

    fn choose(&mut self, shared: &mut Shared) -> Option<Model> {
        match self.selected() {
            Entry::Resume(index) => {
                return Some(shared.resume(shared.data.games.get(index)?.game.clone()));
            }
            Entry::Play(variant) => {
                return Some(match shared.resumable(variant) {
                    Some(game) => shared.resume(game.clone()),
                    None => shared.begin_fresh(variant),
                });
            }
            Entry::Open(page) => self.open(page, shared),
            Entry::Change(choice) => choice.cycle(1, shared),
        }
        None
    }

    fn open(&mut self, page: Page, shared: &Shared) {
        let left = Entry::Open(self.page);
        *self = Self::on(page, shared);
        if page == Page::Home {
            self.cursor = self.entries.iter().position(|&(_, entry)| entry == left).unwrap_or(0);
        }
    }

    fn step(&mut self, direction: Direction, shared: &mut Shared) {
        let by = if matches!(direction, Direction::Left | Direction::Up) { -1 } else { 1 };
        let sideways = matches!(direction, Direction::Left | Direction::Right);
        match self.selected() {
            Entry::Change(choice) if sideways => choice.cycle(by, shared),
            Entry::Play(Variant::Mancala(_)) if sideways => Choice::Opponent.cycle(by, shared),
            _ if sideways => {}
            _ => {
                self.cursor =
                    (self.cursor as isize + by).rem_euclid(self.entries.len() as isize) as usize
            }
        }
    }
}

impl Choice {
    pub const ALL: [Self; 5] =
        [Self::Opponent, Self::First, Self::Marbles, Self::Speed, Self::Coach];

    fn cycle(self, by: isize, shared: &mut Shared) {
        shared.setup_changed |= matches!(self, Self::Opponent | Self::First | Self::Marbles);
        match self {
            Self::Opponent => shared.change(Change::Opponent(shared.settings.opponent.cycled(by))),
            Self::First => shared.first = shared.first.other(),
            Self::Marbles => {
                let (fewest, most) = Board::KALAH_MARBLES.into_inner();
                let index = (isize::from(shared.kalah_marbles - fewest) + by)
                    .rem_euclid((most - fewest + 1).into());
                shared.kalah_marbles = fewest + index as u8;
            }
            Self::Coach => shared.toggle_coach(),
            Self::Speed => shared.change(Change::Speed(shared.settings.speed.cycled(by))),
        }
    }
}

impl Screen for Menu {
    fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Model> {
        match (action, self.selected()) {
            (Action::Move(direction), _) => self.step(direction, shared),
            (Action::Scroll(lines), _) => {
                self.cursor = self
                    .cursor
                    .saturating_add_signed(lines.signum().into())
                    .min(self.entries.len() - 1);
            }
            (Action::Choose, _) => return self.choose(shared),
            (Action::New, Entry::Play(variant)) => return Some(shared.begin_fresh(variant)),
            (Action::Back, _) => self.open(Page::Home, shared),
            _ => {}
        }
        None
    }

    fn number(&mut self, number: u8, shared: &mut Shared) -> Option<Model> {
        let Some(index) = self.entries.iter().position(|&(label, _)| label == number) else {
            shared.refuse(format!("there is no entry {number}"));
            return None;
        };
        self.cursor = index;
        self.choose(shared)
    }

    fn click(&mut self, target: Target, shared: &mut Shared) -> Option<Model> {
        let Target::Entry(label) = target else { return None };
        self.number(label, shared)
    }

    fn highest_label(&self) -> u8 {
        self.entries.iter().map(|&(label, _)| label).max().unwrap_or(0)
    }

    fn offers(&self, _shared: &Shared) -> Vec<Offer> {
        if self.is_text() {
            return vec![(ARROWS, "scroll"), (Action::Back, "back")];
        }
        let mut offers = vec![(ARROWS, "move")];
        match self.selected() {
            Entry::Resume(_) => offers.push((Action::Choose, "resume")),
            Entry::Play(_) => offers.extend([(Action::Choose, "play"), (Action::New, "new game")]),
            Entry::Open(_) => offers.push((Action::Choose, "open")),
            Entry::Change(_) => offers.push((Action::Choose, "change")),
        }
        offers.extend((self.page != Page::Home).then_some((Action::Back, "back")));
        offers
    }
}
