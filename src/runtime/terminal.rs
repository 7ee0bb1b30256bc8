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

pub struct Terminal {
    /// Never dropped: with the terminal gone, ratatui's drop prints an error, and so panics.
    inner: ManuallyDrop<ratatui::Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    has_mouse: bool,
}

impl Terminal {
    /// Call this after any other panic hook is installed, so that its report reaches a restored screen.
    pub fn take(has_mouse: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Whichever thread it was, the app cannot go on without its screen.
            std::process::exit(1);
        }));
        // A large buffer sends a frame in one write. A fixed viewport spares each frame a size query.
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let options = TerminalOptions {
            viewport: Viewport::Fixed(Rect::ZERO),
        };
        let inner = ManuallyDrop::new(ratatui::Terminal::with_options(backend, options)?);
        let terminal = Self { inner, has_mouse };
        terminal.enter()?;
        Ok(terminal)
    }

    /// Sets the terminal up from any state, since a shell undoes the modes of a job that is stopped.
    pub fn enter(&self) -> io::Result<()> {
        restore();
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        if self.has_mouse && cfg!(unix) {
            // Clicks only. crossterm's own command also reports every movement, which would wake the app.
            execute!(io::stdout(), Print("\x1b[?1000h\x1b[?1006h"))?;
        } else if self.has_mouse {
            execute!(io::stdout(), EnableMouseCapture)?;
        }
        // Old Windows consoles have no paste mode, and play well without it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    /// Clears the screen and adopts its size, so that the next frame is drawn whole.
    pub fn refit(&mut self) -> io::Result<Size> {
        let (width, height) = terminal::size()?;
        // No real window is larger, and one that claims to be must not exhaust the memory.
        let size = Size::new(width.min(1000), height.min(500));
        self.inner.resize(Rect::from((Default::default(), size)))?;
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

/// A terminal that does not allow it shows nothing, and says nothing.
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

    #[test]
    #[ignore = "run by the next test, in a terminal of its own"]
    fn panics_with_the_screen_taken() {
        if std::env::var_os("PANIC_ON_PURPOSE").is_some() {
            let _terminal = super::Terminal::take(true).unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
        }
    }

    #[test]
    fn a_panic_on_any_thread_restores_the_terminal_and_is_then_reported() {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let cooked = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--ignored", "--nocapture", "panics_with_the_screen_taken"]);
        command.env("PANIC_ON_PURPOSE", "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master
            .try_clone_reader()
            .unwrap()
            .read_to_string(&mut output)
            .unwrap();

        assert_eq!(child.wait().unwrap().exit_code(), 1);
        assert_eq!(pty.master.get_termios(), cooked);
        let (_, after) = output.split_once("\x1b[?1049l\x1b[?25h").unwrap();
        assert!(after.contains("on purpose"));
    }
}
