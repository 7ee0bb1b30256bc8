//! Sends frames to the terminal: first their text, and then their pictures.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::courier::{self, Delivery};
use super::terminal::{self, Terminal};
use super::{Event, Inquiry, clipboard};
use crate::ui::graphics::{self, Answer, Graphics, PictureSender, Protocol};
use crate::ui::{Drawn, PixelSize};

/// More bytes than this could fill the way to the terminal, and so block the thread that writes them.
const LARGE_PICTURE: usize = 4096;

pub(super) struct Display {
    terminal: Terminal,
    inquiry: Inquiry,
    events: Sender<Event>,
    pub size: Size,
    /// How the pictures that are on the screen were sent.
    graphics: Option<Graphics>,
    pictures: Option<PictureSender>,
    /// Whether the next frame starts from a cleared screen.
    must_clear: bool,
    is_delivering: bool,
    /// What is to be sent as soon as no picture is being delivered.
    waiting: String,
}

impl Display {
    pub fn new(terminal: Terminal, inquiry: Inquiry, events: Sender<Event>) -> Self {
        Self {
            terminal,
            inquiry,
            events,
            size: Size::ZERO,
            graphics: None,
            pictures: None,
            must_clear: true,
            is_delivering: false,
            waiting: String::new(),
        }
    }

    /// Adopts the window's size.
    pub fn measure(&mut self) -> io::Result<()> {
        self.size = terminal::size()?;
        self.must_clear = true;
        let questions = self.inquiry.measure_again(terminal::cell_size());
        self.send_soon(&questions)
    }

    pub fn repaint(&mut self) {
        self.must_clear = true;
    }

    /// xterm remembers only its last few sixel patches, so a window that was hidden has lost the rest.
    pub fn regain_focus(&mut self) {
        if self.is_sixel() {
            self.repaint();
        }
    }

    fn is_sixel(&self) -> bool {
        self.graphics
            .is_some_and(|graphics| graphics.protocol == Protocol::Sixel)
    }

    /// Sets the terminal up again, after a suspension.
    #[cfg(unix)]
    pub fn resume(&mut self) -> io::Result<()> {
        self.graphics = None;
        self.terminal.enter()
    }

    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        self.send_soon(&clipboard::copy(text))
    }

    pub fn ring(&mut self) -> io::Result<()> {
        self.send_soon(terminal::BELL)
    }

    fn send_soon(&mut self, text: &str) -> io::Result<()> {
        self.waiting.push_str(text);
        if self.is_delivering || self.waiting.is_empty() {
            return Ok(());
        }
        self.terminal
            .send(std::mem::take(&mut self.waiting).as_bytes())
    }

    pub fn note(&mut self, answer: Answer) {
        self.inquiry.note(answer);
    }

    pub fn delivered(&mut self, delivery: Delivery) -> io::Result<()> {
        self.is_delivering = false;
        if delivery == Delivery::CutShort {
            self.inquiry.withdraw_confirmation();
        }
        self.send_soon("")
    }

    /// Settles how the next frame's boards are shown, and asks the terminal if need be.
    pub fn choose_graphics(&mut self, wants_pictures: bool) -> io::Result<()> {
        let mut graphics = None;
        if wants_pictures {
            if let Some(questions) = self.inquiry.first_questions() {
                self.send_soon(questions)?;
                self.must_clear = true;
            }
            graphics = self.inquiry.graphics();
        }
        if graphics != self.graphics {
            self.graphics = graphics;
            self.must_clear = true;
            if self.is_sixel() {
                self.send_soon(terminal::REPORT_FOCUS)?;
            }
        }
        Ok(())
    }

    /// The size of a cell, if boards are to be pictures.
    pub fn pixels(&self) -> Option<PixelSize> {
        self.graphics.map(|graphics| graphics.cell)
    }

    /// Whether a frame is due though the app has not changed.
    pub fn needs_frame(&self) -> bool {
        self.must_clear
    }

    /// While it is not, frames are dropped.
    pub fn is_ready(&self) -> bool {
        !self.is_delivering && self.deadline().is_none()
    }

    /// When it gives up waiting for the terminal.
    pub fn deadline(&self) -> Option<Instant> {
        self.inquiry.holds_frames_until()
    }

    pub fn is_delivering(&self) -> bool {
        self.is_delivering
    }

    pub fn expects_answer_until(&self) -> Option<Instant> {
        self.inquiry.expects_answer_until()
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Buffer) -> Drawn) -> io::Result<Drawn> {
        self.terminal.begin_frame()?;
        if self.must_clear {
            self.must_clear = false;
            self.terminal.clear(self.size)?;
            self.pictures = self.graphics.map(PictureSender::new);
        }
        let drawn = view(self.terminal.buffer());

        let mut before_text = Vec::new();
        let mut after_text = Vec::new();
        if let Some(pictures) = &mut self.pictures {
            pictures.make_way(&drawn.pictures, &mut before_text);
            pictures.show(&drawn.pictures, &mut after_text);
            terminal::keeps_images_up_to(pictures.highest_image_id());
        }
        self.terminal.write_text(&before_text)?;

        if after_text.len() <= LARGE_PICTURE {
            self.terminal.end_frame(&after_text, drawn.cursor)?;
            return Ok(drawn);
        }
        self.terminal.send(&[])?;
        if let Some(cursor) = drawn.cursor {
            graphics::move_to(cursor, &mut after_text);
        }
        after_text.extend(terminal::END_OF_FRAME.as_bytes());
        after_text.extend(self.inquiry.confirmation().as_bytes());
        self.is_delivering = true;
        courier::deliver(after_text, self.events.clone());
        Ok(drawn)
    }
}
