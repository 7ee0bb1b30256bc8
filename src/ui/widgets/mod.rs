//! The parts of a screen. Each takes plain data, and only draws.
//!
//! A part that takes clicks, scrolls or has the cursor is a `StatefulWidget`, and reports those
//! in a [`Drawn`](super::Drawn).

mod board;
mod card_page;
mod coach_panel;
mod flourish;
mod footer;
mod help_page;
mod label_panel;
mod list;
mod logo;
mod move_list;
mod result;
mod review_graph;
mod review_list;
mod scrolling;
mod section;
mod status_lines;
mod text_page;
mod title_bar;

pub use board::Board;
pub use card_page::{Card, CardPage, Chart, Part, Results};
pub use coach_panel::CoachPanel;
pub use flourish::Flourish;
pub use footer::Footer;
pub use help_page::{HelpColumns, HelpPage};
pub use label_panel::LabelPanel;
pub use list::{Crowding, Detail, Item, List, Row};
pub use logo::Logo;
pub use move_list::MoveList;
pub use result::{NextSteps, ResultCard, ResultStrip};
pub use review_graph::{GraphedMove, ReviewGraph};
pub use review_list::{ReviewList, ReviewedMove};
pub use status_lines::StatusLines;
pub use text_page::TextPage;
pub use title_bar::TitleBar;
