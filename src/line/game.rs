//! What is said on each screen of a game, before a line is read.

use super::{Audience, Narrated, Narrator, choices, in_full};
use crate::app::screen::{Drill, Review, Table};
use crate::app::{App, Screen, Status};
use crate::text::{advice, line, review};

/// What is said as the screen opens. An exercise has a title of its own instead.
pub fn heading<R: Narrated>(screen: &Screen<R>) -> Option<String> {
    match screen {
        Screen::Start(_) | Screen::Edit(_) => Some(line::board_heading(screen.picture().variant())),
        Screen::Play(_) | Screen::Review(_) => screen.game().map(line::game_heading),
        Screen::Drill(_) => None,
    }
}

/// The table, if a move on it is what is asked for.
pub fn table_awaiting_move<R: Narrated>(screen: &Screen<R>) -> Option<&Table<R>> {
    match screen {
        Screen::Play(play) if play.is_waiting() => Some(&play.table),
        Screen::Drill(drill) if drill.is_asking() => Some(&drill.table),
        _ => None,
    }
}

/// The last line before the player types.
fn question<R: Narrated>(screen: &Screen<R>, status: &Status, app: &App) -> String {
    if let Some(turn) = screen
        .play()
        .and_then(|play| play.dictated_turn(app.context()))
    {
        return format!("{} {}", turn.full(), line::AFTER_THE_PHONE);
    }
    match (screen, table_awaiting_move(screen)) {
        (Screen::Play(play), _) if play.is_asking(app.context()) => choices(app),
        (_, Some(table)) if table.cursor.in_hand.is_none() => {
            R::typed_turn_prompt(&table.game).full().to_owned()
        }
        (_, Some(_)) | (Screen::Start(_), None) => in_full(&status.prompt).join(" "),
        (_, None) => choices(app),
    }
}

impl Narrator {
    pub(super) fn ask_in_game<R: Narrated>(
        &mut self,
        screen: &Screen<R>,
        app: &App,
    ) -> Vec<String> {
        if app.awaits_guest() {
            return vec![choices(app)];
        }
        let mut lines = self.result_news(screen, app);
        let picture = screen.picture();
        let is_new = self.told.picture.replace(picture) != Some(picture);
        if let Screen::Review(review) = screen
            && let Some(whole) = self.whole_review(review)
        {
            lines.extend(whole);
            lines.push(choices(app));
            return lines;
        }

        let status = screen.controls().status(app.context());
        lines.extend(self.board_news(screen, app, is_new));
        match screen {
            Screen::Edit(_) => {}
            Screen::Start(_) | Screen::Play(_) => {
                if screen.play().is_some_and(|play| play.forfeit().is_some()) {
                    lines.extend(in_full(&status.happened));
                }
                lines.extend(self.coaching(screen, &status, app, is_new));
            }
            Screen::Review(_) | Screen::Drill(_) => {
                // A task is not said again after each move towards it.
                if is_new && table_awaiting_move(screen).is_none() {
                    self.told.advice.forget();
                }
                lines.extend(self.teaching(&status));
            }
        }
        lines.push(question(screen, &status, app));
        lines
    }

    /// The last position and the result, if the game has ended and they have not been told.
    pub(super) fn result_news<R: Narrated>(
        &mut self,
        screen: &Screen<R>,
        app: &App,
    ) -> Vec<String> {
        let picture = screen.picture();
        let has_ended = screen.play().is_some_and(|play| play.game().is_over());
        if !has_ended || self.told.picture.replace(picture) == Some(picture) {
            return Vec::new();
        }
        self.told.advice.forget();
        let mut lines = self.board_news(screen, app, true);
        lines.extend(in_full(&screen.controls().status(app.context()).prompt));
        lines
    }

    /// `None` if it has been printed already.
    fn whole_review<R: Narrated>(&mut self, screen: &Review<R>) -> Option<Vec<String>> {
        let whole = review::lines(&screen.game, &screen.findings);
        if self.review == whole {
            return None;
        }
        self.review.clone_from(&whole);
        Some(whole)
    }

    /// What has changed on the board. The ear is spared whatever an event has told it.
    fn board_news<R: Narrated>(
        &mut self,
        screen: &Screen<R>,
        app: &App,
        is_new: bool,
    ) -> Vec<String> {
        let mut rows = self.audience.show(&screen.picture(), app.view());
        match screen {
            Screen::Edit(editor) => {
                if is_new && self.audience == Audience::Eye {
                    self.told.rows.forget();
                }
                rows.extend(R::about_editing(&editor.work));
                return self.told.rows.news(rows);
            }
            _ if !is_new => return Vec::new(),
            Screen::Drill(drill) if drill.is_asking() && drill.is_at_start() => {
                return self.set_exercise(drill, rows);
            }
            _ => {}
        }
        if self.audience == Audience::Ear {
            rows.clear();
        }
        if let Screen::Start(start) = screen {
            rows.extend(R::about_start(start, app.context()));
        }
        rows
    }

    fn set_exercise<R: Narrated>(&mut self, drill: &Drill<R>, board: Vec<String>) -> Vec<String> {
        self.told.advice.forget();
        let title = drill.title();
        let mut lines = vec![format!("{}, {}.", title.heading, title.place)];
        lines.extend(board);
        let marked = drill.marked();
        if !marked.is_empty() {
            lines.push(line::marked(marked));
        }
        lines
    }

    /// The coach's notes and its ranking, as far as they are new.
    fn coaching<R: Narrated>(
        &mut self,
        screen: &Screen<R>,
        status: &Status,
        app: &App,
        is_new: bool,
    ) -> Vec<String> {
        let mut notes = in_full(status.coach.iter().chain(&status.why));
        if app.setup.settings.coach {
            notes.extend(advice::ranking(&screen.ranking(app.context())));
        }
        if is_new {
            self.told.advice.forget();
        }
        self.told.advice.news(notes)
    }

    /// What a review or an exercise has to say, as far as it is new.
    fn teaching(&mut self, status: &Status) -> Vec<String> {
        let main = if status.lesson.is_empty() {
            &status.prompt
        } else {
            &status.lesson
        };
        let notes = [&status.happened, main, &status.coach, &status.why];
        self.told.advice.news(in_full(notes.into_iter().flatten()))
    }
}
