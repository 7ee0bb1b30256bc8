//! The course of a game: a bar for each move, above the line while Player 1 can win.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::StatefulWidget;

use crate::app::Target;
use crate::coach::{Extent, Proof, Quality};
use crate::mancala::{Player, Value};
use crate::ui::{Drawn, draw, styles};

/// The columns to the left of the bars that the names of the two sides take.
const NAMES_WIDTH: u16 = 5;
const WIDEST_BAR: usize = 6;
/// A bar of this many columns gives up its last one as a gap.
const GAPPED_BAR: usize = 3;

/// No smaller lead fills the graph, so that a close game looks close.
const LEAST_FULL_LEAD: i32 = 8;
/// A bar shrinks with the sowings that are still to come, up to this many. It would vanish at the
/// second.
const MOST_SOWINGS: f32 = 16.0;
const VANISHING_SOWINGS: f32 = 20.0;
/// A bar grows a step for each digit in its number of ways to win, and is full at this many steps.
const FULL_WAYS_STEPS: f32 = 6.0;
/// A bar is full when this many more pegs than one must be left.
const FULL_EXTRA_PEGS: f32 = 4.0;
/// The size of a win or a loss of which no more is known, and the least size of any.
const UNKNOWN_SIZE: f32 = 0.5;
const LEAST_SIZE: f32 = 0.01;

pub struct GraphedMove {
    pub player: Player,
    pub quality: Quality,
    /// What the move is proved to have left its player.
    pub proof: Option<Proof>,
    /// A guess at its player's lead at the end.
    pub guessed_lead: Option<i32>,
}

/// Its height is odd. With one row, the bars stand on the line itself.
pub struct ReviewGraph<'a> {
    pub moves: &'a [GraphedMove],
    /// The index of the move on show.
    pub chosen: usize,
    /// What to call the side above the line, and the side below it.
    pub side_names: Option<[&'a str; 2]>,
}

impl StatefulWidget for ReviewGraph<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let mut room = area;
        if self.side_names.is_some() {
            room.x += NAMES_WIDTH;
            room.width -= NAMES_WIDTH;
        }
        let columns = Columns::new(self.moves.len(), room.width);
        let plot = draw::middle(room, columns.count as u16, room.height);
        let full_lead = self.full_lead();
        for (column, place) in plot.columns().enumerate() {
            let index = self.most_telling(columns.moves_in(column));
            let graphed = &self.moves[index];
            let slice = Slice {
                bar: Bar::of(graphed, full_lead),
                quality: graphed.quality,
                is_chosen: index == self.chosen,
                is_middle: columns.is_middle(column),
            };
            slice.draw_line(place, buf);
            if !columns.is_gap(column) {
                slice.draw_bar(place, buf);
            }
            drawn.add_target(place, Target::Ply(index));
        }
        if let Some([above, below]) = self.side_names {
            let x = plot.x - NAMES_WIDTH;
            draw::text(buf, (x, area.y), above, styles::GOOD);
            draw::text(buf, (x, area.bottom() - 1), below, styles::BAD);
        }
    }
}

impl ReviewGraph<'_> {
    /// The lead whose bar fills the graph.
    fn full_lead(&self) -> f32 {
        let leads = self.moves.iter().map(|graphed| graphed.lead().abs());
        leads.fold(LEAST_FULL_LEAD, i32::max) as f32
    }

    /// Of the moves that share a column: the one on show, or else a mistake, or else the first.
    fn most_telling(&self, mut indices: Range<usize>) -> usize {
        if indices.contains(&self.chosen) {
            return self.chosen;
        }
        let first = indices.start;
        let mistake = indices.find(|&index| self.moves[index].quality.is_mistake());
        mistake.unwrap_or(first)
    }
}

impl GraphedMove {
    fn lead(&self) -> i32 {
        match self.proof.and_then(|proof| proof.extent) {
            Some(Extent::Margin(margin)) => margin,
            _ => self.guessed_lead.unwrap_or(0),
        }
    }
}

/// A move has several columns, or in a long game a column has several moves.
struct Columns {
    count: usize,
    moves: usize,
    per_move: usize,
}

impl Columns {
    fn new(moves: usize, room: u16) -> Self {
        let room = usize::from(room);
        let per_move = (room / moves.max(1)).clamp(1, WIDEST_BAR);
        Self {
            count: room.min(moves * per_move),
            moves,
            per_move,
        }
    }

    fn moves_in(&self, column: usize) -> Range<usize> {
        let first = column * self.moves / self.count;
        let next = (column + 1) * self.moves / self.count;
        first..next.max(first + 1)
    }

    fn is_middle(&self, column: usize) -> bool {
        column % self.per_move == (self.per_move - 1) / 2
    }

    fn is_gap(&self, column: usize) -> bool {
        self.per_move >= GAPPED_BAR && column % self.per_move == self.per_move - 1
    }
}

/// One column of the graph.
struct Slice {
    /// There is none until something is known of the move.
    bar: Option<Bar>,
    quality: Quality,
    is_chosen: bool,
    /// Only the middle one of a move's columns has its mark.
    is_middle: bool,
}

impl Slice {
    fn draw_line(&self, place: Rect, buf: &mut Buffer) {
        let (letter, style) = self.line_letter(place.height);
        draw::letter(buf, (place.x, place.y + place.height / 2), letter, style);
    }

    fn line_letter(&self, graph_height: u16) -> (char, Style) {
        if self.is_chosen {
            return (if self.is_middle { '◆' } else { '━' }, styles::POINTER);
        }
        if self.is_middle && matches!(self.quality, Quality::Throws(..)) {
            return ('✗', styles::BAD);
        }
        match self.bar {
            Some(bar) if graph_height == 1 && bar.height != 0.0 => (bar.only_letter(), bar.style()),
            _ if self.is_middle && matches!(self.quality, Quality::Costs(_)) => {
                ('×', styles::POINTER)
            }
            Some(_) => ('─', styles::FAINT),
            None => ('·', styles::FAINT),
        }
    }

    fn draw_bar(&self, place: Rect, buf: &mut Buffer) {
        let Some(bar) = self.bar else {
            return;
        };
        let rows_each_side = place.height / 2;
        let line = place.y + rows_each_side;
        for row in 0..rows_each_side {
            let y = if bar.rises() {
                line - 1 - row
            } else {
                line + 1 + row
            };
            if let Some(letter) = bar.letter(row, rows_each_side) {
                draw::letter(buf, (place.x, y), letter, bar.style());
            }
        }
    }
}

/// How things stood after a move.
#[derive(Clone, Copy)]
struct Bar {
    /// For Player 1, from -1 to 1.
    height: f32,
    /// A bar whose height is a guess is shaded.
    is_guess: bool,
}

impl Bar {
    fn of(graphed: &GraphedMove, full_lead: f32) -> Option<Self> {
        let guess = graphed.guessed_lead.map(|lead| lead as f32 / full_lead);
        let mut bar = match graphed.proof {
            Some(proof) => Self::proved(proof, guess, full_lead),
            None => Self {
                height: guess?,
                is_guess: true,
            },
        };
        if graphed.player == Player::Two {
            bar.height = -bar.height;
        }
        bar.height = bar.height.clamp(-1.0, 1.0);
        Some(bar)
    }

    /// For the player who moved. A guess gives the size of a result whose extent is not proved.
    fn proved(proof: Proof, guess: Option<f32>, full_lead: f32) -> Self {
        let size = match proof.extent {
            Some(extent) => size_of_extent(extent, full_lead),
            None => guess.unwrap_or(UNKNOWN_SIZE),
        };
        let size = size.abs().max(LEAST_SIZE);
        let height = match proof.value {
            Value::Win => size,
            Value::Draw => 0.0,
            Value::Loss => -size,
        };
        Self {
            height,
            is_guess: proof.extent.is_none() && proof.value != Value::Draw && guess.is_some(),
        }
    }

    fn rises(self) -> bool {
        self.height > 0.0
    }

    fn style(self) -> Style {
        if self.rises() {
            styles::GOOD
        } else {
            styles::BAD
        }
    }

    /// What stands in a row, counted outwards from the line.
    fn letter(self, row: u16, rows_each_side: u16) -> Option<char> {
        let half_rows = (self.height.abs() * 2.0 * f32::from(rows_each_side)).ceil() as u16;
        match half_rows.saturating_sub(2 * row) {
            0 => None,
            _ if self.is_guess => Some('░'),
            1 if self.rises() => Some('▄'),
            1 => Some('▀'),
            _ => Some('█'),
        }
    }

    /// The whole bar, in a graph of one row.
    fn only_letter(self) -> char {
        if self.is_guess {
            '░'
        } else if self.rises() {
            '▀'
        } else {
            '▄'
        }
    }
}

fn size_of_extent(extent: Extent, full_lead: f32) -> f32 {
    match extent {
        Extent::Margin(margin) => margin as f32 / full_lead,
        Extent::Sowings(sowings) => 1.0 - f32::from(sowings).min(MOST_SOWINGS) / VANISHING_SOWINGS,
        Extent::Ways(ways) => {
            let digits = ways.max(1).ilog10() + 1;
            (1 + digits) as f32 / FULL_WAYS_STEPS
        }
        Extent::PegsLeft(pegs) => f32::from(pegs - 1) / FULL_EXTRA_PEGS,
    }
}
