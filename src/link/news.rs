//! What a friend's report adds to the game that this side has, one thing at a time.

use std::cmp::Ordering;

use super::Report;
use crate::game::{
    Command, Game, GameId, History, Mancala, Meeting, Move, Player, Question, Rules, Seat, Seats,
    Terms, Wish,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News<R: Rules> {
    /// The friend has the game, for the first time.
    Joined,
    /// To this side's question.
    Answer {
        is_yes: bool,
    },
    /// A legal move, on the friend's own turn.
    Move(R::Move),
    /// The friend gave up when this many moves stood. Any of ours since then came too late.
    Resigned {
        moves: usize,
    },
    KnowsEnd,
    Question(Question),
    /// A question that the game has overtaken, so that the answer is no.
    LateQuestion(Question),
    /// The friend's game has what only this side could have added. One of the two has lost a save, or
    /// is cheating.
    Disagreement,
    /// The friend's next move is against the rules.
    IllegalMove,
}

/// The first thing in the report that the game does not have yet.
pub fn news<R: Rules>(game: &Game<R>, report: &Report) -> Option<News<R>> {
    let meeting = game.meeting.as_deref()?;
    if !meeting.has_joined {
        return Some(News::Joined);
    }
    // An answer may begin the next stage, so it comes before the moves.
    if let (Some(question), Some(answer)) = (meeting.question, report.answer)
        && answer.number == question.number
    {
        return Some(News::Answer {
            is_yes: answer.is_yes,
        });
    }
    match report.stage.cmp(&meeting.stage) {
        // It was sent before our own answer reached them.
        Ordering::Less => None,
        Ordering::Greater => Some(News::Disagreement),
        Ordering::Equal => next_move(game, report)
            .or_else(|| ending(game, meeting, report))
            .or_else(|| question(game, meeting, report)),
    }
}

fn next_move<R: Rules>(game: &Game<R>, report: &Report) -> Option<News<R>> {
    let theirs = report.moves();
    let ours = game.history().played();
    if ours
        .iter()
        .zip(&theirs)
        .any(|(step, code)| step.code() != *code)
    {
        return Some(News::Disagreement);
    }
    let code = theirs.get(ours.len())?;
    match game.seat_to_move() {
        Some(Seat::Remote) => {
            Some(legal_move(game.history(), code).map_or(News::IllegalMove, News::Move))
        }
        Some(_) => Some(News::Disagreement),
        None => None,
    }
}

fn legal_move<R: Rules>(history: &History<R>, code: &str) -> Option<R::Move> {
    history
        .legal_moves()
        .into_iter()
        .find(|step| step.code() == code)
}

fn ending<R: Rules>(game: &Game<R>, meeting: &Meeting, report: &Report) -> Option<News<R>> {
    let friend = game.player_in(Seat::Remote)?;
    if report.resigned() == Some(friend) && game.resigned().is_none() {
        // A resignation takes back none of the friend's own moves.
        let after_their_last = before_friends_last_move(game).map_or(0, |moves| moves + 1);
        let moves = report.moves().len().max(after_their_last);
        return Some(News::Resigned { moves });
    }
    if report.resigned() == Some(friend.other()) && game.resigned().is_none() {
        return Some(News::Disagreement);
    }
    let has_whole_ending =
        report.is_over && (game.resigned().is_none() || report.resigned.is_some());
    (game.is_over() && has_whole_ending && !meeting.friend_knows_end).then_some(News::KnowsEnd)
}

fn question<R: Rules>(game: &Game<R>, meeting: &Meeting, report: &Report) -> Option<News<R>> {
    let question = report
        .question
        .filter(|&question| !meeting.has_answered(question))?;
    let still_applies = match question.wish {
        Wish::TakeBack(moves) => !game.is_over() && before_friends_last_move(game) == Some(moves),
        Wish::Coach => !game.is_over(),
        Wish::Rematch => game.is_over(),
    };
    if still_applies && question.stage == meeting.stage {
        Some(News::Question(question))
    } else {
        Some(News::LateQuestion(question))
    }
}

fn before_friends_last_move<R: Rules>(game: &Game<R>) -> Option<usize> {
    let plies = game.history().plies();
    let theirs = plies.filter(|ply| game.seat(ply.player) == Seat::Remote);
    theirs.last().map(|ply| ply.index)
}

/// The next game of a meeting: the same start, with the seats swapped.
pub fn rematch<R: Rules>(game: &Game<R>) -> Game<R> {
    let mut next = Game::new(History::new(*game.start()), with_seats_swapped(game));
    next.meeting.clone_from(&game.meeting);
    if let Some(meeting) = &mut next.meeting {
        meeting.stage.rematches = meeting.stage.rematches.saturating_add(1);
        meeting.allows_coach = false;
        meeting.friend_knows_end = false;
    }
    next
}

fn with_seats_swapped<R: Rules>(game: &Game<R>) -> R::Terms {
    let mut terms = game.terms;
    for player in Player::BOTH {
        R::change_seat(&mut terms, player, game.seat(player.other()));
    }
    terms
}

/// A guest's game, from the host's first report. `None` unless the rules accept all of it.
pub fn join(meeting: GameId, report: &Report) -> Option<Game<Mancala>> {
    let terms = Terms {
        seats: Seats {
            one: Seat::Remote,
            two: Seat::Person,
        },
        seed: 0,
        is_dealt: report.start.is_dealt,
    };
    let mut game = Game::new(History::new(report.start.position()?), terms);
    game.meeting = Some(Box::new(Meeting::new(meeting)));
    as_reported(&game, report)
}

/// A new game that is all as the friend has it, our own moves too. `None` if the rules refuse it.
pub fn as_reported<R: Rules>(game: &Game<R>, report: &Report) -> Option<Game<R>> {
    let ours = game.meeting.as_deref()?;
    let mut history = History::new(*game.start());
    for code in report.moves() {
        history.play(legal_move(&history, code)?).ok()?;
    }
    let has_same_seats = ours
        .stage
        .rematches
        .abs_diff(report.stage.rematches)
        .is_multiple_of(2);
    let terms = if has_same_seats {
        game.terms
    } else {
        with_seats_swapped(game)
    };
    let mut theirs = Game::new(history, terms);
    if let Some(player) = report.resigned() {
        theirs.apply(Command::Resign(player)).ok()?;
    }
    let last_answered = report.answer.map_or(0, |answer| answer.number);
    theirs.meeting = Some(Box::new(Meeting {
        has_joined: true,
        stage: report.stage,
        questions_asked: last_answered.max(ours.questions_asked),
        answer: ours.answer,
        ..Meeting::new(ours.id.clone())
    }));
    Some(theirs)
}
