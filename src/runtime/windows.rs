//! The Windows console: which kind it is, and the Ctrl-Break or closed window that would end the
//! process with no last save.

use std::io;
use std::sync::OnceLock;
use std::sync::mpsc::Sender;
use std::thread;

use windows_sys::Win32::System::Console::{
    CTRL_BREAK_EVENT, CTRL_C_EVENT, GetConsoleWindow, SetConsoleCtrlHandler,
};
use windows_sys::Win32::UI::WindowsAndMessaging::GetClassNameA;
use windows_sys::core::BOOL;

use super::{Event, Exit};

static EVENTS: OnceLock<Sender<Event>> = OnceLock::new();

/// An event that comes before `watch` is called waits for it.
pub struct Watcher;

impl Watcher {
    #[expect(unsafe_code, reason = "no safe call hears that the window is closing")]
    pub fn new() -> io::Result<Self> {
        // SAFETY: the handler is a plain function, which may run on any thread.
        match unsafe { SetConsoleCtrlHandler(Some(handle), true.into()) } {
            0 => Err(io::Error::last_os_error()),
            _ => Ok(Self),
        }
    }

    pub fn for_full_screen() -> io::Result<Self> {
        Self::new()
    }

    pub fn watch(self, events: &Sender<Event>) {
        let _ = EVENTS.set(events.clone());
    }
}

/// Runs on a thread of its own. It never returns, since Windows would then end the process at once.
extern "system" fn handle(event: u32) -> BOOL {
    let exit = match event {
        CTRL_C_EVENT | CTRL_BREAK_EVENT => Exit::Quit,
        _ => Exit::HungUp,
    };
    let _ = EVENTS.wait().send(Event::Exit(exit));
    loop {
        thread::park();
    }
}

/// Whether another program draws the console, as Windows Terminal does. One that the Start menu has
/// opened sets no variable that says so.
#[expect(unsafe_code, reason = "no safe call names the console's window")]
pub fn is_pseudo_console() -> bool {
    let mut class = [0; 32];
    // SAFETY: the call is told the buffer's length, and fails cleanly if there is no window.
    unsafe { GetClassNameA(GetConsoleWindow(), class.as_mut_ptr(), class.len() as i32) };
    class.starts_with(b"PseudoConsoleWindow")
}
