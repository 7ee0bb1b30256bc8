//! Each board's ladder. The skills are chosen to space its levels evenly, and the scores are what
//! `cargo bench --bench opponents` then measured.

use super::skill::Skill;
use crate::mancala::Board;

pub(super) struct Ladder {
    /// Of levels 1 to 9.
    pub skills: [Skill; 9],
    /// The percentage that each of levels 2 to 10 scores against the one below.
    pub scores: [u8; 9],
    pub easy: Meeting,
    pub classic: Meeting,
    pub hard: Meeting,
}

/// The percentage that a named computer scores against the level that is nearest to it.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub score: u8,
    pub level: usize,
}

const fn skill(nodes: u64, haste: u8, notices: u8) -> Skill {
    Skill {
        nodes,
        haste,
        notices,
    }
}

const fn against(level: usize, score: u8) -> Meeting {
    Meeting { score, level }
}

impl Ladder {
    /// Kalah of another size has the ladder of the usual size, and a new rule set has Kalah's.
    pub fn of(board: Board) -> &'static Self {
        match board.in_usual_size() {
            Board::Cross => &CROSS,
            Board::EmptyCapture => &EMPTY_CAPTURE,
            Board::Avalanche => &AVALANCHE,
            Board::Oware => &OWARE,
            Board::Toguz => &TOGUZ,
            Board::Bestemshe => &BESTEMSHE,
            Board::Mangala => &MANGALA,
            _ => &KALAH,
        }
    }
}

const CROSS: Ladder = Ladder {
    skills: [
        skill(0, 100, 0),
        skill(0, 100, 20),
        skill(0, 100, 45),
        skill(90, 28, 100),
        skill(170, 14, 100),
        skill(350, 3, 100),
        skill(1_600, 0, 100),
        skill(5_300, 0, 100),
        skill(29_000, 0, 100),
    ],
    scores: [70, 64, 61, 64, 69, 60, 64, 64, 70],
    easy: against(1, 21),
    classic: against(3, 59),
    hard: against(9, 44),
};

const KALAH: Ladder = Ladder {
    skills: [
        skill(0, 100, 0),
        skill(0, 100, 40),
        skill(0, 100, 90),
        skill(71, 33, 100),
        skill(180, 14, 100),
        skill(420, 2, 100),
        skill(1_100, 0, 100),
        skill(5_500, 0, 100),
        skill(29_000, 0, 100),
    ],
    scores: [69, 66, 62, 65, 65, 65, 62, 65, 69],
    easy: against(1, 16),
    classic: against(4, 49),
    hard: against(6, 67),
};

const EMPTY_CAPTURE: Ladder = Ladder {
    skills: [
        skill(0, 100, 0),
        skill(0, 100, 35),
        skill(0, 100, 95),
        skill(70, 34, 100),
        skill(200, 11, 100),
        skill(510, 0, 100),
        skill(1_400, 0, 100),
        skill(7_100, 0, 100),
        skill(29_000, 0, 100),
    ],
    scores: [68, 67, 62, 67, 60, 63, 64, 66, 76],
    easy: against(1, 16),
    classic: against(4, 44),
    hard: against(6, 64),
};

const AVALANCHE: Ladder = Ladder {
    skills: [
        skill(0, 100, 0),
        skill(0, 100, 30),
        skill(0, 100, 75),
        skill(94, 27, 100),
        skill(290, 6, 100),
        skill(660, 0, 100),
        skill(1_900, 0, 100),
        skill(6_100, 0, 100),
        skill(29_000, 0, 100),
    ],
    scores: [65, 65, 61, 67, 66, 62, 62, 61, 70],
    easy: against(1, 17),
    classic: against(4, 64),
    hard: against(9, 60),
};

const OWARE: Ladder = Ladder {
    skills: [
        skill(0, 100, 100),
        skill(660, 66, 100),
        skill(1_600, 41, 100),
        skill(3_500, 24, 100),
        skill(6_300, 14, 100),
        skill(10_000, 8, 100),
        skill(17_000, 3, 100),
        skill(27_000, 1, 100),
        skill(70_000, 0, 100),
    ],
    scores: [77, 75, 74, 75, 69, 80, 72, 74, 68],
    easy: against(1, 8),
    classic: against(1, 57),
    hard: against(4, 42),
};

const TOGUZ: Ladder = Ladder {
    skills: [
        skill(0, 100, 0),
        skill(0, 100, 50),
        skill(320, 90, 100),
        skill(700, 64, 100),
        skill(1_500, 43, 100),
        skill(2_900, 27, 100),
        skill(6_000, 15, 100),
        skill(16_000, 4, 100),
        skill(43_000, 0, 100),
    ],
    scores: [77, 69, 74, 74, 71, 72, 77, 78, 70],
    easy: against(1, 19),
    classic: against(4, 43),
    hard: against(6, 39),
};

const BESTEMSHE: Ladder = Ladder {
    skills: [
        skill(0, 100, 0),
        skill(8, 98, 100),
        skill(24, 63, 100),
        skill(57, 39, 100),
        skill(110, 23, 100),
        skill(190, 12, 100),
        skill(340, 4, 100),
        skill(610, 0, 100),
        skill(5_900, 0, 100),
    ],
    scores: [66, 69, 70, 69, 66, 68, 69, 66, 71],
    easy: against(1, 23),
    classic: against(1, 60),
    hard: against(5, 47),
};

const MANGALA: Ladder = Ladder {
    skills: [
        skill(0, 100, 0),
        skill(0, 100, 95),
        skill(15, 79, 100),
        skill(27, 60, 100),
        skill(52, 41, 100),
        skill(95, 26, 100),
        skill(165, 15, 100),
        skill(280, 6, 100),
        skill(700, 0, 100),
    ],
    scores: [62, 64, 63, 61, 60, 61, 63, 64, 61],
    easy: against(1, 39),
    classic: against(1, 51),
    hard: against(6, 45),
};
