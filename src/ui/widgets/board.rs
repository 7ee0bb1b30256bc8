//! The two boards. Each has its scene painted, and reports where its holes came to lie.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use crate::ui::Drawn;
use crate::ui::paint::{Painter, Places, Purpose};
use crate::ui::scene::{MancalaScene, PegScene, Scene};

pub struct MancalaBoard<'a> {
    pub scene: &'a MancalaScene,
    pub purpose: Purpose,
    pub painter: &'a mut dyn Painter,
}

impl StatefulWidget for MancalaBoard<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let places = self.painter.mancala(self.scene, area, self.purpose, buf);
        report(places, self.purpose, drawn);
    }
}

pub struct PegBoard<'a> {
    pub scene: &'a PegScene,
    pub purpose: Purpose,
    pub painter: &'a mut dyn Painter,
}

impl StatefulWidget for PegBoard<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let places = self.painter.pegs(self.scene, area, self.purpose, buf);
        report(places, self.purpose, drawn);
    }
}

fn report(places: Places, purpose: Purpose, drawn: &mut Drawn) {
    if places.cursor.is_some() {
        drawn.cursor = places.cursor;
    }
    if purpose == Purpose::Play {
        drawn.targets.extend(places.holes);
    }
}

/// Whichever of the two boards a scene is of.
pub struct Board<'a> {
    scene: &'a Scene,
    purpose: Purpose,
    painter: &'a mut dyn Painter,
}

impl<'a> Board<'a> {
    pub fn new(scene: &'a Scene, purpose: Purpose, painter: &'a mut dyn Painter) -> Self {
        Self {
            scene,
            purpose,
            painter,
        }
    }
}

impl StatefulWidget for Board<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Self {
            scene,
            purpose,
            painter,
        } = self;
        match scene {
            Scene::Mancala(scene) => {
                let board = MancalaBoard {
                    scene,
                    purpose,
                    painter,
                };
                board.render(area, buf, drawn);
            }
            Scene::Pegs(scene) => {
                let board = PegBoard {
                    scene,
                    purpose,
                    painter,
                };
                board.render(area, buf, drawn);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mancala::{self, Player, Position};
    use crate::text::spelling::Font;
    use crate::ui::paint::{Backdrops, Lines, Wood};
    use crate::ui::{Colours, Theme};

    const AREAS: [Rect; 3] = [
        Rect::new(0, 0, 40, 10),
        Rect::new(0, 0, 80, 20),
        Rect::new(0, 0, 170, 48),
    ];

    /// The board's symbols, row after row.
    fn symbols(scene: &MancalaScene, painter: &mut dyn Painter, area: Rect) -> String {
        let mut buf = Buffer::empty(area);
        let board = MancalaBoard {
            scene,
            purpose: Purpose::Play,
            painter,
        };
        board.render(area, &mut buf, &mut Drawn::default());
        buf.content.iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn a_bowl_shows_counts_and_changes_of_more_than_127_marbles() {
        let start = Position::start(mancala::Board::Kalah, Player::One);
        let mut scene = MancalaScene::new(&start, ["You", "CPU"]);
        scene.bowls[1].marbles = 162;
        scene.bowls[3].coming = -161;
        let end_zone = scene.board.end_zone(Player::One);
        scene.bowls[end_zone.index()].marbles = 160;

        let font = Font::Full;
        let theme = Theme {
            font,
            colours: Colours::True,
            pixels: None,
        };
        for area in AREAS {
            let lines = symbols(&scene, &mut Lines { font }, area);
            let wood = symbols(
                &scene,
                &mut Wood::new(theme, &mut Backdrops::default()),
                area,
            );
            for figure in ["162", "-161", "160"] {
                assert!(lines.contains(figure), "no {figure} in lines at {area}");
                assert!(wood.contains(figure), "no {figure} in wood at {area}");
            }
        }
    }
}
