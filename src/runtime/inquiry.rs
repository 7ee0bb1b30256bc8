//! The conversation with the terminal: what it can show, and whether it is keeping up.
//!
//! Over ssh, a write returns long before the terminal has the bytes. So each large picture is
//! followed by a question, and frames are dropped while the answers lag behind.

use std::time::{Duration, Instant};

use crate::ui::PixelSize;
use crate::ui::graphics::{self, Answer, Findings, Graphics, Protocol, Surroundings};

/// The first frame waits this long for the answers. Any that come later still count.
const FIRST_FRAME_PATIENCE: Duration = Duration::from_millis(80);
/// One large picture may be on its way while the terminal draws another.
const MOST_UNCONFIRMED: u32 = 2;
/// An answer that takes longer has been lost.
const CONFIRMATION_PATIENCE: Duration = Duration::from_secs(5);

pub struct Inquiry {
    /// The protocol that `--graphics` insists on.
    forced: Option<Protocol>,
    may_ask: bool,
    has_asked: bool,
    findings: Findings,
    /// The size of a cell as the system last gave it. The terminal's own answer counts for more.
    system_cell: Option<PixelSize>,
    tells_its_cell: bool,
    /// Whether the terminal says that it is well, when it is asked.
    confirms: bool,
    unconfirmed: u32,
    last_asked_at: Instant,
}

impl Inquiry {
    pub fn new(forced: Option<Protocol>, surroundings: &Surroundings) -> Self {
        Self {
            forced,
            // The Windows console would pass the answers on as keys.
            may_ask: cfg!(unix) && !surroundings.must_not_be_asked,
            has_asked: false,
            findings: Findings::new(surroundings),
            system_cell: None,
            tells_its_cell: false,
            confirms: false,
            unconfirmed: 0,
            last_asked_at: Instant::now(),
        }
    }

    /// The questions to send, the first time that pictures are wanted.
    pub(super) fn first_questions(&mut self) -> Option<&'static str> {
        if self.has_asked || !self.may_ask {
            return None;
        }
        self.has_asked = true;
        self.last_asked_at = Instant::now();
        Some(graphics::QUESTIONS)
    }

    /// The question to send after a large picture.
    pub(super) fn confirmation(&mut self) -> &'static str {
        if !self.confirms {
            return "";
        }
        if self.last_asked_at.elapsed() > CONFIRMATION_PATIENCE {
            self.unconfirmed = 0;
        }
        self.unconfirmed += 1;
        self.last_asked_at = Instant::now();
        graphics::ARE_YOU_WELL
    }

    /// The last question never reached the terminal.
    pub(super) fn withdraw_confirmation(&mut self) {
        self.unconfirmed = self.unconfirmed.saturating_sub(1);
    }

    /// The window has changed, and so may its font have. Returns any questions to send.
    pub(super) fn measure_again(&mut self, system_cell: Option<PixelSize>) -> String {
        if let Some(cell) = system_cell
            && system_cell != self.system_cell
        {
            self.findings.note_cell(cell);
        }
        self.system_cell = system_cell;
        if self.tells_its_cell {
            format!("{}{}", graphics::HOW_LARGE_IS_A_CELL, self.confirmation())
        } else {
            String::new()
        }
    }

    pub(super) fn note(&mut self, answer: Answer) {
        match answer {
            Answer::Cell(_) => self.tells_its_cell = true,
            Answer::Well => {
                self.confirms = true;
                self.unconfirmed = self.unconfirmed.saturating_sub(1);
            }
            _ => {}
        }
        self.findings.note(answer);
    }

    pub(super) fn graphics(&self) -> Option<Graphics> {
        self.findings.graphics(self.forced)
    }

    /// If the next frame should wait for an answer, the time at which to give up on that.
    pub(super) fn holds_frames_until(&self) -> Option<Instant> {
        self.waits_until(MOST_UNCONFIRMED)
    }

    /// If an answer is still to come, the time at which to give up on it. Were the app to leave
    /// before then, the shell would take it for keys.
    pub(super) fn expects_answer_until(&self) -> Option<Instant> {
        self.waits_until(1)
    }

    fn waits_until(&self, unconfirmed: u32) -> Option<Instant> {
        let patience = if self.unconfirmed >= unconfirmed {
            CONFIRMATION_PATIENCE
        } else if self.has_asked && !self.findings.are_complete {
            FIRST_FRAME_PATIENCE
        } else {
            return None;
        };
        Some(self.last_asked_at + patience).filter(|&until| until > Instant::now())
    }
}
