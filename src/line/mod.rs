//! The line mode: the same app, typed and read a line at a time. It holds no rules and does no I/O.

mod choices;
mod game;
mod help;
mod mancala;
mod menu;
mod pegs;
mod reading;

pub use choices::choices;
use reading::Wish;

use crate::app::{
    Action, App, Context, Effect, Key, Message, Model, Playable, Target, with_screen,
};
use crate::game::Picture;
use crate::text::{Note, Tone, advice, diagram, line};
use crate::view::View;

/// What the line mode needs from a game.
pub trait Narrated: Playable {
    /// What is said under the board before the start is chosen.
    fn about_start(_start: &Self::Start, _: Context) -> Option<String> {
        None
    }

    /// What is said under the board in the editor.
    fn about_editing(_work: &Self::Editing) -> Option<String> {
        None
    }

    /// What may be typed in the editor.
    fn editing_choices(work: &Self::Editing) -> String;
}

/// Who is reading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Eye,
    /// Through a screen reader: nothing is drawn, and nothing is repeated unasked.
    Ear,
}

/// Turns typed lines into messages, and what the app then does into lines to print.
pub struct Narrator {
    audience: Audience,
    has_greeted: bool,
    /// Why the last line changed nothing. It is said together with the choices.
    refusal: Option<String>,
    told: Told,
    /// The review that was last printed whole.
    review: Vec<String>,
}

/// What the player has been told since the screen opened, so as not to repeat it.
#[derive(Default)]
struct Told {
    notice: Option<Note>,
    picture: Option<Picture>,
    /// The rows of the menu, or of the board in the editor.
    rows: Said,
    advice: Said,
    best_line: Said,
}

/// The lines that were last said on one subject.
#[derive(Default)]
struct Said(Vec<String>);

pub enum Response {
    Send(Message),
    Print(Vec<String>),
}

impl Said {
    /// Remembers what there is to say now, and returns the lines of it that are new.
    fn news(&mut self, now: Vec<String>) -> Vec<String> {
        let mut news = now.clone();
        news.retain(|line| !self.0.contains(line));
        self.0 = now;
        news
    }

    fn forget(&mut self) {
        self.0.clear();
    }
}

impl Audience {
    /// A position: drawn beside its labels, or read out row by row.
    fn show(self, picture: &Picture, view: View) -> Vec<String> {
        let mut lines = match self {
            Self::Eye => [
                vec![String::new()],
                diagram::beside_labels(picture, view),
                vec![String::new()],
            ]
            .concat(),
            Self::Ear => diagram::read_out(picture),
        };
        lines.extend(diagram::footnote(picture));
        lines
    }
}

fn in_full<'a>(notes: impl IntoIterator<Item = &'a Note>) -> Vec<String> {
    notes
        .into_iter()
        .map(|note| note.full().to_owned())
        .collect()
}

impl Narrator {
    pub fn new(audience: Audience) -> Self {
        Self {
            audience,
            has_greeted: false,
            refusal: None,
            told: Told::default(),
            review: Vec::new(),
        }
    }

    pub fn read(&mut self, typed: &str, app: &App) -> Response {
        let message = match reading::wish(typed, app) {
            Wish::Act(action) => {
                self.expect_to_repeat(action);
                Message::Key(Key::Action(action))
            }
            Wish::Choose(text) => Message::Typed(text),
            Wish::GoTo(index) => Message::Click(Target::Ply(index)),
            Wish::Help => {
                // The help has pushed an exercise's task out of sight.
                self.told.advice.forget();
                return Response::Print(help::lines(app, self.audience));
            }
            Wish::Board => return Response::Print(self.board(app)),
            Wish::Moves => return Response::Print(moves(app)),
            Wish::Nothing => return Response::Print(Vec::new()),
            Wish::Refused(note) => {
                self.refuse(&note);
                return Response::Print(Vec::new());
            }
        };
        self.told.notice = None;
        Response::Send(message)
    }

    /// Whether this line is a move that must be kept until the friend has had their turn.
    pub fn must_wait(&self, typed: &str, app: &App) -> bool {
        app.awaits_friend() && matches!(reading::wish(typed, app), Wish::Choose(_))
    }

    /// A hint or a review that is asked for again is said again.
    fn expect_to_repeat(&mut self, action: Action) {
        match action {
            Action::Hint => self.told.advice.forget(),
            Action::Review => self.review.clear(),
            _ => {}
        }
    }

    pub fn refuse(&mut self, reason: &Note) {
        self.refusal = Some(reason.full().to_owned());
    }

    /// What an update did. `answers_line` is for one that a typed line has caused.
    pub fn report(&mut self, app: &App, effects: &[Effect], answers_line: bool) -> Vec<String> {
        let has_opened = effects.contains(&Effect::Opened);
        let mut lines = Vec::new();
        if has_opened {
            self.told = Told::default();
            lines = self.introduce(app);
        }
        if app.notice != self.told.notice {
            self.told.notice.clone_from(&app.notice);
            match &app.notice {
                Some(notice) if notice.tone == Tone::Bad && answers_line && !has_opened => {
                    self.refuse(notice)
                }
                notice => lines.extend(in_full(notice)),
            }
        }
        if let Some(Some(basis)) =
            with_screen!(&app.model, screen => screen.play().map(|play| play.line_basis()))
        {
            let note = basis.map(|basis| advice::best_line(Some(basis)));
            lines.extend(self.told.best_line.news(in_full(&note)));
        }
        for effect in effects {
            match effect {
                Effect::Announce(note) => {
                    self.told.picture = None;
                    lines.push(note.full().to_owned());
                }
                Effect::Remark(note) => lines.push(note.full().to_owned()),
                Effect::Copy(command) => lines.push(command.clone()),
                _ => {}
            }
        }
        lines
    }

    /// What to say as a screen opens.
    fn introduce(&mut self, app: &App) -> Vec<String> {
        let heading = with_screen!(&app.model, screen => game::heading(screen));
        let mut sentences = Vec::from_iter(heading.flatten());
        if !self.has_greeted {
            self.has_greeted = true;
            sentences.push(line::GREETING.to_owned());
        }
        let mut lines = Vec::new();
        if !sentences.is_empty() {
            lines.push(sentences.join(" "));
        }
        let invitation = with_screen!(&app.model, screen => screen.invitation(app.context()));
        lines.extend(in_full(&invitation.flatten()));
        lines
    }

    /// What must not be held back while a search runs.
    pub fn before_waiting(&mut self, app: &App) -> Vec<String> {
        with_screen!(&app.model, screen => self.result_news(screen, app)).unwrap_or_default()
    }

    /// What to say once the app is waiting for a line.
    pub fn ask(&mut self, app: &App) -> Vec<String> {
        if let Some(refusal) = self.refusal.take() {
            return vec![format!("{refusal} {}", choices(app))];
        }
        match &app.model {
            Model::Menu(menu) => self.ask_in_menu(menu, app),
            Model::Mancala(screen) => self.ask_in_game(screen, app),
            Model::Pegs(screen) => self.ask_in_game(screen, app),
        }
    }

    /// The whole of what is on show.
    fn board(&self, app: &App) -> Vec<String> {
        match &app.model {
            Model::Menu(shown) => menu::rows(shown, app, self.audience),
            Model::Mancala(screen) => self.audience.show(&screen.picture(), app.view()),
            Model::Pegs(screen) => self.audience.show(&screen.picture(), app.view()),
        }
    }
}

fn moves(app: &App) -> Vec<String> {
    let moves = with_screen!(&app.model, screen => screen.game().map(line::moves));
    moves
        .flatten()
        .unwrap_or_else(|| vec![line::NO_MOVES.to_owned()])
}

#[cfg(test)]
mod tests;
