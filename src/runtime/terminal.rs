//! Takes the terminal over, and always gives it back.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::{TerminalOptions, Viewport};

use super::courier;
use crate::ui::{PixelSize, graphics};

/// Whether there is anything to restore. Shared with the panic hook, which may run on any thread.
static TAKEN: AtomicBool = AtomicBool::new(false);
/// The terminal may be keeping images with ids up to this.
static HIGHEST_IMAGE_ID: AtomicU32 = AtomicU32::new(0);

/// This many bytes hold a frame, so that it is sent in one write.
const FRAME_BUFFER: usize = 64 << 10;
/// No real window is larger, and one that claims to be must not exhaust the memory.
const LARGEST_WINDOW: Size = Size::new(1000, 500);
/// crossterm's own command also reports every movement of the mouse, which would wake the app.
const REPORT_CLICKS_ONLY: &str = "\x1b[?1000h\x1b[?1006h";

pub const REPORT_FOCUS: &str = if cfg!(unix) { "\x1b[?1004h" } else { "" };
/// A terminal that knows these shows all that is between them at once. An old Windows console would
/// print them.
const START_OF_FRAME: &str = if cfg!(unix) { "\x1b[?2026h" } else { "" };
pub const END_OF_FRAME: &str = if cfg!(unix) { "\x1b[?2026l" } else { "" };
pub(super) const BELL: &str = "\x07";

/// Who gets the clicks and the wheel.
#[derive(Clone, Copy)]
pub enum Mouse {
    ForApp,
    ForTerminal,
}

pub struct Terminal {
    /// This is never dropped: with the terminal gone, ratatui's drop prints an error, and so panics.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    mouse: Mouse,
}

impl Terminal {
    /// Call this after any other panic hook is installed, so that its report reaches a restored screen.
    pub fn take(mouse: Mouse) -> io::Result<Self> {
        restore_on_panic();
        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BUFFER, io::stdout()));
        // With a fixed viewport, ratatui does not ask for the window's size at every frame.
        let options = TerminalOptions {
            viewport: Viewport::Fixed(Rect::ZERO),
        };
        let inner = ManuallyDrop::new(ratatui::Terminal::with_options(backend, options)?);
        let terminal = Self { inner, mouse };
        terminal.enter()?;
        Ok(terminal)
    }

    /// Sets the terminal up from any state, since a shell undoes the modes of a job that is stopped.
    pub fn enter(&self) -> io::Result<()> {
        restore();
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        match self.mouse {
            Mouse::ForApp if cfg!(unix) => execute!(io::stdout(), Print(REPORT_CLICKS_ONLY))?,
            Mouse::ForApp => execute!(io::stdout(), EnableMouseCapture)?,
            Mouse::ForTerminal => {}
        }
        // Old Windows consoles have no paste mode, and play well without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    pub fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        let backend = self.inner.backend_mut();
        backend.write_all(bytes)?;
        backend.flush()
    }

    pub fn begin_frame(&mut self) -> io::Result<()> {
        self.inner
            .backend_mut()
            .write_all(START_OF_FRAME.as_bytes())
    }

    /// Takes away all text and pictures, so that the next frame is drawn whole, at this size.
    pub fn clear(&mut self, size: Size) -> io::Result<()> {
        let backend = self.inner.backend_mut();
        backend.write_all(&image_deletions())?;
        queue!(backend, Clear(ClearType::All))?;
        self.inner.resize(Rect::new(0, 0, size.width, size.height))
    }

    /// What the next frame's text is drawn in.
    pub fn buffer(&mut self) -> &mut Buffer {
        self.inner.current_buffer_mut()
    }

    /// Writes some bytes, and then the cells that differ from the last frame's.
    pub fn write_text(&mut self, before: &[u8]) -> io::Result<()> {
        self.inner.backend_mut().write_all(before)?;
        self.inner.flush()?;
        self.inner.swap_buffers();
        Ok(())
    }

    /// A magnifier follows the terminal's cursor, even while that is hidden.
    pub fn end_frame(&mut self, pictures: &[u8], cursor: Option<Position>) -> io::Result<()> {
        let backend = self.inner.backend_mut();
        backend.write_all(pictures)?;
        if let Some(at) = cursor {
            queue!(backend, cursor::MoveTo(at.x, at.y))?;
        }
        self.send(END_OF_FRAME.as_bytes())
    }
}

pub fn size() -> io::Result<Size> {
    let (width, height) = terminal::size()?;
    Ok(Size::new(
        width.min(LARGEST_WINDOW.width),
        height.min(LARGEST_WINDOW.height),
    ))
}

/// The size of a cell, if the system knows the window's size in pixels.
pub fn cell_size() -> Option<PixelSize> {
    let window = terminal::window_size().ok()?;
    let width = window.width.checked_div(window.columns)?;
    let height = window.height.checked_div(window.rows)?;
    Some(PixelSize::new(width.into(), height.into()))
}

/// Notes which images must be deleted when the screen is cleared or given back.
pub fn keeps_images_up_to(highest_id: u32) {
    HIGHEST_IMAGE_ID.fetch_max(highest_id, Ordering::SeqCst);
}

fn image_deletions() -> Vec<u8> {
    let mut bytes = Vec::new();
    graphics::delete_images(HIGHEST_IMAGE_ID.swap(0, Ordering::SeqCst), &mut bytes);
    bytes
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

fn restore_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report(panic);
        // Whichever thread it was, the app cannot go on without its screen.
        std::process::exit(1);
    }));
}

/// Undoes all of `enter`. Errors are ignored: they mean that the terminal has gone.
pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        courier::stop();
        let _ = io::stdout().write_all(&image_deletions());
        let _ = execute!(
            io::stdout(),
            Print(END_OF_FRAME),
            DisableFocusChange,
            DisableBracketedPaste
        );
        let _ = execute!(io::stdout(), DisableMouseCapture);
        // A console with no alternate screen would go on from the end of the footer.
        let _ = execute!(
            io::stdout(),
            cursor::MoveTo(0, 0),
            Clear(ClearType::FromCursorDown)
        );
        let _ = execute!(io::stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::{Mouse, Terminal};

    /// What a terminal is sent to leave the alternate screen and show its cursor.
    const RESTORED: &str = "\x1b[?1049l\x1b[?25h";

    #[test]
    #[ignore = "run by the next test, in a terminal of its own"]
    fn panics_with_the_screen_taken() {
        if std::env::var_os("PANIC_ON_PURPOSE").is_some() {
            let _terminal = Terminal::take(Mouse::ForApp).unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
        }
    }

    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_is_then_reported() {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--ignored", "--nocapture", "panics_with_the_screen_taken"]);
        command.env("PANIC_ON_PURPOSE", "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        let mut reader = pty.master.try_clone_reader().unwrap();
        reader.read_to_string(&mut output).unwrap();

        assert_eq!(child.wait().unwrap().exit_code(), 1);
        assert_eq!(pty.master.get_termios(), modes_before);
        let (_, after_restoring) = output.split_once(RESTORED).unwrap();
        assert!(after_restoring.contains("on purpose"));
    }
}
