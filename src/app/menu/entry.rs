//! One entry of the menu: what it says, what it shows and where it leads.

use super::{GameList, Page};
use crate::app::keys;
use crate::app::{Action, Choice, Context, Destination, Offer};
use crate::game::{AnyGame, Game, Picture, Seat, Seats, Variant};
use crate::learn::{Lesson, Recipe};
use crate::mancala::{Board, Player, Position};
use crate::pegs::{self, Problem};
use crate::text::Name;
use crate::text::menu::{self, Caption};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    /// The game that was played last.
    Continue,
    /// The editor, where it was left.
    ContinueLayout(Variant),
    Play(Variant),
    /// The editor, to copy a real board.
    Copy(Variant),
    /// The editor, to follow a game on a phone.
    Phone(Board),
    Host(Board),
    Join,
    Lesson(&'static Lesson),
    Daily,
    Puzzle(Variant),
    Problem(&'static Problem),
    /// The list of saved games.
    Games,
    Progress,
    Change(Choice),
    Open(Page),
    Back,
}

impl Entry {
    /// The board that it names, in a list of boards.
    pub fn variant(self) -> Option<Variant> {
        match self {
            Self::Play(variant) | Self::Copy(variant) | Self::Puzzle(variant) => Some(variant),
            _ => None,
        }
    }

    /// The same entry, with its board in the size that is chosen.
    fn sized(self, context: Context) -> Self {
        match self {
            Self::Play(variant) => Self::Play(context.setup.sized(variant)),
            Self::Copy(variant) => Self::Copy(context.setup.sized(variant)),
            Self::Host(board) => Self::Host(board.with_size(context.setup.size).unwrap_or(board)),
            _ => self,
        }
    }

    /// The choice that the left and right arrows change while the cursor is here.
    pub fn choice(self) -> Option<Choice> {
        match self {
            Self::Change(choice) => Some(choice),
            Self::Play(Variant::Mancala(_)) => Some(Choice::Opponent),
            _ => None,
        }
    }

    /// The unfinished game that it goes back to.
    pub fn game<'a>(self, context: Context<'a>) -> Option<&'a AnyGame> {
        match self.sized(context) {
            Self::Continue => context.data.in_progress().next(),
            Self::Play(variant) => context.setup.resumable(variant, context.data),
            Self::Problem(problem) => attempt_at(problem, context),
            _ => None,
        }
    }

    /// The board that stands beside it.
    pub fn picture(self, context: Context) -> Option<Picture> {
        if let Some(game) = self.game(context) {
            return Some(game.picture());
        }
        let picture = match self.sized(context) {
            Self::Play(variant) | Self::Copy(variant) => context.setup.picture(variant),
            Self::Phone(board) => Picture::Mancala(
                Position::start(board, Player::One),
                Seats::against(Seat::Phone),
            ),
            Self::Host(board) => Picture::Mancala(
                context.setup.even_start(board),
                Seats::against(Seat::Remote),
            ),
            Self::ContinueLayout(variant) => context.data.layout_on(variant)?.picture,
            Self::Lesson(lesson) => lesson.picture(),
            Self::Daily => puzzle_picture(Recipe::daily(context.now.date()).variant, context),
            Self::Puzzle(variant) => puzzle_picture(variant, context),
            Self::Problem(problem) => Picture::Pegs(problem.figure()),
            Self::Open(Page::Gallery) => context.setup.picture(Variant::Pegs(pegs::Board::English)),
            Self::Open(Page::Problems) => Picture::Pegs(Problem::find("pyramid")?.start),
            _ => return None,
        };
        Some(picture)
    }

    /// What it says, on this page.
    pub fn caption(self, page: Page, context: Context) -> Caption {
        let learning = &context.data.learning;
        let game = self.game(context);
        match self.sized(context) {
            Self::Continue => menu::continue_game(game),
            Self::ContinueLayout(variant) => menu::continue_layout(variant),
            Self::Play(variant) if page == Page::Home => {
                menu::usual_board(variant, context.setup.settings.opponent, game)
            }
            Self::Play(variant) => menu::board(variant, game),
            Self::Copy(variant) => menu::board_to_copy(variant),
            Self::Phone(board) => menu::board_on_phone(board),
            Self::Host(board) => menu::board(Variant::Mancala(board), None),
            Self::Join => menu::join(),
            Self::Lesson(lesson) => menu::lesson(lesson, learning),
            Self::Daily => menu::daily(learning, context.now),
            Self::Puzzle(variant) => menu::puzzles_on(variant, learning),
            Self::Problem(problem) => menu::problem(problem, &context.data.records, game),
            Self::Games => menu::all_games(),
            Self::Progress => menu::progress(),
            Self::Change(Choice::First) if page == Page::Start => {
                menu::first(Name::of(Seats::against(Seat::Remote), context.setup.first).full())
            }
            Self::Change(choice) => context.setup.caption(choice),
            Self::Open(page) => page.caption(context),
            Self::Back => menu::back(),
        }
    }

    /// The heading of the group that it belongs to, on a page that has groups.
    pub(super) fn group(self, context: Context) -> Option<String> {
        match self {
            Self::Open(Page::Phone) => Some(menu::WITH_A_FRIEND.to_owned()),
            Self::Play(Variant::Mancala(_)) => {
                Some(menu::mancala_against(context.setup.settings.opponent))
            }
            Self::Lesson(lesson) => Some(lesson.variant.title()),
            Self::Problem(problem) => Some(menu::chapter(problem)),
            _ => self.variant().map(menu::group),
        }
    }

    /// Where choosing it leads, if that is out of the menu's pages.
    pub(super) fn destination(self, context: Context) -> Option<Destination> {
        let destination = match self.sized(context) {
            Self::Play(variant) | Self::ContinueLayout(variant) => Destination::Board(variant),
            Self::Continue | Self::Problem(_) => match self.game(context) {
                Some(game) => Destination::Saved(game.clone()),
                None => self.fresh_start(context)?,
            },
            Self::Copy(_) => Destination::Editor,
            Self::Phone(board) => Destination::Phone(board),
            Self::Host(board) => Destination::Host(board),
            Self::Join => Destination::Join(None),
            Self::Lesson(lesson) => Destination::Lesson(lesson),
            Self::Daily => Destination::Puzzle(Recipe::daily(context.now.date())),
            Self::Puzzle(variant) => Destination::NextPuzzle(variant),
            Self::Games => Destination::Games(Box::new(GameList::of_saved_games())),
            Self::Progress => Destination::Progress,
            Self::Change(_) | Self::Open(_) | Self::Back => return None,
        };
        Some(destination)
    }

    /// A new game, even though there may be one to go back to.
    pub(super) fn fresh_start(self, context: Context) -> Option<Destination> {
        match self.sized(context) {
            Self::Play(variant) => Some(Destination::Fresh(variant)),
            Self::Problem(problem) => Some(Destination::New(Game::solitaire(problem.start).into())),
            _ => None,
        }
    }

    /// The keys that act on it.
    pub(super) fn offers(self) -> Vec<Offer> {
        match self {
            Self::Continue => vec![(Action::Choose, "resume"), keys::REVIEW, keys::SHARE],
            Self::ContinueLayout(_) => vec![(Action::Choose, "resume")],
            Self::Play(_) => vec![(Action::Choose, "play"), (Action::New, "new game")],
            Self::Problem(_) => vec![(Action::Choose, "play"), (Action::New, "start over")],
            Self::Copy(_) | Self::Phone(_) => vec![(Action::Choose, "set out")],
            Self::Host(_) => vec![(Action::Choose, "invite")],
            Self::Lesson(_) | Self::Daily | Self::Puzzle(_) => vec![(Action::Choose, "start")],
            Self::Join | Self::Games | Self::Progress | Self::Open(_) | Self::Back => {
                vec![(Action::Choose, "open")]
            }
            Self::Change(_) => vec![(Action::Choose, "change")],
        }
    }
}

/// The unfinished game on the problem's board, if it is of this problem.
fn attempt_at<'a>(problem: &'static Problem, context: Context<'a>) -> Option<&'a AnyGame> {
    let board = Variant::Pegs(problem.start.board());
    let saved = context.data.game_on(board)?;
    let is_this_problem = matches!(saved, AnyGame::Pegs(game) if game.problem() == Some(problem));
    is_this_problem.then_some(saved)
}

/// A puzzle is always against the computer, whoever the chosen opponent is.
fn puzzle_picture(variant: Variant, context: Context) -> Picture {
    match context.setup.picture(variant) {
        Picture::Mancala(position, _) => Picture::Mancala(position, Seats::against(Seat::CLASSIC)),
        pegs => pegs,
    }
}
