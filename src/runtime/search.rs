//! The thread that searches, so that the screen never waits.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;

use super::Event;
use crate::coach::{Coach, Question};
use crate::search::Budget;

pub(super) struct Searcher {
    events: Sender<Event>,
    is_hurried: bool,
    /// The thread starts with the first question, so a game that asks none pays nothing for it.
    questions: Option<Sender<(Question, Arc<AtomicBool>)>>,
    cancel: Arc<AtomicBool>,
}

impl Searcher {
    pub fn new(events: Sender<Event>, is_hurried: bool) -> Self {
        Self {
            events,
            is_hurried,
            questions: None,
            cancel: Arc::default(),
        }
    }

    /// Cancels the search under way, and starts this one if there is one.
    pub fn ask(&mut self, question: Option<Question>) {
        std::mem::take(&mut self.cancel).store(true, Ordering::Relaxed);
        if let Some(question) = question {
            let questions = self
                .questions
                .get_or_insert_with(|| spawn(self.events.clone(), self.is_hurried));
            let _ = questions.send((question, self.cancel.clone()));
        }
    }
}

fn spawn(events: Sender<Event>, is_hurried: bool) -> Sender<(Question, Arc<AtomicBool>)> {
    let (sender, questions) = mpsc::channel::<(Question, Arc<AtomicBool>)>();
    thread::spawn(move || {
        let mut coach = Coach::default();
        for (question, cancelled) in questions {
            let limit = question.patience(is_hurried);
            let threads = if question.must_repeat() {
                NonZeroUsize::MIN
            } else {
                NonZeroUsize::MAX
            };
            let mut budget = Budget::time(limit)
                .on_threads(threads)
                .cancelled_by(cancelled.clone());
            coach.answer(&question, &mut budget, |answer| {
                let _ = events.send(Event::Answer(
                    Box::new(question.clone()),
                    Box::new(answer),
                    cancelled.clone(),
                ));
            });
        }
    });
    sender
}
