//! Takes the terminal over, and always gives it back.

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::{TerminalOptions, Viewport};

use crate::ui::Drawn;

/// Whether there is anything to restore. Shared with the panic hook, which may run on any thread.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// This many bytes hold a frame, so that it is sent in one write.
const FRAME_BUFFER: usize = 64 << 10;
/// No real window is larger, and one that claims to be must not exhaust the memory.
const LARGEST_WINDOW: Size = Size::new(1000, 500);
/// crossterm's own command also reports every movement of the mouse, which would wake the app.
const REPORT_CLICKS_ONLY: &str = "\x1b[?1000h\x1b[?1006h";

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

    /// Clears the screen and adopts its size, so that the next frame is drawn whole.
    pub fn refit(&mut self) -> io::Result<Size> {
        let (width, height) = terminal::size()?;
        let size = Size::new(
            width.min(LARGEST_WINDOW.width),
            height.min(LARGEST_WINDOW.height),
        );
        self.inner
            .resize(Rect::new(0, 0, size.width, size.height))?;
        Ok(size)
    }

    pub fn draw(&mut self, view: impl FnOnce(&mut Buffer) -> Drawn) -> io::Result<Drawn> {
        let drawn = view(self.inner.current_buffer_mut());
        self.inner.flush()?;
        self.inner.swap_buffers();
        // A magnifier follows the terminal's cursor, even while that is hidden.
        if let Some(at) = drawn.cursor {
            queue!(self.inner.backend_mut(), cursor::MoveTo(at.x, at.y))?;
        }
        self.inner.backend_mut().flush()?;
        Ok(drawn)
    }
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

/// Puts text on the clipboard. A terminal that does not allow it gives no sign of that.
pub fn copy(text: &str) {
    let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}

/// Undoes all of `enter`. Errors are ignored: they mean that the terminal has gone.
pub fn restore() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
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
