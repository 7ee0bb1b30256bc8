//! The line mode: the same app, typed and read a line at a time. It holds no rules and does no I/O.

mod help;
mod reading;

use reading::Wish;

use crate::app::{
    Action, App, Editor, Effect, Entry, GameList, Key, Menu, Message, Model, Table, Target,
    is_offered, keys,
};
use crate::game::{Game, Position, Variant};
use crate::pegs;
use crate::text::{
    Note, Tone, advice, diagram, drill, editing, games, line, prompt, records, review, story, words,
};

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
    position: Option<Position>,
    /// Of the menu, or of the board in the editor.
    rows: Vec<String>,
    advice: Vec<String>,
    best_line: Vec<String>,
}

pub enum Response {
    Send(Message),
    Print(Vec<String>),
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
                // A hint that is asked for again is said again.
                if action == Action::Hint && !self.told.advice.is_empty() {
                    self.told.advice.remove(0);
                }
                if action == Action::Review {
                    self.review.clear();
                }
                Message::Key(Key::Action(action))
            }
            Wish::Choose(text) => Message::Typed(text),
            Wish::GoTo(index) => Message::Click(Target::Ply(index)),
            Wish::Help => return Response::Print(help::lines(app, self.audience)),
            Wish::Board => return Response::Print(self.board(app)),
            Wish::Moves => return Response::Print(line::moves(app.model.game())),
            Wish::Nothing => return Response::Print(Vec::new()),
            Wish::Refused(note) => {
                self.refuse(&note);
                return Response::Print(Vec::new());
            }
        };
        self.told.notice = None;
        Response::Send(message)
    }

    pub fn refuse(&mut self, reason: &Note) {
        self.refusal = Some(reason.full().to_owned());
    }

    /// What an update did.
    pub fn report(&mut self, app: &App, effects: &[Effect], answers_line: bool) -> Vec<String> {
        let mut lines = Vec::new();
        if effects.contains(&Effect::Opened) {
            self.told = Told::default();
            lines = self.introduce(app);
        }
        if app.notice != self.told.notice {
            self.told.notice.clone_from(&app.notice);
            match &app.notice {
                Some(notice)
                    if answers_line
                        && notice.tone == Tone::Bad
                        && !effects.contains(&Effect::Opened) =>
                {
                    self.refuse(notice)
                }
                notice => lines.extend(notice.iter().map(|notice| notice.full().to_owned())),
            }
        }
        if let Model::Play(play) = &app.model {
            let note = play
                .line_basis()
                .map(|basis| advice::best_line(Some(basis)).full().to_owned());
            lines.extend(news(&mut self.told.best_line, Vec::from_iter(note)));
        }
        for effect in effects {
            if let (&Effect::Announce(event), Some(game)) = (effect, app.model.game()) {
                self.told.position = None;
                lines.push(story::event(game, event).full().to_owned());
            } else if let Effect::Copy(command) = effect {
                lines.push(command.clone());
            }
        }
        lines
    }

    /// What to say as a screen opens.
    fn introduce(&mut self, app: &App) -> Vec<String> {
        let mut sentences = match &app.model {
            Model::Menu(_) | Model::Games(_) | Model::Drill(_) => Vec::new(),
            model => Vec::from_iter(line::heading(model.variant(), model.game())),
        };
        if !self.has_greeted {
            self.has_greeted = true;
            sentences.push(line::GREETING.to_owned());
        }
        let invitation = match &app.model {
            Model::Play(play) => play.invitation(app.context()),
            Model::Start(start) => start.invitation(app.context()),
            _ => None,
        };
        let opening = (!sentences.is_empty()).then(|| sentences.join(" "));
        opening
            .into_iter()
            .chain(invitation.map(|note| note.full().to_owned()))
            .collect()
    }

    /// What to say once the app is waiting for a line.
    pub fn ask(&mut self, app: &App) -> Vec<String> {
        let choices = choices(app);
        if let Some(refusal) = self.refusal.take() {
            return vec![format!("{refusal} {choices}")];
        }
        let position = position(app);
        let is_new = self.told.position != position;
        self.told.position = position;
        let mut lines = self.changes(app, is_new);
        if let Model::Review(screen) = &app.model {
            let whole = review::lines(&screen.game, &screen.review);
            if self.review != whole {
                self.review.clone_from(&whole);
                return [whole, vec![choices]].concat();
            }
        }
        let status = app.model.screen().status(app.context());
        let said = |notes: &[Note]| {
            notes
                .iter()
                .map(|note| note.full().to_owned())
                .collect::<Vec<_>>()
        };
        if let Model::Review(_) | Model::Drill(_) = &app.model {
            let prompt = if status.lesson.is_empty() {
                &status.prompt
            } else {
                &status.lesson
            };
            let notes = [&status.happened, prompt, &status.coach, &status.why]
                .map(|it| said(it))
                .concat();
            // A task is not said again after each move towards it.
            if is_new && mover(app).is_none() {
                self.told.advice.clear();
            }
            lines.extend(news(&mut self.told.advice, notes));
        } else if !matches!(
            app.model,
            Model::Menu(_) | Model::Games(_) | Model::Editor(_)
        ) {
            let is_over = app.model.game().is_some_and(Game::is_over);
            lines.extend(
                said(&status.prompt)
                    .into_iter()
                    .filter(|_| is_over && is_new),
            );
            lines.extend(self.coaching(app, said(&[status.coach, status.why].concat()), is_new));
        }
        lines.push(match &app.model {
            Model::Start(_) => said(&status.prompt).join(" "),
            _ => match mover(app) {
                Some(table) if table.cursor.in_hand.is_none() => {
                    prompt::typed_turn(&table.game).full().to_owned()
                }
                Some(_) => said(&status.prompt).join(" "),
                None => choices,
            },
        });
        lines
    }

    /// What has changed on the board or in the menu, where no event has told of it.
    fn changes(&mut self, app: &App, is_new: bool) -> Vec<String> {
        let mut rows = self.board(app);
        match (&app.model, self.audience) {
            (Model::Menu(_), _) => {
                if self.told.rows.first() != rows.first() {
                    self.told.rows.clear();
                }
                news(&mut self.told.rows, rows)
            }
            (Model::Games(_), _) if self.told.rows == rows => Vec::new(),
            (Model::Games(_), _) => {
                self.told.rows.clone_from(&rows);
                rows
            }
            (Model::Editor(editor), audience) => {
                if audience == Audience::Eye && is_new {
                    self.told.rows.clear();
                }
                if let Editor::Marbles(editor) = editor {
                    rows.push(
                        editing::sides(&editor.draft, editor.opponent)
                            .shortened(1)
                            .to_owned(),
                    );
                }
                news(&mut self.told.rows, rows)
            }
            (Model::Start(start), audience) if is_new && !start.is_aiming => {
                if audience == Audience::Ear {
                    rows.clear();
                }
                rows.into_iter()
                    .chain(advice::hopeless_list(
                        start.board(),
                        &start.hopeless(app.context()),
                    ))
                    .collect()
            }
            (Model::Drill(drill), _) if is_new && drill.is_asking() && drill.is_at_start() => {
                let (heading, place) = drill.title();
                let marked = app.model.screen().marking(app.context()).warnings;
                let marked: Vec<_> = marked
                    .into_iter()
                    .filter_map(|it| {
                        if let Target::Label(label) = it {
                            Some(label)
                        } else {
                            None
                        }
                    })
                    .collect();
                self.told.advice.clear();
                rows.insert(0, format!("{heading}, {place}."));
                rows.extend((!marked.is_empty()).then(|| line::marked(marked)));
                rows
            }
            (_, Audience::Eye) if is_new => rows,
            _ => Vec::new(),
        }
    }

    /// The coach's notes and its ranking, as far as they are new.
    fn coaching(&mut self, app: &App, mut notes: Vec<String>, is_new: bool) -> Vec<String> {
        let answer = app.context().answer.filter(|_| app.setup.settings.coach);
        notes.extend(answer.into_iter().flat_map(advice::ranking));
        if is_new {
            self.told.advice.clear();
        }
        news(&mut self.told.advice, notes)
    }

    /// The whole of what is on show.
    fn board(&self, app: &App) -> Vec<String> {
        match (&app.model, position(app)) {
            (Model::Menu(menu), _) => self.entries(menu, app),
            (Model::Games(list), _) => game_list(list),
            (_, position) => {
                let opponent = app.model.opponent();
                position
                    .iter()
                    .flat_map(|it| self.audience.show(it, opponent))
                    .collect()
            }
        }
    }

    fn entries(&self, menu: &Menu, app: &App) -> Vec<String> {
        let mut lines = vec![format!("{}:", menu.page.title(app.context()))];
        match self.audience {
            _ if !menu.is_text() => {}
            Audience::Eye => lines.extend(records::table(&app.keeper.data.records)),
            Audience::Ear => lines.extend(records::sentences(&app.keeper.data.records)),
        }
        // By number, with Continue first and Back last.
        let mut entries = menu.entries.clone();
        entries.sort_unstable_by_key(|&(label, entry)| {
            (entry == Entry::Open(menu.page.parent()), label.0)
        });
        for (label, entry) in entries {
            let mut caption = menu.caption(entry, app.context());
            caption.name = match entry {
                Entry::Lesson(lesson) => drill::lesson(lesson),
                _ => entry.variant().map_or(caption.name, Variant::title),
            };
            // What a new game's entry says below the menu is about keys.
            let is_fresh = entry.variant().is_some() && entry.game(app.context()).is_none();
            lines.push(line::entry(
                label,
                &caption,
                !is_fresh && !matches!(entry, Entry::Lesson(_)),
            ));
        }
        lines
    }
}

impl Audience {
    /// A position: drawn beside its labels, or read out row by row.
    fn show(self, position: &Position, opponent: Option<crate::mancala::Opponent>) -> Vec<String> {
        let mut lines = match self {
            Self::Eye => [
                vec![String::new()],
                diagram::beside_labels(position, opponent),
                vec![String::new()],
            ]
            .concat(),
            Self::Ear => line::rows(position, opponent),
        };
        lines.extend(line::if_swept(position, opponent));
        lines
    }
}

fn game_list(list: &GameList) -> Vec<String> {
    let title = list.file.as_deref().unwrap_or(games::TITLE);
    let total = games::total(list.shown.len(), list.games.len());
    let mut lines = vec![format!("{title}, {total}:")];
    for &place in list.page() {
        let listed = &list.games[place];
        let explains = !list.is_saved_games() || listed.game.as_ref().is_ok_and(Game::is_over);
        lines.push(line::entry(
            GameList::label(place),
            &list.caption(listed),
            explains,
        ));
    }
    lines
}

/// Of `now`, the lines that were not among those `told` last time.
fn news(told: &mut Vec<String>, now: Vec<String>) -> Vec<String> {
    let lines = now
        .iter()
        .filter(|line| !told.contains(line))
        .cloned()
        .collect();
    *told = now;
    lines
}

fn position(app: &App) -> Option<Position> {
    match &app.model {
        Model::Menu(_) => None,
        Model::Start(start) => Some(Position::Pegs(start.full)),
        Model::Editor(editor) => Some(editor.picture()),
        model => model.game().map(|game| *game.now()),
    }
}

/// The game, if a move in it is what is asked for.
fn mover(app: &App) -> Option<&Table> {
    let is_asked = match &app.model {
        Model::Play(play) => play.is_waiting(),
        Model::Drill(drill) => drill.is_asking(),
        _ => false,
    };
    app.model.table().filter(|_| is_asked)
}

/// What may be typed now.
fn choices(app: &App) -> String {
    match &app.model {
        Model::Menu(menu) => {
            let mut numbers: Vec<_> = menu.entries.iter().map(|(label, _)| label.0).collect();
            numbers.sort_unstable();
            match numbers[..] {
                [0, .., highest @ (12..)] => line::choose_up_to(highest),
                _ => line::choose(numbers),
            }
        }
        Model::Games(list) if list.is_asking => {
            let status = app.model.screen().status(app.context());
            let question = status.prompt.iter().map(Note::full);
            words::joined(question.chain([games::YES_OR_NO]), " ")
        }
        Model::Games(list) if list.is_saved_games() => games::SAVED_CHOICES.to_owned(),
        Model::Games(_) => games::FILE_CHOICES.to_owned(),
        Model::Review(_) => line::REVIEWING.to_owned(),
        Model::Play(_) | Model::Drill(_) => {
            match mover(app).map(|table| (table.game.now(), table.cursor.in_hand)) {
                Some((Position::Pegs(position), Some(peg))) => {
                    line::choose(position.jumps_from(peg).map(pegs::Jump::to))
                }
                Some((position, _)) => line::choose(position.legal_moves()),
                None if matches!(&app.model, Model::Drill(drill) if drill.is_solved()) => {
                    let can_share = is_offered(&app.offers(), Action::Share);
                    if can_share {
                        line::SOLVED_PUZZLE
                    } else {
                        line::SOLVED
                    }
                    .to_owned()
                }
                None if app.model.play().is_none() => line::MISSED.to_owned(),
                None => {
                    line::type_one_of(app.offers().iter().filter_map(|offer| keys::word(offer.0)))
                }
            }
        }
        Model::Editor(Editor::Marbles(editor)) => editing::typed_question(
            editor.draft.picture().board(),
            editor.cursor,
            editor.opponent,
        ),
        Model::Editor(Editor::Pegs(editor)) if editor.is_aiming => {
            prompt::finishing_hole(editor.position.board())
                .full()
                .to_owned()
        }
        Model::Editor(Editor::Pegs(_)) => line::EDITING.to_owned(),
        Model::Start(_) => line::choose_hole(app.model.screen().highest_label()),
    }
}

#[cfg(test)]
mod tests;
