//! A question for the coach, and the way that it travels to the thread that searches.

use std::any::Any;
use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use super::{Coach, Coached, Coaches};
use crate::game::{Plain, Variant};
use crate::search::Budget;

/// How long a search goes on before the rest is said to be unknown.
pub(super) const USUAL_PATIENCE: Duration = Duration::from_secs(10);
/// The same, where the player is kept waiting for something that they did not ask for.
pub(super) const HURRIED_PATIENCE: Duration = Duration::from_secs(3);

pub trait Question: Plain {
    type Game: Coached;
    type Answer: Debug + Send + Sync + 'static;

    fn board(&self) -> Variant;

    /// Tells `progress` what is known so far, each time that there is more.
    fn answer(
        &self,
        coach: &mut Coach<Self::Game>,
        budget: &mut Budget,
        progress: &mut dyn FnMut(Self::Answer),
    ) -> Self::Answer;

    /// How long to search. With `is_hurried`, nothing else can happen meanwhile.
    fn patience(&self, is_hurried: bool) -> Duration;

    /// Whether the answer must be the same on every run, and so be found on one thread.
    fn must_repeat(&self) -> bool {
        false
    }

    /// Whether the answer may be a fuller one for the tables that earlier runs have kept.
    fn may_use_cache(&self) -> bool {
        true
    }
}

/// A question of any type, as an effect or a channel carries it.
#[derive(Clone, Debug)]
pub struct AnyQuestion(Arc<dyn DynQuestion>);

/// The answer to a question of any type. Whoever asked knows which, and says so to `to`.
#[derive(Clone, Debug)]
pub struct AnyAnswer {
    answer: Arc<dyn Any + Send + Sync>,
    /// Whether the search has ended, so that no better answer is to come.
    pub is_final: bool,
}

impl AnyQuestion {
    pub fn new(question: impl Question) -> Self {
        Self(Arc::new(question))
    }

    /// Hands `report` each answer as it improves. The last one is final.
    pub fn answer(
        &self,
        coaches: &mut Coaches,
        budget: &mut Budget,
        mut report: impl FnMut(AnyAnswer),
    ) {
        self.0.report(coaches, budget, &mut report);
    }

    pub fn patience(&self, is_hurried: bool) -> Duration {
        self.0.time_limit(is_hurried)
    }

    pub fn must_repeat(&self) -> bool {
        self.0.is_repeatable()
    }

    pub fn may_use_cache(&self) -> bool {
        self.0.allows_cache()
    }
}

impl PartialEq for AnyQuestion {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl AnyAnswer {
    /// A final answer that a test gives in the coach's place.
    #[cfg(test)]
    pub fn given<Q: Question>(answer: Q::Answer) -> Self {
        Self {
            answer: Arc::new(answer),
            is_final: true,
        }
    }
    /// The answer, if it is one to a question of type `Q`.
    pub fn to<Q: Question>(&self) -> Option<&Q::Answer> {
        self.answer.downcast_ref()
    }
}

/// [`Question`] without its types, which a trait object cannot have.
trait DynQuestion: Any + Debug + Send + Sync {
    fn report(&self, coaches: &mut Coaches, budget: &mut Budget, report: &mut dyn FnMut(AnyAnswer));
    fn time_limit(&self, is_hurried: bool) -> Duration;
    fn is_repeatable(&self) -> bool;
    fn allows_cache(&self) -> bool;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<Q: Question> DynQuestion for Q {
    fn report(
        &self,
        coaches: &mut Coaches,
        budget: &mut Budget,
        report: &mut dyn FnMut(AnyAnswer),
    ) {
        let wrapped = |answer: Q::Answer, is_final| AnyAnswer {
            answer: Arc::new(answer),
            is_final,
        };
        let coach = coaches.on(self.board());
        let last = self.answer(coach, budget, &mut |so_far| report(wrapped(so_far, false)));
        report(wrapped(last, true));
    }

    fn time_limit(&self, is_hurried: bool) -> Duration {
        self.patience(is_hurried)
    }

    fn is_repeatable(&self) -> bool {
        self.must_repeat()
    }

    fn allows_cache(&self) -> bool {
        self.may_use_cache()
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}
